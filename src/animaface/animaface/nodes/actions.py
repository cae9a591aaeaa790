"""For action servers whose work runs outside the executor."""

from concurrent.futures import Future
from typing import Any

import rclpy.task
from rclpy.action.server import ServerGoalHandle
from rclpy.node import Node


def awaitable(node: Node, work: Future[Any]) -> Any:
    """Something that a callback of `node` can await, without blocking its executor."""
    executor = node.executor
    future = rclpy.task.Future(executor=executor)

    def finish(done: Future[Any]) -> None:
        future.set_result(done.result())
        executor.wake()

    work.add_done_callback(finish)
    return future


def finish_goal(goal: ServerGoalHandle, *, success: bool) -> None:
    """Mark a goal as succeeded, cancelled or aborted."""
    if success:
        goal.succeed()
    elif goal.is_cancel_requested:
        goal.canceled()
    else:
        goal.abort()

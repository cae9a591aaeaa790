"""The offline design service, and the same as an action with progress and cancellation."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from animaface_interfaces.action import Design as DesignAction
from animaface_interfaces.srv import Design as DesignService
from rclpy.action import ActionServer, CancelResponse
from rclpy.action.server import ServerGoalHandle
from rclpy.callback_groups import ReentrantCallbackGroup

from animaface.design.jobs import DesignJob, DesignJobs
from animaface.nodes.actions import awaitable, finish_goal
from animaface.nodes.base import GraphNode, run_node


class DesignNode(GraphNode):
    """Designs run outside the executor, so parameters, diagnostics and cancellation stay live."""

    def __init__(self) -> None:
        super().__init__("design")
        output = self.setting("output", "The only folder that the service writes to")
        self._jobs = DesignJobs(Path(output))
        group = ReentrantCallbackGroup()
        self.create_service(DesignService, "design", self._serve, callback_group=group)
        self._action = ActionServer(
            self,
            DesignAction,
            "design",
            self._execute,
            callback_group=group,
            cancel_callback=lambda _: CancelResponse.ACCEPT,
        )
        print(f"The design service writes to {output}", flush=True)

    def close(self) -> None:
        self._jobs.close()

    async def _serve(self, request: Any, response: Any) -> Any:
        return await self._design(request, response, lambda *_: True)

    async def _execute(self, goal: ServerGoalHandle) -> Any:
        def report(stage: str, fraction: float) -> bool:
            goal.publish_feedback(DesignAction.Feedback(stage=stage, fraction=float(fraction)))
            return not goal.is_cancel_requested

        result = await self._design(goal.request, DesignAction.Result(), report)
        finish_goal(goal, success=result.success)
        return result

    async def _design(self, request: Any, answer: Any, report: Callable[[str, float], bool]) -> Any:
        job = DesignJob(
            request.portrait, request.name, request.eye_distance_mm, request.face, request.overwrite
        )
        outcome = await awaitable(self, self._jobs.submit(job, report))
        answer.success, answer.message, answer.head, answer.seconds = outcome
        self.counts["designed" if answer.success else "failed"] += 1
        return answer


def main() -> None:
    run_node(DesignNode)


if __name__ == "__main__":
    main()

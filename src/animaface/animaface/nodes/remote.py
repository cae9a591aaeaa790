"""A client of a running robot's controls, for the viewer and the command line."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

import rclpy
from animaface_interfaces.action import Say
from animaface_interfaces.srv import LookAt, Mark, PlayGesture, SetExpression
from geometry_msgs.msg import Point
from rclpy.action import ActionClient
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions
from std_srvs.srv import Trigger

from animaface.control import Control
from animaface.errors import AnimafaceError
from animaface.nodes import topics

DISCOVERY_SECONDS = 5.0
SERVICES = {
    "hush": (Trigger, topics.STOP_SPEAKING),
    "look": (LookAt, topics.LOOK_AT),
    "expression": (SetExpression, topics.SET_EXPRESSION),
    "gesture": (PlayGesture, topics.PLAY_GESTURE),
    "mark": (Mark, topics.MARK),
}


class Remote:
    """Sends controls through `node`, which something else must spin."""

    def __init__(self, node: Node) -> None:
        self._say = ActionClient(node, Say, topics.SAY)
        self._clients = {action: node.create_client(*each) for action, each in SERVICES.items()}

    def is_ready(self, control: Control) -> bool:
        """Whether the node that serves `control` has been found."""
        if control.action == "say":
            return self._say.server_is_ready()
        return self._clients[control.action].service_is_ready()

    def send(self, control: Control) -> Future[str]:
        """The future gives why it failed, or "" once it is done."""
        if not self.is_ready(control):
            who, how = ("recorder", " record:=BAG") if control.action == "mark" else ("robot", "")
            raise AnimafaceError(
                f"no {who} answers; start one with `animaface run{how}`, and check the namespace"
            )
        outcome: Future[str] = Future()

        def finish(answer: Any) -> None:
            if not outcome.cancelled():
                outcome.set_result("" if answer.success else answer.message)

        if control.action == "say":
            goal = self._say.send_goal_async(Say.Goal(text=control.text, sound=control.sound))
            _then(
                goal, lambda sent: _then(sent.get_result_async(), lambda done: finish(done.result))
            )
        else:
            _then(self._clients[control.action].call_async(_request(control)), finish)
        return outcome


def _then(future: Any, handle: Callable[[Any], object]) -> None:
    future.add_done_callback(lambda done: handle(done.result()))


def _request(control: Control) -> Any:
    if control.action == "look":
        x, y, z = control.point
        return LookAt.Request(point=Point(x=x, y=y, z=z), hold=control.hold)
    if control.action == "expression":
        names, values = list(control.expression), list(control.expression.values())
        return SetExpression.Request(names=names, values=values, hold=control.hold)
    if control.action == "mark":
        return Mark.Request(text=control.text)
    return (
        PlayGesture.Request(name=control.text) if control.action == "gesture" else Trigger.Request()
    )


def send_once(control: Control, namespace: str) -> None:
    """Find the robot, send one control and wait for its end. Ctrl-C stops the robot's speech."""
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    node = rclpy.create_node("command_line", namespace=namespace)
    remote = Remote(node)

    def complete(control: Control) -> str:
        deadline = time.monotonic() + DISCOVERY_SECONDS
        while not remote.is_ready(control) and time.monotonic() < deadline:
            time.sleep(0.02)
        outcome = remote.send(control)
        while not outcome.done():
            rclpy.spin_once(node, timeout_sec=0.1)
            if not (outcome.done() or remote.is_ready(control)):
                return "the robot stopped before it had finished"
        return outcome.result()

    try:
        if failure := complete(control):
            raise AnimafaceError(failure)
    except KeyboardInterrupt:
        complete(Control("hush"))
        raise
    finally:
        rclpy.shutdown()

"""What every node shares: described parameters, diagnostics, readiness and a clean exit."""

import os
import signal
import sys
import threading
import time
import traceback
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import rclpy
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.clock import Clock, ClockType
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.publisher import Publisher, PublisherEventCallbacks
from rclpy.signals import SignalHandlerOptions
from rclpy.subscription import Subscription, SubscriptionEventCallbacks
from rclpy.timer import Timer
from std_msgs.msg import String

from animaface.errors import AnimafaceError
from animaface.graph import memory
from animaface.graph.parameters import default_parameters
from animaface.graph.supervision import CRASHED, EXPLAINED, STOP_SIGNALS
from animaface.nodes import topics
from animaface.nodes.topics import Topic
from animaface.rig import Rig, load_rig

WARNING_SECONDS = 5.0


class GraphNode(Node):
    """A node of the graph. It says that it is ready once its inputs have publishers."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.hardware_id = f"animaface{self.get_namespace()}"
        self._full_name = f"{self.get_namespace().rstrip('/')}/{self.get_name()}"
        self.memory = memory.NodeMemory(os.environ.get(memory.VARIABLE))
        self.finished = threading.Event()
        self.failure: BaseException | None = None
        self.counts: Counter[str] = Counter()
        self._defaults = default_parameters()[name]
        self._inputs: list[str] = []
        self._warning, self._warned_at = "", -WARNING_SECONDS
        self._diagnostics = self.publisher(topics.DIAGNOSTICS)
        self._ready = self.publisher(topics.READY)
        self._ready_timer = self.every(0.05, self._announce_if_ready)
        self.every(1.0, self._publish_diagnostics)

    def setting(self, name: str, description: str) -> Any:
        """Declare a read-only parameter with its default from config/, and return its value."""
        descriptor = ParameterDescriptor(description=description, read_only=True)
        return self.declare_parameter(name, self._defaults[name], descriptor).value

    def rig_setting(self) -> Rig:
        """The head that the `head` parameter names."""
        folder = self.setting("head", "The head's folder; empty for the stock head")
        return load_rig(Path(folder) if folder else None)

    def publisher(self, topic: Topic) -> Publisher:
        """A publisher with the topic's own type and quality of service."""
        events = PublisherEventCallbacks(use_default_callbacks=False)
        return self.create_publisher(topic.type, topic.name, topic.qos, event_callbacks=events)

    def subscribe(
        self, topic: Topic, handle: Callable[[Any], None], *, needed: bool = True, raw: bool = False
    ) -> Subscription:
        """Subscribe. A message that `handle` refuses is reported, and the node carries on."""

        def receive(message: Any) -> None:
            self.counts[f"{topic.name} received"] += 1
            try:
                handle(message)
            except AnimafaceError as error:
                self.counts[f"{topic.name} refused"] += 1
                self.warn(f"{topic.name}: {error}")

        # The executor polls every QoS warning on every wake, so keep those for users' publishers.
        events = SubscriptionEventCallbacks(use_default_callbacks=not (needed or raw))
        subscription = self.create_subscription(
            topic.type, topic.name, receive, topic.qos, event_callbacks=events, raw=raw
        )
        if needed:
            self._inputs.append(subscription.topic_name)
        return subscription

    def serve(self, kind: Any, name: str, handle: Callable[[Any], None]) -> None:
        """Offer a service whose answer says whether `handle` refused the request, and why."""

        def answer(request: Any, response: Any) -> Any:
            try:
                handle(request)
                response.success = True
            except AnimafaceError as error:
                response.message = str(error)
            return response

        self.create_service(kind, name, answer)

    def every(self, seconds: float, work: Callable[[], None]) -> Timer:
        """A timer that goes on when the system's clock is set back."""
        return self.create_timer(seconds, work, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def warn(self, message: str) -> None:
        """Show a passing problem on /diagnostics, and log it unless one was logged just now."""
        self._warning = message
        if time.monotonic() - self._warned_at > WARNING_SECONDS:
            self._warned_at = time.monotonic()
            self.get_logger().warning(message)

    def start_thread(self, work: Callable[[], None]) -> threading.Thread:
        """Run `work` beside the executor. The node ends when it returns or raises."""

        def guarded() -> None:
            try:
                work()
            except Exception as error:
                self.failure = self.failure or error
            self.finished.set()

        thread = threading.Thread(target=guarded, daemon=True)
        thread.start()
        return thread

    def is_ready(self) -> bool:
        """Whether the conversation may start, as far as this node goes."""
        return all(self.count_publishers(name) for name in self._inputs)

    def error(self) -> str:
        """A lasting fault, for /diagnostics; empty if there is none."""
        return ""

    def close(self) -> None:
        """Finish the node's work. Messages still flow meanwhile."""

    def _announce_if_ready(self) -> None:
        if self.is_ready():
            self._ready.publish(String(data=self._full_name))
            self._ready_timer.cancel()
            self.memory.note_ready()

    def _publish_diagnostics(self) -> None:
        status = DiagnosticStatus(
            name=self._full_name,
            hardware_id=self.hardware_id,
            values=[KeyValue(key=key, value=str(n)) for key, n in dict(self.counts).items()],
        )
        if error := self.error():
            status.level, status.message = DiagnosticStatus.ERROR, error
        elif time.monotonic() - self._warned_at < WARNING_SECONDS:
            status.level, status.message = DiagnosticStatus.WARN, self._warning
        else:
            status.message = "running" if self._ready_timer.is_canceled() else "starting"
        report = DiagnosticArray(status=[status])
        report.header.stamp = self.get_clock().now().to_msg()
        self._diagnostics.publish(report)


def run_node(make_node: Callable[[], GraphNode]) -> None:
    """Spin a node until it finishes or is signalled, close it, and exit with its status."""
    signalled: list[int] = []
    for stop_signal in STOP_SIGNALS:
        signal.signal(stop_signal, lambda number, _: signalled.append(number))
    # rclpy's own handlers would shut ROS down before a driver had parked the head.
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    try:
        _spin(make_node(), signalled)
    except (AnimafaceError, OSError) as error:
        print(f"animaface: {error}", file=sys.stderr)
        sys.exit(EXPLAINED)
    except Exception:
        traceback.print_exc()
        sys.exit(CRASHED)
    finally:
        # `ros2 launch` may repeat Ctrl-C, and an exiting Python has dropped its handlers.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        rclpy.shutdown()


def _spin(node: GraphNode, signalled: list[int]) -> None:
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    closed = False

    def spin() -> None:
        while not closed:
            executor.spin_once()

    spinner = node.start_thread(spin)
    while not (node.finished.wait(0.1) or signalled):
        pass
    node.finished.set()
    try:
        node.close()
    finally:
        closed = True
        executor.wake()
        spinner.join()
    if node.failure:
        raise node.failure

"""The emergency stop's services, and the watchdog over the servo driver."""

from std_msgs.msg import Bool
from std_srvs.srv import Trigger

from animaface.hardware.watchdog import Watchdog
from animaface.nodes import topics
from animaface.nodes.base import run_node
from animaface.nodes.device_node import DeviceNode


class Safety(DeviceNode):
    """It is the last to leave, so that the outputs end off however the driver ended."""

    def __init__(self) -> None:
        super().__init__("safety")
        self._watchdog = Watchdog(self.ports, self.calibration, self.state_folder)
        self.latch = self._watchdog.latch
        self._stopped = self.publisher(topics.STOPPED)
        self._announced: bool | None = None
        self.create_service(Trigger, topics.EMERGENCY_STOP, self._engage)
        self.create_service(Trigger, topics.RELEASE_STOP, self._release)
        self._thread = self.start_thread(
            lambda: self._watchdog.run(self.finished.is_set, self._announce)
        )

    def error(self) -> str:
        return "the emergency stop is engaged" if self.latch.engaged else self._watchdog.fault

    def close(self) -> None:
        self._thread.join()

    def _engage(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        response.success, response.message = True, "stopped until emergency_stop/release"
        try:
            self.latch.set(True)
        except OSError as error:
            response.message = f"stopped, but only until a restart: {error.strerror}"
        return response

    def _release(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        self.latch.set(False)
        response.success, response.message = True, "released"
        return response

    def _announce(self, engaged: bool) -> None:
        if engaged != self._announced:
            self._announced = engaged
            self._stopped.publish(Bool(data=engaged))
            if engaged:
                self.get_logger().warning("the emergency stop is engaged: nothing will move")


def main() -> None:
    run_node(Safety)


if __name__ == "__main__":
    main()

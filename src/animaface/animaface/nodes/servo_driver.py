"""Servo commands to PCA9685 registers."""

from animaface.arrays import Floats
from animaface.hardware.inbox import Command
from animaface.hardware.servo_lag import trail
from animaface.hardware.servos import Servos
from animaface.hardware.watchdog import Heartbeat
from animaface.nodes import topics
from animaface.nodes.base import run_node
from animaface.nodes.device_node import DriverNode
from animaface.rates import FRAME_RATE


class ServoDriver(DriverNode):
    """Hobby servos report nothing, so real ones' joint states are estimates."""

    def __init__(self) -> None:
        super().__init__("servo_driver")
        relax = self.setting("relax_after", "Seconds at rest before a servo goes limp; 0 for never")
        self._heartbeat = Heartbeat(self.state_folder, self.calibration)
        servos = Servos(self.ports, self.rig, self.calibration, relax)
        self._estimate: Floats = self.memory.values[: len(self.rig.servos)].copy()
        self.drive(servos, topics.SERVO_COMMANDS, topics.SERVO_STATE)

    def on_tick(self, command: Command | None) -> None:
        super().on_tick(command)
        if self.driver.mode != "fault":
            self._heartbeat.beat()

    def estimate(self) -> Floats:
        lag = max(self.calibration.lag_s, 1e-3)
        self._estimate = trail(self._estimate, self.driver.position, 1 / FRAME_RATE, lag)
        return self._estimate


def main() -> None:
    run_node(ServoDriver)


if __name__ == "__main__":
    main()

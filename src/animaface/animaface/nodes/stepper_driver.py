"""Stepper commands to Pololu Tics."""

from animaface.hardware.steppers import Steppers
from animaface.nodes import topics
from animaface.nodes.base import run_node
from animaface.nodes.device_node import DriverNode


class StepperDriver(DriverNode):
    """Homes the neck if need be, then follows commands."""

    def __init__(self) -> None:
        super().__init__("stepper_driver")
        steppers = Steppers(self.ports, self.rig, self.calibration, homed=self.memory.restarted)
        self.drive(steppers, topics.STEPPER_COMMANDS, topics.STEPPER_STATE)


def main() -> None:
    run_node(StepperDriver)


if __name__ == "__main__":
    main()

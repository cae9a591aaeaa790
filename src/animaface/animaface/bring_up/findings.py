"""What a bring-up has found so far. It is saved after every step, so the work can be resumed."""

from pathlib import Path

import msgspec

from animaface.errors import AnimafaceError
from animaface.hardware import calibration
from animaface.hardware.calibration import Board, Calibration, PowerPin, ServoWiring, StepperWiring
from animaface.hardware.pca9685 import COUNTS, count_us
from animaface.rig import Rig
from animaface.storage import Record, load_yaml, save_yaml

FILE_NAME = "bring-up.yaml"
FORMAT = 1


class Findings(Record, frozen=True):
    """The finished actuators. Its dictionaries are filled in place."""

    oscillators_hz: dict[int, float] = msgspec.field(default_factory=dict)
    servos: dict[str, ServoWiring] = msgspec.field(default_factory=dict)
    steppers: dict[str, StepperWiring] = msgspec.field(default_factory=dict)

    def board(self, address: int) -> Board:
        """A board with its measured oscillator, or else the nominal one."""
        return Board(address, self.oscillators_hz.get(address, Board(address).oscillator_hz))

    def measure_oscillator(self, address: int, pulse_rate_hz: float) -> None:
        """Take a board's true clock from its pulse rate. Its servos keep their physical pulses."""
        assumed = self.board(address)
        error = pulse_rate_hz * COUNTS * count_us(assumed) / 1e6
        if not 22e6 <= assumed.oscillator_hz * error <= 28e6:
            raise AnimafaceError(f"{pulse_rate_hz} Hz cannot be a PCA9685's rate; expect 45 to 55")
        self.oscillators_hz[address] = assumed.oscillator_hz * error
        for name, servo in self.servos.items():
            if servo.board == address:
                pulses = {
                    key: getattr(servo, key) / error for key in ("rest_us", "min_us", "max_us")
                }
                self.servos[name] = msgspec.structs.replace(servo, **pulses)

    def save(self, folder: Path) -> None:
        """Keep the work in progress."""
        save_yaml(folder / FILE_NAME, self, version=FORMAT)

    def finish(self, rig: Rig, folder: Path, i2c_bus: int, power_pin: PowerPin | None) -> None:
        """Write the calibration, which lets the real hardware move."""
        if missing := [name for name in rig.names if name not in self.servos | self.steppers]:
            raise AnimafaceError(f"still to do: {', '.join(missing)}")
        servos = {servo.name: self.servos[servo.name] for servo in rig.servos}
        steppers = {stepper.name: self.steppers[stepper.name] for stepper in rig.steppers}
        boards = tuple(map(self.board, sorted({servo.board for servo in servos.values()})))
        lag = {"lag_s": saved.lag_s} if (saved := saved_calibration(folder)) else {}
        try:
            found = Calibration(i2c_bus, boards, servos, steppers, power_pin=power_pin, **lag)
            found.check_fits(rig)
            msgspec.convert(msgspec.to_builtins(found), Calibration).save(folder)
        except ValueError as error:
            raise AnimafaceError(f"{error}; do that actuator again") from error
        (folder / FILE_NAME).unlink(missing_ok=True)


def saved_calibration(folder: Path) -> Calibration | None:
    """The calibration from an earlier bring-up, if there is one."""
    path = folder / calibration.FILE_NAME
    return load_yaml(path, Calibration, version=calibration.FORMAT) if path.exists() else None


def load_findings(folder: Path) -> Findings:
    """An unfinished bring-up, or else the saved calibration to amend, or else nothing."""
    if (folder / FILE_NAME).exists():
        return load_yaml(folder / FILE_NAME, Findings, version=FORMAT)
    if saved := saved_calibration(folder):
        oscillators = {board.address: board.oscillator_hz for board in saved.boards}
        return Findings(oscillators, saved.servos, saved.steppers)
    return Findings()

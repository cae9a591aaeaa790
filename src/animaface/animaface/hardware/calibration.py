"""How one built unit is wired and where its actuators may go: `calibration.yaml` in the head."""

import math
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from animaface.errors import AnimafaceError
from animaface.rig import Rig
from animaface.storage import Record, load_yaml, save_yaml

FILE_NAME = "calibration.yaml"
FORMAT = 1
CHANNELS_PER_BOARD = 16
FIRST_ADDRESS = 0x40
SHORTEST_PULSE_US, CENTRE_PULSE_US, LONGEST_PULSE_US = 450.0, 1500.0, 2550.0

Address = Annotated[int, Meta(ge=0x40, le=0x4F)]
Pulse = Annotated[float, Meta(ge=SHORTEST_PULSE_US, le=LONGEST_PULSE_US)]


class Board(Record, frozen=True):
    """One PCA9685."""

    address: Address
    oscillator_hz: Annotated[float, Meta(ge=22e6, le=28e6)] = 25e6


class ServoWiring(Record, frozen=True):
    """One servo. Its pulse is `rest_us + direction * us_per_degree * angle`."""

    board: Address
    channel: Annotated[int, Meta(ge=0, lt=CHANNELS_PER_BOARD)]
    direction: Literal[-1, 1]
    rest_us: Pulse
    min_us: Pulse
    max_us: Pulse
    us_per_degree: Annotated[float, Meta(ge=5, le=25)] = 2000 / 180

    def __post_init__(self) -> None:
        if not self.min_us <= self.rest_us <= self.max_us:
            raise ValueError("rest_us must lie between min_us and max_us")

    @property
    def us_per_radian(self) -> float:
        """Signed by the direction."""
        return self.direction * math.degrees(self.us_per_degree)

    @property
    def angles(self) -> tuple[float, float]:
        """The lowest and highest angle that the pulse limits allow, in radians from rest."""
        ends = [(pulse - self.rest_us) / self.us_per_radian for pulse in (self.min_us, self.max_us)]
        return min(ends), max(ends)


class StepperWiring(Record, frozen=True):
    """One Tic. Its position is `rest_steps + direction * angle * steps_per_radian`."""

    serial: str
    direction: Literal[-1, 1]
    rest_steps: Annotated[int, Meta(ge=-100_000, le=100_000)]  # Microsteps from the homing switch
    microsteps: Literal[1, 2, 4, 8, 16, 32] = 8
    steps_per_turn: Annotated[int, Meta(ge=1)] = 200  # Full steps, times any gear ratio

    @property
    def steps_per_radian(self) -> float:
        """Microsteps, signed by the direction."""
        return self.direction * self.microsteps * self.steps_per_turn / math.tau


class PowerPin(Record, frozen=True):
    """A GPIO line that is high only while the servos may have power."""

    chip: str
    line: Annotated[int, Meta(ge=0)]


class Calibration(Record, frozen=True):
    """Everything that differs between two builds of one design."""

    i2c_bus: Annotated[int, Meta(ge=0)]
    boards: tuple[Board, ...]
    servos: dict[str, ServoWiring]
    steppers: dict[str, StepperWiring]
    lag_s: Annotated[float, Meta(ge=0, le=0.5)] = 0.05  # From a command to the skin's motion
    power_pin: PowerPin | None = None

    def __post_init__(self) -> None:
        addresses = [board.address for board in self.boards]
        if not addresses or len(set(addresses)) < len(addresses):
            raise ValueError("boards must list each address once")
        users: dict[object, str] = {}
        for name, servo in self.servos.items():
            if servo.board not in addresses:
                raise ValueError(f"{name} is on board {servo.board:#x}, which is not under boards")
            if users.setdefault((servo.board, servo.channel), name) != name:
                raise ValueError(f"{name} and {users[servo.board, servo.channel]} share a channel")
        for name, stepper in self.steppers.items():
            if users.setdefault(stepper.serial, name) != name:
                raise ValueError(f"{name} and {users[stepper.serial]} share a Tic")

    def check_fits(self, rig: Rig) -> None:
        """Raise `ValueError` unless this wiring can drive `rig` within its limits."""
        for wired, actuators in (self.servos, rig.servos), (self.steppers, rig.steppers):
            if odd := set(wired) ^ {actuator.name for actuator in actuators}:
                raise ValueError(f"it and the head disagree on {', '.join(sorted(odd))}")
        for row in rig.coupled_limits(rig.servos)[0]:
            names = [servo.name for servo, weight in zip(rig.servos, row, strict=True) if weight]
            if len({self.servos[name].board for name in names}) > 1:
                raise ValueError(f"{' and '.join(names)} must share a board, to move in one write")

    def save(self, folder: Path) -> None:
        """Write it into a head's folder."""
        save_yaml(folder / FILE_NAME, self, version=FORMAT)


def load_calibration(rig: Rig, *, real: bool) -> Calibration:
    """The saved calibration. Only a simulation may do without one, and gets the nominal wiring."""
    path = rig.folder / FILE_NAME
    cure = f"run `animaface bringup {rig.folder} --hardware real`"
    if not path.exists():
        if real:
            raise AnimafaceError(f"real hardware does not move without {path}; {cure}")
        return nominal_calibration(rig)
    calibration = load_yaml(path, Calibration, version=FORMAT)
    try:
        calibration.check_fits(rig)
    except ValueError as error:
        raise AnimafaceError(f"{path}: {error}; {cure}") from error
    return calibration


def nominal_calibration(rig: Rig) -> Calibration:
    """Ideal parts wired in order, each servo's range centred on the middle pulse."""
    us_per_radian = 2000 / math.pi
    servos = {}
    for number, servo in enumerate(rig.servos):
        board, channel = divmod(number, CHANNELS_PER_BOARD)
        rest = CENTRE_PULSE_US - us_per_radian * (servo.lower + servo.upper) / 2
        ends = (rest + us_per_radian * servo.lower, rest + us_per_radian * servo.upper)
        servos[servo.name] = ServoWiring(FIRST_ADDRESS + board, channel, 1, rest, *ends)
    steppers = {}
    for number, stepper in enumerate(rig.steppers):
        switch = stepper.lower * StepperWiring("", 1, 0).steps_per_radian
        steppers[stepper.name] = StepperWiring(f"{number + 1:08}", 1, math.ceil(20 - switch))
    boards = tuple(map(Board, sorted({servo.board for servo in servos.values()})))
    return Calibration(1, boards, servos, steppers)

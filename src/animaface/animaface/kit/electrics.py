"""The head's electrics, sized from its actuators: what `docs/hardware.md` describes, to buy."""

from typing import NamedTuple

from animaface.hardware.calibration import load_calibration
from animaface.head import Head
from animaface.kit.records import BomLine
from animaface.rig import Rig

STALL_AMPS, STEPPER_AMPS = 0.8, 2.0
NECK_AMPS = 5  # at 12 V; three coils' pairs take about 20 W, and the rest is for moving
_BOARD_AMPS = 7.5  # the most that one board's tracks and terminal are asked to carry
_FUSES, _SUPPLIES = (3, 5, 7.5, 10, 15, 20), (5, 10, 15, 20, 30, 40)
_HEADROOM = 1.25


class Channel(NamedTuple):
    """Where one servo plugs in."""

    servo: str
    board: int  # its I²C address
    channel: int


class Electrics(NamedTuple):
    """Currents are in amperes."""

    channels: list[Channel]
    steppers: list[str]
    board_fuses: dict[int, float]  # by address
    main_fuse: float
    supply: float

    @property
    def stall(self) -> float:
        """With every servo stalled."""
        return len(self.channels) * STALL_AMPS

    def bom(self) -> list[BomLine]:
        """All but the motors, the homing switches and the servos' own leads."""
        boards, tics = len(self.board_fuses), len(self.steppers)
        addresses = " and ".join(f"{address:#x}" for address in self.board_fuses)
        carries = f"{self.main_fuse:g} A DC or more"
        stalled = f"{len(self.channels)} servos, which stall at {self.stall:.1f} A"
        lines: list[tuple] = [
            ("PCA9685 servo board", boards, "16 channels", f"addresses {addresses}"),
            ("Capacitor", boards, "1000 µF, 10 V, electrolytic", "across each board's V+"),
            ("Pololu Tic", tics, f"36v4, or one that gives {STEPPER_AMPS:g} A a coil", "the neck"),
            ("USB cable", tics, "Micro-B", "computer to each Tic"),
            ("Power supply, 5 V", 1, f"{self.supply:g} A, enclosed", stalled),
            ("Power supply, 12 V", 1, f"{NECK_AMPS} A, enclosed", "the neck; not behind the stop"),
            ("Blade fuse and holder", 1, f"{self.main_fuse:g} A", "the 5 V supply"),
            *(
                ("Blade fuse and holder", 1, f"{amps:g} A", f"board {address:#x}")
                for address, amps in self.board_fuses.items()
            ),
            ("Blade fuse and holder", 1, f"{NECK_AMPS} A", "the 12 V supply"),
            ("Stop button", 1, f"latching, normally closed, {carries}", "cuts the servos' power"),
            (
                "Power-cut relay module",
                1,
                f"normally open, {carries}; 5 V coil; closes on a 3.3 V high",
                "cuts the servos' power",
            ),
            ("Resistor", 1, "10 kΩ", "pulls the relay's input low"),
            ("Wire, 14 AWG (2.5 mm²)", 2, "red and black", "5 V supply to the boards' fuses", "m"),
            ("Wire, 18 AWG (1 mm²)", 4, "red and black", "to each board and each Tic", "m"),
            ("Wire, 26 AWG (0.14 mm²)", tics + 1, "flexible pair", "homing switches, relay", "m"),
            ("Jumper lead", 4 * boards, "female to female, 20 cm", "I²C, 3.3 V and ground"),
            ("Computer", 1, "Linux with ROS 2, I²C, a GPIO line and USB", "runs the head"),
        ]
        return [BomLine("Electronics", *line) for line in lines]


def electrics(head: Head) -> Electrics:
    """Wired as the head's `calibration.yaml` says or, without one, as bring-up proposes."""
    rig = Rig(head.folder, head.mechanism.servos, head.mechanism.steppers, head)
    wired = load_calibration(rig, real=False).servos
    channels = [Channel(name, each.board, each.channel) for name, each in wired.items()]
    channels.sort(key=lambda each: each[1:])
    boards = [each.board for each in channels]
    fuses = {
        board: _at_least(min(boards.count(board) * STALL_AMPS, _BOARD_AMPS), _FUSES)
        for board in boards
    }
    return Electrics(
        channels,
        [stepper.name for stepper in rig.steppers],
        fuses,
        _at_least(sum(fuses.values()), _FUSES),
        _at_least(len(channels) * STALL_AMPS * _HEADROOM, _SUPPLIES),
    )


def _at_least(amps: float, sizes: tuple[float, ...]) -> float:
    return next((size for size in sizes if size >= amps), sizes[-1])

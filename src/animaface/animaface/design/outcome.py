"""What `report.json` says of a design."""

from pathlib import Path

import msgspec

from animaface.head import REPORT_FILE
from animaface.storage import Record


class Fault(Record, frozen=True):
    """One reason why a design cannot be built."""

    parts: tuple[str, ...]
    problem: str  # reads on from the parts' names
    overlap_mm3: float = 0.0

    def __str__(self) -> str:
        return f"{' and '.join(self.parts)} {self.problem}"


class Round(Record, frozen=True):
    """One iteration of the outer loop: what it found, and what it did to each linkage."""

    collisions: int
    deepest_mm: float
    amplitude: float  # the mean over all trajectories, where 1 is human travel
    actions: dict[str, str]


class Report(Record, frozen=True, kw_only=True):
    """`success` means that the exact solids passed the final check, with enough of every travel."""

    format: int = 1
    success: bool
    message: str
    seconds: float
    eye_distance: float
    actuators: tuple[str, ...] = ()  # the servos
    travel_mm: dict[str, float] = msgspec.field(default_factory=dict)
    human_travel_mm: dict[str, float] = msgspec.field(default_factory=dict)  # scaled to this head
    gaze_degrees: float = 0.0  # the least, each way
    lid_closure: float = 0.0  # 1 is shut
    least_transmission_degrees: float = 0.0
    largest_torque_share: float = 0.0  # of the servos' stall torque
    parts: int = 0
    poses_checked: int = 0
    faults: tuple[Fault, ...] = ()
    smallest_eye_distance: float | None = None  # after a failure, a size at which the design passed
    history: tuple[Round, ...] = ()
    source_digest: str = ""  # in a batch, of the input and options

    def save(self, folder: Path) -> None:
        (folder / REPORT_FILE).write_bytes(msgspec.json.format(msgspec.json.encode(self)) + b"\n")

"""A head is a folder: its mechanism in `head.yaml`, its solids, and other stages' files."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from animaface.arrays import Floats, Ints
from animaface.design.settings import settings
from animaface.errors import AnimafaceError
from animaface.face.model import EYE_DISTANCE
from animaface.face.shape import SKIN_FILE
from animaface.mechanism.assembly import Mechanism, MechanismPlan
from animaface.paths import STOCK_HEAD
from animaface.storage import Record, load_arrays, load_yaml, save_arrays, save_yaml

FORMAT = 1
HEAD_FILE, SOLIDS_FILE, REPORT_FILE = "head.yaml", "solids.npz", "report.json"
FIRST_SERVO = "sg90"  # of heads that name none
_FIRST_NECK_ACCELERATION = 26.18  # rad/s², as the first heads were given; their motors would skip


class HeadFile(Record, frozen=True):
    """The contents of `head.yaml`."""

    eye_distance: float
    verified: str  # the `fingerprint` of the mechanism that passed the final check
    mechanism: MechanismPlan
    servo: str = FIRST_SERVO  # the entry in config/design.yaml that it was laid out for
    meshes: str = ""  # a digest of the skin and solids that passed; the first heads have none


def fingerprint(plan: MechanismPlan) -> str:
    """A digest of the geometry and position limits, which only a new design may change."""
    numbers = [(a.lower, a.upper) for a in plan.servos + plan.steppers]
    numbers += [corner for coupling in plan.couplings for corner in coupling.corners]
    vectors = [plan.neck.pivot, plan.neck.joint, plan.neck.reach]
    for points in (plan.neck.crank, *(linkage.points for linkage in plan.linkages)):
        vectors += [points[name] for name in sorted(points)]
    return hashlib.sha256(np.concatenate(numbers + vectors).astype("<f8").tobytes()).hexdigest()[
        :16
    ]


class Solid(NamedTuple):
    """One rigid part: a closed mesh at rest, in millimetres in the head's frame."""

    name: str
    body: int  # an index into `Mechanism.body_names`
    vertices: Floats
    faces: Ints
    colour: Floats  # sRGB, 0 to 1


@dataclass(frozen=True)
class Head:
    """A designed head."""

    folder: Path
    eye_distance: float
    mechanism: Mechanism
    servo: str = FIRST_SERVO

    def _meshes(self) -> str:
        digest = hashlib.sha256(repr(float(self.eye_distance)).encode())
        for path in (self.folder / SKIN_FILE, self.folder / SOLIDS_FILE):
            digest.update(path.read_bytes() if path.is_file() else b"")
        return digest.hexdigest()[:16]

    def check_unedited(self) -> None:
        """Refuse a head whose size, skin or solids are not those that were verified."""
        stored = load_yaml(self.folder / HEAD_FILE, HeadFile, version=FORMAT)
        if stored.meshes not in ("", self._meshes()):
            raise AnimafaceError(
                f"{self.folder}: its eye distance, {SKIN_FILE} or {SOLIDS_FILE} was edited after "
                "it was verified; restore the folder, or design the head again"
            )

    def solids(self) -> list[Solid]:
        """Every printed and bought part, read from the folder."""
        stored = load_arrays(self.folder / SOLIDS_FILE, version=FORMAT)
        vertices = np.split(stored["vertices"], stored["vertex_ends"])
        faces = np.split(stored["faces"], stored["face_ends"])
        bodies = [self.mechanism.body_names.index(body) for body in stored["bodies"]]
        return [
            Solid(str(name), bodies[i], vertices[i], faces[i], stored["colours"][i])
            for i, name in enumerate(stored["names"])
        ]

    def save(self, solids: Sequence[Solid]) -> None:
        """Write the mechanism and its solids into the folder."""
        arrays = {
            "names": [solid.name for solid in solids],
            "bodies": [self.mechanism.body_names[solid.body] for solid in solids],
            "colours": [solid.colour for solid in solids],
            "vertices": np.concatenate([solid.vertices for solid in solids], dtype=np.float32),
            "faces": np.concatenate([solid.faces for solid in solids], dtype=np.int32),
            "vertex_ends": np.cumsum([len(solid.vertices) for solid in solids]),
            "face_ends": np.cumsum([len(solid.faces) for solid in solids]),
        }
        save_arrays(self.folder / SOLIDS_FILE, arrays, version=FORMAT)
        plan = self.mechanism.plan
        stored = HeadFile(self.eye_distance, fingerprint(plan), plan, self.servo, self._meshes())
        save_yaml(self.folder / HEAD_FILE, stored, version=FORMAT)


def _with_bearable_neck(stored: HeadFile) -> MechanismPlan:
    """The mechanism; a first head's neck gets today's acceleration, unless its owner set one."""
    plan = stored.mechanism
    if stored.meshes:
        return plan
    motor = settings().stepper.carrying(stored.eye_distance / EYE_DISTANCE)
    bearable = float(np.radians(motor.max_acceleration).round(2))
    steppers = (
        replace(each, max_acceleration=bearable)
        if each.max_acceleration == _FIRST_NECK_ACCELERATION
        else each
        for each in plan.steppers
    )
    return replace(plan, steppers=tuple(steppers))


def load_head(folder: Path | str | None = None) -> Head:
    """The head in `folder`, or the stock head."""
    folder = STOCK_HEAD if folder is None else Path(folder).expanduser()
    if not (folder / HEAD_FILE).is_file():
        if (folder / REPORT_FILE).is_file():
            raise AnimafaceError(f"{folder} holds a design that failed; read its {REPORT_FILE}")
        raise AnimafaceError(
            f"{folder} is not a head: it has no {HEAD_FILE}; name a folder from `animaface design`"
        )
    stored = load_yaml(folder / HEAD_FILE, HeadFile, version=FORMAT)
    try:
        mechanism = Mechanism(_with_bearable_neck(stored))
    except AnimafaceError as error:
        raise AnimafaceError(f"{folder / HEAD_FILE}: {error}") from error
    if stored.verified != fingerprint(stored.mechanism):
        raise AnimafaceError(
            f"{folder / HEAD_FILE}: its linkages or limits were edited after they were verified; "
            "restore the file, or design the head again"
        )
    return Head(folder, stored.eye_distance, mechanism, stored.servo)

"""What the live graph needs of a head: its actuators, their limits, and its mapping.

That comes from a designed head, or from a `rig.yaml` that lists the servos of one built elsewhere.
"""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta

from animaface.arrays import Floats
from animaface.errors import AnimafaceError, unknown_name
from animaface.face import arkit
from animaface.head import HEAD_FILE, Head, load_head
from animaface.mapping import find_mapping, load_mapping
from animaface.mechanism.actuators import Actuator
from animaface.storage import Record, load_yaml

RIG_FILE = "rig.yaml"
FORMAT = 1
MAX_SERVOS = 32


class RigServo(Record, frozen=True):
    """One servo of a head built elsewhere, in degrees from rest."""

    region: Literal["brows", "eyes", "mouth", "neck"]
    degrees: tuple[Annotated[float, Meta(ge=-180, le=0)], Annotated[float, Meta(ge=0, le=180)]]
    follows: dict[str, float]  # Degrees for a weight of 1, or for each degree of a head angle
    degrees_per_second: Annotated[float, Meta(gt=0, le=1200)] = 400

    def __post_init__(self) -> None:
        if not 0 < self.degrees[1] - self.degrees[0] <= 180:
            raise ValueError("degrees must span more than 0 and at most 180")
        if not all(map(math.isfinite, self.follows.values())):
            raise ValueError("follows must hold finite numbers")


class RigFile(Record, frozen=True):
    """The contents of `rig.yaml`."""

    servos: Annotated[dict[str, RigServo], Meta(min_length=1, max_length=MAX_SERVOS)]


@dataclass(frozen=True)
class Rig:
    """The actuators of one head. `head` is its design, if it has one."""

    folder: Path
    servos: tuple[Actuator, ...]
    steppers: tuple[Actuator, ...]
    head: Head | None = None
    follows: Floats | None = None  # (55, servos), for a head without a design

    @property
    def names(self) -> list[str]:
        """Of the servos, then the steppers."""
        return [actuator.name for actuator in self.servos + self.steppers]

    def coupled_limits(self, group: Sequence[Actuator]) -> tuple[Floats, Floats]:
        """The limits `matrix @ angles <= bound` that tie members of `group` together."""
        if self.head is None:
            return np.zeros((0, len(group))), np.zeros(0)
        matrix, bound = self.head.mechanism.inequalities
        matrix = matrix[:, [self.names.index(actuator.name) for actuator in group]]
        return matrix[matrix.any(axis=1)], bound[matrix.any(axis=1)]

    def servo_mapping(self) -> Callable[[Floats], Floats]:
        """A function from faces (..., 55) to servo angles (..., n) in radians."""
        weights = np.s_[..., : len(arkit.BLENDSHAPES)]
        if self.head is not None:
            mapping, limit = load_mapping(self.head), self.head.mechanism.limit
            return lambda face: limit(mapping(face[weights]))
        lower, upper = np.array([(servo.lower, servo.upper) for servo in self.servos]).T
        learnt, follows = find_mapping(self.folder, self.names), self.follows
        assert follows is not None

        def follow(face: Floats) -> Floats:
            angles = face @ follows
            if learnt is not None:
                angles = np.where(learnt.driven, learnt(face[weights]), angles)
            return angles.clip(lower, upper)

        return follow


def load_rig(folder: Path | None = None) -> Rig:
    """The head in `folder`, or the stock head."""
    if folder is not None and (folder / RIG_FILE).is_file():
        return _load_servo_list(folder)
    head = load_head(folder)
    return Rig(head.folder, head.mechanism.servos, head.mechanism.steppers, head)


def _load_servo_list(folder: Path) -> Rig:
    path = folder / RIG_FILE
    if (folder / HEAD_FILE).exists():
        raise AnimafaceError(f"{folder} has both {RIG_FILE} and {HEAD_FILE}; keep one of them")
    listed = load_yaml(path, RigFile, version=FORMAT).servos
    follows = np.zeros((len(arkit.CHANNELS), len(listed)))
    servos = []
    for column, (name, servo) in enumerate(listed.items()):
        if not re.fullmatch(r"[^\W\d]\w*", name) or name in ("time", *arkit.CHANNELS):
            raise AnimafaceError(f"{path}: rename '{name}' to a word of its own, such as lip_upper")
        for channel, gain in servo.follows.items():
            if channel not in arkit.CHANNELS:
                raise AnimafaceError(f"{path}: {unknown_name('shape', channel, arkit.CHANNELS)}")
            is_angle = channel in arkit.HEAD_ANGLES
            follows[arkit.index(channel), column] = gain if is_angle else math.radians(gain)
        lower, upper, speed = map(math.radians, (*servo.degrees, servo.degrees_per_second))
        # Full speed within two frames.
        servos.append(Actuator(name, servo.region, lower, upper, speed, 20 * speed))
    return Rig(folder, tuple(servos), (), follows=follows)

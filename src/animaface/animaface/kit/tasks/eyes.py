"""The tasks of an eye, whose ball can only pass its lids when they are rolled aside."""

from collections.abc import Iterator

import numpy as np

from animaface.kit.assembly import Assembly
from animaface.kit.bench import Turn
from animaface.kit.tasks.drives import Stage, Task, affixed, drive_rod, whole
from animaface.mechanism.linkages import Crank
from animaface.mechanism.spatial import X, Y, Z, unit

# Degrees: the elevations of the upper and the lower lid's edge, and the eye's turn inwards.
_EYE_TURNS = [
    (120, 118, 0),
    (120, 118, 35),
    (116, 115, 33),
    (124, 123, 33),
    (110, 109, 30),
    (80, -80, 0),
]


def eyeball_stage(side: str) -> Stage:
    yoke, ball = [f"yoke_{side}", f"ball_eye_yaw_{side}"], f"ball_eye_pitch_{side}"
    pins = [f"pin_eye_{end}_{side}" for end in ("outer", "inner")]
    sand = "Sand it smooth and paint the iris first."
    free = "The eyeball must rock freely on the two screws."
    return Stage(
        f"The {side} eye",
        [
            Task(f"{side.title()} eyeball", sand, [f"eyeball_{side}", ball], prepared=[ball]),
            Task(f"{side.title()} yoke", free, yoke, pins, hints=[-X], prepared=yoke[1:]),
        ],
    )


def _rolled(assembly: Assembly, side: str, top: float, bottom: float) -> list[Turn]:
    """One eye's lids, turned until their edges are at these elevations."""
    eye = assembly.layout["spine"].anatomy.eye
    centre = eye.centre * [1, 1 if side == "left" else -1, 1]
    return [
        Turn((f"lid_{lid}_{side}", f"ball_lid_{lid}_{side}"), centre, Y, angle)
        for lid, angle in (("upper", eye.upper - top), ("lower", eye.lower - bottom))
    ]


def hung_rod(assembly: Assembly, side: str, crank: Crank) -> Task:
    """A lower lid's rod goes in before the lids, which leave no room for it beside the nose."""
    name = f"lid_lower_{side}"
    ball, note = (
        affixed("ball", name, "horn"),
        "Press it on the horn's ball only, and let it hang.",
    )
    return drive_rod(assembly, name, crank)._replace(
        note=note, after=[ball], snaps=[ball], clicks=()
    )


def fit_eye(assembly: Assembly, side: str) -> Iterator[Task]:
    (upper, centre, *_), (lower, *_) = _rolled(assembly, side, 0, 0)
    hanging = [f"rod_lid_lower_{side}"]
    eyeball, inwards = tuple(whole(eyeball_stage(side))), -np.sign(centre[1])
    yield Task(
        f"{side.title()} lids",
        "Draw the hanging rod back by its horn. Both lids turn freely on one screw, the lower "
        "one nearer the nose.",
        upper + lower,
        [f"pin_lids_{side}"],
        after=[f"link_brow_{side}", *hanging],
        hints=[X, unit(centre * Y)],
        snaps=hanging,
        prepared=[upper[1], lower[1]],
    )
    yield Task(
        f"{side.title()} eye",
        "The yoke sits on the post, and must turn freely on the screw from below. Afterwards, "
        "press the hanging rod on the lower lid's ball.",
        eyeball,
        [f"pin_eye_yaw_{side}"],
        upper,
        [X, Z],
        snaps=hanging,
        # The lids shut and rolled up behind the eye, or opened wide; the eye looking at the nose.
        turns=[
            _rolled(assembly, side, top, bottom)
            + [Turn(eyeball, centre, Z, yaw * inwards)] * bool(yaw)
            for top, bottom, yaw in np.radians(_EYE_TURNS)
        ],
    )

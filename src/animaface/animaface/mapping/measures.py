"""The numbers in which a person's expression and a robot's are compared.

Each is a displacement from rest in the front view, in millimetres on a head of the default size.
Lids are scaled by the eye's own opening, so that shut means shut on any head.
"""

from functools import cache

import numpy as np

from animaface.arrays import Floats
from animaface.face import arkit
from animaface.face.model import EYE_DISTANCE, LIP_SEAM, SIDES, head_model, head_morphs
from animaface.face.shape import mean_head
from animaface.mixer import EYE_RANGE
from animaface.talking.lips import measure_weights

POINTS = (
    *(f"{part}_{side}" for part in ("brow_inner", "brow_peak") for side in SIDES),
    *(f"{part}_{side}" for part in ("upper_lid", "lower_lid", "pupil") for side in SIDES),
    *("upper_lip", "lower_lip", "mouth_corner_left", "mouth_corner_right", "chin"),
)
Y, Z = 1, 2
# Name: (region, importance, terms), where a term is (factor, point, axis).
_TABLE: dict[str, tuple[str, float, list[tuple[float, str, int]]]] = {}
for _side, _out in zip(SIDES, (1, -1), strict=True):
    _upper, _lower, _corner = f"upper_lid_{_side}", f"lower_lid_{_side}", f"mouth_corner_{_side}"
    _TABLE |= {
        f"brow_inner_{_side}": ("brows", 1, [(1, f"brow_inner_{_side}", Z)]),
        f"brow_peak_{_side}": ("brows", 1, [(1, f"brow_peak_{_side}", Z)]),
        f"eye_opening_{_side}": ("eyes", 1.5, [(1, _upper, Z), (-1, _lower, Z)]),
        _lower: ("eyes", 1, [(1, _lower, Z)]),
        f"pupil_leftward_{_side}": ("eyes", 1, [(1, f"pupil_{_side}", Y)]),
        f"pupil_upward_{_side}": ("eyes", 1, [(1, f"pupil_{_side}", Z)]),
        f"corner_outward_{_side}": ("mouth", 1.2, [(_out, _corner, Y)]),
        f"corner_upward_{_side}": ("mouth", 0.6, [(1, _corner, Z)]),
    }
_TABLE |= {
    "lip_gap": ("mouth", 2, [(1, "upper_lip", Z), (-1, "lower_lip", Z)]),
    "upper_lip": ("mouth", 1, [(1, "upper_lip", Z)]),
    "chin": ("mouth", 0.5, [(1, "chin", Z)]),
}

NAMES = tuple(_TABLE)
REGIONS = np.array([region for region, _, _ in _TABLE.values()])
IMPORTANCE = np.array([importance for _, importance, _ in _TABLE.values()])
"""How much a millimetre of each counts when a face cannot be matched exactly."""
EYE_OPENING = 12.0
FLOORS = np.array(
    [
        {"lip_gap": 0, "eye_opening": -EYE_OPENING}.get(
            n.removesuffix("_left").removesuffix("_right"), -np.inf
        )
        for n in NAMES
    ]
)
"""The values at which lips or lids meet."""
_LIDS = np.array([name.startswith(("eye_opening", "lower_lid")) for name in NAMES])
_SIDE = np.array([int(name.endswith("right")) for name in NAMES])
_TERMS = np.zeros((len(POINTS), 3, len(NAMES)))
for _column, _row in enumerate(_TABLE.values()):
    for _factor, _point, _axis in _row[2]:
        _TERMS[POINTS.index(_point), _axis, _column] = _factor


def measure(points: Floats, rest: Floats) -> Floats:
    """The measures (..., M) of `POINTS` (..., P, 3) on a face that rests at `rest` (P, 3)."""
    at_rest = np.tensordot(rest, _TERMS, 2)
    openings = at_rest[[NAMES.index(f"eye_opening_{side}") for side in SIDES]]
    left, right = (rest[POINTS.index(f"pupil_{side}")] for side in SIDES)
    gains = np.where(_LIDS, EYE_OPENING / openings[_SIDE], EYE_DISTANCE / (left - right)[Y])
    return np.tensordot(points - rest, _TERMS, 2) * gains


def skin_vertices() -> list[int]:
    """The head model's vertex for each of `POINTS`; a pupil borrows its upper lid's."""
    model = head_model()
    seam = model.mouth_rings[LIP_SEAM - 1]
    named = model.landmarks | {"upper_lip": seam[0], "lower_lip": seam[len(seam) // 2]}
    return [named[name.replace("pupil", "upper_lid")] for name in POINTS]


def with_pupils(points: Floats, centres: Floats, radius: float, gaze: Floats) -> Floats:
    """`points` (..., P, 3) with the pupils placed by `gaze` (..., side, yaw or pitch)."""
    yaw, pitch = gaze[..., 0], gaze[..., 1]
    ahead = np.cos(pitch) * np.cos(yaw), np.cos(pitch) * np.sin(yaw), -np.sin(pitch)
    points = points.copy()
    first = POINTS.index("pupil_left")
    points[..., first : first + 2, :] = centres + radius * np.stack(ahead, axis=-1)
    return points


def gaze_of(weights: Floats) -> Floats:
    """Each eye's yaw and pitch (..., 2, 2) in radians, as the eyeLook weights ask."""
    positive = arkit.indices(
        "eyeLookOutLeft", "eyeLookDownLeft", "eyeLookInRight", "eyeLookDownRight"
    )
    negative = arkit.indices("eyeLookInLeft", "eyeLookUpLeft", "eyeLookOutRight", "eyeLookUpRight")
    angles = EYE_RANGE * (weights[..., positive] - weights[..., negative])
    return angles.reshape(*weights.shape[:-1], 2, 2)


@cache
def human_effects() -> Floats:
    """(52, M): what each weight does to a person's face. A weight acts in its own region only."""
    shape, vertices, count = mean_head(), skin_vertices(), len(arkit.BLENDSHAPES)
    weights = np.eye(count + 1, count) / 2
    points = shape.vertices[vertices] + np.tensordot(
        weights, head_morphs().expressions[:, vertices], 1
    )
    points = with_pupils(points, shape.eye_centres, shape.eye_radius, gaze_of(weights))
    effects = 2 * measure(points[:-1], points[-1])

    # The talking model speaks in the gap and width of a scanned head, whose eyes are 62 mm apart.
    gap, width = measure_weights(np.eye(count)).T * EYE_DISTANCE / 62
    effects[:, NAMES.index("lip_gap")] = gap
    corners = [NAMES.index(f"corner_outward_{side}") for side in SIDES]
    shares = np.abs(effects[:, corners]) + 1e-3
    missing = width - effects[:, corners].sum(axis=1)
    effects[:, corners] += shares * (missing / shares.sum(axis=1))[:, None]
    return effects * [
        [name in arkit.REGIONS[region] for region in REGIONS] for name in arkit.BLENDSHAPES
    ]

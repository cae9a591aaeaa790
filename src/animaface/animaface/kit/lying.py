"""Which way up a part prints best. Lengths are in millimetres."""

from typing import NamedTuple

import numpy as np
import trimesh
from scipy.spatial import ConvexHull

from animaface.arrays import Floats, Ints
from animaface.mechanism.spatial import cross, length, unit

# Faces this many degrees from level need support; slicers differ, and some stop at the second.
_OVERHANG, _BOLD_OVERHANG = 35, 25
_FOOT = 10.0  # mm² on the bed that begin to hold a part
_PROPPED = 2000.0  # mm² of overhang whose supports hold a part that has no foot
_TOPPLING = 20  # multiplies the cost where neither holds it
_TILTS = trimesh.creation.icosphere(3).vertices


class _Stance(NamedTuple):
    """For each direction that might face the bed."""

    support: Floats
    foot: Floats
    overhang: Floats


def downs(vertices: Floats, faces: Ints, *, may_tilt: bool) -> Floats:
    """Directions (n, 3) to face the bed, the likeliest to print well first."""
    corners = vertices[faces]
    spans = cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    areas, normals, centres = length(spans) / 2, unit(spans + 1e-30), corners.mean(1)

    def stance(ways: Floats, degrees: float) -> _Stance:
        heights, facing = (vertices @ ways.T).max(0) - centres @ ways.T, normals @ ways.T
        shadow = areas[:, None] * facing * (facing > np.cos(np.radians(degrees)))
        hanging = shadow * (heights > 0.1)
        return _Stance((hanging * (heights + 8)).sum(0), (shadow - hanging).sum(0), hanging.sum(0))

    def propped_cost(ways: Floats) -> Floats:
        careful, bold = stance(ways, _OVERHANG), stance(ways, _BOLD_OVERHANG)
        return np.where(careful.overhang > _PROPPED, careful.support + bold.support, np.inf)

    ways = np.vstack([np.eye(3), -np.eye(3), _widest(normals, areas), _widest(*_hull(vertices))])
    flat = stance(ways, _OVERHANG)
    # Tall prints are slow, and weak across their layers; small feet come loose.
    bulk = np.ptp(vertices @ ways.T, axis=0) * areas.sum() / 40
    hold = flat.foot / _FOOT + flat.overhang / _PROPPED
    cost = (flat.support + bulk) * (1 + 1 / (1 + hold)) * np.where(hold < 1, _TOPPLING, 1)
    best = cost.argmin()
    if may_tilt and flat.overhang[best] > max(_PROPPED, 30 * flat.foot[best]):
        # It stands on supports anyway, which take most of the time, so any angle will do.
        ways = np.vstack([ways, _TILTS])
        cost = np.concatenate([propped_cost(some) for some in np.array_split(ways, 20)])
    return ways[np.argsort(cost)]


def _hull(vertices: Floats) -> tuple[Floats, Floats]:
    """The normals and areas of the convex hull's faces."""
    hull = ConvexHull(vertices)
    sides = np.diff(vertices[hull.simplices], axis=1)
    return hull.equations[:, :3], length(cross(*sides.swapaxes(0, 1))) / 2


def _widest(normals: Floats, areas: Floats) -> Floats:
    """The directions in which most area faces."""
    _, group = np.unique(normals.round(2), axis=0, return_inverse=True)
    largest = np.argsort(-np.bincount(group, areas))[:12]
    return normals[[np.argmax(areas * (group == one)) for one in largest]]

"""Finding walls too thin to print, and trimming the slivers that booleans leave."""

from typing import NamedTuple

import numpy as np
from manifold3d import Manifold
from scipy.spatial import cKDTree

from animaface.arrays import Floats
from animaface.design.parts.blocks import disc, hull, union
from animaface.design.skull import as_manifold, largest
from animaface.design.solids import as_mesh
from animaface.mechanism.spatial import cross, length, unit

THINNEST = 0.8
_SHARPEST = np.radians(30)  # two faces that meet more bluntly make an edge, not a wall
_SPACING, _INSET = 1.2, 0.12  # of the samples along sharp edges, and from them
_AREA = 12.0  # of surface for each other sample
_ROUNDS, _BITE, _MERGE = 12, 0.9, 2.2  # the radius of a bite, and how near two are joined


class Thin(NamedTuple):
    """Places where a wall is too thin."""

    points: Floats
    normals: Floats
    thickness: Floats


def _samples(solid: Manifold, near: Floats | None) -> tuple[Floats, Floats]:
    """Points and normals on every face, and closely along the sharp edges, where slivers end."""
    mesh = solid.to_mesh64()
    faces = np.array(mesh.tri_verts, np.int64)
    corners = np.array(mesh.vert_properties)[faces, :3]
    normals = cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    areas, rng = length(normals) / 2, np.random.default_rng(0)
    normals, real = unit(normals + 1e-30), areas > 2e-3
    density = 1
    if near is not None:
        distances = cKDTree(near).query(corners.reshape(-1, 3), distance_upper_bound=3.0)[0]
        density, real = 5, real & np.isfinite(distances).reshape(-1, 3).any(1)
    counts = np.ceil(areas / _AREA * density**2) + 5 * (areas < 0.3)  # folds hide in small faces
    owners = np.repeat(np.arange(len(faces)), counts.astype(int) * real)
    inner = np.einsum("nk,nkd->nd", rng.dirichlet([3] * 3, len(owners)), corners[owners])

    starts, ends = faces.ravel(), np.roll(faces, -1, axis=1).ravel()
    twins = np.empty(len(starts), int)
    twins[np.lexsort((starts, ends))] = np.lexsort((ends, starts))
    face = np.arange(len(starts)) // 3
    sharp = np.flatnonzero(((normals[face] * normals[twins // 3]).sum(1) < 0.5) & real[face])
    a, b, c = (np.roll(corners, -k, axis=1).reshape(-1, 3)[sharp] for k in range(3))
    edge = np.repeat(np.arange(len(sharp)), np.ceil(length(b - a) / _SPACING * density).astype(int))
    along = a[edge] + (b - a)[edge] * rng.uniform(0.05, 0.95, (len(edge), 1))
    height = (2 * areas[face[sharp]] / length(b - a))[edge]
    along += (c[edge] - along) * np.minimum(_INSET / height, 0.4)[:, None]
    return np.vstack([inner, along]), normals[np.r_[owners, face[sharp][edge]]]


def thin_walls(solid: Manifold, margin: float = 0.0, near: Floats | None = None) -> Thin:
    """Where less than `THINNEST` lies between faces that are nearly parallel, by casting rays.

    A `margin` also finds walls and edges that barely pass. With `near`, only the surroundings of
    those points are looked at, and more closely.
    """
    points, normals = _samples(solid, near)
    least, facing = THINNEST + margin, np.cos(_SHARPEST + 0.05 * bool(margin))
    starts, ends = (points - normals * 1e-3).tolist(), (points - normals * least).tolist()
    found, depths = [], []
    for index, hits in enumerate(map(solid.ray_cast, starts, ends)):
        if hits and normals[index] @ hits[0].normal < -facing:
            found.append(index)
            depths.append(hits[0].distance * least)
    return Thin(points[found], normals[found], np.array(depths))


def without_slivers(solid: Manifold, depth: float, margin: float = 0.03) -> Manifold:
    """`solid`, punched away to `depth` on each side wherever it is not `margin` over the least.

    Neighbouring punches are joined and share a direction, lest they leave fins between them.
    """
    centres, axes = np.zeros((0, 3)), np.zeros((0, 3))
    for _ in range(_ROUNDS):
        solid = largest(as_manifold(*as_mesh(solid)))  # as it will be written
        thin = thin_walls(solid, margin, centres if len(centres) else None)
        if not len(thin.points) and len(centres):
            thin = thin_walls(solid, margin)
        if not len(thin.points):
            break
        middles = thin.points - thin.normals * thin.thickness[:, None] / 2
        apart = np.unique((middles / 0.8).round(), axis=0, return_index=True)[1]
        middles, normals = middles[apart], thin.normals[apart]
        if len(centres):
            distance, earlier = cKDTree(centres).query(middles)
            normals = np.where(distance[:, None] < 2 * _MERGE, axes[earlier], normals)
        centres, axes = np.vstack([centres, middles]), np.vstack([axes, normals])
        punch = disc(centres - axes * depth, centres + axes * depth, _BITE)
        outline = punch._replace(half=punch.half[0]).outline(8)
        corners = outline @ punch.axes.swapaxes(1, 2) + centres[:, None]
        groups = cKDTree(centres).query_ball_point(middles, _MERGE)
        bites = [hull(corners[group].reshape(-1, 3)) for group in groups]
        solid = largest(solid - union(bites))
    return solid

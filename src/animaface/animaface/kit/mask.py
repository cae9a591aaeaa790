"""The silicone skin's shape: a mask from the hairline to under the chin, ahead of the ears.

Its outside is the head's own surface. Its inside is the skull's, with room for the lids, and is
filled in wherever it could not be drawn straight back off a core.
"""

from collections.abc import Callable
from functools import cached_property, lru_cache

import numpy as np
from manifold3d import Manifold
from scipy.interpolate import RegularGridInterpolator

from animaface.arrays import Floats, Ints
from animaface.design.anatomy import Anatomy
from animaface.design.parts.blocks import hull, union
from animaface.design.skull import as_manifold, largest
from animaface.face.meshes import vertex_normals
from animaface.face.model import LIP_SEAM, head_model
from animaface.face.shape import HeadShape, load_shape
from animaface.head import Head
from animaface.mechanism.spatial import MIRROR, X, Y, Z, cross, dot, length

_AHEAD_OF_JAW, _ABOVE_FOREHEAD = 18.0, 41.0  # where it ends, on a head of the default size
_TALLEST = 235.0  # so that its moulds fit a 256 mm bed; a large head gets a lower hairline
_DRAFT = np.radians(5)  # of the cut along the hairline, on which the core seats
_BEYOND = 0.5  # by which the inside passes the cuts, so that no film of skin closes them
_SIDE_DRAFT = np.radians(3)
_APEX = 100_000.0  # how far ahead the shadows start
_FINEST = 0.02


class Mask:
    """Both surfaces, as solids in the head's frame that end at x = `parting` and z = `top`."""

    def __init__(self, shape: HeadShape) -> None:
        self.shape, self.anatomy = shape, Anatomy(shape)
        self.parting = float(self.anatomy.jaw_hinge[0] + _AHEAD_OF_JAW * shape.scale)
        skull = self._skull()
        floor = self.anatomy.cavity.skin.vertices[:, 2].min()
        wanted = shape.landmarks["forehead"][2] + _ABOVE_FOREHEAD * shape.scale
        self.top = float(min(wanted, floor + _TALLEST))
        face = as_manifold(*_refined(*_refined(*_closed(shape)))).trim_by_plane((0, 0, 1), floor)
        widened = self._widening(skull)
        self.outside = largest(self._cut(face.warp_batch(widened)).simplify(_FINEST))
        skull = self._cut(skull.warp_batch(widened), 2 * _BEYOND)
        self.inside = largest(self._cut(union([skull, *self._shadows(skull)]), _BEYOND))

    @cached_property
    def skin_mesh(self) -> tuple[Floats, Ints]:
        """The silicone between them."""
        return arrays(largest(self.outside - self.inside))

    def _cut(self, solid: Manifold, beyond: float = 0.0) -> Manifold:
        hairline = X * self.parting + Z * self.top
        down = -np.array([np.sin(_DRAFT), 0, np.cos(_DRAFT)])
        below = solid.trim_by_plane(down.tolist(), float(down @ hairline) - beyond)
        return below.trim_by_plane((1, 0, 0), self.parting - beyond)

    def _skull(self) -> Manifold:
        cavity, eye = self.anatomy.cavity, self.anatomy.eye
        lids = Manifold.sphere(eye.outer_radius, 48)
        eyes = [lids.translate(centre.tolist()) for centre in (eye.centre, eye.centre * MIRROR)]
        return union([as_manifold(cavity.outer, cavity.skin.faces), *eyes])

    def _widening(self, skull: Manifold) -> Callable[[Floats], Floats]:
        """Moves points (n, 3) out wherever the skull, behind the eyes, has too little draft."""
        axis = self.anatomy.cavity.centre * Z
        depths, turns = np.linspace(0, self.parting - 1, 16), np.linspace(-np.pi, np.pi, 97)
        ways = np.outer(np.cos(turns), Y) + np.outer(np.sin(turns), Z)

        def reach(start: Floats, way: Floats) -> float:
            hits = skull.ray_cast(start.tolist(), (start + _APEX * way).tolist())
            return max((hit.distance * _APEX for hit in hits), default=0.0)

        radii = np.array([[reach(axis + X * x, way) for way in ways] for x in depths])
        radii += np.tan(_SIDE_DRAFT) * depths[:, None]
        lack = np.maximum.accumulate(radii) - radii
        lookup = RegularGridInterpolator((depths, turns), lack)

        def widened(points: Floats) -> Floats:
            out = (points - axis) * (Y + Z)
            at = np.c_[points[:, 0].clip(depths[-1], 0), np.arctan2(out[:, 2], out[:, 1])]
            return points + out * (lookup(at) / np.maximum(length(out), 1))[:, None]

        return widened

    def _shadows(self, solid: Manifold) -> list[Manifold]:
        """What fills in each overhang of `solid`, such as the nose, back to the cut.

        They flare a little, from a point far ahead, so that neighbours overlap and leave no crack.
        """
        vertices, faces = arrays(solid)
        apex, corners = self.anatomy.cavity.centre + _APEX * X, vertices[faces]
        a, b, c = corners.swapaxes(0, 1)
        rays, front = corners - apex, corners[..., 0].max(1)
        hidden = (dot(cross(b - a, c - a), rays[:, 0]) > 0) & (front > self.parting)
        ends = apex + rays * ((self.parting - 5 - apex[0]) / rays[..., :1])
        prisms = np.hstack([corners + _FINEST * X, ends])[hidden]
        return [hull(points) for points in prisms]


def mask(head: Head) -> Mask:
    """A head's mask, made once for its moulds and its mass."""
    shape = load_shape(head.folder)
    return _mask(shape.vertices.tobytes(), shape.eye_distance)


@lru_cache(maxsize=1)
def _mask(vertices: bytes, eye_distance: float) -> Mask:
    return Mask(HeadShape(np.frombuffer(vertices).reshape(-1, 3), eye_distance))


def arrays(solid: Manifold) -> tuple[Floats, Ints]:
    """Vertices and faces."""
    mesh = solid.to_mesh64()
    return np.array(mesh.vert_properties)[:, :3], np.array(mesh.tri_verts, np.int64)


def _closed(shape: HeadShape) -> tuple[Floats, Ints]:
    """The head's surface with its lips joined, and its eyes and neck capped from within."""
    model = head_model()
    within = np.zeros(len(shape.vertices), bool)
    within[model.mouth_inside] = within[model.mouth_rings[LIP_SEAM:]] = True
    outer = model.faces[~within[model.faces].any(1)]
    edges = set(map(tuple, outer[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2).tolist()))

    def turned(ring: Ints) -> Ints:
        """In the order that a cap's triangles must run."""
        return ring[::-1] if (ring[0], ring[1]) in edges else ring

    rings = [*model.eye_rings[:, -1], model.neck_ring]
    centres = [*shape.eye_centres, shape.vertices[model.neck_ring].mean(0)]
    caps = [
        np.c_[ring, np.roll(ring, -1), np.full(len(ring), index)]
        for index, ring in enumerate(map(turned, rings), len(shape.vertices))
    ]
    lips = _zipped(turned(model.mouth_rings[LIP_SEAM - 1]), shape.vertices[:, 1])
    return np.vstack([shape.vertices, *centres]), np.vstack([outer, lips, *caps])


def _zipped(ring: Ints, across: Floats) -> Ints:
    """A strip of triangles between the two sides of a slit, from one end to the other."""
    left, triangles = np.roll(ring, -across[ring].argmin() - 1).tolist(), []
    while len(left) > 2:
        if across[left[1]] < across[left[-2]]:
            triangles.append([left[-1], left.pop(0), left[0]])
        else:
            triangles.append([left[-2], left.pop(), left[0]])
    return np.array(triangles)


def _refined(vertices: Floats, faces: Ints) -> tuple[Floats, Ints]:
    """Each triangle as four. New vertices lie on the cubic that the normals give each edge."""
    sides = np.sort(faces[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2))
    keys, index = np.unique(sides @ [len(vertices), 1], return_inverse=True)
    ends = np.stack(np.divmod(keys, len(vertices)))
    (a, b), (at_a, at_b) = vertices[ends], vertex_normals(vertices, faces)[ends]
    sag = dot(b - a, at_a)[:, None] * at_a + dot(a - b, at_b)[:, None] * at_b
    six = np.hstack([faces, len(vertices) + index.reshape(-1, 3)])
    quarters = six[:, [0, 3, 5, 1, 4, 3, 2, 5, 4, 3, 4, 5]].reshape(-1, 3)
    return np.vstack([vertices, (a + b) / 2 - sag / 8]), quarters

"""How the skin follows the contact pads, the jaw, the lids and the neck.

The skin is linear in a few numbers that the kinematics give: each pad's displacement, powers of
the jaw's and lids' angles, and the head's rotation matrix. One morph belongs to each.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.face import arkit
from animaface.face.meshes import ramp, sum_at, vertex_normals
from animaface.face.model import LASH_LINE, LIP_SEAM, SIDES, head_model, head_morphs
from animaface.face.shape import HeadShape

PADS = (
    *("brow_inner_left", "brow_peak_left", "brow_inner_right", "brow_peak_right"),
    *("upper_lip", "lower_lip", "mouth_corner_left", "mouth_corner_right"),
)
"""The skin's landmarks over the mechanism's contacts, in their order."""
UPPER_LIP, LOWER_LIP = PADS.index("upper_lip"), PADS.index("lower_lip")
BULGE = 5.0
"""Millimetres by which skin rises per unit of area lost, since silicone keeps its volume."""
LID_OVERLAP = 1.06


class Silicone(NamedTuple):
    """How one cast skin differs from the nominal one."""

    spread: float = 1.0
    """Scales how far a pad drags the skin around it."""
    grip: float = 1.0
    """The share of a pad's travel that reaches the surface."""


class Skin:
    """A head's skin as morphs."""

    def __init__(
        self,
        shape: HeadShape,
        jaw_pivot: Floats,
        neck_pivot: Floats,
        silicone: Silicone | None = None,
    ) -> None:
        self.shape, self._silicone = shape, silicone or Silicone()
        self._jaw_pivot, self._neck_pivot = jaw_pivot, neck_pivot
        self.eye_openings: Floats = np.array(
            [
                elevation(shape.landmarks[f"upper_lid_{side}"])
                - elevation(shape.landmarks[f"lower_lid_{side}"])
                for side in SIDES
            ]
        )
        """(2,) radians between each eye's lids at rest."""

    def weights(self, pads: Floats, lids: Floats, jaw: Floats, rotation: Floats) -> Floats:
        """Morph weights (..., K).

        `pads` (..., 8, 3) are displacements from rest, `lids` (..., 2, 2) and `jaw` (...)
        angles about +y, and `rotation` (..., 3, 3) the head's.
        """
        batch = np.shape(jaw)
        pads = pads * self._silicone.grip
        # Lips and lids that meet press on each other instead of passing through.
        overlap = np.maximum(pads[..., LOWER_LIP, 2] - pads[..., UPPER_LIP, 2], 0) / 2
        pads[..., UPPER_LIP, 2] += overlap
        pads[..., LOWER_LIP, 2] -= overlap
        lids = lids * [1, -1]
        lids = lids - np.maximum(lids.sum(axis=-1) - self.eye_openings, 0)[..., None] / 2
        turns = np.concatenate([np.reshape(jaw, (*batch, 1)), lids.reshape(*batch, 4)], axis=-1)
        undo = np.broadcast_to(np.swapaxes(rotation, -1, -2) - np.eye(3), (*batch, 3, 3))
        pieces = pads.reshape(*batch, -1), turns, turns**2, undo.reshape(*batch, 9)
        return np.concatenate(pieces, axis=-1)

    @cached_property
    def morphs(self) -> Floats:
        """(K, V, 3), in the order of `weights`."""
        vertices, model = self.shape.vertices, head_model()
        pads = self._pad_morphs()
        turns = [_turn_morphs(vertices - self._jaw_pivot, _jaw_share(), 0.25)]
        # The pads hold their patches of skin wherever the jaw goes.
        held = turns[0][:, [model.landmarks[name] for name in PADS]].reshape(2, -1)
        turns[0] -= np.tensordot(held, pads, 1)
        for side, opening in enumerate(self.eye_openings):
            for share in _lid_shares(self.shape, side):
                turns.append(_turn_morphs(vertices, share, float(opening)))
        anchored = _neck_share()[:, None] * (vertices - self._neck_pivot)
        neck = np.einsum("id,vj->ijvd", np.eye(3), anchored).reshape(9, -1, 3)
        return np.concatenate([pads, *np.swapaxes(turns, 0, 1), neck]).astype(np.float32)

    def _pad_morphs(self) -> Floats:
        model = head_model()
        shares = _pad_shares(self._silicone.spread)
        morphs = np.einsum("pv,ad->pavd", shares, np.eye(3))
        normals = vertex_normals(model.vertices, model.faces)
        outside = 1 - _mouth_depth()
        for pad in range(LOWER_LIP + 1, len(PADS)):
            shrinkage = -_smooth(_gradient(shares[pad]), 6) * outside[:, None]
            morphs[pad] += BULGE * np.einsum(
                "va,vd->avd", shrinkage, _smooth(normals * outside[:, None], 12)
            )
        flat = morphs.reshape(3 * len(PADS), -1, 3)
        at_pads = flat[:, [model.landmarks[name] for name in PADS]].reshape(len(flat), -1)
        return np.tensordot(np.linalg.inv(at_pads), flat, 1)


def elevation(points: Floats) -> Floats:
    """The angle of `points` (..., 3) above the horizontal, about the line through the eyes."""
    return np.arctan2(points[..., 2], points[..., 0])


def _turn_morphs(offsets: Floats, share: Floats, span: float) -> Floats:
    """Terms in θ and θ² (2, V, 3) of a turn by `share`·θ about +y, exact at 0, span/2 and span."""
    angles = np.array([span / 2, span])
    sine, cosine = np.sin(np.outer(angles, share)), np.cos(np.outer(angles, share)) - 1
    x, _, z = offsets.T
    moved = np.stack([cosine * x + sine * z, 0 * sine, cosine * z - sine * x], axis=-1)
    return np.tensordot(np.linalg.inv(np.stack([angles, angles**2], axis=1)), moved, 1)


def _jaw_share() -> Floats:
    drop = -head_morphs().expressions[arkit.index("jawOpen"), :, 2]
    model = head_model()
    lever = np.maximum(model.vertices[:, 0] + 85, 30)
    turn = drop / lever
    share = np.clip(turn / turn[model.landmarks["lower_lip"]], 0, 1)
    # The pads hold the corners back, which would otherwise pull the open lower lip into a V.
    return share + (1 - share) * ramp(share, 0.42, 0.8) * ramp(model.vertices[:, 0], 0, 20)


def _neck_share() -> Floats:
    x, _, z = head_model().vertices.T
    return ramp(z + 0.42 * (x + 50), -138, -192)


def _mouth_depth() -> Floats:
    """(V,) 0 on the face, rising to 1 inside the mouth."""
    model = head_model()
    depth = np.zeros(len(model.vertices))
    depth[model.mouth_inside] = 1
    depth[model.mouth_rings[LIP_SEAM + 1]] = 0.3
    return depth


def _lid_shares(shape: HeadShape, side: int) -> Floats:
    """(2, V) signed shares of the upper and lower lids' angles, such that the margins meet."""
    model = head_model()
    rings = model.eye_rings[side]
    margin = shape.vertices[rings[LASH_LINE + 1]]
    across, angle = np.abs(margin[:, 1]), elevation(margin)
    outer, inner = across.argmax(), across.argmin()
    columns = np.arange(len(margin))
    lower = (columns > outer) & (columns < inner)
    edges = []
    for lid in (~lower, lower | (columns == outer) | (columns == inner)):
        order = np.argsort(across[lid])
        edges.append(np.interp(across, across[lid][order], angle[lid][order]))
    gap = np.maximum(edges[0] - edges[1], 0)
    gap *= LID_OVERLAP / gap[0]
    inwards = np.arange(len(rings))
    shares = np.zeros((2, len(shape.vertices)))
    shares[0, rings] = np.outer(
        np.interp(inwards, [0, 1, 2, 6], [0.06, 0.16, 0.32, 1]), gap * ~lower
    )
    shares[1, rings] = -np.outer(np.interp(inwards, [0, 6], [0.1, 1]), gap * lower)
    return shares


def _pad_shares(spread: float) -> Floats:
    """(8, V) how much of each pad's displacement every vertex takes, on the mean head."""
    model = head_model()
    x, y, z = model.vertices.T
    at = {name: model.vertices[index] for name, index in model.landmarks.items()}
    front = ramp(x, -45, -5)
    shares = []
    free_of_lids = np.ones(len(x))
    free_of_lids[model.eye_rings] = np.interp(np.arange(11), [0, 4], [0.75, 0])[:, None]
    for sign in (1, -1):
        rise = z - 20
        band = np.where(rise > 0, ramp(rise, 65 * spread, 3), ramp(rise, -22, -2))
        band *= front * free_of_lids
        across = sign * y
        outwards = ramp(across, 12, 52)
        shares.append(band * ramp(across, -17, 17) * (1 - outwards))
        shares.append(band * outwards * ramp(across, 55 + 30 * spread, 50))

    corner = at["mouth_corner_left"]
    height = z - at["lip_seam"][2]
    jaw = _jaw_share()
    lower = ramp(jaw, 0.15, 0.6)
    bow = np.cos(
        np.pi / 2 * np.minimum(np.abs(y) / (corner[1] + 2 + 0.8 * np.abs(height)), 1) ** 1.5
    )
    shares.append(bow * front * (1 - lower) * ramp(height, 12 + 22 * spread, 8))
    shares.append(bow * front * lower * ramp(height, -14 - 30 * spread, -10))
    for sign in (1, -1):
        across = sign * y
        inside = np.clip(across / corner[1], 0, 1) ** 1.9
        beyond = np.hypot(np.maximum(across - corner[1], 0), 0.7 * np.maximum(corner[0] - x - 6, 0))
        reach = np.where(height > 0, 62, 46) * spread
        distance = np.hypot(beyond / (52 * spread), height / reach)
        nose = 1 - ramp(height, 14, 32) * ramp(across, 36, 12)
        shares.append(inside * ramp(distance, 1, 0) * nose)
    return np.array(shares)


def _gradient(field: Floats) -> Floats:
    """(V, 3) the gradient of a scalar along the mean head's surface."""
    model = head_model()
    corners = model.vertices[model.faces]
    opposite = np.roll(corners, -2, axis=1) - np.roll(corners, -1, axis=1)
    normal = np.cross(opposite[:, 0], opposite[:, 1])
    area = np.linalg.norm(normal, axis=1, keepdims=True)
    weighted = np.cross(normal / area, np.einsum("fk,fkd->fd", field[model.faces], opposite))
    sums = sum_at(model.faces.ravel(), np.repeat(np.hstack([weighted, area]), 3, 0), len(field))
    return sums[:, :3] / sums[:, 3:]


def _smooth(values: Floats, passes: int) -> Floats:
    quads = head_model().quads
    counts = np.bincount(quads.ravel())[:, None]
    for _ in range(passes):
        means = np.repeat(values[quads].mean(axis=1), 4, axis=0)
        values = sum_at(quads.ravel(), means, len(values)) / counts
    return values

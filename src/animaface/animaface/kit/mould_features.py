"""What the moulds cast into the skin, and the ways by which silicone gets in and air out."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from manifold3d import Manifold

from animaface.arrays import Floats
from animaface.design.anatomy import PAD
from animaface.design.parts.blocks import disc, hull, union
from animaface.face.model import LIP_SEAM, head_model
from animaface.head import Head, Solid
from animaface.kit.mask import Mask, arrays
from animaface.mechanism.spatial import X, Z, cross, length, unit

_SLIT = 1.0  # between the lips
_SOCKET, _STALK = PAD + 1.5, 1.8  # the radii of a pad's socket, and of the link that enters it
_PINHOLE, _VENT, _SPRUE = 1.5, 1.0, 5.0  # radii
_VENT_SPACING, _DEEPEST_POCKET = 40.0, 1.5
_THROUGH = 200.0  # longer than any core is deep


class Pad(NamedTuple):
    """The centre of a pad's ball, and the way from it to its link."""

    centre: Floats
    peg: Floats


def find_pads(head: Head, solids: Sequence[Solid]) -> list[Pad]:
    """In the order of `Mechanism.contact_names`."""
    shapes = [solid.vertices for solid in solids if solid.name.startswith("contact_")]
    pads = []
    for centre in head.mechanism.forward(np.zeros(len(head.mechanism.servos))).contacts:
        offsets = min((shape - centre for shape in shapes), key=lambda each: length(each).mean())
        pads.append(Pad(centre, unit(offsets[length(offsets) > PAD + 1].mean(0))))
    return pads


def cone(start: Floats, depth: float, radius: float, end_radius: float) -> Manifold:
    """From `start` along +x."""
    upright = Manifold.cylinder(depth, radius, end_radius, 24)
    return upright.rotate((0, 90, 0)).translate(start.tolist())


def with_sockets(skin: Mask, pads: Sequence[Pad]) -> Manifold:
    """The core with a ball in a well for each pad, which casts a socket notched for its link."""
    wells = [cone(_floor(pad), 15, _SOCKET, _SOCKET + 0.3) for pad in pads]
    balls = [Manifold.sphere(PAD, 24).translate(pad.centre.tolist()) for pad in pads]
    stalks = [disc(centre, centre + peg * (_SOCKET + 2), _STALK) for centre, peg in pads]
    notches = [_drawn_back(skin, stalk.vertices()) for stalk in stalks]
    return union([skin.inside - union(wells), *balls, *notches])


def magnet_stubs(skin: Mask, solids: Sequence[Solid]) -> Manifold:
    """A stub over each of the skull's magnets, which casts a pocket for the one that faces it."""
    stubs = []
    for solid in solids:
        if solid.name.startswith("magnet_skin") and solid.vertices[:, 2].max() < skin.top - 8:
            points = solid.vertices.astype(float)
            middle = points.mean(0)
            out = np.linalg.svd(points - middle, full_matrices=False)[2][2]
            out *= np.sign(out @ (middle - skin.anatomy.cavity.centre))
            depth = min(np.ptp(points @ out), _DEEPEST_POCKET)
            stubs.append(_drawn_back(skin, points + out * depth))
    return union(stubs)


def openings(skin: Mask, solids: Sequence[Solid], pads: Sequence[Pad]) -> Manifold:
    """The camera's pinhole, and the lips' slit, which stops short of the corners' sockets."""
    seam = skin.shape.vertices[head_model().mouth_rings[LIP_SEAM]]
    across = np.linspace(-1, 1, 15) * (abs(pads[-1].centre[1]) - _SOCKET - 0.5)
    weights = np.exp(-(((across[:, None] - seam[:, 1]) / 4) ** 2))
    line = np.c_[0 * across, across, weights @ seam[:, 2] / weights.sum(1)]
    posts = [disc(at, at + X * _THROUGH, _SLIT / 2).vertices() for at in line]
    cuts = [hull(np.vstack(pair)) for pair in pairwise(posts)]
    for solid in solids:
        if solid.name == "camera":
            lens = (solid.vertices.min(0) + solid.vertices.max(0)) / 2
            cuts.append(cone(lens, 40, _PINHOLE - 0.3, _PINHOLE + 0.9))
    return union(cuts)


def pour_hole(skin: Mask) -> Manifold:
    """Through the core to the forehead. It widens towards the skin, so the sprue comes with it."""
    brow = skin.shape.landmarks["forehead"]
    start = Z * min(brow[2], skin.top - 22) + X * (skin.parting - 10)
    return cone(start, brow[0] + 10 - start[0], _SPRUE - 0.5, _SPRUE + 0.5)


def vents(skin: Mask, pads: Sequence[Pad]) -> Manifold:
    """Wherever air gathers with the face down: at the rim, in the core's hollows and its wells."""
    wells = [_floor(p) - unit(p.peg * [0, 1, 1] + 1e-3 * Z) * (_SOCKET - _VENT - 0.1) for p in pads]
    ends = [at + 0.05 * X for at in (*_along_rim(skin), *wells)]
    ends += [at + 2 * X for at in _hollows(skin) if length(at - np.array(wells)).min() > 8]
    return union([cone(end - X * _THROUGH, _THROUGH, _VENT, _VENT) for end in ends])


def _floor(pad: Pad) -> Floats:
    """Where a well ends, so that the socket's mouth is as wide as the link."""
    return pad.centre - X * np.sqrt(PAD**2 - _STALK**2)


def _drawn_back(skin: Mask, points: Floats) -> Manifold:
    """The hull of `points` and all behind them in the core, which leaves the skin freely."""
    return hull(np.vstack([points, points * [0, 1, 1] + X * (skin.parting - 1)]))


def _along_rim(skin: Mask) -> list[Floats]:
    """Points well inside the skin's cut edge: the centres of its triangles' largest incircles."""
    vertices, faces = skin.skin_mesh
    a, b, c = corners = vertices[faces[(vertices[faces, 0] < skin.parting + 0.03).all(1)]].swapaxes(
        0, 1
    )
    opposite = length(np.array([b - c, c - a, a - b]))
    centres = (corners * opposite[..., None]).sum(0) / opposite.sum(0)[:, None]
    radii = length(cross(b - a, c - a)) / opposite.sum(0)
    return _spaced(centres[np.argsort(-radii)], _VENT_SPACING)


def _hollows(skin: Mask) -> list[Floats]:
    """The vertices of the core that lie further back than all their neighbours."""
    vertices, faces = arrays(skin.inside)
    forward = vertices[:, 0]
    least = forward.copy()
    np.minimum.at(least, faces, forward[faces].min(1, keepdims=True))
    return _spaced(vertices[(forward <= least) & (forward > skin.parting + 10)], 12.0)


def _spaced(points: Floats, spacing: float) -> list[Floats]:
    """As many of `points` as lie `spacing` apart, the first ones first."""
    kept: list[Floats] = []
    for point in points:
        if all(length(point - other) > spacing for other in kept):
            kept.append(point)
    return kept

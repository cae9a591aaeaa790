"""The outer mould and the inner core of appendix E2, in the head's frame.

The outer mould lies face down, and the core lifts straight out of it along -x. The mould is one
piece, so no seam crosses the face. Neither needs supports.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from manifold3d import Manifold

from animaface.arrays import Floats, Ints
from animaface.design.parts.blocks import Block, ball, disc, hull, union
from animaface.design.skull import as_manifold, largest
from animaface.design.solids import as_mesh
from animaface.errors import AnimafaceError
from animaface.head import Head, Solid
from animaface.kit import mould_features as features
from animaface.kit.casting import casting_steps, casting_supplies
from animaface.kit.mask import Mask, arrays, mask
from animaface.kit.mould_features import cone
from animaface.kit.records import BomLine, Piece
from animaface.kit.walls import without_slivers
from animaface.mechanism.spatial import X, Y, Z, length, unit

_WALL, _PLATE, _LIP = 2.8, 4.0, 2.0  # the core's plate overhangs the wall by a lip, for prying
_FLASH = 0.15 * X + 0.2 * Z  # the gap where the pieces shut off an opening, or the hairline
_LUG, _KEY, _KEY_HEIGHT = 8.0, 4.8, 3.0
_LUG_WAYS = unit(np.array([Y * y + Z * z for y in (1, -1) for z in (0.7, -0.6)]))
_LIFTS = (0.3, 2.0, 10.0, 40.0)
_WASTE, _FINEST, _SKIM = 1.15, 0.01, 0.05


class Moulds(NamedTuple):
    """What it takes to cast one skin."""

    pieces: tuple[Piece, Piece]  # the outer mould, then the core
    skin: Manifold  # as cast and trimmed
    silicone_ml: float  # to mix: the skin, what fills the pour hole and vents, and some waste
    bom: list[BomLine]
    steps: list[str]


def moulds(head: Head, solids: Sequence[Solid]) -> Moulds:
    """Both pieces, checked to come apart."""
    shape, pads = mask(head), features.find_pads(head, solids)
    inside = features.with_sockets(shape, pads) + features.magnet_stubs(shape, solids)
    cavity = shape.outside - features.openings(shape, solids, pads)
    channels = features.pour_hole(shape) + features.vents(shape, pads)
    body, plate, lugs = _blanks(shape)
    keys, key_holes, screw_holes, pilots = _keys(lugs)
    eased = shape.inside.translate(_FLASH.tolist())
    hollowed = body - union([cavity, inside, eased, key_holes, pilots])
    # The body and the cavity end in one plane, where rounding could leave a film.
    outer = _printable(hollowed.trim_by_plane((1, 0, 0), shape.parting + _SKIM))
    core = _printable(union([inside, plate, keys]) - (channels + screw_holes))
    if (caught := caught_volume(core, outer)) > 1:
        raise AnimafaceError(
            f"{head.folder}: the skin's core would lock in its mould, by {caught:.0f} mm³; "
            "design the head from a plainer shape"
        )
    skin = largest(cavity - inside)
    to_mix = 10 * float(np.ceil(_WASTE * (skin.volume() + (channels ^ inside).volume()) / 1e4))
    pieces = (
        Piece("mould_outer", *_mesh(outer), "mould", X),
        Piece("mould_core", *_mesh(core), "mould", -X),
    )
    supplies, steps = casting_supplies(to_mix, len(lugs)), casting_steps(to_mix, len(lugs))
    return Moulds(pieces, skin, to_mix, supplies, steps)


def caught_volume(core: Manifold, outer: Manifold) -> float:
    """The most by which the core overlaps the mould on its way out, in mm³."""
    return max((core.translate((-lift, 0, 0)) ^ outer).volume() for lift in _LIFTS)


def _printable(solid: Manifold) -> Manifold:
    """Without the knife edges that creases leave, as at the corners of the eyes and the mouth."""
    return largest(without_slivers(largest(solid.simplify(_FINEST)), 0.5))


def _mesh(solid: Manifold) -> tuple[Floats, Ints]:
    """Simplifying can pinch off specks, so they are dropped last."""
    return arrays(largest(as_manifold(*as_mesh(solid))))


def _grown(points: Floats, by: Block) -> Manifold:
    return hull((points[:, None] + by.vertices()).reshape(-1, 3))


def _around(*blocks: Block) -> Manifold:
    return hull(np.vstack([block.vertices() for block in blocks]))


def _blanks(shape: Mask) -> tuple[Manifold, Manifold, Floats]:
    """The outer mould's body, the core's plate, and the four lugs (4, 3) that join them."""
    bounds = hull(np.vstack([arrays(shape.outside)[0], arrays(shape.inside)[0]])).simplify(0.2)
    wall = arrays(_grown(arrays(bounds)[0], ball(0 * X, _WALL)))[0]
    middle = (wall.min(0) + wall.max(0)) / 2 * (Y + Z)
    # A foot so wide that no side overhangs it by more than 45 degrees.
    out, bed = (wall - middle) * (Y + Z), wall[:, 0].max()
    share = np.maximum(1 - (bed - wall[:, 0]) / length(out), 0.4)
    body = hull(np.vstack([wall, middle + X * bed + out * share[:, None]]))
    bodies = [body.simplify(0.1).trim_by_plane((1, 0, 0), shape.parting)]

    rim = wall * (Y + Z) + X * shape.parting
    plates = [_grown(rim, disc(-X * _PLATE, 0 * X, _LIP)).simplify(0.1)]
    lugs = rim[(rim @ _LUG_WAYS.T).argmax(0)] + _LUG_WAYS * (_KEY + 0.6)
    for at, way in zip(lugs, _LUG_WAYS, strict=True):
        root, inner = at - way * 20, at - way * _LUG
        bodies.append(_around(disc(at, at + X * 10, _LUG), disc(root, root + X * 36, 3.0)))
        plates.append(_around(*(disc(end - X * _PLATE, end, _LUG) for end in (at, inner))))
    return union(bodies), union(plates), lugs


def _keys(lugs: Floats) -> list[Manifold]:
    """The core's cones, their sockets, and the two holes of an M3 screw through each."""
    shapes = [
        cone(-X * 0.5, _KEY_HEIGHT + 0.5, _KEY, _KEY - 1.4),
        cone(-X * 0.5, _KEY_HEIGHT + 1, _KEY + 0.1, _KEY - 1.5),
        cone(-X * 10, 20, 1.7, 1.7),
        cone(0 * X, 9, 1.25, 1.25),
    ]
    return [union([shape.translate(at.tolist()) for at in lugs]) for shape in shapes]

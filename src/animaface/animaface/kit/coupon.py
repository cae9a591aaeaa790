"""What is printed first: a coupon that tries every fit, and a jig for drilling the horns."""

from collections.abc import Mapping

import numpy as np
from manifold3d import Manifold

from animaface.arrays import Floats
from animaface.design.parts.blocks import box, disc, union
from animaface.design.parts.hardware import POCKET, SEAT
from animaface.design.parts.neck import flatted_shaft, round_solid
from animaface.design.parts.screws import pilot_radius
from animaface.design.settings import settings
from animaface.design.solids import as_mesh
from animaface.kit.labels import DEPTH, digits
from animaface.kit.records import Piece
from animaface.kit.shells import MAGNET, MAGNET_GAP
from animaface.mechanism.spatial import X, Y, Z, rotate

CLEARANCES = (0.1, 0.15, 0.2)
_THICK = 3.0


def _hole(at: Floats, radius: float) -> Manifold:
    return disc(at - Z, at + Z * (_THICK + 1), radius).hole()


def _mark(at: Floats, number: int) -> Manifold:
    return digits(number, 0.9).translate((at + Z * (_THICK - DEPTH)).tolist())


def coupon() -> Piece:
    """A servo's bracket, a bearing for each clearance, a magnet's seat and a motor's bore."""
    servo = settings().servo
    long, wide, _ = servo.body
    middle = Y * (14 - wide / 2)  # the bracket is open at the coupon's edge
    cuts = [box(middle, X, Z, long + 2 * POCKET, wide + 2 * POCKET, 9.0).solid()]
    cuts += [_hole(middle + X * s * servo.hole_spacing / 2, pilot_radius(2)) for s in (-1, 1)]
    for x, clearance in zip((-16, -6.5, 3), CLEARANCES, strict=True):
        cuts += [_hole(X * x - Y * 3, 1 + clearance), _mark(X * x - Y * 9, round(clearance * 100))]
    seat, bore = X * 13 - Y * 3.2 + Z * _THICK, X * 13 - Y * 11
    cuts += [disc(seat - Z * (MAGNET[1] + SEAT), seat + Z, MAGNET[0] / 2 + MAGNET_GAP).hole()]
    cuts += [flatted_shaft(bore - Z, bore + Z * 5, X, SEAT)]
    plate = box(Z * _THICK / 2 - Y, X, Z, max(42.0, long + 16), 30.0, _THICK).solid()
    return Piece("coupon", *as_mesh(plate - union(cuts)), "coupon", -Z)


def jig_holes(radii: Mapping[str, float]) -> dict[str, int]:
    """The number on the jig of the hole for each servo's horn."""
    distinct = sorted({round(radius, 2) for radius in radii.values()})
    return {name: distinct.index(round(radius, 2)) + 1 for name, radius in radii.items()}


def horn_jig(radii: Mapping[str, float]) -> Piece:
    """A disc with a guide hole at each horn's radius, round a screw that holds the horn."""
    numbered = {number: radii[name] for name, number in jig_holes(radii).items()}
    cuts = [_hole(np.zeros(3), pilot_radius(2))]
    for number, radius in numbered.items():
        way = rotate(Y, -Z, 2 * np.pi * number / len(numbered))
        cuts += [_hole(way * radius, pilot_radius(2) + 0.05), _mark(way * 17.5, number)]
    plate = round_solid(np.zeros(3), Z * _THICK, 23.0)
    return Piece("horn_jig", *as_mesh(plate - union(cuts)), "coupon", -Z)

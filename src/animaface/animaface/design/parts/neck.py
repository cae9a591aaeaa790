"""The neck's plan and parts: platform, universal joint, cranks, rods, yaw stage and motors."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from manifold3d import Manifold

from animaface.arrays import Floats
from animaface.design.parts.blocks import Block, Part, box, disc, hull, plate, strut, union
from animaface.design.parts.hardware import BLACK, FRAME, LINK, PLAY, SEAT, Ball, rod
from animaface.design.parts.screws import STEEL, Screw
from animaface.design.settings import settings
from animaface.mechanism.assembly import SIDES
from animaface.mechanism.linkages import Crank
from animaface.mechanism.neck import Neck, NeckPlan
from animaface.mechanism.spatial import MIRROR, X, Y, Z, basis, cross, rotate
from animaface.mechanism.vectors import as_stored, flatten

PLATFORM_TOP = 18.0  # above the pivot
BEARING = (25.0, 37.0, 7.0)  # a 6805: bore, diameter and width
SWITCH = (12.8, 6.5, 5.8)  # a subminiature lever switch: length, height and thickness
OVERTRAVEL = np.radians(2)  # from the end of a motor's range to its switch's click
# The eyes, on the head and on the stage, of the spring that bears the face; from the pivot.
SPRING, SPRING_RADIUS = np.array([[-30.0, 0.0, -20.0], [-34.0, 0.0, -110.0]]), 5.0
_SWITCH_HOLES, _SWITCH_FOOT, _SWITCH_CLICK = 6.5, 1.5, 6.8  # the last two from the holes' line
_JOINT, _ROD, _CRANK = np.array([-24.0, 16.0, 0.0]), 92.0, 22.0
_NEMA, NEMA_LENGTH, _NEMA_SHAFT, _NEMA_HOLES = 42.3, 48.0, 22.0, 31.0
_SHAFT, _FLAT = 2.5, 2.0  # from a shaft's axis to its round side and to its flat
_STAGE = -_ROD - 23.0  # the top of the yaw stage
_DECK, _WALL, _FINGER = 5.0, 4.0, 5.0  # thicknesses
_HANGER = 10 + PLAY + 2  # from the pivot to the middle of each of the joint's cheeks


def neck_plan(pivot: Floats) -> NeckPlan:
    """The neck under a head that turns about `pivot`."""
    tip = pivot + _JOINT - Z * _ROD
    crank = as_stored(Crank(tip + Y * _CRANK, X, tip, X, Z))
    yaw, pitch, roll = np.radians(settings().travel.neck).tolist()
    points = as_stored({"pivot": pivot, "joint": pivot + _JOINT})
    return NeckPlan(points["pivot"], crank, points["joint"], (yaw, pitch, roll))


def stepper_corners(plan: NeckPlan) -> Floats:
    """The steppers' angles (n, 3) at the corners of the neck's reach."""
    poses = np.array(
        [[sign, pitch, roll] for sign in (-1, 1) for pitch in (-1, 0, 1) for roll in (-1, 0, 1)]
    )
    # The reach has curved sides in the cranks' angles, which a slightly larger polygon holds.
    return Neck(plan).inverse(poses * plan.reach) * [1, 1.02, 1.02]


def homes(plan: NeckPlan) -> Floats:
    """The steppers' angles (3,) at which their switches click."""
    return stepper_corners(plan).min(0) - OVERTRAVEL


def round_solid(start: Floats, end: Floats, radius: float) -> Manifold:
    """A cylinder smooth enough for a bearing's seat."""
    axes = disc(start, end, radius).axes
    height = float(np.linalg.norm(end - start))
    return Manifold.cylinder(height, radius, radius, 64).transform(np.c_[axes, start])


def flatted_shaft(start: Floats, end: Floats, flat: Floats, gap: float = 0.0) -> Manifold:
    """A motor's shaft with its flat towards `flat`, grown by `gap`."""
    return round_solid(start, end, _SHAFT + gap).trim_by_plane(
        (-flat).tolist(), float(-flat @ start - _FLAT - gap)
    )


def _carved(name: str, body: str, solids: Sequence[Manifold], cut: Sequence[Manifold]) -> Part:
    colour = BLACK if "motor" in name else LINK if "crank" in name else FRAME
    return Part(name, body, colour, make=lambda: union(solids) - union(cut))


def _solids(*blocks: Block) -> list[Manifold]:
    return [block.solid() for block in blocks]


def _holes(screws: Sequence[Screw], beyond: float = 0.5) -> list[Manifold]:
    return [hole.hole() for screw in screws for hole in screw.holes(beyond)]


def _numbered(name: str, body: str, screws: Sequence[Screw]) -> list[Part]:
    return [screw.part(f"{name}_{n}", body, buried=True) for n, screw in enumerate(screws, 1)]


def _spring_eye(centre: Floats, root: Floats) -> tuple[Block, Block]:
    """A lug for the spring's hook, and its hole."""
    return plate(centre, root, Y, 7.0, 3.0), disc(centre - Y * 2, centre + Y * 2, 1.3)


def _motor(name: str, body: str, face: Floats, way: Floats) -> tuple[list[Part], list[Manifold]]:
    """A NEMA 17 and its screws, and the holes for them in the wall in front of its `face`."""
    axes = basis(way, Y).T
    corners = [(axes[1] * a + axes[2] * b) * _NEMA_HOLES / 2 for a in (-1, 1) for b in (-1, 1)]
    screws = [Screw(face + at + way * (_WALL + SEAT), -way, 8, _WALL + 0.03, 3) for at in corners]
    case = _solids(box(face - way * NEMA_LENGTH / 2, way, Y, NEMA_LENGTH, _NEMA, _NEMA))
    case += [round_solid(face - way, face + way * 2, 11.0)]
    # The shaft turns and this solid does not, so it is drawn within its flat.
    case += _solids(disc(face, face + way * _NEMA_SHAFT, _FLAT))
    holes = [*_holes(screws), round_solid(face - way, face + way * 2.4, 11.25)]
    holes += [round_solid(face, face + way * (_WALL + 9.5), 4.0)]
    motor = _carved(f"neck_motor_{name}", body, case, _holes(screws))
    return [motor, *_numbered(f"screw_neck_motor_{name}", body, screws)], holes


def _switch(name: str, body: str, click: Floats, push: Floats) -> tuple[list[Part], list[Manifold]]:
    """A switch lying on a floor, which clicks when a finger going along `push` gets to `click`.

    `click` is on the floor. The switch's springy lever is no solid. Also gives the floor's holes.
    """
    long, tall, thick = SWITCH
    along, line = cross(Z, push), click + push * _SWITCH_CLICK + Z * SEAT
    case = box(line + push * (_SWITCH_FOOT - tall / 2) + Z * thick / 2, along, Z, long, tall, thick)
    seats = [line + along * side * _SWITCH_HOLES / 2 + Z * thick for side in (-1, 1)]
    screws = [Screw(seat, -Z, 10, thick + 0.03) for seat in seats]
    cuts = [hole for screw in screws for hole in screw.holes()]
    switch = Part(f"neck_switch_{name}", body, BLACK, extras=[case], cuts=cuts)
    return [switch, *_numbered(f"screw_neck_switch_{name}", body, screws)], _holes(screws, 3)


def _chain(
    side: str, crank: Crank, joint: Floats, home: float
) -> tuple[list[Part], Manifold, list[Manifold]]:
    """One side's motor, crank, rod and switch; then its wall on the stage, and the holes."""
    near, far, body = Ball(crank.tip, X), Ball(joint, -X), f"neck_{side}_crank"
    hub = crank.pivot - X * 7
    face = hub + X * (2.5 - _NEMA_SHAFT)
    motor, holes = _motor(side, "neck_stage", face, X)
    # The finger hangs straight down as it meets the switch.
    finger = plate(hub, hub + rotate(-Z * 19.5, crank.axis, -home), X, _FINGER, 6.0)
    push = cross(crank.axis, Z)
    switch, floor = _switch(side, "neck_stage", hub - Z * 23 + push * _FINGER / 2, push)
    grub = Screw(hub + Z * (_FLAT + 6), -Z, 6, 0, 3)
    arm = _solids(
        plate(hub, near.face(3.0), X, 11.0, 6.0), finger, disc(hub - X * 3, hub + X * 3, 7.5)
    )
    bores = [flatted_shaft(face, hub + X * 4, Z, SEAT), near.bore(4.0).hole(), *_holes([grub])]
    link = rod(side, f"neck_{side}_rod", near, far)[0]
    parts = [
        *motor,
        *switch,
        _carved(f"neck_crank_{side}", body, arm, bores),
        grub.part(f"screw_neck_crank_{side}", body, buried=True),
        near.part(f"neck_crank_{side}", body),
        far.part(f"neck_{side}", "head"),
        Part(f"neck_rod_{side}", link.body, STEEL, extras=link.blocks, cuts=link.cuts),
    ]
    wall = box(face + X * (_WALL / 2 + SEAT) - Z * 2, X, Z, _WALL, _NEMA, _NEMA + 4)
    return parts, wall.solid(), holes + floor


def _stage(pivot: Floats, home: float, walls: list[Manifold], holes: list[Manifold]) -> list[Part]:
    """The deck that yaws on the bearing, with the post and fork that carry the head."""
    floor = pivot + Z * _STAGE
    under, (_, diameter, width) = floor - Z * _DECK, BEARING
    hub = disc(under, floor + Z * 6, diameter / 2 + 4.5)
    rear = box(floor - Z * _DECK / 2 - X * 37, X, Z, 27.0, 119.0, _DECK)
    deck = hull(np.vstack([rear.vertices(), disc(under, floor, diameter / 2 + 4.5).vertices()]))
    middle = floor - Z * _DECK / 2
    finger = plate(middle, middle + rotate(X * 42, Z, -home), Z, _FINGER, _DECK)
    feet = [floor + Z * 5 + np.array([x, y, 0]) for x, y in ((0, 0), (-6, 6), (-6, -6))]
    rings = [disc(at, at + Z, 6.0).vertices() for at in (pivot - Z * 18, *feet)]
    cheeks = [pivot + Y * side * _HANGER for side in (-1, 1)]
    fork = [plate(at, at - Z * 15, Y, 8.0, 4.0) for at in cheeks]
    fork += [box(pivot - Z * 17, X, Z, 9.0, 2 * _HANGER + 4, 6.0)]
    grub = Screw(floor + Z * 8 + X * (_FLAT + 8), -X, 8, 0, 3)
    boss = box(floor + Z * 8 + X * 4, X, Z, 10.0, 9.0, 7.0)
    lug, eye = _spring_eye(pivot + SPRING[1], pivot + SPRING[1] - Z * 6)
    holes = [
        *holes,
        eye.hole(),
        *_holes([grub]),
        grub.sink(20).hole(),
        round_solid(under - Z, under + Z * (width + SEAT), diameter / 2 + 0.1),
        round_solid(under, under + Z * (width + 1), diameter / 2 - 2),  # off the inner ring
        flatted_shaft(under, floor + Z * 12, X, SEAT),
    ]
    solids = [deck, hull(np.vstack(rings)), *walls, *_solids(hub, finger, boss, lug, *fork)]
    return [
        _carved("neck_stage", "neck_stage", solids, holes),
        grub.part("screw_neck_stage", "neck_stage", buried=True),
    ]


def _base(pivot: Floats) -> list[Part]:
    """A tower on four feet. The yaw motor hangs in it, and the bearing takes the head's weight."""
    under, (bore, diameter, width) = pivot + Z * (_STAGE - _DECK), BEARING
    top = under - Z * 2.2
    face = top - Z * (_WALL + SEAT)
    ground = face - Z * (NEMA_LENGTH + 3)
    motor, holes = _motor("yaw", "neck_base", face, Z)
    switch, floor = _switch("yaw", "neck_base", top + X * 38 - Y * _FINGER / 2, -Y)
    ways = [rotate(X, Z, turn) for turn in np.radians([45, 135, 225, 315])]
    ledge = box(top + X * 33 - Y * 8 - Z * 3, X, Z, 26.0, 12.0, 6.0)
    solids = [hull(np.vstack([ledge.vertices(), ledge.vertices() - X * 19 - Z * 20]))]
    half = np.array([18.5, 18.5, (top - ground)[2] / 2])
    solids += _solids(Block((ground + top) / 2, np.eye(3), half, flat=7.0))
    solids += _solids(*(plate(ground + Z * 3, ground + Z * 3 + w * 85, Z, 18.0, 6.0) for w in ways))
    solids += [round_solid(top - Z, under - Z * SEAT, bore / 2 + 1.5)]
    solids += [round_solid(top, under + Z * (width - 0.5), bore / 2 - 0.1)]
    well = box(face + Z * (SEAT - 30), X, Z, _NEMA + 0.6, _NEMA + 0.6, 60.0)
    lead = box(ground - X * 24, X, Z, 20.0, 18.0, 36.0)
    fixings = [disc(ground + w * 85 - Z, ground + w * 85 + Z * 7, 2.25) for w in ways]
    holes += [*floor, *(block.hole() for block in (well, lead, *fixings))]
    ring = partial(round_solid, under, under + Z * width)
    bearing = Part(
        "neck_bearing", "neck_base", STEEL, make=lambda: ring(diameter / 2) - ring(bore / 2)
    )
    return [*motor, *switch, bearing, _carved("neck_base", "neck_base", solids, holes)]


def neck(pivot: Floats) -> list[Part]:
    """Every part of the neck. They lie outside the skull, so only their space is reserved."""
    plan, home = Neck(neck_plan(pivot)), homes(neck_plan(pivot))
    pins = {
        name: Screw(pivot + way * (_HANGER + 2), -way, 10, 4 + PLAY / 2, 4)
        for name, way in (("front", X), ("back", -X), ("left", Y), ("right", -Y))
    }
    bores = [hole for screw in pins.values() for hole in screw.holes()]
    parts = [screw.part(f"pin_neck_{n}", "neck_cross", buried=True) for n, screw in pins.items()]
    walls, holes = list[Manifold](), [hole.hole() for hole in bores]
    for index, side in enumerate(SIDES):
        crank = Crank(*(vector[index] for vector in flatten(plan.cranks).values()))
        chain, wall, cut = _chain(side, crank, plan.joints[index], home[index + 1])
        parts, walls, holes = parts + chain, [*walls, wall], holes + cut
    arms = [disc(pivot - way * 10, pivot + way * 10, 3.8) for way in (X, Y)]
    deck = box(pivot + Z * (PLATFORM_TOP - 2.5) - X * 6, X, Z, 41.0, 40.0, 5.0)
    hung = [(pivot + X * side * _HANGER, 8.0) for side in (-1, 1)]
    # Narrow at its foot, which the rod leans towards as the neck homes.
    hung += [(j + X * 6 + Z * z, width) for j in plan.joints for z, width in ((0, 4.4), (3, 8.0))]
    hangers = [plate(at, at * [1, 1, 0] + Z * (pivot[2] + 13), X, width, 4.0) for at, width in hung]
    studs = [Ball(joint, -X).bore(4.1) for joint in plan.joints]
    lug, eye = _spring_eye(pivot + SPRING[0], pivot + SPRING[0] + Z * 5)
    # The lug hangs from a stirrup, through which a key reaches the joint's back screw.
    legs = np.array([[-24.0, 10.0, 14.5], [-30.0, 7.0, -6.0], [-30.0, 0.0, -13.0]])
    hangers += [
        strut(pivot + legs[n] * side, pivot + legs[n + 1] * side, 2.6)
        for n in range(2)
        for side in (np.ones(3), MIRROR)
    ]
    space = [box(pivot - X * 10 - Z * 6, X, Z, 54.0, 44.0, 38.0)]
    space += [strut(pivot, pivot + np.array([22, y, -60]), 8.0) for y in (0, 16)]
    return [
        *parts,
        *_stage(pivot, home[0], walls, holes),
        *_base(pivot),
        Part("frame", "head", FRAME, [deck], extras=[*hangers, lug], cuts=[*bores, *studs, eye]),
        Part("neck_cross", "neck_cross", LINK, extras=arms, cuts=bores),
        Part("neck_space", "head", BLACK, space, role="reserved"),
    ]

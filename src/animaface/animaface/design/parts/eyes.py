"""One eye: a hollow half ball on a yoke, and two lids on a pin beside the nose."""

from dataclasses import replace
from functools import partial

import numpy as np
from manifold3d import Manifold

from animaface.arrays import Floats
from animaface.design.anatomy import LID_GAP, Eye
from animaface.design.parts.blocks import Block, Part, ball, box, disc, hull, plate, strut, union
from animaface.design.parts.hardware import (
    FRAME,
    LINK,
    PLAY,
    STANDOFF,
    STRUT,
    THICKNESS,
    WHITE,
    Ball,
    pin,
)
from animaface.mechanism.spatial import X, Y, Z

_HOLLOW = 10.0  # the radius of the space in the eyeball
_YOKE = 7.3  # half its length
_LID_LEVER = 10.0
_LID_SPAN = {1: np.radians(55), -1: np.radians(40)}  # by sign: upper 1, lower -1
_LID_BACK = np.radians(72)  # further back, the upper lid would meet the pitch rod
_LEVER_ELEVATION = {1: np.radians(112), -1: np.radians(-98)}
_EDGE_GAP = 0.008  # radians left at each lid's edge when the eye is shut


def _towards(elevation: float) -> Floats:
    return X * np.cos(elevation) + Z * np.sin(elevation)


def _hub(eye: Eye, sign: int) -> Floats:
    """The centre of a lid's hub; the lower lid's is the nearer to the nose."""
    offset = eye.outer_radius + 0.3 + THICKNESS / 2 + (sign < 0) * (THICKNESS + PLAY)
    return eye.centre - Y * offset


def lid_ball(eye: Eye, sign: int) -> Ball:
    lever = _hub(eye, sign) + _towards(_LEVER_ELEVATION[sign]) * _LID_LEVER
    return Ball(lever - Y * (THICKNESS / 2 + STANDOFF), -Y)


def yaw_ball(eye: Eye) -> Ball:
    return Ball(eye.centre + np.array([-8.8, 9.5, -2.0 - STANDOFF]), -Z)


def pitch_ball(eye: Eye) -> Ball:
    return Ball(eye.centre + np.array([-4.3, 0.0, min(eye.radius - 4.0, 10.0)]), Y)


def _sphere(eye: Eye, radius: float) -> Manifold:
    return Manifold.sphere(radius, 32).translate(eye.centre.tolist())


def _lid_pin(eye: Eye) -> tuple[Part, Block]:
    head = _hub(eye, 1) + Y * THICKNESS / 2
    return pin("lids", "head", head, head * [1, 0, 1] + Y * max(head[1] - 12, 0.3))


def _lid_solid(eye: Eye, edge: float, far_edge: float, arms: list[Block]) -> Manifold:
    reach = 0.88 * eye.radius
    fan = [np.zeros(3), *(_towards(angle) * 3 * eye.radius for angle in (edge, far_edge))]
    wedge = hull(np.array([eye.centre + point + Y * y for point in fan for y in (-reach, reach)]))
    shell = (_sphere(eye, eye.outer_radius) ^ wedge) - _sphere(eye, eye.radius + LID_GAP)
    return union([shell, *(arm.solid() for arm in arms)])


def lid(eye: Eye, name: str, sign: int) -> list[Part]:
    """A shell, the arm that carries it round the eyeball to its hub, and its lever."""
    edge = eye.edge(sign) + sign * _EDGE_GAP
    far_edge = min(edge + sign * _LID_SPAN[sign], _LID_BACK)
    hub, joint, out = _hub(eye, sign), lid_ball(eye, sign), _towards((edge + far_edge) / 2) * 8.0
    inset = 0.8 * eye.radius
    root = eye.centre - Y * inset + out / 8 * np.sqrt((eye.radius + LID_GAP + 1.6) ** 2 - inset**2)
    arm = [strut(root, hub + out + Y * 0.2, 1.5), plate(hub, hub + out, Y, 4.0, THICKNESS)]
    lever = plate(hub, joint.face(THICKNESS / 2), Y, 5.6, THICKNESS)
    make = partial(_lid_solid, eye, edge, far_edge, [*arm, lever])
    cuts = [joint.bore(THICKNESS + 0.1), _lid_pin(eye)[1]]
    return [Part(name, 0, LINK, tips=[*arm, lever], cuts=cuts, make=make, role="core")]


def _pitch_pins(eye: Eye) -> list[tuple[Part, Block]]:
    """Screws whose heads are sunk in the eyeball's sides."""
    return [
        pin(f"eye_{name}", 0, eye.centre + Y * side * (_YOKE + 2.2), eye.centre + Y * side * 3)
        for name, side in (("outer", 1), ("inner", -1))
    ]


def yoke(eye: Eye) -> list[Part]:
    """The yoke, the post that it yaws on, and the bridge that joins both eyes."""
    centre, joint = eye.centre, yaw_ball(eye)
    knee = centre + np.array([-7.8, 4.0, -0.5])
    arms = [
        box(centre, Y, Z, 2 * _YOKE, 4.6, 4.0),
        plate(centre + Y - Z * 0.5, knee, Z, 4.6, THICKNESS),
        plate(knee, joint.face(THICKNESS / 2), Z, 4.6, THICKNESS),
    ]
    foot = centre - Z * (2 + PLAY + THICKNESS / 2)
    heel = foot + np.array([-17.0, -4.5, 0.0])
    screw, bore = pin("eye_yaw", "head", centre + Z * 2, foot - Z * 1.4)
    lid_screw, lid_bore = _lid_pin(eye)
    lug = _hub(eye, -1) - Y * (THICKNESS / 2 + PLAY)
    middle = centre * [1, 0, 1]
    back = middle - X * 19
    post = [plate(foot, heel, Z, 5.0, THICKNESS), strut(heel, back, STRUT)]
    bridge = [disc(lug, middle - Y * 0.1, 3.0), strut(middle, back, STRUT)]
    pins = _pitch_pins(eye)
    cuts = [bore, joint.bore(THICKNESS + 0.1), *(hole for _, hole in pins)]
    frame = Part("frame", "head", FRAME, post, bridge, cuts=[bore, lid_bore], ports=[back, heel])
    parts = [Part("yoke", 0, LINK, tips=arms, cuts=cuts), frame]
    for part in (screw, lid_screw, *(part for part, _ in pins)):
        parts.append(replace(part, blocks=(), extras=[*part.blocks, *part.extras]))
    ahead, aside = centre + X * 18, Y * 0.4 * eye.outer_radius
    view = plate(ahead - aside, ahead + aside, X, 0.75 * eye.outer_radius, 24.0)
    globe = Part(
        "globe", "head", WHITE, tips=[ball(centre, eye.outer_radius), view], role="reserved"
    )
    return [*(replace(part, role="core") for part in parts), globe]


def _eyeball_solid(eye: Eye, lug: Block) -> Manifold:
    centre, sphere = eye.centre, _sphere(eye, eye.radius)
    front = box(centre + X * 20, X, Z, 40, 80, 80).solid() - _sphere(eye, _HOLLOW)
    cheeks = [disc(centre + Y * s * (_YOKE + PLAY), centre + Y * s * 40, 2.8) for s in (-1, 1)]
    return union([front, lug.solid(), *(cheek.solid() for cheek in cheeks)]) ^ sphere


def eyeball(eye: Eye) -> list[Part]:
    """A half ball with cheeks for the pitch pins and a lug for the pitch rod."""
    centre, joint = eye.centre, pitch_ball(eye)
    seat = joint.face(THICKNESS / 2)
    lug = plate(seat, seat + X * 9, Y, 4.6, THICKNESS)
    sinks = [disc(centre + Y * s * (_YOKE + 2.2), centre + Y * s * 40, 2.0) for s in (-1, 1)]
    cuts = [joint.bore(THICKNESS + 0.1), *sinks, *(hole for _, hole in _pitch_pins(eye))]
    make = partial(_eyeball_solid, eye, lug)
    return [Part("eyeball", 0, WHITE, tips=[lug], cuts=cuts, make=make, role="core")]

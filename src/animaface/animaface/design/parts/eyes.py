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
)
from animaface.design.parts.screws import LENGTHS, Screw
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


def _lid_pin(eye: Eye) -> Screw:
    seat = _hub(eye, 1) + Y * THICKNESS / 2
    length = max(length for length in LENGTHS if length <= max(seat[1] - 1, 8))
    return Screw(seat, -Y, length, 2 * THICKNESS + 1.5 * PLAY)


def _lid_solid(eye: Eye, edge: float, far_edge: float, arms: list[Block]) -> Manifold:
    reach, far = 0.88 * eye.radius, 3 * eye.radius
    fan = [np.zeros(3), *(_towards(angle) * far for angle in (edge, far_edge))]
    wedge = hull(np.array([eye.centre + point + Y * y for point in fan for y in (-far, far)]))
    # Cones end it square to the shell, where planes would leave knife edges.
    flare = 2 * np.sqrt(eye.outer_radius**2 - reach**2)
    cone = Manifold.cylinder(2 * reach, 0.0, flare, 32)
    ends = [cone.rotate((turn, 0, 0)).translate(eye.centre.tolist()) for turn in (90, -90)]
    shell = (_sphere(eye, eye.outer_radius) ^ wedge) - _sphere(eye, eye.radius + LID_GAP)
    shell -= union(ends)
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
    cuts = [joint.bore(THICKNESS + 0.1), *_lid_pin(eye).holes()]
    return [Part(name, 0, LINK, tips=[*arm, lever], cuts=cuts, make=make, role="core")]


def _pitch_pins(eye: Eye) -> dict[str, Screw]:
    """Screws whose heads are sunk in the eyeball's sides."""
    return {
        f"eye_{name}": Screw(eye.centre + Y * side * (_YOKE + 2.2), -Y * side, 6, 2.1)
        for name, side in (("outer", 1), ("inner", -1))
    }


def _yaw_pin(eye: Eye) -> Screw:
    return Screw(eye.centre - Z * (2 + PLAY + THICKNESS), Z, 8, THICKNESS + PLAY / 2)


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
    yaw, lids, pitch = _yaw_pin(eye), _lid_pin(eye), _pitch_pins(eye)
    lug = _hub(eye, -1) - Y * (THICKNESS / 2 + PLAY)
    middle = centre * [1, 0, 1]
    back = middle - X * 19
    post = [plate(foot, heel, Z, 5.0, THICKNESS), strut(heel, back, STRUT)]
    bridge = [disc(lug, middle - Y * 0.1, 3.0), strut(middle, back, STRUT)]
    cuts = [hole for pin in (yaw, *pitch.values()) for hole in pin.holes()]
    bores = [*yaw.holes(), *lids.holes()]
    parts = [
        Part("yoke", 0, LINK, tips=arms, cuts=[*cuts, joint.bore(THICKNESS + 0.1)]),
        Part("frame", "head", FRAME, post, bridge, cuts=bores, ports=[back, heel]),
        yaw.part("pin_eye_yaw", "head", buried=True),
        lids.part("pin_lids", "head", buried=True),
        *(pin.part(f"pin_{name}", 0, buried=True) for name, pin in pitch.items()),
    ]
    ahead, aside = centre + X * 18, Y * 0.4 * eye.outer_radius
    view = plate(ahead - aside, ahead + aside, X, 0.75 * eye.outer_radius, 24.0)
    globe = Part(
        "globe", "head", WHITE, tips=[ball(centre, eye.outer_radius), view], role="reserved"
    )
    return [*(replace(part, role="core") for part in parts), globe]


def _eyeball_solid(eye: Eye, lug: Block) -> Manifold:
    centre, sphere = eye.centre, _sphere(eye, eye.radius)
    front = box(centre + X * 20, X, Z, 40, 80, 80).solid() - _sphere(eye, _HOLLOW)
    cheeks = [disc(centre + Y * s * (_YOKE + PLAY), centre + Y * s * 40, 3.1) for s in (-1, 1)]
    return union([front, lug.solid(), *(cheek.solid() for cheek in cheeks)]) ^ sphere


def eyeball(eye: Eye) -> list[Part]:
    """A half ball with cheeks for the pitch pins and a lug for the pitch rod."""
    joint = pitch_ball(eye)
    seat = joint.face(THICKNESS / 2)
    lug = plate(seat, seat + X * 9, Y, 4.6, THICKNESS)
    cuts = [cut for pin in _pitch_pins(eye).values() for cut in (*pin.holes(), pin.sink(30))]
    cuts += [joint.bore(THICKNESS + 0.1), _yaw_pin(eye).sink(30)]  # a notch behind the lower lid
    make = partial(_eyeball_solid, eye, lug)
    return [Part("eyeball", 0, WHITE, tips=[lug], cuts=cuts, make=make, role="core")]

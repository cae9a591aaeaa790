"""Bought parts at true size: 9 g servos with their horns, M2 ball links, rods and pins."""

from typing import NamedTuple

from animaface.arrays import Floats
from animaface.design.parts.blocks import Block, Part, ball, box, disc, plate
from animaface.design.settings import settings
from animaface.mechanism.linkages import Crank
from animaface.mechanism.spatial import across, unit

FRAME, LINK, SERVO = (0.62, 0.65, 0.7), (0.9, 0.45, 0.13), (0.13, 0.25, 0.62)
STEEL, BLACK, WHITE = (0.8, 0.8, 0.82), (0.13, 0.13, 0.15), (0.95, 0.94, 0.9)

THICKNESS = 3.0  # of printed links
PLAY = 0.2  # between faces that move on each other
SEAT = 0.05  # between faces that are fixed together
STANDOFF = 4.0  # from a face to the centre of the ball on it
STRUT = 2.5  # the least radius of the frame's struts
PIN, BORE = 1.0, 1.1  # the radii of an M2 screw and of its hole
_BALL, _RING, _RING_THICKNESS, _SHANK, _SHANK_LENGTH = 2.35, 3.5, 2.6, 2.0, 10.0


class Ball(NamedTuple):
    """The far end of a rod: where its ball is, and which way it stands off its part."""

    centre: Floats
    stud: Floats

    def face(self, depth: float = 0.0) -> Floats:
        """The point on the ball's axis, `depth` under the face that it stands on."""
        return self.centre - self.stud * (STANDOFF + depth)

    def bore(self, depth: float = THICKNESS) -> Block:
        return disc(self.face(-0.5), self.face(depth), BORE)

    def part(self, name: str, body: str | int, depth: float = THICKNESS) -> Part:
        screw = disc(self.centre, self.face(depth - 0.1), PIN)
        return Part(f"ball_{name}", body, STEEL, extras=[ball(self.centre, _BALL), screw])


def pin(name: str, body: str | int, head: Floats, point: Floats) -> tuple[Part, Block]:
    """A screw from the face at `head` to `point`, and the hole that it needs."""
    way = unit(point - head)
    cap = disc(head - way * 1.4, head - way * 0.1, 1.9)
    screw = Part(f"pin_{name}", body, STEEL, [cap], extras=[disc(head - way, point, PIN)])
    return screw, disc(head - way * 0.05, point + way * 0.1, BORE)


def servo(name: str, crank: Crank, carrier: str, body: int) -> list[Part]:
    """A servo on `carrier`, its bracket, and its horn on the crank's `body`."""
    size = settings().servo
    (long, wide, tall), (tab_length, tab_thickness, tab_height) = size.body, size.tabs
    horn_length, hub, arm = size.horn
    heading, shaft = crank.heading, crank.shaft
    top = crank.pivot - shaft * STANDOFF
    base = top - shaft * (arm + size.height)
    middle = base + heading * (long / 2 - size.shaft_inset)

    def slab(length: float, width: float, low: float, high: float) -> Block:
        return box(middle + shaft * (low + high) / 2, heading, shaft, length, width, high - low)

    case = [
        slab(long, wide, 0, tall),
        slab(tab_length, wide, tab_height, tab_height + tab_thickness),
    ]
    spline = disc(base + shaft * (tall - 1), base + shaft * size.height, size.shaft_diameter / 2)
    screws = [middle + heading * side * size.hole_spacing / 2 for side in (-1, 1)]
    holes = [disc(at + shaft * 8, at + shaft * (tab_height + 3), 0.9) for at in screws]
    ledge, reach = tab_height - SEAT, long / 2 + STRUT + 1.5
    bracket = slab(2 * (reach + STRUT), wide + 4.4, ledge - 7, ledge)
    pocket = slab(long + 0.4, wide + 0.4, -0.2, tall)
    ports = [middle + heading * side * reach + shaft * (ledge - 4.2) for side in (-1, 1)]

    level, out = top - shaft * arm / 2, unit(crank.tip - crank.pivot)
    lever = plate(level, level + out * (horn_length - hub / 2 - 2.2), shaft, 4.4, arm)
    boss = disc(base + shaft * (tall + PLAY), top - shaft * 0.1, hub / 2)
    socket = disc(base + shaft * tall, top - shaft * (arm - 0.1), size.shaft_diameter / 2 + 0.05)
    horn_cuts = [socket, Ball(crank.tip, shaft).bore(arm + 0.1)]
    return [
        Part(f"servo_{name}", carrier, SERVO, case, extras=[spline], cuts=holes, mount=name),
        Part("frame", carrier, FRAME, [bracket], cuts=[pocket, *holes], ports=ports, mount=name),
        Part(f"horn_{name}", body, WHITE, [lever, boss], cuts=horn_cuts, mount=name),
    ]


def rod(name: str, body: str | int, near: Ball, far: Ball, *, pinned: bool = False) -> Part:
    """A threaded rod between two ball links. If `pinned`, the near end is a plain eye."""
    way = unit(far.centre - near.centre)
    blocks, cuts = [], []
    for end, inward in ((near, way), (far, -way)):
        at, side = end.centre, unit(across(end.stud, way)) * _RING_THICKNESS / 2
        blocks += [disc(at - side, at + side, _RING)]
        blocks += [disc(at + inward * 3.0, at + inward * _SHANK_LENGTH, _SHANK)]
        cuts += [disc(at - 2 * side, at + 2 * side, BORE) if pinned else ball(at, _BALL + 0.05)]
        pinned = False
    ends = near.centre + way * (_SHANK_LENGTH - 1), far.centre - way * (_SHANK_LENGTH - 1)
    return Part(f"rod_{name}", body, STEEL, [disc(*ends, PIN), *blocks], cuts=cuts, mount=name)


def drive(
    name: str, crank: Crank, far: Ball, carrier: str, bodies: tuple[int, int], pinned: bool = False
) -> list[Part]:
    """Everything from a servo to the ball on the output link. `bodies` are the crank and rod."""
    near, depth = Ball(crank.tip, crank.shaft), settings().servo.horn[2]
    joint = near.part(f"{name}_horn", bodies[0], depth)
    if pinned:
        face = _RING_THICKNESS / 2 + 0.1
        screw, _ = pin(name, bodies[0], crank.tip + crank.shaft * face, near.face(depth - 0.1))
        bush = disc(near.face(-SEAT), crank.tip - crank.shaft * face, 1.9)
        joint = Part(screw.name, bodies[0], STEEL, screw.blocks, extras=[*screw.extras, bush])
    return [
        *servo(name, crank, carrier, bodies[0]),
        joint,
        rod(name, bodies[1], near, far, pinned=pinned),
        far.part(name, 0),
    ]

"""Bought parts at true size: 9 g servos with their horns, M2 ball links, rods and pins."""

from dataclasses import replace
from typing import NamedTuple

from animaface.arrays import Floats
from animaface.design.parts.blocks import Block, Part, ball, box, disc, plate, union
from animaface.design.parts.screws import CORE, STEEL, Screw, pilot_radius
from animaface.design.settings import settings
from animaface.mechanism.linkages import Crank
from animaface.mechanism.spatial import across, unit

FRAME, LINK, SERVO = (0.62, 0.65, 0.7), (0.9, 0.45, 0.13), (0.13, 0.25, 0.62)
BLACK, WHITE = (0.13, 0.13, 0.15), (0.95, 0.94, 0.9)

THICKNESS = 3.0  # of printed links
PLAY = 0.2  # between faces that move on each other
SEAT = 0.05  # between faces that are fixed together
STANDOFF = 4.0  # from a face to the centre of the ball on it
STRUT = 2.5  # the least radius of the frame's struts
POCKET = 0.2  # round a servo in its bracket
STUD = 3  # the length of a ball's thread
ROD_GRIP = 5.0  # how far a rod is screwed into each of its ends
BALL, SHANK_LENGTH = 2.35, 10.0  # the second from the ball's centre
_ROD, _RING, _RING_THICKNESS, _SHANK = 1.0, 3.5, 2.6, 2.0


class Ball(NamedTuple):
    """The far end of a rod: where its ball is, and which way it stands off its part."""

    centre: Floats
    stud: Floats

    def face(self, depth: float = 0.0) -> Floats:
        """The point on the ball's axis, `depth` under the face that it stands on."""
        return self.centre - self.stud * (STANDOFF + depth)

    def bore(self, depth: float = THICKNESS) -> Block:
        return disc(self.face(-0.5), self.face(depth), pilot_radius(2))

    def part(self, name: str, body: str | int) -> Part:
        blocks = [ball(self.centre, BALL), disc(self.centre, self.face(-0.1), 1.0)]
        blocks += [disc(self.face(-1), self.face(STUD - 0.1), 2 * CORE)]
        screw = Screw(self.face(), -self.stud, STUD, 0, rise=STANDOFF + BALL)
        return Part(f"ball_{name}", body, STEEL, extras=blocks, screw=screw)


def servo(name: str, crank: Crank, carrier: str, body: int, bore: Block) -> list[Part]:
    """A servo on `carrier`, its bracket and screws, and its horn, with a `bore`, on `body`."""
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
    seat = middle + shaft * (tab_height + tab_thickness)
    screws = [
        Screw(seat + heading * side * size.hole_spacing / 2, -shaft, 6, tab_thickness + SEAT / 2)
        for side in (-1, 1)
    ]
    holes = [hole for screw in screws for hole in screw.holes(4.0)]
    ledge, reach = tab_height - SEAT, long / 2 + STRUT + 1.5
    bracket = slab(2 * (reach + STRUT), wide + 4.4, ledge - 7, ledge)
    pocket = slab(long + 2 * POCKET, wide + 2 * POCKET, -POCKET, tall)
    ports = [middle + heading * side * reach + shaft * (ledge - 4.2) for side in (-1, 1)]

    level, out = top - shaft * arm / 2, unit(crank.tip - crank.pivot)
    lever = plate(level, level + out * (horn_length - hub / 2 - 2.2), shaft, 4.4, arm)
    boss = disc(base + shaft * (tall + PLAY), top - shaft * 0.1, hub / 2)
    socket = disc(base + shaft * tall, top - shaft * (arm - 0.1), size.shaft_diameter / 2 + 0.05)
    return [
        Part(f"servo_{name}", carrier, SERVO, case, extras=[spline], cuts=holes, mount=name),
        Part("frame", carrier, FRAME, [bracket], cuts=[pocket, *holes], ports=ports, mount=name),
        Part(f"horn_{name}", body, WHITE, [lever, boss], cuts=[socket, bore], mount=name),
        *(
            screw.part(f"screw_{name}_{n}", carrier, buried=True)
            for n, screw in enumerate(screws, 1)
        ),
    ]


def rod(name: str, body: str | int, near: Ball, far: Ball, pin: Screw | None = None) -> list[Part]:
    """A threaded rod between two ball links. With a `pin`, the near end is a printed eye."""
    way = unit(far.centre - near.centre)
    blocks, cuts = [], []
    for end, inward in ((near, way), (far, -way)):
        at, side = end.centre, unit(across(end.stud, way)) * _RING_THICKNESS / 2
        blocks += [disc(at - side, at + side, _RING)]
        blocks += [disc(at + inward * 3.0, at + inward * SHANK_LENGTH, _SHANK)]
        cuts += [ball(at, BALL + 0.05)]
    ends = near.centre + way * (SHANK_LENGTH - 1), far.centre - way * (SHANK_LENGTH - 1)
    whole = Part(f"rod_{name}", body, STEEL, [disc(*ends, _ROD), *blocks], cuts=cuts, mount=name)
    if pin is None:
        return [whole]
    thread = Screw(near.centre + way * SHANK_LENGTH, -way, ROD_GRIP, 0)
    bought = [disc(thread.at(-0.1), ends[1], _ROD), *blocks[2:]]
    bought += [disc(thread.at(-1), thread.at(ROD_GRIP), 2 * CORE)]
    printed = [*blocks[:2], disc(near.centre, near.face(-0.1), 2.2)]
    holes = [*pin.holes(), *thread.holes()]
    return [
        replace(whole, make=lambda: union([block.solid() for block in bought])),
        Part(f"link_{name}_eye", body, LINK, extras=printed, cuts=holes),
    ]


def drive(
    name: str, crank: Crank, far: Ball, carrier: str, bodies: tuple[int, int], pinned: bool = False
) -> list[Part]:
    """Everything from a servo to the ball on the output link. `bodies` are the crank and rod."""
    near, face = Ball(crank.tip, crank.shaft), _RING_THICKNESS / 2 + 0.1
    pin = Screw(crank.tip + crank.shaft * face, -crank.shaft, 8, face + STANDOFF - SEAT)
    return [
        *servo(name, crank, carrier, bodies[0], near.bore()),
        pin.part(f"pin_{name}", bodies[0]) if pinned else near.part(f"{name}_horn", bodies[0]),
        *rod(name, bodies[1], near, far, pin if pinned else None),
        far.part(name, 0),
    ]

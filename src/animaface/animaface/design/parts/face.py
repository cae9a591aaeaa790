"""The printed links that move the skin: brow bars, lip arms, mouth-corner links and the jaw."""

from dataclasses import replace

import numpy as np

from animaface.arrays import Floats
from animaface.design.anatomy import PAD, Anatomy
from animaface.design.parts.blocks import Block, Part, ball, box, disc, plate, strut
from animaface.design.parts.hardware import (
    FRAME,
    LINK,
    PLAY,
    SEAT,
    STANDOFF,
    STRUT,
    THICKNESS,
    Ball,
    drive,
    servo,
)
from animaface.design.parts.screws import Screw
from animaface.design.settings import settings
from animaface.mechanism.linkages import FiveBar, FourBar, SixBar
from animaface.mechanism.spatial import X, Y, Z, cross, length, unit

_PAD = (0.85, 0.12, 0.2)
_BAR_HEIGHT, _GUIDE_WIDTH, _SLOT = 8.0, 6.4, 12.0
_SUNK = 1.0  # so that a stock length bites deep enough
HORN_SCREW = 7.0  # from the shaft to the screw that holds a printed crank on its horn


def _pad(name: str, root: Floats, centre: Floats) -> tuple[Part, Block, list[Block]]:
    """A ball cast into the skin, the stalk from `root` that it pegs into, and its socket."""
    peg = centre + unit(root - centre) * (PAD + 2)
    pad = Part(
        f"contact_{name}", 0, _PAD, tips=[ball(centre, PAD)], extras=[disc(centre, peg, 0.9)]
    )
    socket = [ball(centre, PAD), disc(centre, peg + (peg - centre) * 0.02, 0.95)]
    return pad, strut(root, centre, 2.0), socket


def brow(linkage: SixBar, lowest: float, highest: float) -> list[Part]:
    """A bar that slides and tilts on a flat guide, which runs through a slot in it.

    The guide is what holds the bar in the plane of A.1. The bar travels from `lowest` to `highest`.
    """
    inner, outer, normal = linkage.inner_joint, linkage.outer_joint, linkage.normal
    along, middle = unit(outer - inner), (inner + outer) / 2
    up, span = cross(normal, along), length(outer - inner) - 2 * STANDOFF
    balls, layer = (Ball(inner, -along), Ball(outer, along)), THICKNESS + 0.15
    reach, end = along * ((span + _SLOT) / 4)[..., None], (span - _SLOT) / 2
    sleeve = [
        box(middle + normal * s * layer, along, up, span, THICKNESS, _BAR_HEIGHT) for s in (-1, 1)
    ]
    sleeve += [box(middle + reach * s, along, up, end, 2 * layer, _BAR_HEIGHT) for s in (-1, 1)]
    root = middle + normal * (layer + 0.6) - up * 2
    pads = [
        _pad("brow_inner", root - along * 4, linkage.inner_contact),
        _pad("brow_peak", root + along * 4, linkage.outer_contact),
    ]
    cuts = [cut for _, _, socket in pads for cut in socket] + [joint.bore(9) for joint in balls]
    slope = up[..., 2:]
    bottom = middle + up * (lowest / slope - _BAR_HEIGHT / 2)
    top = middle + up * (highest / slope + _BAR_HEIGHT / 2 + 6)
    guide = box((bottom + top) / 2, up, normal, length(top - bottom), _GUIDE_WIDTH, THICKNESS)
    return [
        *(pad for pad, _, _ in pads),
        Part("link_brow", 0, LINK, sleeve, [stalk for _, stalk, _ in pads], cuts=cuts),
        Part("frame", "head", FRAME, [guide, ball(top, STRUT + 0.5)], ports=[top]),
        *drive("brow_inner", linkage.inner, balls[0], "head", (1, 3)),
        *drive("brow_outer", linkage.outer, balls[1], "head", (2, 4), pinned=True),
    ]


def lip(linkage: FourBar, anatomy: Anatomy, name: str, sign: int, carrier: str) -> list[Part]:
    """An arm that reaches over the teeth to the lip; `sign` is 1 for the upper one."""
    hinge, joint = linkage.hinge, Ball(linkage.joint, linkage.stud)
    level = hinge * Y + Z * (anatomy.seam + sign * 14.5)
    front, back = level + X * (anatomy.teeth + 2.5), level + X * (anatomy.teeth - 13)
    pad, stalk, socket = _pad(name, front, linkage.contact)
    reach = [plate(back, front, Y, 3.6, THICKNESS), stalk]
    arm = [plate(hinge, end, Y, 5.6, THICKNESS) for end in (back, joint.face(THICKNESS / 2))]
    stud = joint.stud
    cheek = hinge - stud * (THICKNESS / 2 + PLAY)
    pin = Screw(hinge + stud * THICKNESS / 2, -stud, 10, THICKNESS + PLAY / 2)
    bores = pin.holes(1.5)
    port = cheek - stud * (STRUT + 2.5)
    lug = disc(cheek, cheek - stud * 8, 3.5)
    return [
        pad,
        Part(
            f"link_{name}", 0, LINK, arm, reach, cuts=[*bores, joint.bore(THICKNESS + 0.1), *socket]
        ),
        Part("frame", carrier, FRAME, [lug], cuts=bores, ports=[port]),
        pin.part(f"pin_{name}", carrier),
        *drive(name, linkage.crank, joint, carrier, (1, 2)),
    ]


def corner(linkage: FiveBar) -> list[Part]:
    """Three layers of links: cranks on the horns, the coupler, and the link to the skin."""
    normal, width = linkage.back.shaft, 6.0
    g, h, i = linkage.front.tip, linkage.elbow, linkage.back.tip

    def at(point: Floats, layer: float) -> Floats:
        """A point in the middle of a layer, or half a layer on, at its face."""
        whole = round(layer - np.sign(layer) * 0.01)
        height = SEAT + THICKNESS * (layer + 0.5) + PLAY * whole - STANDOFF
        return point + normal * height

    grip = THICKNESS + PLAY / 2
    pins = {
        "front": Screw(at(g, 1.5), -normal, 6, grip),
        "back": Screw(at(i, 2.5) - normal * _SUNK, -normal, 8, grip + THICKNESS + PLAY - _SUNK),
        "elbow": Screw(at(h, 2.5), -normal, 6, grip),
    }
    parts = [pin.part(f"pin_corner_{name}", n) for n, (name, pin) in enumerate(pins.items(), 1)]
    # To the layout, which knows no holes, a sunk head would seem to collide with its link.
    proud = pins["back"]._replace(seat=at(i, 2.5)).cap
    parts[1] = replace(parts[1], blocks=[proud], make=parts[1].solid)
    bores = {name: pin.holes(0.7) for name, pin in pins.items()}
    for body, (name, crank) in enumerate((("front", linkage.front), ("back", linkage.back)), 1):
        hub, mount = at(crank.pivot, 0), f"corner_{name}"
        arm = plate(hub, at(crank.tip, 0), normal, width, THICKNESS)
        tie = Screw(hub + unit(crank.tip - crank.pivot) * HORN_SCREW, -normal, 4, 1.5 + SEAT / 2)
        # The hole at the hub passes the horn's own screw.
        cuts = [
            *bores[name],
            *tie.holes(),
            tie.sink(2),
            disc(hub - normal * 2, hub + normal * 2, 2),
        ]
        parts += servo(mount, crank, "head", body, tie.holes()[0])
        parts += [Part(f"crank_{mount}", body, LINK, [arm], cuts=cuts, mount=mount)]
        parts += [tie.part(f"screw_crank_{mount}", body, buried=True)]
    link = [plate(at(i, 2), at(h, 2), normal, width, THICKNESS)]
    link += [disc(at(i, 0.5) + normal * PLAY, at(i, 2), 2.6)]
    root = at(h, 2) + unit(h - i) * 4.2 + normal * 0.5
    nose = plate(at(h, 2), root - normal * 0.5, normal, 5.0, THICKNESS)
    pad, stalk, socket = _pad("corner", root, linkage.contact)
    coupler = plate(at(g, 1), at(h, 1), normal, width, THICKNESS)
    cuts = [*bores["back"], pins["back"].sink(2), *bores["elbow"], *socket]
    return [
        *parts,
        pad,
        Part("link_corner", 0, LINK, link, [nose, stalk], cuts=cuts),
        Part("coupler_corner", 3, LINK, [coupler], cuts=bores["front"] + bores["elbow"]),
    ]


def jaw_ball(anatomy: Anatomy) -> Ball:
    """The end of a lever behind the hinge, where the skull is otherwise empty."""
    reach = 1.8 * settings().travel.jaw * anatomy.travel_scale
    return Ball(anatomy.jaw_hinge * [1, 0.62, 1] - X * reach - Z * 4, -Y)


def jaw_lever(anatomy: Anatomy) -> list[Part]:
    joint = jaw_ball(anatomy)
    seat = joint.face(2.5)
    lever = [strut(anatomy.jaw_hinge - Y * 4.5, seat + X * 5 + Y * 2, 3.8)]
    lever += [plate(seat, seat + X * 6, Y, 7.0, 5.0)]
    return [Part("frame", 0, FRAME, lever, cuts=[joint.bore(3.5)])]


def jaw_hinge(anatomy: Anatomy) -> list[Part]:
    """The left hinge, and the arm from it to the jaw's angle."""
    hinge, angle = anatomy.jaw_hinge, anatomy.jaw_angle
    pin = Screw(hinge + Y * (4 + PLAY), -Y, 10, 4 + PLAY / 2)
    outside = hinge + Y * (2 + PLAY)
    port = outside + Z * 12
    arm = [disc(hinge - Y * 7, hinge, 4.5), strut(hinge - Y * 4.5, angle, 3.8)]
    hanger = [plate(outside, port, Y, 8.0, 4.0)]
    return [
        Part("frame", "jaw", FRAME, arm, cuts=pin.holes(5), ports=[angle]),
        Part("frame", "head", FRAME, hanger, cuts=[*pin.holes(), pin.sink(3)], ports=[port]),
        pin.part("pin_jaw", "head"),
    ]

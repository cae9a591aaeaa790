"""What a head holds besides linkages: teeth, the spine, electronics and the skull's fasteners."""

import numpy as np

from animaface.arrays import Floats
from animaface.design.anatomy import Anatomy
from animaface.design.parts.blocks import Part, ball, box, disc, plate
from animaface.design.parts.hardware import BLACK, FRAME, SEAT, STRUT, WHITE
from animaface.design.parts.neck import PLATFORM_TOP
from animaface.design.parts.screws import pilot_radius
from animaface.design.settings import settings
from animaface.mechanism.spatial import X, Y, Z, across, unit

_TOOTH_TURNS = np.radians([-37.5, -22.5, -7.5, 7.5, 22.5, 37.5])


def teeth(anatomy: Anatomy, name: str, sign: int, carrier: str) -> list[Part]:
    """Six front teeth on a gum, narrow enough for "oo", pegged into a pad of the frame."""
    beside = (
        anatomy.pads["mouth_corner"][1] - settings().travel.corner_inward * anatomy.travel_scale
    )
    radius = float(np.clip((beside - 5) / np.sin(np.pi / 4), 9, 19 * anatomy.travel_scale))
    centre = X * (anatomy.teeth - radius) + Z * anatomy.seam
    width, blocks = 2 * (radius - 1.5) * np.tan(np.radians(7.5)), []
    for turn in _TOOTH_TURNS:
        out = X * np.cos(turn) + Y * np.sin(turn)
        at = centre + out * (radius - 1.5)
        blocks.append(box(at + Z * sign * 4.0, out, Z, 2.6, width - 0.4, 6.4))
        blocks.append(box(at + Z * sign * 7.5, out, Z, 3.0, width + 0.6, 3.0))
    root = X * (anatomy.teeth - 3.5) + Z * (anatomy.seam + sign * 5.5)
    blocks.append(box(root, X, Z, 4.0, 8.0, 6.0))
    pad = box(root - X * (5.5 + SEAT), X, Z, 7.0, 12.0, 5.6)
    peg = box(root - X * 3, X, Z, 7.0, 4.0, 2.6)
    socket = peg._replace(half=peg.half + settings().fit.clearance)
    return [
        Part(name, carrier, WHITE, tips=blocks, extras=[peg]),
        Part("frame", carrier, FRAME, tips=[pad], cuts=[socket], ports=[root - X * 7.5 + Y * 4]),
    ]


def spine(anatomy: Anatomy) -> list[Part]:
    """The column on the neck's platform that carries everything, and the cables behind it."""
    foot = anatomy.neck_pivot + Z * (PLATFORM_TOP - 1) - X * 6
    top = foot * [1, 1, 0] + Z * 25 * anatomy.scale
    height = top[2] - foot[2]
    column = box((foot + top) / 2, X, Z, 14.0, 18.0, height)
    ports = list(np.linspace(foot + Z * 4, top - Z * 4, int(height / 8)) + Y * 4)
    behind = -X * (7 + 5 + SEAT)
    bundle = disc(foot + behind - Z * 4, top + behind - Z * 35, 5.0)
    # Wide enough to pass a plug beside all the other leads.
    duct = plate(foot + behind - Z * 2 - Y * 3.5, foot + behind - Z * 2 + Y * 3.5, Z, 10.2, 8.0)
    return [
        Part("frame", "head", FRAME, [column], cuts=[duct], ports=ports),
        Part("cables", "head", BLACK, [bundle]),
    ]


def device(name: str, face: Floats, out: Floats, radius: float, depth: float) -> list[Part]:
    """A round device in a cup, facing a hole in the skull."""
    back = face - out * depth
    pad = disc(back - out * SEAT, back - out * 7, min(radius, 8.0))
    window = disc(face + out * 0.5, face + out * 25, min(radius * 0.6, 5.0))
    bore, down = radius + settings().fit.clearance, unit(across(-Z, out))
    cup = disc(back - out * 1.6, back + out * 2, radius * 1.04 + 1.5)
    notch = box(back + down * radius, down, out, 7.0, 3.5, 5.0)  # for its leads
    cuts = [disc(back - out * SEAT, face, bore), notch]
    return [
        Part(name, "head", BLACK, [disc(back, face, radius)]),
        Part("frame", "head", FRAME, [pad], cuts=cuts, ports=[back - out * 5]),
        Part("frame", "head", FRAME, [cup], role="boss"),
        Part(f"{name}_window", "head", BLACK, tips=[window], role="reserved"),
    ]


def boss(anatomy: Anatomy, carrier: str, aim: Floats) -> list[Part]:
    """A pillar of the frame that a screw through the skull, near `aim`, goes into."""
    port, out = anatomy.cavity.beneath(aim, 7.0)
    out = unit(out)
    pillar = disc(port, port + out * 25, 4.0)
    bore = disc(port + out, port + out * 25, pilot_radius(2))
    blocks = [pillar, ball(port, STRUT + 1.5)]
    return [Part("frame", carrier, FRAME, blocks, cuts=[bore], ports=[port], role="boss")]


def devices(anatomy: Anatomy) -> dict[str, list[Part]]:
    """A pinhole camera in the nose, a microphone over the left ear and a speaker behind."""
    marks, cavity = anatomy.landmarks, anatomy.cavity
    lens = cavity.tucked(X * cavity.high[0] - Z * 22, -Z * 22, 3.0)
    over_ear = marks["ear"] + np.array([-20, 0, 60]) * anatomy.scale
    return {
        "camera": device("camera", lens, X, 5.0, 6.0),
        "microphone": device("microphone", *cavity.beneath(over_ear, 3.0), 7.0, 3.0),
        "speaker": device(
            "speaker", *cavity.beneath(marks["back"] + Z * 65 * anatomy.scale, 7.0), 18.0, 8.0
        ),
    }


def bosses(anatomy: Anatomy) -> dict[str, list[Part]]:
    """The left side's three fasteners: temple, back of the head, and chin."""
    marks, scale = anatomy.landmarks, anatomy.scale
    chin = marks["chin_bottom"] + np.array([-14, 20, 0]) * scale
    return {
        "temple_boss": boss(anatomy, "head", marks["ear"] + np.array([-5, -30, 125]) * scale),
        "back_boss": boss(anatomy, "head", marks["back"] + np.array([30, 45, -25]) * scale),
        "chin_boss": boss(anatomy, "jaw", chin),
    }

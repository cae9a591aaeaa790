"""The way in for each servo and screwdriver, which the frame must leave open."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from animaface.arrays import Floats
from animaface.design.module import Layout, Module, moved
from animaface.design.parts.blocks import Block, Part, ball, disc, strut
from animaface.design.parts.hardware import FRAME
from animaface.design.parts.screws import Screw
from animaface.design.settings import settings
from animaface.mechanism.spatial import MIRROR, X, Y, Z, hinged, unit

Changes = dict[Part, Part | None]  # what takes a part's place, if anything

_TRAVEL = np.r_[np.arange(1.0, 20.0, 1.5), np.arange(20.0, 70.0, 3.0)]  # out of a bracket
_ENOUGH = np.array([36.0, 20.0, 20.0])  # to be out of it: lengthways, sideways and lifted
_DOORWAY, _KEY = 45.0, 18.0  # what is kept free of struts: beyond a servo, and above a screw
_LATTICE = np.stack(np.meshgrid(*(np.linspace(-1, 1, n) for n in (7, 3, 5))), -1).reshape(-1, 3)


def _free_travel(blocks: Sequence[Block], way: Floats, fixed: list[Block]) -> float:
    """How far `blocks` can go along `way` before they meet one of `fixed`, or its mirror image."""
    points = np.vstack([(_LATTICE * b.extents) @ b.axes.T + b.centre for b in blocks])
    moved = (points + way * _TRAVEL[:, None, None]).reshape(-1, 3)
    low, high = moved.min(0), moved.max(0)
    hit = np.zeros(len(_TRAVEL), bool)
    for block in fixed:
        reach = abs(block.axes) @ block.extents
        for side in (np.ones(3), MIRROR):
            if ((block.centre * side - reach < high) & (block.centre * side + reach > low)).all():
                hit |= (block.distance(moved * side) < 0.2).reshape(len(hit), -1).any(1)
    return float(_TRAVEL[hit.argmax()] if hit.any() else _TRAVEL[-1])


def _stretched(block: Block, axis: int, travel: float) -> Block:
    """The room that `block` passes through as it goes `travel` along one of its own axes."""
    half = block.half + np.eye(3)[axis] * abs(travel) / 2
    return block._replace(centre=block.centre + block.axes[:, axis] * travel / 2, half=half)


def _opened(module: Module, bracket: Part, layout: Layout) -> tuple[Changes, list[Block]]:
    """A bracket without the wall that has the most room beyond it, and its servo's way in.

    That is a side wall unless other brackets box the servo in. Then it is an end, with its screw.
    A screw that no key could reach from the front becomes a pin from behind.
    """
    named, mount = {part.name: part for part in module.parts}, bracket.mount
    case = list(named[f"servo_{mount}"].blocks)
    fixed = [
        block
        for other in layout.values()
        for part in other.parts
        if part.name == "frame" and part is not bracket and other.body(part) == bracket.body
        for block in (*part.blocks, *part.tips)
    ]
    outwards = unit(case[0].centre - module.anatomy.neck_pivot * X)

    def best(*ways: tuple[int, int]) -> tuple[float, int, int, float]:
        """The merit, axis, sign and travel of the best of these ways along the case's axes."""
        scored = []
        for axis, sign in ways:
            way = case[0].axes[:, axis] * sign
            travel = _free_travel([*case, *named[f"horn_{mount}"].blocks], way, fixed)
            merit = travel + 15 * outwards @ way if travel > _ENOUGH[axis] else travel - 99
            scored.append((float(merit), axis, sign, min(travel, _DOORWAY)))
        return max(scored)

    wall = best((1, 1), (1, -1))
    way = max(wall, best((2, 1)))
    if way[0] < 0 and (end := best((0, 1), (0, -1)))[0] > 0:
        way = wall = end
    (ring,), (_, axis, sign, _) = bracket.blocks, wall
    gap = _stretched(bracket.cuts[0], axis, sign * 8)
    opened = replace(bracket, make=lambda: ring.solid() - gap.hole())
    changes: Changes = {}
    for side, part in zip((-1, 1), (named[f"screw_{mount}_{n}"] for n in "12"), strict=True):
        out = ring.axes[:, 2]
        hole = ring.centre + ring.axes[:, 0] * side * settings().servo.hole_spacing / 2
        pin = Screw(hole - out * ring.half[2], out, 10, 0)
        ahead, behind = (
            _free_travel(part.extras[:1], out, fixed),
            _free_travel([pin.cap], -out, fixed),
        )
        if axis == 0 and side == sign:
            opened, changes[part] = replace(opened, ports=[bracket.ports[sign < 0]]), None
        elif axis == 0 or ahead < _KEY + 4 < behind:
            opened = replace(opened, cuts=[*opened.cuts, pin.sink(8)])
            changes[part] = pin.part(part.name, part.body, buried=True)
    changes[bracket] = opened
    return changes, [_stretched(block, way[1], way[2] * way[3]) for block in case]


def _above(screw: Screw) -> Block:
    """The room for a key over a screw, or for a link on its way to a ball."""
    if screw.rise:
        return disc(screw.at(-screw.rise), screw.at(-screw.rise - 2.5), 3.5)
    return disc(screw.seat, screw.at(-_KEY), 1.5)


def _below_jaw(layout: Layout) -> list[Block]:
    """Where the open jaw's servo passes on its way up into the head; a strut would hook it."""
    anatomy = layout["lip_lower"].anatomy
    parts = [p for p in layout["lip_lower"].parts if p.mount and p.body == "jaw"]
    opened = hinged(anatomy.jaw_hinge, Y, anatomy.jaw_opening)
    blocks = [moved(block, opened) for part in parts for block in part.blocks]
    return [b._replace(centre=b.centre - Z * drop) for b in blocks for drop in range(0, 50, 6)]


def open_brackets(layout: Layout) -> tuple[Layout, list[Module]]:
    """The layout with each bracket opened, and the space that parts and keys need on their way in.

    A closed bracket would not pass the servo's lead, and others often lie over it.
    """
    changes: Changes = {}
    ways = []

    def reserve(name: str, owner: Module, on_jaw: bool, blocks: list[Block]) -> None:
        room = Part(name, "jaw" if on_jaw else "head", FRAME, blocks, role="reserved")
        ways.append(Module(name, owner.anatomy, [room], owner.paired))

    for module in layout.values():
        for part in module.parts:
            if part.name == "frame" and part.mount:
                opened, blocks = _opened(module, part, layout)
                changes |= opened
                reserve(part.mount, module, module.on_jaw(part), blocks)
    layout = {name: module.changed(changes) for name, module in layout.items()}
    for module in layout.values():
        for part in module.parts * (module.name != "neck"):
            if part.name.startswith("rod_"):  # its far ring is threaded along it
                near, far = (ring.centre for ring in (*part.blocks, *part.tips)[1::2])
                reserve(part.name, module, module.on_jaw(part), [strut(near, far, 3.5)])
            elif part.screw and (part.screw.rise or part.body in ("head", "jaw")):
                reserve(part.name, module, module.on_jaw(part), [_above(part.screw)])
    eye = layout["eye_yaw"].anatomy.eye  # its lids roll behind it to let the eyeball in
    levers = disc(eye.centre * [1, 0, 1] + Y * 2, eye.centre, 13.0)
    reserve("roll", layout["eye_yaw"], False, [ball(eye.centre, eye.outer_radius), levers])
    reserve("lift", layout["jaw"], False, _below_jaw(layout))
    return layout, ways

"""The convex block of which every part is made, and the part itself.

One description serves the distance field, the convex collision tests and the final solid. The
constructors broadcast, so that the search can make a thousand candidates' blocks at once.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np
from manifold3d import Manifold, OpType

from animaface.arrays import Floats
from animaface.mechanism.spatial import basis, length, unit

if TYPE_CHECKING:
    from animaface.design.parts.screws import Screw

Number = Floats | float
Colour = tuple[float, float, float]
SIDES = 16
_OBLIQUE = unit(np.array([0.3, 0.5, 0.8]))
_CORNERS = np.array([[x, y, z] for x in (-1.0, 1) for y in (-1, 1) for z in (-1, 1)])


class Block(NamedTuple):
    """A box, grown by a disc of radius `flat` in its xy plane and by a ball of radius `round`."""

    centre: Floats
    axes: Floats  # (..., 3, 3), as columns
    half: Floats
    flat: float = 0.0
    round: float = 0.0

    @property
    def extents(self) -> Floats:
        """The half sizes of its bounding box."""
        return self.half + np.array([self.flat, self.flat, 0.0]) + self.round

    def distance(self, points: Floats) -> Floats:
        """The signed distance of `points` (..., n, 3) from its surface."""
        local = (points - self.centre[..., None, :]) @ self.axes
        x, y, z = np.moveaxis(abs(local) - self.half[..., None, :], -1, 0)
        return _combine(_combine(x, y) - self.flat, z) - self.round

    def outline(self, sides: int = SIDES) -> Floats:
        """Points (n, 3) on its surface, in its own frame, whose hull stands for it."""
        if self.round:
            directions = _sphere(sides * 3 // 4)
            return np.sign(directions) * self.half + directions * self.round
        if self.flat:
            directions = _circle(sides)
            return np.sign(directions) * self.half + directions * [self.flat, self.flat, 0]
        return _CORNERS * self.half

    def vertices(self) -> Floats:
        """`outline` in the head's frame."""
        return self.outline() @ self.axes.T + self.centre

    def solid(self) -> Manifold:
        """A polyhedron that lies within it."""
        return hull(self.vertices())

    def hole(self) -> Manifold:
        """A polyhedron that contains it, so that whatever fits the block fits the hole."""
        widen = 1 / np.cos(np.pi / SIDES)
        wider = self._replace(flat=self.flat * widen, round=self.round * widen**2)
        outline = wider.outline(SIDES * 4 // 3 + 1 if self.round else SIDES)
        return hull(outline @ self.axes.T + self.centre)


def _combine(a: Floats, b: Floats) -> Floats:
    outside = np.sqrt(np.maximum(a, 0) ** 2 + np.maximum(b, 0) ** 2)
    return outside + np.minimum(np.maximum(a, b), 0)


@cache
def _circle(sides: int) -> Floats:
    turns = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    return np.array([[np.cos(turn), np.sin(turn), z] for z in (-1, 1) for turn in turns])


@cache
def _sphere(sides: int) -> Floats:
    turns = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    rings = turns[: sides // 2]
    return np.array(
        [[np.cos(r), np.sin(r) * np.cos(t), np.sin(r) * np.sin(t)] for r in rings for t in turns]
    )


def _halves(*sizes: Number) -> Floats:
    return np.stack(np.broadcast_arrays(*sizes), axis=-1) / 2


def box(centre: Floats, along: Floats, up: Floats, *size: Number) -> Block:
    """A box of the given length, width and height."""
    return Block(centre, basis(along, up), _halves(*size))


def disc(start: Floats, end: Floats, radius: float) -> Block:
    """A cylinder between the centres of its faces."""
    axes = np.roll(basis(end - start, _OBLIQUE), -1, axis=-1)
    return Block((start + end) / 2, axes, _halves(0.0, 0.0, length(end - start)), flat=radius)


def plate(start: Floats, end: Floats, normal: Floats, width: float, thickness: float) -> Block:
    """A flat link with round ends."""
    half = _halves(length(end - start), 0.0, thickness)
    return Block((start + end) / 2, basis(end - start, normal), half, flat=width / 2)


def strut(start: Floats, end: Floats, radius: float) -> Block:
    """A round bar with round ends."""
    half = _halves(length(end - start), 0.0, 0.0)
    return Block((start + end) / 2, basis(end - start, _OBLIQUE), half, round=radius)


def ball(centre: Floats, radius: float) -> Block:
    return Block(centre, np.eye(3), np.zeros(3), round=radius)


def hull(points: Floats) -> Manifold:
    return Manifold.hull_points(np.ascontiguousarray(points, dtype=np.float64))


def union(solids: Sequence[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


@dataclass(frozen=True, eq=False)
class Part:
    """One rigid part. All parts named `frame` on the same body are fused into one.

    `body` is a name from `Mechanism.body_names`, or an index into the linkage's `BODIES`.
    """

    name: str
    body: str | int
    colour: Colour
    blocks: Sequence[Block] = ()  # these must lie inside the skull
    tips: Sequence[Block] = ()  # these may pass through it, and get openings
    extras: Sequence[Block] = ()  # solid, but buried in another part's blocks
    cuts: Sequence[Block] = ()
    ports: Sequence[Floats] = ()  # where the frame's struts may join it
    mount: str = ""  # the servo whose drive it belongs to
    make: Callable[[], Manifold] | None = None  # its true shape, where the blocks only bound it
    # A `core` part is one of the eye's, which nest by construction. A `boss` is trimmed to the
    # skull. `reserved` is no part, but space that must stay free.
    role: Literal["", "core", "boss", "reserved"] = ""
    screw: "Screw | None" = None  # if it is one

    def solid(self) -> Manifold:
        """The part before its holes are cut."""
        if self.make:
            return self.make()
        return union([block.solid() for block in (*self.blocks, *self.tips, *self.extras)])

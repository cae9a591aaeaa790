"""Finding a linkage a new seat, where the paper's small base moves cannot help (its section D7).

An evolutionary search over the recipe's numbers, which include its topology: the side from which
each rod comes, and how each servo is turned. Candidates are scored in bulk against the distance
field, and the best are then tested exactly.
"""

from collections.abc import Collection, Iterator
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from animaface.arrays import Bools, Floats
from animaface.design.collisions import conflicts_of
from animaface.design.module import Linked, Module
from animaface.design.parts.blocks import Block, Part
from animaface.design.recipes.base import excesses
from animaface.design.space import Space
from animaface.mechanism.spatial import length

_MARGIN = 1.0  # covers the field's error
_AMPLE = 2.5  # more room than this earns nothing
_CAUTION = 0.06
_BROOD, _SOUND, _SEATED, _ELITE = 900, 240, 70, 16  # candidates kept at each stage of a generation
_EXACT_TESTS = 2
# What a millimetre of each length costs: overhangs flex, and long rods are in others' way.
_BULK = {"rod": 0.01, "depth": 0.1, "lift": 0.06, "nose": 0.04, "inset": 0.04, "reach": 0.02}
_TASTE, _CROWDING = 0.05, 0.2  # the weights of such preferences, and of displacing others


def _fill(block: Block) -> tuple[Floats, Floats]:
    """Balls (..., n, 3) that nearly fill a block, and their radii (n,)."""
    extents = block.extents
    largest = extents.reshape(-1, 3).max(0)
    thin, middle, _ = np.sort(largest)
    radius = (thin + middle) / 2 if middle < 4 else np.clip(thin, 2.0, 3.5)
    counts = np.ceil((largest - radius).clip(0) * 2 / max(1.6 * radius, 4.5) - 0.2).astype(int) + 1
    lines = [np.linspace(-1, 1, count) * (count > 1) for count in counts]
    lattice = np.stack(np.meshgrid(*lines), axis=-1).reshape(-1, 3)
    local, radii = lattice * (extents - radius).clip(0)[..., None, :], np.full(len(lattice), radius)
    if middle >= 4 and not (block.flat or block.round):
        corners = Block(block.centre, block.axes, extents[..., None, :]).outline()
        local, radii = np.concatenate([local, corners], axis=-2), np.r_[radii, np.zeros(8)]
    return local @ block.axes.swapaxes(-1, -2) + block.centre[..., None, :], radii


class _Probes(NamedTuple):
    """Balls that stand for one part of many candidates."""

    part: Part
    on_jaw: bool
    points: Floats  # (candidates, poses, balls, 3)
    radii: Floats
    inside: Bools  # (balls,) whether each must stay in the skull

    @classmethod
    def of(cls, batch: Linked, part: Part) -> "_Probes":
        count, fills = (
            len(batch.linkage.cranks[0].tip),
            [_fill(b) for b in (*part.blocks, *part.tips)],
        )
        points = np.concatenate([np.broadcast_to(p, (count, *p.shape[-2:])) for p, _ in fills], 1)
        radii = np.concatenate([radii for _, radii in fills])
        inside = np.arange(len(radii)) < sum(len(r) for _, r in fills[: len(part.blocks)])
        if not batch.recipe.lengths:  # the anatomy fixes the rod's end, which nests closely there
            radii = np.where(length(points - batch.linkage.joint) < 8, -9.0, radii)[:, None]
        poses = batch.transforms(part)[: len(batch.shares) + 3]
        points = points @ poses[..., :3, :3].swapaxes(-1, -2) + poses[..., None, :3, 3]
        points = points.reshape(-1, count, len(inside), 3).swapaxes(0, 1)
        return cls(part, batch.on_jaw(part), points, radii, inside)

    def gap(self, space: Space) -> Floats:
        """Each ball's room (candidates, balls) among other modules."""
        return (space.gap(self.points, self.on_jaw) - self.radii).min(1)

    def own_room(self, batch: Linked) -> Floats:
        """Each ball's room from the skull, the midplane and the linkage's own servos."""
        points, inside = self.points, self.inside
        room = points[..., 1] + _MARGIN / 2 if batch.paired else np.full(points.shape[:-1], 9.0)
        in_skull = batch.anatomy.room(points[:, :, inside], self.on_jaw, "servo" in self.part.name)
        room[..., inside] = np.minimum(room[..., inside], in_skull)
        for servo in batch.parts:
            foreign = servo.mount != self.part.mount or self.part.name.startswith("rod")
            if servo.mount and isinstance(servo.body, str) and foreign:
                distance = servo.blocks[0].distance(points.reshape(len(points), -1, 3))
                room = np.minimum(room, distance.reshape(room.shape) + _MARGIN / 2)
        return (room - self.radii).min(1)


def _shortfall(room: Floats) -> Floats:
    short = (_MARGIN - room).clip(0)
    return short.max(1) + short.mean(1) * 5


class Search:
    """Candidates are rows of numbers, in the order of the recipe's ranges.

    They must be clear in `space`, and should be in `crowd`.
    """

    def __init__(self, module: Linked, space: Space, crowd: Space | None, rng: np.random.Generator):
        self.recipe, self.shares, self.ranges = module.recipe, module.shares, module.recipe.ranges
        self.space, self.crowd, self.rng = space, crowd, rng
        self.smooth = np.array([isinstance(values[0], float) for values in self.ranges.values()])
        self.low, self.high = np.array([(min(v), max(v)) for v in self.ranges.values()]).T
        self.bulk = np.array([_BULK.get(name.split("_")[-1], 0.0) for name in self.ranges])
        self.start = np.array([module.numbers[name] for name in self.ranges])
        # Rows that the field passed but an exact test did not.
        self.refused: list[Floats] = [self.start] * 5 * module.refused

    def module(self, rows: Floats) -> Linked:
        return Linked.of(self.recipe, dict(zip(self.ranges, rows.T, strict=True)), self.shares)

    def fresh(self, count: int) -> Floats:
        choices = np.array([self.rng.choice(values, count) for values in self.ranges.values()]).T
        return np.where(self.smooth, self.rng.uniform(self.low, self.high, choices.shape), choices)

    def offspring(self, parents: Floats, count: int) -> Floats:
        rows = parents[self.rng.integers(len(parents), size=count)]
        scale = (
            self.rng.choice([0.02, 0.06, 0.15], (count, 1)) * (self.high - self.low) * self.smooth
        )
        rows = (rows + scale * self.rng.normal(size=rows.shape)).clip(self.low, self.high)
        return np.where(self.rng.random(rows.shape) < 1 / rows.shape[1], self.fresh(count), rows)

    def score(self, rows: Floats) -> tuple[Floats, Floats, Floats]:
        """The most promising rows, how far each is from feasible, and its other drawbacks.

        Kinematics, then servos, then moving parts are scored, each for fewer candidates.
        """
        measures = self.module(rows).measures
        cost = 8 * np.sum([e.clip(0) for e in excesses(measures, _CAUTION).values()], axis=0)
        taste = _TASTE * (rows @ self.bulk - np.nan_to_num(measures["transmission"]) / 25)
        crowding: Floats = np.zeros(len(rows))
        least: Floats = np.full(len(rows), _AMPLE)
        for keep, still in ((_SOUND, True), (_SEATED, False)):
            best = np.argsort(cost + crowding, kind="stable")[:keep]
            rows, cost, taste, crowding, least = (
                v[best] for v in (rows, cost, taste, crowding, least)
            )
            batch = self.module(rows)
            parts = [p for p in batch.parts if batch.movable(p) and (p.blocks or p.tips)]
            probes = [_Probes.of(batch, p) for p in parts if isinstance(p.body, str) == still]
            room = np.hstack([np.minimum(p.gap(self.space), p.own_room(batch)) for p in probes])
            cost, least = cost + _shortfall(room), np.minimum(least, room.min(1))
            if self.crowd:
                crowding += _CROWDING * _shortfall(np.hstack([p.gap(self.crowd) for p in probes]))
        return rows, cost, taste + crowding - _TASTE * least / 2

    def doubt(self, rows: Floats) -> Floats:
        """A cost for being like refused rows, which turns the search elsewhere."""
        refused = np.reshape(self.refused, (-1, 1, rows.shape[1]))
        unlike = (((rows - refused) / (self.high - self.low + 1e-9)) ** 2).sum(-1)
        return 0.1 * np.exp(-unlike / 0.15).sum(0)

    def survivors(self, rows: Floats, costs: Floats) -> np.ndarray:
        """The best rows, but few of any one topology, lest the search settle on the first."""
        order = np.argsort(costs)
        kinds = rows[order][:, ~self.smooth]
        rank = np.tril((kinds[:, None] == kinds).all(-1), -1).sum(1)
        return order[np.argsort(rank >= 3, kind="stable")][:_ELITE]

    def generations(self, warm_up: int) -> Iterator[list[Floats]]:
        """Each generation's best few new rows that look feasible; none during `warm_up`."""
        first = self.start[None]
        rows = np.vstack([first, self.offspring(first, _BROOD // 3), self.fresh(_BROOD)])
        elite, cost, taste, new = first[:0], np.zeros(0), np.zeros(0), np.zeros(0, bool)
        for generation in count():
            scored = *self.score(rows), np.ones(_SEATED, bool)
            pool = [
                np.concatenate(pair) for pair in zip((elite, cost, taste, new), scored, strict=True)
            ]
            best = self.survivors(pool[0], pool[1] + pool[2] + self.doubt(pool[0]))
            elite, cost, taste, new = (column[best] for column in pool)
            offered = np.flatnonzero(new & (cost < _MARGIN * 0.8))[
                : _EXACT_TESTS * (generation >= warm_up)
            ]
            new[offered] = False
            yield list(elite[offered])
            rows = np.vstack([self.offspring(elite, _BROOD // 2), self.fresh(_BROOD // 4)])


def seats(
    module: Linked,
    others: Collection[Module],
    rng: np.random.Generator,
    absent: Collection[str] = (),
    displacing: bool = False,
) -> Iterator[Linked | None]:
    """Each generation's best version of `module` that is sound and clear of `others`, if any.

    Of the linkages named `absent`, only the parts that the anatomy fixes count. When `displacing`,
    that holds for all. Either way the seat takes as little of their room as it can.
    """
    yielding = {other.name for other in others} if displacing else set(absent)

    def space(ignored: Collection[str]) -> Space:
        return Space(module.anatomy, others, lambda m, p: m.name not in ignored or not m.movable(p))

    crowd = space(absent if displacing else ()) if yielding else None
    search = Search(module, space(yielding), crowd, rng)

    def tested(row: Floats) -> Linked | None:
        candidate = search.module(row)
        found = conflicts_of(candidate, others)
        if not candidate.faults and all(c.other in yielding and c.movable[1] for c in found):
            return candidate
        search.refused.append(row)
        return None

    for rows in search.generations(3 * displacing * len(module.recipe.actuators)):
        yield next(filter(None, map(tested, rows)), None)


def reseat(
    module: Linked,
    others: Collection[Module],
    rng: np.random.Generator,
    absent: Collection[str] = (),
    displacing: bool = False,
) -> Linked | None:
    """The first of `seats`, if one turns up soon enough."""
    patience = 4 + 4 * len(module.recipe.actuators)
    return next(
        filter(None, islice(seats(module, others, rng, absent, displacing), patience)), None
    )

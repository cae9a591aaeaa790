"""A way out of a half-built assembly for one rigid solid, tested on the exact meshes."""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from itertools import count, product
from typing import NamedTuple

import numpy as np
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

from animaface.arrays import Floats
from animaface.design.verification import collider
from animaface.head import Solid
from animaface.kit.bench import Bench
from animaface.mechanism.spatial import length, rigid, rotation, unit

_COMPASS = unit(np.array([way for way in product((0, 1, -1), repeat=3) if any(way)], float))
# Distances at which a moving part is tested: closely while it leaves its seat.
_STATIONS = np.r_[np.arange(0.4, 4, 0.4), np.arange(4.0, 900.0)]
_STOPS = np.array([3, 6, 10, 14, 18, 24, 32, 45, 60, 90.0])  # where a straight move may end
_CELL, _BEND_COST = 2.5, 14.0
_STRIDE, _TWIST = 22.0, 0.5  # the longest random move, in millimetres and radians


class Place(NamedTuple):
    """How a solid is turned about its centre, and how far that has moved from its seat."""

    turn: Floats
    shift: Floats


class Way(NamedTuple):
    """From its seat a solid moves evenly from place to place, and then `onwards` for ever."""

    centre: Floats
    places: list[Place]
    onwards: Floats

    @property
    def tilts(self) -> bool:
        return any(np.trace(place.turn) < 2.99 for place in self.places)

    def transform(self, place: Place) -> Floats:
        return rigid(place.turn, self.centre, self.centre + place.shift)


_SEAT = Place(np.eye(3), np.zeros(3))


class Escape:
    """Searches that stop once the bench has made `effort` more tests. `hints` are likely ways."""

    def __init__(self, bench: Bench, solid: Solid, hints: Sequence[Floats], effort: int) -> None:
        self.bench, self.hints, self._limit = bench, list(hints), bench.tests + effort
        self.centre = (solid.vertices.min(0) + solid.vertices.max(0)) / 2
        points = solid.vertices - self.centre
        self._thing = collider(solid._replace(vertices=points))
        self._outline = points[ConvexHull(points).vertices]
        self._radius = float(length(self._outline).max())
        middle = bench.boxes[bench.present].mean((0, 1)) if bench.present.any() else 0
        self._outwards = unit(self.centre - middle + 1e-6)
        self._rng = np.random.default_rng(0)

    def _travel(self, start: Place, way: Floats) -> float:
        """How far it can go straight along `way`; infinity if it gets clear of everything."""
        bench, origin = self.bench, self.centre + start.shift
        points = self._outline @ start.turn.T + origin
        box = np.array([points.min(0), points.max(0)])
        ends = np.vstack([box, box + way * _STATIONS[-1]])
        near = bench.near(ends.min(0), ends.max(0))
        times = (bench.boxes[near] - box[::-1]) / np.where(way == 0, 1e-12, way)
        enters, leaves = times.min(1).max(1), times.max(1).min(1)
        crossed = enters < leaves
        spans = list(zip(*(v[crossed].tolist() for v in (near, enters, leaves)), strict=True))
        self._thing.setRotation(start.turn)
        reached = 0.0
        for station in _STATIONS[: np.searchsorted(_STATIONS, leaves[crossed].max(initial=0))]:
            self._thing.setTranslation(origin + way * station)
            if bench.meets(self._thing, [index for index, a, b in spans if a < station < b]):
                return reached
            reached = station
        return np.inf

    def _towards(self, start: Place, goal: Place) -> tuple[Place | None, bool]:
        """The last free place on the even move to `goal`, and whether that is the goal."""
        twist = Rotation.from_matrix(goal.turn @ start.turn.T).as_rotvec() + 1e-12
        reach = length(goal.shift - start.shift) + length(twist) * self._radius + 1e-9
        shares = np.r_[_STATIONS[reach > _STATIONS] / reach, 1]
        turns = rotation(unit(twist), length(twist) * shares) @ start.turn
        shifts = start.shift + (goal.shift - start.shift) * shares[:, None]
        points = self._outline @ turns.swapaxes(1, 2) + (self.centre + shifts)[:, None]
        low, high = points.min(1), points.max(1)
        near = self.bench.near(low.min(0), high.max(0))
        boxes, last = self.bench.boxes[near], None
        close = ((boxes[:, 0] < high[:, None]) & (boxes[:, 1] > low[:, None])).all(-1)
        for turn, shift, obstacles in zip(turns, shifts, close, strict=True):
            self._thing.setRotation(turn)
            self._thing.setTranslation(self.centre + shift)
            if self.bench.meets(self._thing, near[obstacles]):
                return last, False
            last = Place(turn, shift)
        return last, True

    def sliding(self) -> Way | None:
        """Straight moves without turning, by a best-first search that prefers few bends."""
        compass = _COMPASS[np.argsort(-_COMPASS @ self._outwards, kind="stable")]
        ways, order, seen = np.vstack([*self.hints, compass]), count(), set()
        queue = [(0.0, next(order), [_SEAT])]
        while queue:
            places = heapq.heappop(queue)[2]
            for way in np.vstack([ways, unit(self._rng.normal(size=(8, 3)))]):
                if (travel := self._travel(places[-1], way)) == np.inf:
                    return Way(self.centre, places, way)
                if self.bench.tests > self._limit:
                    return None
                for stop in (*_STOPS[travel > _STOPS], travel) if travel > 0.7 else ():
                    end = places[-1].shift + way * stop
                    if (cell := tuple((end / _CELL).round())) not in seen:
                        seen.add(cell)
                        cost = _BEND_COST * len(places) - min(float(length(end)), 30) + stop / 20
                        heapq.heappush(queue, (cost, next(order), [*places, Place(np.eye(3), end)]))
        return None

    def _random_goal(self, start: Place) -> Place:
        rng, kind = self._rng, self._rng.random()
        way = unit(rng.normal(size=3))
        if self.hints and kind < 0.4:
            way = start.turn @ self.hints[rng.integers(len(self.hints))] + way * (kind < 0.15) / 6
        if kind < 0.6:
            return Place(start.turn, start.shift + way * _STRIDE)
        pivot = start.turn @ self._outline[rng.integers(len(self._outline))] * rng.random()
        turn = rotation(way, _TWIST * rng.random())
        return Place(turn @ start.turn, start.shift + pivot - turn @ pivot)

    def threading(self) -> Way | None:
        """Moves that may tilt it too, by a random tree that grows where it has been least."""
        paths, visits = defaultdict(list, {(0, 0, 0): [[_SEAT]]}), {(0, 0, 0): 1.0}
        while self.bench.tests < self._limit:
            cell = min(visits, key=visits.__getitem__)
            visits[cell] += self._rng.random() / (1 + np.abs(cell).sum() / 3)
            places = paths[cell][self._rng.integers(len(paths[cell]))]
            place, _ = self._towards(places[-1], self._random_goal(places[-1]))
            if place is None:
                continue
            x, y, z = (place.shift / (2 * _CELL)).round().astype(int).tolist()
            paths[x, y, z].append([*places, place])
            if (x, y, z) not in visits:
                visits[x, y, z] = visits[cell] - 1
                heading = unit(place.shift - places[-1].shift + 1e-9)
                for way in (heading, unit(place.shift), self._outwards):
                    if self._travel(place, way) == np.inf:
                        return Way(self.centre, self._shortened([*places, place]), way)
        return None

    def _shortened(self, places: list[Place]) -> list[Place]:
        kept, at = places[:1], 0
        while at < len(places) - 1:
            later = range(len(places) - 1, at + 1, -1)
            at = next((n for n in later if self._towards(places[at], places[n])[1]), at + 1)
            kept.append(places[at])
        return kept

"""A half-built assembly: obstacles that can be taken away or turned aside."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

import fcl
import numpy as np

from animaface.arrays import Floats, Ints
from animaface.design.verification import collider
from animaface.head import Solid
from animaface.mechanism.spatial import apply, hinged


class Turn(NamedTuple):
    """Loose parts swung aside on their hinge."""

    solids: tuple[str, ...]
    pivot: Floats
    axis: Floats
    angle: float

    def transform(self, share: float = 1.0) -> Floats:
        return hinged(self.pivot, self.axis, self.angle * share)


class Bench:
    """`blockers` collects the obstacles that were met, and `tests` counts the work done."""

    def __init__(self, solids: Mapping[str, Solid]) -> None:
        self.solids, self.names = solids, list(solids)
        self.boxes = np.array([[s.vertices.min(0), s.vertices.max(0)] for s in solids.values()])
        self.present = np.zeros(len(solids), bool)
        self.blockers: set[str] = set()
        self.tests = 0
        self._index = {name: index for index, name in enumerate(solids)}
        self._colliders = [collider(solid) for solid in solids.values()]
        self._moves: dict[str, Floats] = {}

    def hold(self, names: Collection[str]) -> None:
        """Make these the obstacles."""
        self.present = np.isin(self.names, list(names))

    def pose(self, turns: Sequence[Turn], share: float = 1.0) -> None:
        """Put everything at rest but for `turns`."""
        moves = {name: turn.transform(share) for turn in turns for name in turn.solids}
        for name in {*self._moves, *moves}:
            move, index = moves.get(name, np.eye(4)), self._index[name]
            points = self.solids[name].vertices @ move[:3, :3].T + move[:3, 3]
            self.boxes[index] = points.min(0), points.max(0)
            self._colliders[index].setTransform(fcl.Transform(move[:3, :3], move[:3, 3]))
        self._moves = moves

    def move_of(self, name: str) -> Floats:
        return self._moves.get(name, np.eye(4))

    def merged(self, names: Sequence[str]) -> Solid:
        """These solids as one, where they now are."""
        solids = [self.solids[name] for name in names]
        starts = np.cumsum([0, *(len(solid.vertices) for solid in solids)])
        faces = [solid.faces + start for solid, start in zip(solids, starts, strict=False)]
        vertices = [apply(self.move_of(solid.name), solid.vertices) for solid in solids]
        return solids[0]._replace(vertices=np.vstack(vertices), faces=np.vstack(faces))

    def near(self, low: Floats, high: Floats) -> Ints:
        """The obstacles whose bounds meet this box."""
        boxes = self.boxes
        return np.flatnonzero(self.present & ((boxes[:, 0] < high) & (boxes[:, 1] > low)).all(1))

    def meets(self, thing: fcl.CollisionObject, obstacles: Iterable[int]) -> bool:
        for index in obstacles:
            self.tests += 1
            if fcl.collide(thing, self._colliders[index]):
                self.blockers.add(self.names[index])
                return True
        return False

    def can_turn(self, turns: Sequence[Turn]) -> bool:
        """Whether `turns` meet no other obstacle on their way. If so, they are left made."""
        steps = max((int(abs(turn.angle) / 0.06) + 3 for turn in turns), default=0)
        for share in np.linspace(1, 0, steps, endpoint=False):
            self.pose(turns, share)
            for turn in turns:
                own = {self._index[name] for name in turn.solids}
                for index in sorted(own):
                    others = [i for i in self.near(*self.boxes[index]).tolist() if i not in own]
                    if self.meets(self._colliders[index], others):
                        return False
        self.pose(turns)
        return True

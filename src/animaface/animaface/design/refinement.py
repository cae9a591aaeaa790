"""The outer loop of Algorithm 1, and what this project adds to it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import nnls

from animaface.arrays import Floats
from animaface.design.anatomy import Anatomy
from animaface.design.collisions import Conflict, conflicts
from animaface.design.module import Layout, Linked, coarse_layout, linked
from animaface.design.outcome import Round
from animaface.design.recipes.base import SHIFT
from animaface.design.seating import reseat
from animaface.design.settings import settings
from animaface.design.synthesis import HUMAN, synthesise

# Those with the least choice of seats come first; of two that collide, the later one gives way.
PRECEDENCE = (
    *("eye_pitch", "corner", "brow", "lid_lower", "eye_yaw"),
    *("lid_upper", "lip_lower", "lip_upper", "jaw"),
)


def least_move(normals: Floats, depths: Floats) -> Floats | None:
    """Eq. 2: the shortest move with `normals @ move >= depths`, or None if there is none.

    A least-distance problem, solved through its non-negative least-squares dual.
    """
    system, goal = np.vstack([normals.T, depths]), np.array([0, 0, 0, 1.0])
    weights, residual = nnls(system, goal)
    if residual < 1e-6:
        return None
    error = system @ weights - goal
    return -error[:3] / error[3]


def contacts_of(name: str, found: Sequence[Conflict]) -> tuple[Floats, Floats]:
    """The separating normals and depths that a module's base pose answers for."""
    rows = [(c.normal, c.depth) for c in found if c.module == name != c.other]
    rows += [(-c.normal, c.depth) for c in found if c.other == name != c.module]
    return np.array([n for n, _ in rows]).reshape(-1, 3), np.array([depth for _, depth in rows])


class Refinement:
    """A layout on its way to being clear. It starts as D1 and a first inner loop leave it."""

    def __init__(self, anatomy: Anatomy, seed: int = 0) -> None:
        self.options, self.rng = settings().optimiser, np.random.default_rng(seed)
        self.layout: Layout = coarse_layout(anatomy)
        self.history: list[Round] = []
        self._order, self._nudged = list(PRECEDENCE), set[str]()
        self._reference = {module.name: module.numbers for module in linked(self.layout)}
        self._limits = dict.fromkeys(PRECEDENCE, 1.0)
        for module in self.synthesised():
            self._limits[module.name] = self.options.alpha_limit / HUMAN
            self.resolve(module.with_shares(module.shares * self._limits[module.name]))

    def synthesised(self) -> list[Linked]:
        """The linkages that Eq. 1 shapes: brows, lips and mouth corners."""
        return [module for module in linked(self.layout) if module.recipe.lengths]

    def resolve(self, module: Linked, move: Floats | None = None) -> None:
        """Move a linkage's base, and run the inner loop there."""
        if move is not None:
            base = {key: module.numbers.get(key, 0.0) + move[i] for i, key in enumerate(SHIFT)}
            module = Linked.of(module.recipe, {**module.numbers, **base}, module.shares)
        self.layout[module.name] = synthesise(module, self._reference[module.name])

    def base_move(self, name: str, found: Sequence[Conflict]) -> Floats | None:
        """Lines 17 to 19: the QP's move, unless there is none within D_max."""
        normals, depths = contacts_of(name, found)
        if not len(depths) or any(c.module == c.other == name for c in found):
            return None
        move = least_move(normals, depths + self.options.clearance)
        return (
            move if move is not None and np.linalg.norm(move) <= self.options.largest_step else None
        )

    def step(self, suspects: Collection[str] = ()) -> bool:
        """One iteration that reseats a linkage, rather than shrink it, where the QP cannot help.

        `suspects` are reseated whatever is found. Returns whether the layout was clear already.
        """
        found, actions = conflicts(self.layout.values()), {}
        modules = {module.name: module for module in linked(self.layout)}
        modules |= {name: replace(modules[name], refused=True) for name in suspects}
        unsound = {name for name, module in modules.items() if module.faults} | set(suspects)
        # Eq. 1 may have given up travel that another seat keeps.
        unsound |= {n for n, m in modules.items() if m.shares.min() < 0.995 * self._limits[n]}
        pending = sorted(unsound | {self._giving_way(c) for c in found}, key=self._order.index)
        while pending:
            module = modules[name := pending.pop(0)]
            may_nudge = module.recipe.lengths and name not in unsound | self._nudged
            move = self.base_move(name, found) if may_nudge else None
            if move is None:
                actions[name] = self._reseat(module, pending)
            else:
                self.resolve(module, move)
                actions[name] = "base moved"
            self._nudged.add(name)
        self._record(found, actions)
        return not actions

    def _giving_way(self, conflict: Conflict) -> str:
        pair = zip((conflict.module, conflict.other), conflict.movable, strict=True)
        return max((name for name, movable in pair if movable), key=self._order.index)

    def _reseat(self, module: Linked, pending: list[str]) -> str:
        name = module.name
        others = [other for other in self.layout.values() if other.name != name]
        limit = self._limits[name]
        module = module.with_shares(np.full_like(module.shares, limit))
        for displacing, action in ((False, "reseated"), (True, "reseated, displacing others")):
            if seated := reseat(module, others, self.rng, pending, displacing):
                self.layout[name], self._reference[name] = seated, seated.numbers
                if displacing:
                    self._order.sort(key=lambda other: other != name)
                return action
        lower = limit * self.options.decay
        if not module.recipe.lengths or lower < settings().travel.least_share:
            return "no seat found"
        self._limits[name] = lower
        self.layout[name] = module.with_shares(np.full_like(module.shares, lower))
        return "amplitude lowered"

    def _record(self, found: Sequence[Conflict], actions: dict[str, str]) -> None:
        deepest = max((conflict.depth for conflict in found), default=0.0)
        amplitude = np.concatenate([module.shares for module in self.synthesised()]).mean()
        self.history.append(
            Round(len(found), round(max(deepest, 0.0), 2), round(float(amplitude), 3), actions)
        )

"""A distance field of everything in the head, swept over its whole range of motion."""

from collections.abc import Callable, Iterable

import numpy as np

from animaface.arrays import Floats
from animaface.design.anatomy import Anatomy
from animaface.design.cavity import Grid
from animaface.design.module import Module, Swept
from animaface.design.parts.blocks import Part
from animaface.mechanism.spatial import MIRROR

REACH = 6.0  # distances are known up to this
_STEP = 2.0
Stamp = tuple[tuple[slice, ...], Floats]


def _stamps(grid: Grid, swept: Swept, paired: bool) -> list[Stamp]:
    """A block's distances in the window of `grid` around its sweep; a central one's twice."""
    stamps, block = [], swept.block
    reach = abs(block.axes) @ block.extents + REACH
    single = block._replace(
        **{name: getattr(block, name).astype(np.float32) for name in ("centre", "axes", "half")}
    )
    for side in (np.ones(3),) if paired else (np.ones(3), MIRROR):
        low, high = (block.centre * side - reach).min(0), (block.centre * side + reach).max(0)
        first, last = (
            np.ceil((at - grid.origin) / grid.step).clip(0).astype(int) for at in (low, high)
        )
        window = tuple(map(slice, first, last))
        points = (grid.points(window) * side).astype(np.float32)
        distances = single.distance(points.reshape(-1, 3)).min(0).reshape(points.shape[:-1])
        if swept.part.name == "globe":  # an eye is open behind
            distances = np.maximum(distances, block.centre[0, 0] - 3 - points[..., 0])
        stamps.append((window, distances))
    return stamps


class Space:
    """The room left by those parts of `modules` that `counts` accepts."""

    def __init__(
        self, anatomy: Anatomy, modules: Iterable[Module], counts: Callable[[Module, Part], bool]
    ) -> None:
        self.anatomy, cavity = anatomy, anatomy.cavity
        step = _STEP * max(cavity.size / 1.2, 1)
        self._grids = [Grid.filled(cavity.low, cavity.high, step, REACH) for _ in ("head", "jaw")]
        for module in modules:
            known = module.memo.setdefault("stamps", {})
            for index, swept in enumerate(module.swept):
                if counts(module, swept.part):
                    grid = self._grids[swept.on_jaw]
                    if index not in known:
                        known[index] = _stamps(grid, swept, module.paired)
                    for window, distances in known[index]:
                        np.minimum(grid.values[window], distances, out=grid.values[window])

    def own_gap(self, points: Floats, on_jaw: bool) -> Floats:
        """How far `points` (..., 3) of the head or the jaw lie from the parts that it carries."""
        return self._grids[on_jaw](points)

    def gap(self, points: Floats, on_jaw: bool) -> Floats:
        """How far `points` (..., 3) of the head or the jaw stay from every part."""
        anatomy, gap = self.anatomy, self.own_gap(points, on_jaw)
        low = points[..., 2] < anatomy.jaw_hinge[2] + 22
        chosen, least = points[low], gap[low]
        for angle in np.linspace(0, anatomy.jaw_opening * (1 if on_jaw else -1), 5):
            least = np.minimum(least, self._grids[not on_jaw](anatomy.with_jaw(chosen, angle)))
        gap[low] = least
        return gap

    def clearance(self, points: Floats, on_jaw: bool) -> Floats:
        """`gap`, with the skull counted too."""
        return np.minimum(self.gap(points, on_jaw), self.anatomy.room(points, on_jaw))

"""The skull's surfaces, and how much room there is at any point inside it."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.spatial import cKDTree

from animaface.arrays import Floats, Ints
from animaface.design.settings import settings
from animaface.mechanism.spatial import MIRROR, cross, dot, length, unit

FAR = 12.0  # distances are known up to this
_WEIGHTS = np.array([[i, j, 3 - i - j] for i in range(4) for j in range(4 - i)]) / 4 + 1 / 12


@dataclass(frozen=True)
class Grid:
    """Values on a lattice over the head's left half; the right half mirrors it."""

    origin: Floats
    step: float
    values: Floats

    @classmethod
    def filled(cls, low: Floats, high: Floats, step: float, value: float) -> "Grid":
        origin = low * [1, 0, 1]
        shape = np.ceil((high - origin) / step).astype(int) + 1
        return cls(origin, step, np.full(shape, value, np.float32))

    def points(self, window: tuple[slice, ...] = (slice(None),) * 3) -> Floats:
        """The positions (..., 3) of the cells in `window`."""
        ranges = [np.arange(n)[part] for n, part in zip(self.values.shape, window, strict=True)]
        return self.origin + self.step * np.stack(np.meshgrid(*ranges, indexing="ij"), axis=-1)

    def __call__(self, points: Floats) -> Floats:
        """Trilinear interpolation at `points` (..., 3)."""
        cells = (points.reshape(-1, 3) - self.origin).T / self.step
        cells[1] = abs(cells[1])
        found = ndimage.map_coordinates(self.values, cells, order=1, mode="nearest")
        return found.reshape(points.shape[:-1])


class Surface:
    """A closed mesh, sampled finely enough to measure distances from."""

    def __init__(self, vertices: Floats, faces: Ints) -> None:
        self.vertices, self.faces = vertices, faces
        a, b, c = np.moveaxis(vertices[faces], 1, 0)
        self._normals = np.repeat(unit(cross(b - a, c - a)), len(_WEIGHTS), axis=0)
        self._samples = (_WEIGHTS @ vertices[faces]).reshape(-1, 3)
        self._tree = cKDTree(self._samples, balanced_tree=False, compact_nodes=False)

    def depth(self, points: Floats, within: float = np.inf) -> Floats:
        """How far inside `points` (n, 3) lie; NaN if further than `within` from the surface."""
        distance, index = self._tree.query(points, distance_upper_bound=within)
        near = np.isfinite(distance)
        index[~near] = 0
        height = dot(self._samples[index] - points, self._normals[index])
        # Samples lie about a millimetre aside of the true foot, which a distance must not count.
        straight = np.sqrt(np.maximum(distance**2 - 1.0, height**2))
        return np.where(near, np.sign(height) * straight, np.nan)

    def inset(self, centre: Floats, depth: float, start: Floats) -> Floats:
        """The vertices `start`, moved towards `centre` until they lie `depth` inside."""
        vertices, moving = start.copy(), np.arange(len(start))
        for _ in range(30):
            short = depth - self.depth(vertices[moving])
            moving, short = moving[short > 0.02], short[short > 0.02]
            vertices[moving] += unit(centre - vertices[moving]) * short[:, None]
        return vertices


class Cavity:
    """The inside of a skull that lies under the skin. The skin is star-shaped about `centre`."""

    def __init__(self, skin: Floats, faces: Ints, centre: Floats) -> None:
        shell = settings().shell
        self.skin, self.centre = Surface(skin, faces), centre
        self.outer = self.skin.inset(centre, shell.skin, skin)
        start = self.outer + unit(centre - self.outer) * shell.skull
        self.inner = Surface(self.outer, faces).inset(centre, shell.skull, start)
        both = np.vstack([skin, skin * MIRROR])
        self.low, self.high = both.min(0) - 2, both.max(0) + 2
        self.size = float(length(self.high - self.low)) / 400  # about 1 for the mean head
        self._grid = Grid.filled(self.low, self.high, 3.5 * max(self.size, 1), FAR)
        self._grid.values[:] = self._depths()

    def _depths(self) -> Floats:
        """Each cell's depth in the skull, or its mirror image's, whichever is the less."""
        grid, surface = self._grid, Surface(self.inner, self.skin.faces)
        points, shape = grid.points().reshape(-1, 3), grid.values.shape
        symmetric = cKDTree(self.inner).query(self.inner * MIRROR)[0].max() < 0.05
        sides = []
        for side in (points,) if symmetric else (points, points * MIRROR):
            depth = surface.depth(side, FAR * max(self.size, 1)).reshape(shape)
            regions, _ = ndimage.label(np.isnan(depth))
            middle = regions[tuple(((self.centre - grid.origin) / grid.step).astype(int))]
            sides.append(np.where(np.isnan(depth), np.where(regions == middle, FAR, -FAR), depth))
        return np.min(sides, axis=0)

    def depth(self, points: Floats) -> Floats:
        """The distance from `points` (..., 3) to the skull's inside; negative beyond it."""
        return self._grid(points)

    def tucked(self, point: Floats, towards: Floats, depth: float) -> Floats:
        """The first point on the way from `point` to `towards` that is `depth` inside the skull."""
        way = np.linspace(point, towards, 400)
        deep = self.depth(way) >= min(depth, FAR - 1)
        return way[deep.argmax() if deep.any() else -1]

    def beneath(self, aim: Floats, depth: float) -> tuple[Floats, Floats]:
        """The point `depth` inside the skull on the ray through `aim`, and the way out there."""
        point = self.tucked(2 * aim - self.centre, self.centre, depth)
        steps = 4 * np.eye(3)
        inward = self.depth(point + steps) - self.depth(point - steps)
        return point, unit(1e-3 * unit(point - self.centre) - inward)

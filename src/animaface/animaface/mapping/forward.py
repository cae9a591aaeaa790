"""A learnt forward model, from servo angles to measures, and the search for the nearest face."""

from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats

EFFORT = 0.15
"""Millimetres of error that a servo's whole range is worth; it keeps idle servos at rest."""
_STIFFNESS = 300.0


class Bounds(NamedTuple):
    """The allowed angles of some servos: a box, cut by `matrix @ angles <= bound`."""

    lower: Floats
    upper: Floats
    matrix: Floats
    bound: Floats

    def of(self, servos: list[int]) -> "Bounds":
        """The bounds that involve only `servos`."""
        own = ~np.delete(self.matrix, servos, axis=1).any(axis=1)
        return Bounds(
            self.lower[servos], self.upper[servos], self.matrix[own][:, servos], self.bound[own]
        )


class ForwardModel:
    """One region's measures as a polynomial in its servos' angles, zero at rest.

    Squares, products and cubes are enough for linkages under a skin, and leave little room to
    learn a camera's noise.
    """

    def __init__(self, bounds: Bounds, angles: Floats, measures: Floats, floors: Floats) -> None:
        """Fit `measures` (N, m) at `angles` (N, n). A measure cannot go below its floor."""
        self.bounds = bounds
        self.span = np.maximum(np.maximum(bounds.upper, -bounds.lower), 1e-6)
        count = len(self.span)
        # Each term is a product of three factors; index `count` stands for 1.
        pairs = [(*pair, count) for pair in combinations_with_replacement(range(count + 1), 2)]
        self._terms = np.array(pairs[:-1] + [(servo,) * 3 for servo in range(count)])
        design = self._expand(angles / self.span)
        curved = self._terms[:, 1] < count
        self.coefficients = np.stack(
            [
                _fit(design, column, floor, curved)
                for column, floor in zip(measures.T, floors, strict=True)
            ],
            axis=1,
        )

    def __call__(self, angles: Floats) -> Floats:
        """Measures (N, m), which go below their floors where lips or lids are pressed together."""
        return self._expand(angles / self.span) @ self.coefficients

    def nearest(self, targets: Floats, importance: Floats) -> Floats:
        """The allowed angles (N, n) whose measures are nearest to `targets` (N, m).

        Gauss-Newton steps, with the limits as stiff springs.
        """
        count, bounds = len(self.span), self.bounds
        walls = np.vstack([np.eye(count), -np.eye(count), bounds.matrix * self.span])
        room = np.concatenate([bounds.upper / self.span, -bounds.lower / self.span, bounds.bound])
        springs = _STIFFNESS**2 * np.einsum("wi,wj->wij", walls, walls).reshape(len(walls), -1)
        coefficients = self.coefficients * importance
        slopes = self._slopes(coefficients)
        position = np.zeros((len(targets), count))
        for damping in (3.0, 1.0, 1.0, 0.5, 0.3, 0.3, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1):
            # Beyond the box the polynomial means nothing, so it is linearised at the wall.
            inside = position.clip(-room[count : 2 * count], room[:count])
            terms = self._expand(inside)
            jacobian = (slopes[0] + terms @ slopes[1:]).reshape(len(targets), count, -1)
            miss = (
                targets * importance
                - terms @ coefficients
                + np.einsum("ni,nim->nm", inside, jacobian)
            )
            touching = position @ walls.T > room
            normal = jacobian @ jacobian.swapaxes(1, 2) + (EFFORT**2 + damping) * np.eye(count)
            normal += (touching @ springs).reshape(normal.shape)
            pull = np.einsum("nim,nm->ni", jacobian, miss) + damping * inside
            pull += _STIFFNESS**2 * (touching * room) @ walls
            position = np.linalg.solve(normal, pull[..., None])[..., 0]
        return (position * self.span).clip(bounds.lower, bounds.upper)

    def _expand(self, position: Floats) -> Floats:
        factors = np.hstack([position, np.ones((len(position), 1))])
        first, second, third = self._terms.T
        return factors[:, first] * factors[:, second] * factors[:, third]

    def _slopes(self, coefficients: Floats) -> Floats:
        """The Jacobian as a polynomial: a constant row, then one row for each term."""
        count = len(self.span)
        rows = {tuple(term): row + 1 for row, term in enumerate(self._terms.tolist())}
        slopes = np.zeros((len(rows) + 1, count, coefficients.shape[1]))
        for term, coefficient in zip(self._terms.tolist(), coefficients, strict=True):
            for place, servo in enumerate(term):
                if servo < count:
                    remainder = (*term[:place], *term[place + 1 :], count)
                    slopes[rows.get(remainder, 0), servo] += coefficient
        return slopes.reshape(len(slopes), -1)


def _fit(design: Floats, values: Floats, floor: float, curved: np.ndarray) -> Floats:
    """Least squares that discounts outliers, and samples that may only be resting on the floor.

    NaN values are left out. A constant takes up any bias in the reading of rest, and is dropped.
    """
    known = np.isfinite(values)
    design, values = np.column_stack([design[known], np.ones(known.sum())]), values[known]
    stiffness = np.append(np.where(curved, 1e-5, 1e-8), 1e-8) * max(len(values), 1)
    trust = np.ones(len(values))
    for _ in range(4):
        weighted = design.T * trust
        gram = weighted @ design + np.diag(stiffness)
        coefficients = np.linalg.solve(gram, weighted @ values)
        predicted = design @ coefficients
        miss = np.abs(np.maximum(predicted, floor) - values)
        usual = 2 * np.median(miss) + 1e-3
        trust = usual / np.maximum(miss, usual) * (predicted > floor)
    return coefficients[:-1]

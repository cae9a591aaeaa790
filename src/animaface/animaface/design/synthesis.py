"""The inner loop: Eq. 1 for one linkage, by L-BFGS with exact (complex-step) gradients.

Against the paper, the fit is measured in units of the travel and manipulability in units of the
cranks, so that the weights of Table A.1 have no units; L_amp is summed over the trajectories;
and J'J replaces JJ', whose determinant is zero.
"""

from collections.abc import Mapping

import numpy as np
from scipy.optimize import minimize

from animaface.arrays import Floats
from animaface.design.module import Linked
from animaface.design.settings import settings
from animaface.mechanism.spatial import length

HUMAN = 2.0  # the alpha at which a trajectory has human travel
_FREEDOM = 0.08  # how far a length may stray from its reference, as a share
_PENALTY = 10.0
_CANNOT_CLOSE = 1e3
_STEP = 1e-30


def _positive(values: Floats) -> Floats:
    return values * (values.real > 0)


class Synthesis:
    """The variables are the lengths Phi, as shares of `reference`; then alpha; then Theta."""

    def __init__(self, module: Linked, reference: Mapping[str, float]) -> None:
        self.numbers, self.recipe, self.options = (
            module.numbers,
            module.recipe,
            settings().optimiser,
        )
        self.reference = np.array([reference[name] for name in self.recipe.lengths])
        count = self.options.waypoints
        way = np.linspace(1 / count, 1, count)[:, None, None]
        self.unit = (way * self.recipe.goals / HUMAN)[:, :, None]  # (waypoints, trajectories, 1, g)
        with np.errstate(invalid="ignore"):
            angles = self.recipe.inverse(
                module.linkage, way * self.recipe.goals * module.shares[:, None]
            )
        now = np.array([module.numbers[name] for name in self.recipe.lengths]) / self.reference
        self.shape, self.splits = angles.shape, np.cumsum([len(now), len(module.shares)])
        self.start = np.r_[now, module.shares * HUMAN, np.nan_to_num(angles).ravel()]
        limits = np.array([self.recipe.ranges[name] for name in self.recipe.lengths])
        self.bounds = [
            *(limits / self.reference[:, None]).clip(1 - _FREEDOM, 1 + _FREEDOM),
            *((self.options.alpha_min, share * HUMAN) for share in module.shares),
            *[(-np.pi / 2, np.pi / 2)] * angles.size,
        ]

    def _numbers(self, shares: Floats) -> dict[str, Floats]:
        lengths = zip(self.recipe.lengths, (shares * self.reference).T, strict=True)
        return {**self.numbers, **dict(lengths)}

    def _losses(self, lengths: Floats, alphas: Floats, angles: Floats) -> Floats:
        """Each waypoint's share of the loss, (waypoints, trajectories, probes)."""
        recipe, options = self.recipe, self.options
        linkage = recipe.build(self._numbers(lengths))
        motion = linkage.solve(angles)
        missed = ((recipe.read(linkage, motion) - self.unit * alphas[..., None]) ** 2).sum(-1)
        fit = (missed + recipe.stray(linkage, motion) ** 2) / abs(recipe.goals).max() ** 2
        jacobian = linkage.jacobian(motion).reshape(*angles.shape[:-1], -1, angles.shape[-1])
        volume = np.sqrt(np.linalg.det(jacobian.swapaxes(-1, -2) @ jacobian))
        for crank in linkage.cranks:
            volume = volume / length(crank.tip - crank.pivot)
        normals, offsets = recipe.feasible()
        outside = (_positive(motion.contacts @ normals.T - offsets) ** 2).sum((-2, -1))
        least = np.sin(np.radians(settings().soundness.least_transmission + 4))
        cramped = (_positive(least - linkage.transmission(motion)) ** 2).sum(-1)
        loss = options.amplitude_weight / alphas + options.fit_weight * fit
        loss = loss - options.manipulability_weight * volume / (1 + volume)
        return (loss + _PENALTY * (outside + 10 * cramped)) / options.waypoints

    def loss(self, variables: Floats) -> tuple[float, Floats]:
        """Eq. 1 and its gradient.

        Waypoints are independent given the lengths, so one probe serves all the alphas, and one
        serves each servo's angle at every waypoint.
        """
        lengths, alphas, angles = np.split(variables, self.splits)
        count = len(lengths)
        probes = 1j * _STEP * np.eye(count + 1 + self.shape[-1])
        with np.errstate(invalid="ignore", divide="ignore"):
            losses = self._losses(
                lengths + probes[:, :count],
                alphas[:, None] + probes[:, count],
                angles.reshape(self.shape)[:, :, None] + probes[:, count + 1 :],
            )
        if not np.isfinite(losses).all():
            return _CANNOT_CLOSE, np.zeros_like(variables)
        slopes = losses.imag / _STEP
        by_length, by_alpha = slopes[..., :count].sum((0, 1)), slopes[..., count].sum(0)
        return losses[..., 0].real.sum(), np.r_[
            by_length, by_alpha, slopes[..., count + 1 :].ravel()
        ]

    def result(self, variables: Floats) -> Linked:
        lengths, alphas, _ = np.split(variables, self.splits)
        return Linked.of(self.recipe, self._numbers(lengths), alphas / HUMAN)


def synthesise(module: Linked, reference: Mapping[str, float]) -> Linked:
    """The best lengths near `reference`, and amplitudes up to the module's, at its base pose."""
    problem, options = Synthesis(module, reference), settings().optimiser
    stop = {"ftol": options.lbfgs_tolerance, "gtol": options.lbfgs_tolerance}
    found = minimize(
        problem.loss,
        problem.start,
        jac=True,
        method="L-BFGS-B",
        bounds=problem.bounds,
        options={"maxiter": options.lbfgs_iterations, **stop},
    )
    return problem.result(found.x)

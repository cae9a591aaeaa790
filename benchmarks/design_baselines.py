"""The methods of the paper's Table I and appendix D5. Each goes on from the same first inner loop.

As in the paper, they move only the brows, lips and mouth corners, and look for collisions along
one linkage's trajectories at a time.
"""

import numpy as np
from scipy.optimize import minimize

from animaface.design.collisions import conflicts
from animaface.design.module import Linked, Module
from animaface.design.recipes.base import SHIFT
from animaface.design.refinement import Refinement, contacts_of
from animaface.design.synthesis import Synthesis
from animaface.mechanism.spatial import MIRROR, unit

POSITION_WEIGHT, COLLISION_WEIGHT = 0.01, 1.0
JOINT_EVALUATIONS = 25  # each needs a whole collision test


def no_outer_loop(refinement: Refinement) -> None:
    """The first inner loop is all."""


def paper(refinement: Refinement) -> None:
    """Algorithm 1."""
    for _ in range(refinement.options.outer_iterations):
        found = conflicts(refinement.layout.values(), combined=False)
        troubled = [m for m in refinement.synthesised() if m.faults or _obstacles(m, found)]
        if not troubled:
            return
        for module in troubled:
            move = refinement.base_move(module.name, found)
            decay = refinement.options.decay if move is None else 1.0
            refinement.resolve(module.with_shares(module.shares * decay), move)


def _obstacles(module: Module, found: list) -> set[str]:
    pairs = [{conflict.module, conflict.other} for conflict in found]
    return {
        name for pair in pairs if module.name in pair for name in (pair - {module.name} or pair)
    }


def _centroid(module: Module) -> np.ndarray:
    return np.mean([swept.block.centre[0] for swept in module.swept], axis=0)


def heuristic(refinement: Refinement) -> None:
    """A.52 and A.53: fixed steps away from each obstacle's centroid, and inwards from the skull."""
    layout = refinement.layout
    for _ in range(refinement.options.outer_iterations):
        found, moved = conflicts(layout.values(), combined=False), False
        for module in refinement.synthesised():
            centre = _centroid(module)
            away = {
                "skull": module.anatomy.cavity.centre - centre,
                "mirror": centre - centre * MIRROR,
            }
            pushes = [
                away[name] if name in away else centre - _centroid(layout[name])
                for name in _obstacles(module, found) - {module.name}
            ]
            if pushes:
                refinement.resolve(module, refinement.options.decay * unit(np.array(pushes)).sum(0))
                moved = True
        if not moved:
            return


def joint(refinement: Refinement) -> None:
    """A.48: all linkages' variables and base poses in one L-BFGS.

    The penalty is on penetration depth, which has a gradient; the paper's volume has none.
    """
    layout, margin = refinement.layout, refinement.options.clearance
    problems = [Synthesis(module, module.numbers) for module in refinement.synthesised()]
    starts = [np.r_[np.zeros(3), problem.start] for problem in problems]
    splits = np.cumsum([len(start) for start in starts])[:-1]

    def inner(problem: Synthesis, base: np.ndarray, own: np.ndarray) -> tuple[float, np.ndarray]:
        problem.numbers = {**problem.numbers, **dict(zip(SHIFT, base, strict=True))}
        return problem.loss(own)

    def loss(variables: np.ndarray) -> tuple[float, np.ndarray]:
        total, slopes = 0.0, []
        for problem, chunk in zip(problems, np.split(variables, splits), strict=True):
            base, own = chunk[:3], chunk[3:]
            ahead = np.array([inner(problem, base + step, own)[0] for step in 1e-5 * np.eye(3)])
            value, by_own = inner(problem, base, own)
            module: Linked = problem.result(own)
            layout[module.name] = module
            total += value + POSITION_WEIGHT * base @ base
            slopes.append(np.r_[(ahead - value) / 1e-5 + 2 * POSITION_WEIGHT * base, by_own])
        found = conflicts(layout.values(), combined=False)
        total += COLLISION_WEIGHT * sum((conflict.depth + margin) ** 2 for conflict in found)
        for problem, slope in zip(problems, slopes, strict=True):
            normals, depths = contacts_of(problem.recipe.name, found)
            slope[:3] -= 2 * COLLISION_WEIGHT * (depths + margin) @ normals
        return total, np.concatenate(slopes)

    bounds = [bound for problem in problems for bound in [(-20, 20)] * 3 + problem.bounds]
    options = {"maxfun": JOINT_EVALUATIONS, "maxls": 6, "ftol": refinement.options.lbfgs_tolerance}
    best = minimize(
        loss, np.concatenate(starts), jac=True, method="L-BFGS-B", bounds=bounds, options=options
    )
    loss(best.x)


BASELINES = {
    "no outer loop": no_outer_loop,
    "global joint optimisation": joint,
    "heuristic repulsion": heuristic,
    "the paper's algorithm": paper,
}

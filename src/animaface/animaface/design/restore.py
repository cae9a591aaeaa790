"""The inverse of `plan`: a stored head's layout, from which its parts can be made again."""

import numpy as np

from animaface.arrays import Floats
from animaface.design.anatomy import Anatomy
from animaface.design.module import Layout, Linked, fixed_modules
from animaface.design.recipes import recipes
from animaface.design.recipes.base import Recipe
from animaface.errors import AnimafaceError
from animaface.mechanism import Mechanism
from animaface.mechanism.assembly import LinkagePlan

_SHARES = np.linspace(1, 0.5, 251)
_ROUNDING = 1e-4  # radians
_DRIFT = 0.5  # millimetres by which storing the skin can move what is measured from it


def _shares(recipe: Recipe, plan: LinkagePlan, mechanism: Mechanism) -> Floats:
    """How much of each trajectory the stored limits allow."""
    with np.errstate(invalid="ignore"):
        own = recipe.inverse(plan.build(), recipe.goals * _SHARES[:, None, None])
    angles = np.zeros((*own.shape[:-1], len(mechanism.names)))
    angles[..., [mechanism.names.index(name) for name in plan.actuators]] = own
    matrix, bound = mechanism.inequalities
    allowed = (angles @ matrix.T <= bound + _ROUNDING).all(-1)
    return _SHARES[allowed.argmax(0)]


def restored_layout(mechanism: Mechanism, anatomy: Anatomy) -> Layout:
    """The stored linkages in their head, with the parts and servos of the present settings."""
    plans = {plan.name: plan for plan in mechanism.plan.linkages}
    stored = np.array(
        [mechanism.neck.pivot, plans["jaw"].points["hinge"], plans["eye_yaw_left"].points["hinge"]]
    )
    if abs(stored - [anatomy.neck_pivot, anatomy.jaw_hinge, anatomy.eye.centre]).max() > _DRIFT:
        raise AnimafaceError(
            "the skin, or config/design.yaml, is not what this mechanism was designed for; "
            "restore it, or design the head again"
        )
    anatomy.neck_pivot, anatomy.jaw_hinge = stored[:2]
    layout: Layout = {}
    for recipe in recipes(anatomy):
        plan = plans[recipe.name + "_left" * recipe.paired]
        shares = _shares(recipe, plan, mechanism)
        layout[recipe.name] = Linked.around(recipe, plan.build(), {}, shares)
    return layout | fixed_modules(anatomy)

"""From a layout to the stored mechanism: both sides' linkages, and every limit."""

from dataclasses import replace

import numpy as np
from scipy.spatial import ConvexHull

from animaface.arrays import Floats
from animaface.design.module import Layout, Linked, linked
from animaface.design.parts.neck import neck_plan, stepper_corners
from animaface.design.settings import Servo, Stepper, settings
from animaface.mechanism.actuators import Actuator, Coupling
from animaface.mechanism.assembly import LinkagePlan, MechanismPlan
from animaface.mechanism.linkages import KINDS
from animaface.mechanism.neck import STEPPERS, NeckPlan
from animaface.mechanism.vectors import as_stored, mirrored

_DIGITS = 6


def _actuator(name: str, region: str, angles: Floats, motor: Servo | Stepper) -> Actuator:
    lower, upper = (float(limit(0.0, *angles.round(_DIGITS))) for limit in (min, max))
    speeds = np.radians([motor.max_speed, motor.max_acceleration]).round(2).tolist()
    return Actuator(name, region, lower, upper, *speeds)


def _coupling(names: tuple[str, ...], angles: Floats) -> Coupling:
    points = np.vstack([angles, np.zeros(2)]).round(_DIGITS)
    corners = points[ConvexHull(points).vertices].tolist()
    return Coupling((names[0], names[1]), tuple((a, b) for a, b in corners))


def _ends(module: Linked) -> Floats:
    """The servo angles at the end of each trajectory; rest where the linkage cannot get there."""
    ends = np.nan_to_num(module.sweep.motion.angles[1 : len(module.shares) + 1])
    return ends if module.closes else ends + 1e-3 * np.eye(*ends.shape)


def _lid_corners(upper: Linked, lower: Linked) -> Floats:
    """The two lids' angles, bounded by a straight line on the safe side of where they meet."""
    (shut, wide), (squint, dropped) = _ends(upper)[:, 0], _ends(lower)[:, 0]
    turns = np.linspace(0.1, 1, 10) * lower.recipe.goals[0, 0]
    met = upper.linkage.inverse(upper.recipe.goals[0, 0] - turns)[:, 0]
    slope = np.nan_to_num(((met - shut) / lower.linkage.inverse(turns)[:, 0]).min())
    return np.array(
        [
            [shut, 0],
            [shut + slope * squint, squint],
            [wide, squint],
            [wide, dropped],
            [shut, dropped],
        ]
    )


def _neck(plan: NeckPlan, scale: float) -> tuple[tuple[Actuator, ...], Coupling]:
    angles, motor = stepper_corners(plan), settings().stepper.carrying(scale)
    steppers = tuple(
        _actuator(name, "neck", angles[:, i], motor) for i, name in enumerate(STEPPERS)
    )
    return steppers, _coupling(STEPPERS[1:], angles[:, 1:])


def mechanism_plan(layout: Layout) -> MechanismPlan:
    """What `head.yaml` stores of a layout."""
    kinds = {kind: name for name, kind in KINDS.items()}
    modules = {module.name: module for module in linked(layout)}
    servos, couplings, linkages = [], [], []
    for module in modules.values():
        recipe = module.recipe
        for side in ("_left", "_right") if module.paired else ("",):
            linkage, ends = module.linkage, _ends(module)
            if side == "_right":
                linkage = mirrored(linkage)
            if module.name + side == "eye_yaw_right":  # both eyes turn left for a positive angle
                crank = replace(linkage.crank, axis=-linkage.crank.axis)
                linkage, ends = replace(linkage, crank=crank), -ends
            names = tuple(name + side for name in recipe.actuators)
            servos += [
                _actuator(name, recipe.region, ends[:, i], settings().servo)
                for i, name in enumerate(names)
            ]
            couplings += [_coupling(names, ends)] if len(names) == 2 else []
            plan = LinkagePlan(
                module.name + side,
                kinds[type(linkage)],
                names,
                as_stored(linkage),
                contacts=tuple(name + side for name in recipe.contacts),
                on_jaw=recipe.carrier == "jaw",
                base=recipe.base and recipe.base + side,
            )
            linkages.append(plan)
    lids = _lid_corners(modules["lid_upper"], modules["lid_lower"])
    couplings += [
        _coupling((f"lid_upper_{side}", f"lid_lower_{side}"), lids) for side in ("left", "right")
    ]
    anatomy = layout["neck"].anatomy
    neck = neck_plan(anatomy.neck_pivot)
    steppers, tilt = _neck(neck, anatomy.scale)
    return MechanismPlan(tuple(servos), steppers, (*couplings, tilt), tuple(linkages), neck)

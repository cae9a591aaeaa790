"""A head for MuJoCo, in metres, with its loops closed and a position actuator on each motor.

Parts do not collide: MuJoCo would test their convex hulls, and the design has checked the parts.
"""

from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np

from animaface.design.parts.neck import SPRING
from animaface.head import Head, Solid
from animaface.kit.mass import body_inertias, loads
from animaface.kit.neck_load import SPRING_BODIES, Spring, neck_load
from animaface.kit.urdf import MESHES, joint_limits
from animaface.kit.xml_tree import add, as_text
from animaface.mechanism.tree import ROOT, Body, Tree

MJCF_FILE = "head.xml"
_STEP = 0.001
# kg m². These keep the solver well scaled at this step; they are no measurements.
_ARMATURE = {"servo": 2e-4, "stepper": 1e-3, "passive": 1e-6}
_SLIDE_ARMATURE = 0.002
# Radians of error at which a motor gives its whole torque; a stepper's is one full step.
_STIFF_WITHIN = {"servo": np.radians(5), "stepper": np.radians(1.8)}
_DAMPING_SECONDS = 0.03


def write_mjcf(head: Head, solids: Sequence[Solid], folder: Path) -> None:
    """Write `head.xml`, which uses the `meshes/` that `write_urdf` puts in the same folder."""
    mechanism, model = head.mechanism, Element("mujoco", model="animaface")
    tree = Tree(mechanism)
    add(model, "compiler", angle="radian", meshdir=MESHES)
    add(model, "option", timestep=_STEP, integrator="implicitfast")
    add(add(model, "visual"), "global", azimuth=210, elevation=-10)
    defaults = add(model, "default")
    add(defaults, "mesh", scale=[1e-3] * 3)
    add(defaults, "geom", type="mesh", contype=0, conaffinity=0)
    add(defaults, "equality", solref=[2 * _STEP, 1], solimp=[0.9999, 0.9999, 0.001])
    assets, world = add(model, "asset"), add(model, "worldbody")
    add(world, "light", pos=[1, 0.5, 1], dir=[-1, -0.5, -1], directional="true")

    kinds = {motor.name: "servo" for motor in mechanism.servos}
    kinds |= {motor.name: "stepper" for motor in mechanism.steppers}
    limits, inertias = joint_limits(head, tree), body_inertias(head, solids)
    base = Body(ROOT, "", np.zeros(3), ())
    elements, origins = {"": world}, {"": base.origin}
    for body in (base, *tree.bodies):
        offset, inertia = body.origin - origins[body.parent], inertias[body.name]
        element = add(elements[body.parent], "body", name=body.name, pos=offset / 1000)
        elements[body.name], origins[body.name] = element, body.origin
        add(
            element,
            "inertial",
            pos=(inertia.centre - body.origin) / 1000,
            mass=inertia.grams / 1000,
            fullinertia=inertia.tensor[[0, 1, 2, 0, 0, 1], [0, 1, 2, 1, 2, 2]] * 1e-9,
        )
        for name, axis, slides in body.joints:
            armature = _SLIDE_ARMATURE if slides else _ARMATURE[kinds.get(name, "passive")]
            kind = "slide" if slides else "hinge"
            span = limits[name][:2]
            add(element, "joint", name=name, type=kind, axis=axis, range=span, armature=armature)
    for name, index, _, _, colour in solids:
        carrier = mechanism.body_names[index]
        add(assets, "mesh", name=name, file=f"{name}.stl")
        at = -origins[carrier] / 1000
        add(elements[carrier], "geom", name=name, mesh=name, pos=at, rgba=[*colour, 1])
    _add_spring(model, elements, neck_load(head, solids).spring)

    loops, motors = add(model, "equality"), add(model, "actuator")
    for one, other, point in tree.cuts:
        add(loops, "connect", body1=one, body2=other, anchor=(point - origins[one]) / 1000)
    for name, kind in kinds.items():
        lower, upper, torque, _ = limits[name]
        stiffness = torque / _STIFF_WITHIN[kind]
        gains = {"kp": stiffness, "kv": stiffness * _DAMPING_SECONDS}
        ranges = {"ctrlrange": [lower, upper], "forcerange": [-torque, torque]}
        add(motors, "position", name=name, joint=name, **gains, **ranges)
    (folder / MJCF_FILE).write_text(as_text(model), encoding="utf-8")


def _add_spring(model: Element, bodies: dict[str, Element], spring: Spring) -> None:
    """Both its bodies have their origin at the neck's pivot."""
    rate = loads().spring_rate
    slack = (spring.lengths[1] - spring.tension / rate) / 1000
    coil = add(add(model, "tendon"), "spatial", stiffness=rate * 1000, springlength=[0, slack])
    for body, eye in zip(SPRING_BODIES, SPRING, strict=True):
        add(bodies[body], "site", name=f"spring_{body}", pos=eye / 1000, size=0.001)
        add(coil, "site", site=f"spring_{body}")

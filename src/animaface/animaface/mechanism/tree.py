"""The mechanism as a tree of one-axis joints, for formats and tools that cannot close loops.

Each loop is cut at a rod's far end. A rod hangs from its crank by two joints, `_swing` about the
crank's axis and `_tilt` out of the crank's plane; its idle spin is left out, as in `Crank.rod`.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.mechanism.assembly import SIDES, LinkagePlan, Mechanism
from animaface.mechanism.linkages import Crank, FiveBar, FourBar
from animaface.mechanism.spatial import X, Y, Z, cross, dot, length, unit
from animaface.mechanism.vectors import flatten

ROOT = "neck_base"


class Joint(NamedTuple):
    """A turn about `axis` in radians, or a slide along it in metres, as ROS has it."""

    name: str
    axis: Floats
    slides: bool = False


class Body(NamedTuple):
    """One of `Mechanism.body_names`, hung from its parent by joints that all pass `origin`."""

    name: str
    parent: str
    origin: Floats
    joints: tuple[Joint, ...]


class Cut(NamedTuple):
    """Where a loop was opened: a point that two bodies share."""

    body: str
    other: str
    point: Floats


class _Rods:
    """The swing and tilt of many links that hang from cranks."""

    def __init__(self, axes: Floats, rests: Floats) -> None:
        sideways = unit(cross(axes, rests))
        self._frames = np.stack([cross(sideways, axes), sideways, axes], axis=1)
        self._lengths = length(rests)
        self._rest_tilts = np.arcsin(dot(axes, rests) / self._lengths)

    def angles(self, spans: Floats, crank_angles: Floats) -> list[Floats]:
        """Swings and tilts (n,) for the vectors (n, 3) from each tip to its link's far end."""
        x, y, z = (self._frames @ spans[..., None])[..., 0].T
        tilts = np.arcsin(z / self._lengths) - self._rest_tilts
        return [np.arctan2(y, x) - crank_angles, tilts]


class Tree:
    """Bodies, parents first, and the positions of the passive joints between them."""

    def __init__(self, mechanism: Mechanism) -> None:
        self.mechanism = mechanism
        self.bodies: list[Body] = []
        self.cuts: list[Cut] = []
        self._hung: dict[str, tuple[str, Floats, Floats]] = {}  # by actuator: link, axis, span
        self._add_neck()
        plans = mechanism.plan.linkages
        for plan in sorted(plans, key=lambda plan: plan.on_jaw or bool(plan.base)):
            self._add_linkage(plan)
        self._index()

    def face(self, angles: Floats) -> Floats:
        """The positions of `face_joints` at one pose of the servos."""
        spans, outputs = [], []
        for group, motion, _ in self.mechanism.solve(angles):
            spans += [end - tip for tip, end in zip(motion.tips, motion.joints, strict=True)]
            if group.plans[0].kind != "five_bar":
                outputs.append(motion.turn)
            if group.plans[0].kind == "six_bar":
                shift = motion.joints[1] - group.linkage.outer_joint
                outputs.append((self._guides @ shift[..., None]).ravel() / 1000)
        swings, tilts = self._face_rods.angles(np.concatenate(spans), angles[self._cranks])
        return np.concatenate([*outputs, swings, tilts[self._tilting]])

    def neck(self, steppers: Floats) -> Floats:
        """The positions of `neck_joints` at one pose of the steppers."""
        neck = self.mechanism.neck
        tilt = neck.forward(steppers)[1:]
        spans = neck.balls(*tilt) - neck.cranks.at(steppers[1:])
        return np.concatenate([tilt, *self._neck_rods.angles(spans, steppers[1:])])

    def _index(self) -> None:
        """Name the numbers of `face` and `neck`, in their order."""
        mechanism, bodies = self.mechanism, {body.name: body for body in self.bodies}
        names, cranks = list[str](), list[int]()
        for group, _, _ in mechanism.solve(np.zeros(len(mechanism.servos))):
            cranks += group.servos.T.ravel().tolist()
            joints = [bodies[plan.name].joints for plan in group.plans]
            if group.plans[0].kind != "five_bar":
                names += [each[-1].name for each in joints]
            if group.plans[0].kind == "six_bar":
                names += [slide.name for each in joints for slide in each[:2]]
                self._guides = np.array([[slide.axis for slide in each[:2]] for each in joints])
        self._cranks = np.array(cranks)

        def rods(actuators: Sequence[str]) -> tuple[_Rods, list[str], np.ndarray]:
            links, axes, spans = zip(*(self._hung[name] for name in actuators), strict=True)
            joints = [bodies[link].joints for link in links]
            named = [each[i].name for i in (0, 1) for each in joints if each[i:]]
            tilting = np.array([len(each) > 1 for each in joints])
            return _Rods(np.array(axes), np.array(spans)), named, tilting

        self._face_rods, named, self._tilting = rods([mechanism.names[i] for i in cranks])
        self.face_joints = names + named
        self._neck_rods, named, _ = rods(mechanism.names[-2:])
        self.neck_joints = ["neck_pitch", "neck_roll", *named]

    def _add_drive(
        self, actuator: str, crank: Crank, bodies: Sequence[str], end: Floats, *, pinned: bool
    ) -> None:
        """A crank and the link from its tip to `end`. `bodies` are the carrier, crank and link."""
        carrier, arm, link = bodies
        span = end - crank.tip
        joints = [Joint(f"{link}_swing", crank.axis)]
        if not pinned:
            joints.append(Joint(f"{link}_tilt", unit(cross(span, crank.axis))))
        self.bodies.append(Body(arm, carrier, crank.pivot, (Joint(actuator, crank.axis),)))
        self.bodies.append(Body(link, arm, crank.tip, tuple(joints)))
        self._hung[actuator] = link, crank.axis, span

    def _add_neck(self) -> None:
        neck = self.mechanism.neck
        self.bodies += [
            Body("neck_stage", ROOT, neck.pivot, (Joint("neck_yaw", Z),)),
            Body("neck_cross", "neck_stage", neck.pivot, (Joint("neck_pitch", Y),)),
            Body("head", "neck_cross", neck.pivot, (Joint("neck_roll", X),)),
        ]
        for index, name in enumerate(f"neck_{side}" for side in SIDES):
            crank = Crank(*(vector[index] for vector in flatten(neck.cranks).values()))
            bodies = "neck_stage", f"{name}_crank", f"{name}_rod"
            self._add_drive(name, crank, bodies, neck.joints[index], pinned=False)
            self.cuts.append(Cut(bodies[2], "head", neck.joints[index]))

    def _add_linkage(self, plan: LinkagePlan) -> None:
        linkage, name, carrier = plan.build(), plan.name, "jaw" if plan.on_jaw else "head"
        if isinstance(linkage, FourBar):
            hinge = Joint(f"{name}_hinge", linkage.hinge_axis)
            self.bodies.append(Body(name, plan.base or carrier, linkage.hinge, (hinge,)))
            drives = [("_crank", "_rod", linkage.joint, False)]
        elif isinstance(linkage, FiveBar):
            drives = [
                ("_front_crank", "_coupler", linkage.elbow, True),
                ("_back_crank", "", linkage.elbow, True),
            ]
        else:
            along = unit(linkage.outer_joint - linkage.inner_joint)
            guide = (
                Joint(f"{name}_along", along, slides=True),
                Joint(f"{name}_across", unit(cross(linkage.normal, along)), slides=True),
                Joint(f"{name}_turn", linkage.normal),
            )
            self.bodies.append(Body(name, carrier, linkage.outer_joint, guide))
            drives = [
                ("_inner_crank", "_inner_rod", linkage.inner_joint, False),
                ("_outer_crank", "_outer_rod", linkage.outer_joint, True),
            ]
        for actuator, crank, drive in zip(plan.actuators, linkage.cranks, drives, strict=True):
            arm, link, end, pinned = drive
            bodies = carrier, name + arm, name + link
            self._add_drive(actuator, crank, bodies, end, pinned=pinned)
            if link:
                self.cuts.append(Cut(name + link, name, end))

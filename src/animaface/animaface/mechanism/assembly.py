"""A head's whole mechanism: what is stored of it, and its kinematics."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.mechanism import neck
from animaface.mechanism.actuators import Actuator, Coupling, Limits
from animaface.mechanism.linkages import KINDS, Kind, Motion
from animaface.mechanism.neck import Neck, NeckPlan
from animaface.mechanism.spatial import Y, cross, dot, hinged, rotate
from animaface.mechanism.vectors import Vector, stacked, unflatten
from animaface.storage import Record

SIDES = ("left", "right")


class LinkagePlan(Record, frozen=True, omit_defaults=True):
    """One linkage at rest. `points` are the fields of its class in `linkages`."""

    name: str
    kind: Kind
    actuators: tuple[str, ...]
    points: dict[str, Vector]
    contacts: tuple[str, ...] = ()  # the skin landmarks that it moves
    on_jaw: bool = False
    base: str = ""  # a four-bar whose rocker carries this one's hinge

    def build(self) -> Any:
        """The linkage itself."""
        kind: Any = KINDS[self.kind]
        return unflatten(kind, {key: np.array(v) for key, v in self.points.items()})


class MechanismPlan(Record, frozen=True):
    """The mechanism as `head.yaml` stores it."""

    servos: tuple[Actuator, ...]
    steppers: tuple[Actuator, ...]
    couplings: tuple[Coupling, ...]
    linkages: tuple[LinkagePlan, ...]
    neck: NeckPlan


class Face(NamedTuple):
    """What the servos do to the face, in the head's frame. Sides run left, right."""

    contacts: Floats  # (..., points, 3) mm, in the order of `Mechanism.contact_names`
    lids: Floats  # (..., side, upper or lower) radians about +y: the upper lid closes positively
    gaze: Floats  # (..., side, yaw or pitch): the eyeball turns by Rz(yaw) Ry(pitch)
    jaw: Floats  # (...) radians about +y, opening positively


class _Group(NamedTuple):
    """Linkages of one kind, solved together."""

    plans: list[LinkagePlan]
    linkage: Any
    servos: np.ndarray  # (linkages, cranks)
    bases: list[int]  # among the first group


class Mechanism:
    """Kinematics and limits of all actuators. Angles are radians from rest, on the last axis."""

    def __init__(self, plan: MechanismPlan) -> None:
        self.plan, self.servos, self.steppers = plan, plan.servos, plan.steppers
        self.actuators = plan.servos + plan.steppers
        self.names = tuple(actuator.name for actuator in self.actuators)
        self._limits = Limits(self.actuators, plan.couplings)
        self.lower, self.upper = self._limits.lower, self._limits.upper
        self.inequalities = self._limits.matrix, self._limits.bound
        in_neck = [c for c in plan.couplings if c.actuators[0] in neck.STEPPERS]
        self._servo_limits = Limits(plan.servos, [c for c in plan.couplings if c not in in_neck])
        self.contact_names = tuple(name for p in plan.linkages for name in p.contacts)
        try:
            self.neck = Neck(plan.neck, Limits(plan.steppers, in_neck))
            self._index()
        except (KeyError, ValueError, IndexError) as error:
            raise AnimafaceError(
                f"a linkage is incomplete ({error}); design the head again"
            ) from error

    def _index(self) -> None:
        plans = self.plan.linkages
        first = [p for p in plans if p.kind == "four_bar" and not p.base]
        rest = [[p for p in plans if p.kind == kind and p not in first] for kind in KINDS]
        rockers = [p.name for p in first]
        self._groups = [
            _Group(
                group,
                stacked([p.build() for p in group]),
                np.array([[self.names.index(name) for name in p.actuators] for p in group]),
                [rockers.index(p.base) for p in group if p.base],
            )
            for group in (first, *rest)
            if group
        ]
        solved = [p for group in self._groups for p in group.plans]
        order = [p.name for p in solved]
        bodies = [(p, p.name + body) for p in solved for body in KINDS[p.kind].BODIES]
        self.body_names = (*neck.BODIES, *(name for _, name in bodies))
        self._jaw_bodies = [i for i, (p, _) in enumerate(bodies) if p.on_jaw]
        self._jaw_body = [name for _, name in bodies].index("jaw")
        points = [name for p in solved for name in p.contacts or [""]]
        self._contacts = [points.index(name) for name in self.contact_names]
        riding = [name for p in plans if p.on_jaw for name in p.contacts]
        self._on_jaw = np.isin(self.contact_names, riding)
        self._jaw = order.index("jaw")
        self.jaw_pivot = np.array(solved[self._jaw].points["hinge"]) * [1, 0, 1]
        # Lids, gaze and jaw, as the linkage that turns each and the sign of its hinge's axis.
        turned = [(f"lid_{lid}_{side}", 1) for side in SIDES for lid in ("upper", "lower")]
        turned += [(f"eye_{m}_{side}", a) for side in SIDES for m, a in (("yaw", 2), ("pitch", 1))]
        turned += [("jaw", 1)]
        self._turns = [order.index(name) for name, _ in turned]
        self._signs = np.sign([solved[order.index(n)].points["hinge_axis"][a] for n, a in turned])

    def limit(self, angles: Floats) -> Floats:
        """The nearest allowed angles, of all actuators or of the servos alone. NaN means rest."""
        angles = np.asarray(angles, float)
        whole = angles.shape[-1] == len(self.actuators)
        return (self._limits if whole else self._servo_limits).project(angles)

    def solve(self, angles: Floats) -> Iterator[tuple[_Group, Motion, tuple[Floats, ...]]]:
        """Each group of like linkages, its motion, and the `base` argument of its methods."""
        angles = np.asarray(angles, float)
        first = self._groups[0]
        motion = first.linkage.solve(angles[..., first.servos])
        yield first, motion, ()
        for group in self._groups[1:]:
            base: tuple[Floats, ...] = ()
            if index := group.bases:
                hinge, axis = first.linkage.hinge[index], first.linkage.hinge_axis[index]
                base = (hinged(hinge, axis, motion.turn[..., index]),)
            yield group, group.linkage.solve(angles[..., group.servos], *base), base

    def forward(self, servo_angles: Floats) -> Face:
        """The face that these servo angles (..., n) make."""
        return self._face([motion for _, motion, _ in self.solve(servo_angles)])

    def _face(self, motions: list[Motion]) -> Face:
        batch = motions[0].turn.shape[:-1]
        turns = np.concatenate([motion.turn for motion in motions], axis=-1)
        points = np.concatenate([m.contacts.reshape(*batch, -1, 3) for m in motions], axis=-2)
        contacts, pivot = points[..., self._contacts, :], self.jaw_pivot
        turns = turns[..., self._turns] * self._signs
        riding = contacts[..., self._on_jaw, :]
        contacts[..., self._on_jaw, :] = pivot + rotate(riding - pivot, Y, turns[..., 8:])
        lids, gaze = turns[..., :4].reshape(*batch, 2, 2), turns[..., 4:8].reshape(*batch, 2, 2)
        return Face(contacts, lids, gaze, turns[..., 8])

    def jacobian(self, servo_angles: Floats) -> Face:
        """The derivatives of `forward`: each field gains a last axis, over the servos."""
        batch, count = np.shape(servo_angles)[:-1], len(self.servos)
        first, points = self._groups[0].linkage, []
        turns: list[Floats] = []
        for group, motion, base in self.solve(servo_angles):
            spread = np.eye(count)[group.servos]
            linkage, rates = group.linkage, np.zeros((*motion.turn.shape, count))
            if hasattr(linkage, "ratio"):
                rates = linkage.ratio(motion, *base)[..., None] * spread[:, 0]
            if index := group.bases:
                (tip,), (joint,) = motion.tips, motion.joints
                drag = cross(first.hinge_axis[index], joint - first.hinge[index])
                ratio = dot(joint - tip, drag) / dot(joint - tip, linkage.velocity(joint, *base))
                rates -= ratio[..., None] * turns[0][..., index, :]
            turns.append(rates)
            moves = linkage.jacobian(motion, *base) @ spread[:, None]
            points.append(moves.reshape(*batch, -1, 3, count))
        rates = np.concatenate(turns, axis=-2)[..., self._turns, :] * self._signs[:, None]
        contacts, jaw = np.concatenate(points, axis=-3)[..., self._contacts, :, :], rates[..., 8, :]
        face = self.forward(servo_angles)
        turn = hinged(self.jaw_pivot, Y, face.jaw)[..., None, :3, :3]
        swing = cross(Y, face.contacts[..., self._on_jaw, :] - self.jaw_pivot)
        riding = turn @ contacts[..., self._on_jaw, :, :]
        contacts[..., self._on_jaw, :, :] = riding + swing[..., None] * jaw[..., None, None, :]
        shape = (*batch, 2, 2, count)
        return Face(
            contacts, rates[..., :4, :].reshape(shape), rates[..., 4:8, :].reshape(shape), jaw
        )

    def transforms(self, angles: Floats) -> Floats:
        """Transforms (..., bodies, 4, 4) from rest, for `body_names` at all actuators' angles."""
        return self.pose(angles)[1]

    def pose(self, angles: Floats) -> tuple[Face, Floats]:
        """`forward` and `transforms` together, solving each linkage once."""
        angles = np.asarray(angles, float)
        groups = list(self.solve(angles))
        solved = [group.linkage.bodies(motion, *base) for group, motion, base in groups]
        bodies = np.concatenate([b.reshape(*angles.shape[:-1], -1, 4, 4) for b in solved], axis=-3)
        jaw = bodies[..., self._jaw_body, None, :, :]
        bodies[..., self._jaw_bodies, :, :] = jaw @ bodies[..., self._jaw_bodies, :, :]
        below = self.neck.bodies(angles[..., len(self.servos) :])
        transforms = np.concatenate([below, below[..., :1, :, :] @ bodies], axis=-3)
        return self._face([motion for _, motion, _ in groups]), transforms

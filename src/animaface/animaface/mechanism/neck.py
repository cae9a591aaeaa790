"""The neck of appendix C5: a yaw stage carrying a universal joint that two cranks tilt.

The head's rotation is Rz(yaw) Ry(pitch) Rx(roll) about the pivot, the order of the physical joints.
(A.33 puts yaw last, which is wrong for a motor in the base.)
"""

import numpy as np

from animaface.arrays import Floats
from animaface.mechanism.actuators import Limits
from animaface.mechanism.linkages import Crank
from animaface.mechanism.spatial import MIRROR, X, Y, Z, angle_about, cross, dot, hinged, stack
from animaface.mechanism.vectors import Vector, mirrored, stacked, unflatten
from animaface.storage import Record

STEPPERS = ("neck_yaw", "neck_left", "neck_right")
BODIES = (
    *("head", "neck_base", "neck_stage", "neck_cross"),
    *("neck_left_crank", "neck_right_crank", "neck_left_rod", "neck_right_rod"),
)
_NEWTON_STEPS = 12


class NeckPlan(Record, frozen=True):
    """The left chain at rest, in the head's frame; the right one mirrors it."""

    pivot: Vector
    crank: dict[str, Vector]
    joint: Vector  # the rod's ball on the head's platform
    reach: Vector  # the largest yaw, pitch and roll, in radians


class Neck:
    """Converts between head angles (yaw, pitch, roll) and the angles of `STEPPERS`."""

    def __init__(self, plan: NeckPlan, limits: Limits | None = None) -> None:
        self.pivot, self.reach = np.array(plan.pivot), np.array(plan.reach)
        left = unflatten(Crank, {key: np.array(value) for key, value in plan.crank.items()})
        self.cranks = stacked([left, mirrored(left)])
        self.joints = np.array([plan.joint, plan.joint * MIRROR])
        self._limits = limits
        # Tilt by the cranks' angles at rest, which gives Newton's method its start.
        self._gearing: Floats = np.zeros((2, 2))
        self._gearing = self.jacobian(np.zeros(3))[1:, 1:]

    def inverse(self, yaw_pitch_roll: Floats, previous: Floats | None = None) -> Floats:
        """Stepper angles (..., 3) for a head pose, or for the nearest pose within reach (A.42).

        Of each crank's two solutions, the one within its limits and nearest to `previous` is taken.
        """
        pose = np.nan_to_num(np.asarray(yaw_pitch_roll, float)).clip(-self.reach, self.reach)
        joints = self.balls(pose[..., 1], pose[..., 2])
        cranks = self.cranks
        angles = cranks.angle_for(self.joints, joints)
        if self._limits is None:
            return np.concatenate([pose[..., :1], angles], axis=-1)
        if previous is not None:
            towards = angle_about(cranks.axis, cranks.tip - cranks.pivot, joints - cranks.pivot)
            other = (2 * towards - angles + np.pi) % (2 * np.pi) - np.pi
            allowed = (other >= self._limits.lower[1:]) & (other <= self._limits.upper[1:])
            last = np.asarray(previous)[..., 1:]
            angles = np.where(allowed & (abs(other - last) < abs(angles - last)), other, angles)
        return self._limits.project(np.concatenate([pose[..., :1], angles], axis=-1))

    def forward(self, steppers: Floats) -> Floats:
        """Yaw, pitch and roll (..., 3), by Newton's method on the two rods' lengths."""
        steppers = np.asarray(steppers, float)
        tips = self.cranks.at(steppers[..., 1:])
        squared = ((self.joints - self.cranks.tip) ** 2).sum(-1)
        tilt = steppers[..., 1:] @ self._gearing.T
        for _ in range(_NEWTON_STEPS):
            joints = self.balls(tilt[..., 0], tilt[..., 1])
            error = (dot(joints - tips, joints - tips) - squared) / 2
            if not np.any(abs(error) > 1e-6):
                break
            tilt -= np.linalg.solve(self._by_tilt(tilt, joints, tips), error[..., None])[..., 0]
        return np.concatenate([steppers[..., :1], tilt], axis=-1)

    def jacobian(self, steppers: Floats) -> Floats:
        """The derivative (..., 3, 3) of yaw, pitch and roll by the stepper angles."""
        tilt, tips = self.forward(steppers)[..., 1:], self.cranks.at(steppers[..., 1:])
        joints = self.balls(tilt[..., 0], tilt[..., 1])
        pushes = dot(joints - tips, self.cranks.velocity(tips))
        result = np.zeros((*steppers.shape, 3))
        result[..., 0, 0] = 1.0
        result[..., 1:, 1:] = (
            np.linalg.inv(self._by_tilt(tilt, joints, tips)) * pushes[..., None, :]
        )
        return result

    def bodies(self, steppers: Floats) -> Floats:
        """The transforms (..., 8, 4, 4) of `BODIES`, in the frame of the base."""
        pose = self.forward(steppers)
        turns = hinged(self.pivot, np.array([Z, Y, X]), pose)
        stage, pitch = turns[..., :1, :, :], turns[..., 1:2, :, :]
        head = pitch @ turns[..., 2:, :, :]
        joints = (self.joints @ head[..., 0, :3, :3].swapaxes(-1, -2)) + head[..., :3, 3]
        cranks = hinged(self.cranks.pivot, self.cranks.axis, steppers[..., 1:])
        rods = self.cranks.rod(self.cranks.at(steppers[..., 1:]), self.joints, joints)
        base = np.broadcast_to(np.eye(4), stage.shape)
        carried = stage @ np.concatenate([pitch, cranks, rods], axis=-3)
        return np.concatenate([stage @ head, base, stage, carried], axis=-3)

    def balls(self, pitch: Floats, roll: Floats) -> Floats:
        """Where the rods meet the tilted head (..., 2, 3), in the frame of the yaw stage."""
        x, y, z = (self.joints - self.pivot).T
        cos, sin = np.cos(roll)[..., None], np.sin(roll)[..., None]
        y, z = y * cos - z * sin, y * sin + z * cos
        cos, sin = np.cos(pitch)[..., None], np.sin(pitch)[..., None]
        return self.pivot + stack([x * cos + z * sin, y, z * cos - x * sin], -1)

    def _by_tilt(self, tilt: Floats, joints: Floats, tips: Floats) -> Floats:
        """Each rod's moment about the pitch and roll axes, (..., rod, axis)."""
        moments = cross(joints - self.pivot, joints - tips)
        pitch = tilt[..., :1]
        about_roll = moments[..., 0] * np.cos(pitch) - moments[..., 2] * np.sin(pitch)
        return stack([moments[..., 1], about_roll], -1)

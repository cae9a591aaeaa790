"""From where a camera sees the partner to where the robot should look."""

import math
from collections import deque
from collections.abc import Sequence

import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError, unknown_name
from animaface.rates import FRAME_RATE
from animaface.rig import Rig

# The body that carries a moving camera, and which side of the nose its position counts from.
_CARRIERS = {
    "head": ("head", 0),
    "left_eye": ("eye_pitch_left", 1),
    "right_eye": ("eye_pitch_right", -1),
}
MOUNTS = ("fixed", *_CARRIERS)
TURN_SPEED = 1.5  # rad/s: a new face draws the gaze over, rather than snapping it
_SMOOTHING_SECONDS = 0.08
_LONGEST_STEP = 0.1


class Gaze:
    """Gives the mixer its target; the mixer turns the eyes first and then the neck."""

    def __init__(self, rig: Rig, mount: str, position: Sequence[float], pitch: float) -> None:
        """The camera is `position` mm from its eye or between both, and `pitch` degrees down."""
        if mount not in MOUNTS:
            raise unknown_name("camera mount", mount, MOUNTS)
        if len(position) != 3 or not np.isfinite([*position, pitch]).all():
            raise AnimafaceError("camera_position needs three numbers, and camera_pitch one")
        sine, cosine = math.sin(math.radians(pitch)), math.cos(math.radians(pitch))
        self._rotation = np.array([[cosine, 0, sine], [0, 1, 0], [-sine, 0, cosine]])
        self._position = np.array(position, float)
        self._carrier = None
        if mount != "fixed":
            if rig.head is None:
                raise AnimafaceError("a camera that moves needs a designed head; use a fixed one")
            body, side = _CARRIERS[mount]
            self._carrier = rig.head.mechanism, rig.head.mechanism.body_names.index(body)
            self._position[1] += side * rig.head.eye_distance / 2
        self._names = rig.names
        self._poses = deque([(0.0, np.zeros(len(self._names)))], maxlen=2 * FRAME_RATE)
        self._direction: Floats = np.array([1.0, 0.0, 0.0])
        self._time = -math.inf

    @property
    def needs_joints(self) -> bool:
        """Whether the camera moves with the head."""
        return self._carrier is not None

    def moved(self, time: float, names: Sequence[str], angles: Sequence[float]) -> None:
        """Note some or all actuators' angles at `time`."""
        pose = self._poses[-1][1].copy()
        for name, angle in zip(names, angles, strict=False):
            if name in self._names and math.isfinite(angle):
                pose[self._names.index(name)] = angle
        self._poses.append((time, pose))

    def target(self, time: float, seen: Floats) -> Floats:
        """The point (3,) in mm from between the resting eyes, for a face `seen` at `time`."""
        point = self._rotation @ seen + self._position
        if self._carrier:
            mechanism, body = self._carrier
            # The pose when the picture was taken, or the head would chase its own motion.
            pose = min(self._poses, key=lambda each: abs(each[0] - time))[1]
            point = mechanism.transforms(pose)[body, :3] @ np.append(point, 1)
        distance = max(float(np.linalg.norm(point)), 1.0)
        seconds, self._time = min(max(time - self._time, 0), _LONGEST_STEP), time
        turn = (point / distance - self._direction) * -math.expm1(-seconds / _SMOOTHING_SECONDS)
        turn *= min(1, TURN_SPEED * seconds / (np.linalg.norm(turn) + 1e-9))
        self._direction = self._direction + turn
        return self._direction * distance

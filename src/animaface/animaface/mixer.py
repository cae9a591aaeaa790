"""The one place that decides who moves which region of the face.

From the bottom: the conversation's motion, a gaze target, overlays by priority, then gestures.
While the robot speaks, the last two give way on the lips and jaw. Time is counted in frames, so the
same inputs give the same face.
"""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.face import arkit
from animaface.rates import FRAME_RATE

FADE_SECONDS = 0.2
MAX_OVERLAYS = 32
EYE_RANGE = 0.5  # Radians of gaze for an eyeLook weight of 1
NECK_SHARE = 0.7  # Of a gaze shift; the eyes keep the rest
NECK_SECONDS = 0.35
PAUSE_SECONDS = 1.0  # Quiet listening lasts through pauses this long

_WEIGHTS = len(arkit.BLENDSHAPES)
_MOUTH = arkit.indices(*arkit.MOUTH)
_ARTICULATION = arkit.indices(*(name for name in arkit.MOUTH if "Smile" not in name))
_YAW_PITCH = arkit.indices("headYaw", "headPitch")
# Rows: left eye, right eye. Columns: yaw, pitch.
_LOOK_POSITIVE = np.array(
    [
        arkit.indices("eyeLookOutLeft", "eyeLookDownLeft"),
        arkit.indices("eyeLookInRight", "eyeLookDownRight"),
    ]
)
_LOOK_NEGATIVE = np.array(
    [
        arkit.indices("eyeLookInLeft", "eyeLookUpLeft"),
        arkit.indices("eyeLookOutRight", "eyeLookUpRight"),
    ]
)


def _fade(level: float | Floats, goal: float | Floats) -> Floats:
    step = 1 / (FADE_SECONDS * FRAME_RATE)
    return level + np.clip(goal - level, -step, step)


@dataclass
class _Overlay:
    """Each channel fades by itself, so a replacement may name other channels."""

    values: Floats
    levels: Floats
    goals: Floats
    frames_left: float = 0
    additive: bool = False
    priority: int = 0


class Mixer:
    """Turns each frame of the conversation's motion into the face to show."""

    def __init__(self, gaze_hold: float, listening_motion: float = 1.0) -> None:
        """A `listening_motion` below 1 keeps the motors' noise out of the partner's speech."""
        if not 0 <= listening_motion <= 1:
            raise AnimafaceError(f"listening_motion is {listening_motion}; use 0 to 1")
        self._listening_motion, self._motion_level = listening_motion, 1.0
        self._listening_frames = 0.0
        self._overlays: dict[str, _Overlay] = {}
        self._gaze_hold_frames = gaze_hold * FRAME_RATE
        self._gaze_frames_left = 0.0
        self._gaze = np.zeros(2)
        self._neck = np.zeros(2)
        self._insisting_frames = 0.0
        self._gestures: deque[Iterator[Floats]] = deque(maxlen=MAX_OVERLAYS)
        self._cancelled = 0
        self._mouth_level = 1.0

    def overlay(
        self,
        source: str,
        names: Sequence[str],
        values: Sequence[float],
        *,
        hold: float,
        additive: bool = False,
        priority: int = 0,
    ) -> None:
        """Show `values` on the named channels for `hold` seconds, replacing `source`'s last."""
        channels = arkit.indices(*names)
        if len(values) != len(names) or not np.isfinite(values).all() or math.isnan(hold):
            raise AnimafaceError(f"overlay '{source}' needs one finite value for each name")
        if source not in self._overlays:
            if len(self._overlays) >= MAX_OVERLAYS:
                raise AnimafaceError(f"over {MAX_OVERLAYS} overlays at once; reuse a source's name")
            self._overlays[source] = _Overlay(*np.zeros((3, len(arkit.CHANNELS))))
        layer = self._overlays[source]
        layer.values[channels] = values
        layer.goals[:] = 0
        layer.goals[channels] = 1
        layer.frames_left, layer.additive, layer.priority = hold * FRAME_RATE, additive, priority

    def look_at(self, x: float, y: float, z: float, *, insist: float | None = None) -> None:
        """Look at a point, given from between the eyes at rest: x forward, y left, z up.

        With `insist`, look for that many seconds, and meanwhile ignore targets without it.
        """
        if not np.isfinite([x, y, z, insist or 0]).all():
            raise AnimafaceError("a gaze target needs three finite coordinates")
        if insist is None and self._insisting_frames > 0:
            return
        direction = [math.atan2(y, x), math.atan2(-z, math.hypot(x, y))]
        self._gaze = np.clip(direction, -math.pi / 2, math.pi / 2)
        self._insisting_frames = (insist or 0) * FRAME_RATE
        self._gaze_frames_left = (
            self._gaze_hold_frames if insist is None else self._insisting_frames
        )

    def play(self, gesture: Floats) -> None:
        """Add the frames (m, 55) of a gesture to the next m faces."""
        self._gestures.append(iter(gesture))

    def cancel(self, utterance: int) -> None:
        """Close the mouth on the frames of `utterance` that are still on their way."""
        self._cancelled = utterance

    def mix(self, motion: Floats, speaking: float, utterance: int, partner: float = 0.0) -> Floats:
        """The face (55,) for one frame of `motion` (55,), and each side's speaking from 0 to 1."""
        face = np.nan_to_num(motion, posinf=0, neginf=0).astype(float)
        face *= self._liveliness(speaking, partner)
        silenced = utterance != 0 and utterance == self._cancelled
        self._mouth_level = 0.0 if silenced else float(_fade(self._mouth_level, 1.0))
        face[_MOUTH] *= self._mouth_level
        self._follow_gaze(face)
        freedom = np.ones_like(face)
        freedom[_ARTICULATION] = 1 - speaking * self._mouth_level
        self._lay_overlays(face, freedom)
        self._add_gestures(face, freedom)
        face[:_WEIGHTS] = face[:_WEIGHTS].clip(0, 1)
        return face

    def _liveliness(self, speaking: float, partner: float) -> float:
        self._listening_frames -= 1
        if speaking > 0.5 or partner > 0.5:
            self._listening_frames = 0 if speaking > 0.5 else PAUSE_SECONDS * FRAME_RATE
        goal = self._listening_motion if self._listening_frames > 0 else 1.0
        self._motion_level = float(_fade(self._motion_level, goal))
        return self._motion_level

    def _follow_gaze(self, face: Floats) -> None:
        """The eyes jump to the target, then give most of the turn to the slower neck."""
        self._gaze_frames_left -= 1
        self._insisting_frames -= 1
        gaze = self._gaze if self._gaze_frames_left >= 0 else np.zeros(2)
        self._neck += (NECK_SHARE * gaze - self._neck) / (NECK_SECONDS * FRAME_RATE)
        if not (gaze.any() or self._neck.any()):
            return
        face[_YAW_PITCH] += self._neck
        look = face[_LOOK_POSITIVE] - face[_LOOK_NEGATIVE] + (gaze - self._neck) / EYE_RANGE
        face[_LOOK_POSITIVE], face[_LOOK_NEGATIVE] = look.clip(0), (-look).clip(0)

    def _lay_overlays(self, face: Floats, freedom: Floats) -> None:
        for source, layer in sorted(self._overlays.items(), key=lambda item: item[1].priority):
            layer.frames_left -= 1
            layer.levels = _fade(layer.levels, layer.goals * (layer.frames_left >= 0))
            share = layer.levels * freedom
            face += share * (layer.values if layer.additive else layer.values - face)
            if layer.frames_left < 0 and not layer.levels.any():
                del self._overlays[source]

    def _add_gestures(self, face: Floats, freedom: Floats) -> None:
        for gesture in list(self._gestures):
            if (frame := next(gesture, None)) is None:
                self._gestures.remove(gesture)
            else:
                face += freedom * frame

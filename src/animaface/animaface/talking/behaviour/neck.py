"""Head motion: breathing, sway, beats on stress, nods, and following the eyes. All designed."""

import math
from random import Random

from animaface.talking.behaviour.dynamics import FRAME_SECONDS, Ease, Sway

# Radians. Sway is one spread of yaw, pitch and roll, at rest and while talking.
_BREATH, _BREATH_HERTZ = 0.008, 0.25
_SWAY_AT_REST, _SWAY_TALKING = (0.018, 0.008, 0.014), (0.055, 0.018, 0.035)
_BEAT = 0.11
_NOD, _NOD_HERTZ, _NOD_DECAY = (0.08, 0.12), 2.6, 0.65
_SHARE_OF_GAZE = 0.3


class Neck:
    """Sums motions that each start and end at rest."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._sways = [Sway(random, seconds) for seconds in (2.2, 1.9, 2.6)]
        self._beat, self._follow_yaw, self._follow_pitch = Ease(0.07), Ease(0.2), Ease(0.2)
        self._breath = 0.0
        self._nod_depth = self._nod_phase = 0.0
        self._nod_dips = 0

    def step(
        self, talking: float, stress: float, nod: bool, gaze: tuple[float, float]
    ) -> tuple[float, float, float]:
        """Yaw, pitch and roll in radians; `nod` starts one."""
        yaw, pitch, roll = (
            sway.step(1 + 0.6 * talking) * (low + talking * (high - low))
            for sway, low, high in zip(self._sways, _SWAY_AT_REST, _SWAY_TALKING, strict=True)
        )
        self._breath = (self._breath + _BREATH_HERTZ * FRAME_SECONDS) % 1
        pitch += _BREATH * math.sin(math.tau * self._breath)
        pitch += _BEAT * self._beat.step(stress) + self._nod(nod)
        yaw += _SHARE_OF_GAZE * self._follow_yaw.step(gaze[0])
        pitch += _SHARE_OF_GAZE * self._follow_pitch.step(gaze[1])
        return yaw, pitch, roll

    def _nod(self, start: bool) -> float:
        if start:
            self._nod_depth, self._nod_phase = self._random.uniform(*_NOD), 0.0
            self._nod_dips = self._random.choice((1, 2, 2, 3))
        if self._nod_phase >= self._nod_dips:
            return 0.0
        depth = self._nod_depth * _NOD_DECAY ** int(self._nod_phase)
        dip = depth * math.sin(math.pi * self._nod_phase) ** 2
        self._nod_phase += _NOD_HERTZ * FRAME_SECONDS
        return dip

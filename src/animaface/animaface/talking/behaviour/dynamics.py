"""Smooth scalar motions, a frame at a time. Plain floats are faster than NumPy at this size."""

import math
from random import Random

from animaface.rates import FRAME_RATE

FRAME_SECONDS = 1 / FRAME_RATE


def share_per_frame(seconds: float) -> float:
    """The share of its distance that a lag with this time constant covers in one frame."""
    return 1 - math.exp(-FRAME_SECONDS / seconds)


class Ease:
    """Follows a target from 0 through two equal lags, so that it never jumps or overshoots."""

    def __init__(self, seconds: float) -> None:
        self._share = share_per_frame(seconds)
        self._halfway = self._value = 0.0

    def step(self, target: float) -> float:
        self._halfway += self._share * (target - self._halfway)
        self._value += self._share * (self._halfway - self._value)
        return self._value


class Sway:
    """Eases between random postures of unit spread, holding each for about `seconds`."""

    def __init__(self, random: Random, seconds: float) -> None:
        self._random, self._seconds = random, seconds
        self._ease = Ease(seconds / 5)
        self._target = self._left = 0.0

    def step(self, pace: float = 1.0) -> float:
        self._left -= FRAME_SECONDS * pace
        if self._left <= 0:
            self._left = self._seconds * self._random.uniform(0.5, 1.5)
            self._target = self._random.triangular(-2.4, 2.4)
        return self._ease.step(self._target)

"""Forecasts that need no training. Each is a `metrics.Method`."""

import numpy as np

from animaface.arrays import Floats
from animaface.forecast.history import HORIZON
from animaface.forecast.landmarks import landmarks_of

DECAY_FRAMES = 5
_STEPS = np.arange(1, HORIZON + 1)[:, None]


def copy_last(history: Floats, voice: Floats) -> Floats:
    """The face stays as it is."""
    return landmarks_of(history[:, -1:].repeat(HORIZON, axis=1))


def extrapolate(history: Floats, voice: Floats) -> Floats:
    """The face keeps the velocity of its last two frames."""
    return landmarks_of(history[:, -1:] + _STEPS * (history[:, -1:] - history[:, -2:-1]))


def decay_to_mean(history: Floats, voice: Floats) -> Floats:
    """The face returns to the history's mean, with a time constant of DECAY_FRAMES."""
    mean = history.mean(axis=1, keepdims=True)
    return landmarks_of(mean + np.exp(-_STEPS / DECAY_FRAMES) * (history[:, -1:] - mean))

"""Measuring how far a recording's picture lags its sound."""

import numpy as np

from animaface.arrays import Floats
from animaface.evaluation.metrics import correlation
from animaface.rates import FRAME_RATE
from animaface.talking.activity import resample

_LAGS = np.arange(-36, 37) / 4
_LEAST_MATCH = 0.5
# Syllables repeat, so a wrong lag can match a few seconds of lips slightly better by chance.
_LEAST_GAIN_OVER_ONE_SECOND = 0.15


def picture_lag(heard_gap: Floats, seen_gap: Floats) -> float:
    """Seconds, up to 0.3 either way, by which `seen_gap` lags the gap predicted from the sound.

    Zero unless another lag is clearly better.
    """
    frames = np.arange(len(heard_gap))
    shifted = (resample(seen_gap[:, None], frames + lag)[:, 0] for lag in _LAGS)
    match = np.array([correlation(heard_gap, gap) for gap in shifted])
    needed = _LEAST_GAIN_OVER_ONE_SECOND / np.sqrt(len(frames) / FRAME_RATE)
    if match.max() < _LEAST_MATCH or match.max() - match[len(_LAGS) // 2] < needed:
        return 0.0
    return float(_LAGS[match.argmax()]) / FRAME_RATE

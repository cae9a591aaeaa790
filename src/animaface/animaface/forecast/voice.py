"""What the forecaster hears of the partner: the power in four bands, frame by frame."""

import numpy as np

from animaface.arrays import Floats
from animaface.rates import FRAME_RATE, SAMPLE_RATE

_WINDOW = 512
_EDGES = np.round(np.array([100, 500, 1200, 3000, 7000]) * _WINDOW / SAMPLE_RATE).astype(int)
_TAPER = np.hanning(_WINDOW).astype(np.float32)
_QUIETEST_PEAK = 1e-4
_FLOOR = 1e-3
BANDS = len(_EDGES) - 1


def band_powers(sound: Floats, frames: range, start: float = 0.0) -> Floats:
    """The power (frames, BANDS) of the 32 ms before each frame, in sound (n,) from `start` s."""
    ends = np.round((np.array(frames) / FRAME_RATE - start) * SAMPLE_RATE).astype(int)
    windows = np.zeros((len(ends), _WINDOW), np.float32)
    for window, end in zip(windows, ends, strict=True):
        if _WINDOW <= end <= len(sound):
            window[:] = sound[end - _WINDOW : end]
    spectra = np.abs(np.fft.rfft(np.nan_to_num(windows).clip(-16, 16) * _TAPER)) ** 2
    return np.add.reduceat(spectra, _EDGES, axis=1)[:, :BANDS].astype(np.float32)


def loudness(powers: Floats) -> Floats:
    """Powers (..., frames, BANDS) from 0 to 1, over the 30 dB below those frames' own peak."""
    peak = np.maximum(powers.max(axis=(-2, -1), keepdims=True), _QUIETEST_PEAK)
    return 1 - np.log(np.maximum(powers / peak, _FLOOR)) / np.float32(np.log(_FLOOR))

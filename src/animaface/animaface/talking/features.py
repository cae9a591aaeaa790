"""What the live model hears: log-mel spectra, relative to each voice's recent peak.

Step j takes three spectra, the last ending at sample j * 16000 / 30 + 320, and decides frame j - 3.
"""

from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.rates import FRAME_RATE, SAMPLE_RATE
from animaface.talking.lips import rows_times

DELAY_STEPS = 3
_FIRST_END = 320
LOOK_AHEAD = (DELAY_STEPS * SAMPLE_RATE / FRAME_RATE + _FIRST_END) / SAMPLE_RATE

_HOPS, _BANDS, _COARSE_BANDS, _WINDOW = 3, 64, 16, 512
FEATURES = _HOPS * _BANDS + 2 * _COARSE_BANDS
_PAST = 2 * _WINDOW
_LOUDEST_SAMPLE = 16.0
# Levels are natural logarithms of power: 1 is 4.3 dB.
_QUIETEST_PEAK = -16.0
_PEAK_FALL_PER_STEP = 0.03
_FLOOR = np.float32(1e-7)
# The window peaks late, so that less of the look-ahead is spent inside it.
_TAPER = np.concatenate([np.hanning(768)[:384], np.hanning(256)[128:]]).astype(np.float32)
_POOL = np.tile(np.repeat(np.eye(_COARSE_BANDS), 4, axis=0), (_HOPS, 1)).astype(np.float32) / 12


class Heard(NamedTuple):
    """The steps that a piece of sound completed."""

    features: Floats
    """(steps, FEATURES): the robot's spectra, the partner's coarsely, and their difference."""
    level: Floats
    """(steps,): the natural logarithm of the robot's power."""


def mel_bank(warp: float = 1.0) -> Floats:
    """Triangular filters (bins, bands) with pre-emphasis. `warp` mimics another vocal tract."""
    mels = np.linspace(np.log1p(60 / 700), np.log1p(7600 / 700), _BANDS + 2)
    edges = 700 * np.expm1(mels) * warp
    hertz = np.fft.rfftfreq(_WINDOW, 1 / SAMPLE_RATE)[:, None]
    rising = (hertz - edges[:-2]) / np.diff(edges)[:-1]
    falling = (edges[2:] - hertz) / np.diff(edges)[1:]
    emphasis = hertz**2 / (hertz**2 + 500**2)
    return (np.maximum(np.minimum(rising, falling), 0) * emphasis).astype(np.float32)


class Ears:
    """Turns two voices into features as they arrive. Neither chunking nor gain changes them."""

    def __init__(self, bank: Floats | None = None) -> None:
        self._bank = mel_bank() if bank is None else bank
        self._sound: Floats = np.zeros((2, _PAST), np.float32)
        self._sound_start = -_PAST
        self._step = 0
        self._peaks = [_QUIETEST_PEAK, _QUIETEST_PEAK]

    def push(self, voices: Floats) -> Heard:
        """Take the next samples (2, n) of the robot and its partner."""
        if not np.abs(voices).max(initial=0.0) <= _LOUDEST_SAMPLE:
            voices = np.nan_to_num(voices, posinf=0.0, neginf=0.0)
            voices = voices.clip(-_LOUDEST_SAMPLE, _LOUDEST_SAMPLE)
        self._sound = np.concatenate([self._sound, voices], axis=1, dtype=np.float32)
        windows = self._take_windows()
        if not windows.size:
            return Heard(np.empty((0, FEATURES), np.float32), np.empty(0, np.float32))
        # This norm keeps NumPy's transform in single precision, at twice the speed.
        spectra = np.fft.rfft(windows * _TAPER, norm="ortho")
        power = (np.abs(spectra) ** 2 @ self._bank).reshape(len(windows), 2, -1) * _WINDOW
        level = np.log(power.sum(axis=-1) + np.float32(1e-20))
        peak = self._follow_peaks(level)
        bands = np.log(power * np.exp(-peak) + _FLOOR)
        coarse = rows_times(bands, _POOL)
        absolute = coarse + peak
        lead = np.tanh((absolute[:, 0] - absolute[:, 1]) / 6) * 2
        spectral = np.concatenate([bands[:, 0], coarse[:, 1]], axis=1) / 3 + 3.5
        return Heard(np.concatenate([spectral, lead], axis=1), level[:, 0])

    def _take_windows(self) -> Floats:
        """Windows (steps, voices * hops, samples) of every step now complete."""
        windows = []
        while (ends := self._hop_ends())[-1] <= self._sound.shape[1]:
            windows.append([voice[end - _WINDOW : end] for voice in self._sound for end in ends])
            self._step += 1
        spent = max(self._sound.shape[1] - _PAST, 0)
        self._sound = self._sound[:, spent:]
        self._sound_start += spent
        return np.array(windows, np.float32)

    def _hop_ends(self) -> list[int]:
        last, offset = self._step * _HOPS, _FIRST_END - self._sound_start
        hops = range(last - _HOPS + 1, last + 1)
        return [hop * SAMPLE_RATE // (FRAME_RATE * _HOPS) + offset for hop in hops]

    def _follow_peaks(self, level: Floats) -> Floats:
        peaks = []
        for levels in level.tolist():
            self._peaks = [
                max(now, peak - _PEAK_FALL_PER_STEP, _QUIETEST_PEAK)
                for now, peak in zip(levels, self._peaks, strict=True)
            ]
            peaks.append(self._peaks)
        return np.array(peaks, np.float32)[..., None]

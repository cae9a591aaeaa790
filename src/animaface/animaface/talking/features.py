"""What the live model hears: log-mel spectra, relative to each voice's recent peak.

Step j takes three spectra, the last ending at sample j * 16000 / 30 + 320, and decides frame j - 3.
"""

import math
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.rates import FRAME_RATE, SAMPLE_RATE

DELAY_STEPS = 3
_FIRST_END = 320
LOOK_AHEAD = (DELAY_STEPS * SAMPLE_RATE / FRAME_RATE + _FIRST_END) / SAMPLE_RATE

HOPS, BANDS, _COARSE_BANDS, _WINDOW = 3, 64, 16, 512
FEATURES = HOPS * BANDS + 2 * _COARSE_BANDS
_PAST = 2 * _WINDOW
# Where each window ends. The pattern repeats every three steps.
_CYCLE_SAMPLES = 3 * SAMPLE_RATE // FRAME_RATE
_HOP_ENDS = (np.arange(-2, 7) * _CYCLE_SAMPLES // 9 + _FIRST_END).reshape(3, HOPS).tolist()
_LOUDEST_SAMPLE = 16.0
# Levels are natural logarithms of power: 1 is 4.3 dB.
_QUIETEST_PEAK = -16.0
_LEAD_OVER_SILENCE = 21.0
_PEAK_FALL = 0.03  # in each step
_FLOOR = np.float32(1e-7)
# The window peaks late, so that less of the look-ahead is spent inside it.
_TAPER = np.concatenate([np.hanning(768)[:384], np.hanning(256)[128:]]).astype(np.float32)
_POOL = np.tile(np.repeat(np.eye(_COARSE_BANDS), 4, axis=0), (HOPS, 1)).astype(np.float32) / 12
_SPECTRAL = np.arange(FEATURES) < FEATURES - _COARSE_BANDS
_SCALE = np.where(_SPECTRAL, 1 / 3, 2).astype(np.float32)
_SHIFT = np.where(_SPECTRAL, 3.5, 0).astype(np.float32)


class Heard(NamedTuple):
    """The steps that a piece of sound completed."""

    features: Floats
    """(steps, FEATURES): the robot's spectra, the partner's coarsely, and their difference."""
    level: Floats
    """(steps,): the natural logarithm of the robot's power."""


def mel_bank(warp: float = 1.0) -> Floats:
    """Triangular filters (bins, bands) with pre-emphasis. `warp` mimics another vocal tract."""
    mels = np.linspace(np.log1p(60 / 700), np.log1p(7600 / 700), BANDS + 2)
    edges = 700 * np.expm1(mels) * warp
    hertz = np.fft.rfftfreq(_WINDOW, 1 / SAMPLE_RATE)[:, None]
    rising = (hertz - edges[:-2]) / np.diff(edges)[:-1]
    falling = (edges[2:] - hertz) / np.diff(edges)[1:]
    emphasis = hertz**2 / (hertz**2 + 500**2)
    return (np.maximum(np.minimum(rising, falling), 0) * emphasis).astype(np.float32)


class Ears:
    """Turns two voices into features as they arrive. Neither chunking nor gain changes them."""

    def __init__(self, bank: Floats | None = None) -> None:
        self._bank = (mel_bank() if bank is None else bank) * _WINDOW
        self._sound: Floats = np.zeros((2, _PAST), np.float32)
        self._sound_start = -_PAST
        self._step = 0
        self._robot_peak = self._partner_peak = _QUIETEST_PEAK

    def push(self, voices: Floats) -> Heard:
        """Take the next samples (2, n) of the robot and its partner."""
        if not np.vdot(voices, voices) <= _LOUDEST_SAMPLE**2:
            voices = np.nan_to_num(voices, posinf=0.0, neginf=0.0)
            voices = voices.clip(-_LOUDEST_SAMPLE, _LOUDEST_SAMPLE)
        windows = self._take_windows(voices)
        if not windows.size:
            return Heard(np.empty((0, FEATURES), np.float32), np.empty(0, np.float32))
        # This norm keeps NumPy's transform in single precision, at twice the speed.
        spectra = np.abs(np.fft.rfft(windows * _TAPER, norm="ortho"))
        power = (spectra * spectra @ self._bank).reshape(len(windows), 2, -1)
        levels = np.array(
            [self._follow_peaks(*step) for step in np.add.reduce(power, -1).tolist()], np.float32
        )
        bands = np.log(power * levels[:, :2, None] + _FLOOR)
        coarse = bands @ _POOL
        lead = np.tanh((coarse[:, 0] - coarse[:, 1] + levels[:, 2:3]) / 6)
        features = np.concatenate([bands[:, 0], coarse[:, 1], lead], axis=1)
        return Heard(features * _SCALE + _SHIFT, levels[:, 3])

    def _take_windows(self, voices: Floats) -> Floats:
        """Windows (steps, voices * hops, samples) of every step that `voices` completes."""
        sound = np.concatenate([self._sound, voices], axis=1, dtype=np.float32)
        windows = []
        while True:
            cycles, phase = divmod(self._step, len(_HOP_ENDS))
            origin = cycles * _CYCLE_SAMPLES - self._sound_start
            ends = [origin + end for end in _HOP_ENDS[phase]]
            if ends[-1] > sound.shape[1]:
                break
            windows += [sound[voice, end - _WINDOW : end] for voice in (0, 1) for end in ends]
            self._step += 1
        self._sound = sound[:, -_PAST:]
        self._sound_start += voices.shape[1]
        return np.array(windows, np.float32).reshape(-1, 2 * HOPS, _WINDOW)

    def _follow_peaks(self, robot: float, partner: float) -> tuple[float, float, float, float]:
        """From both powers: a gain for each voice, the robot's lead in peak, and its level."""
        robot, partner = math.log(robot + 1e-20), math.log(partner + 1e-20)
        own = self._robot_peak = max(robot, self._robot_peak - _PEAK_FALL, _QUIETEST_PEAK)
        other = self._partner_peak = max(partner, self._partner_peak - _PEAK_FALL, _QUIETEST_PEAK)
        lead = own - other
        if lead and min(own, other) == _QUIETEST_PEAK:
            # A lead over digital silence would otherwise depend on the gain.
            lead = math.copysign(_LEAD_OVER_SILENCE, lead)
        return math.exp(-own), math.exp(-other), lead, robot

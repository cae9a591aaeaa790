"""Who speaks when, from loudness alone: the paper's g(t), and the labels for training."""

import numpy as np
from scipy.ndimage import maximum_filter1d, minimum_filter1d
from scipy.signal import butter, sosfilt

from animaface.arrays import Bools, Floats, Ints
from animaface.rates import FRAME_RATE, SAMPLE_RATE, frame_count

_SILENCE_DB = -100.0
_ABOVE_NOISE_DB, _BELOW_PEAK_DB = 10.0, 25.0
_SHORTEST_PAUSE_FRAMES = 7
_NO_RUMBLE = butter(2, 200, "highpass", fs=SAMPLE_RATE, output="sos")


def first_sample(frame: int) -> int:
    """The sample at a frame's instant."""
    return frame * SAMPLE_RATE // FRAME_RATE


def loudness(sound: Floats) -> Floats:
    """Decibels (frames,) of one voice (n,), over the 33 ms around each frame."""
    starts = np.maximum((np.arange(frame_count(sound)) - 0.5) * SAMPLE_RATE / FRAME_RATE, 0)
    energy = np.add.reduceat(sosfilt(_NO_RUMBLE, sound) ** 2, starts.astype(int))
    return 10 * np.log10(energy * FRAME_RATE / SAMPLE_RATE + 10 ** (_SILENCE_DB / 10))


def speech_activity(sound: Floats) -> Bools:
    """Whether each frame of a clean recording holds speech, with the gaps inside words closed."""
    level = loudness(sound)
    noise, peak = np.percentile(level, [5, 99])
    loud = level > max(noise + _ABOVE_NOISE_DB, peak - _BELOW_PEAK_DB)
    return minimum_filter1d(maximum_filter1d(loud, _SHORTEST_PAUSE_FRAMES), _SHORTEST_PAUSE_FRAMES)


def runs(mask: Bools) -> Ints:
    """The (start, stop) of each stretch where `mask` holds, as (runs, 2)."""
    return np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2)


def resample(values: Floats, positions: Floats) -> Floats:
    """Rows of `values` (n, columns) at fractional row `positions`, held beyond both ends."""
    positions = np.clip(positions, 0, len(values) - 1)
    before = positions.astype(int)
    share = (positions - before).astype(np.float32)[:, None]
    return values[before] * (1 - share) + values[np.minimum(before + 1, len(values) - 1)] * share

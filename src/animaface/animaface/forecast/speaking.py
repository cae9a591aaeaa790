"""Telling when the partner speaks, so that their syllables are not taken for smiles."""

import numpy as np

from animaface.arrays import Floats
from animaface.forecast.landmarks import landmarks_of, lip_gap

_REVERSAL_MM = 1.5
_OPENING_MM, _OPENING_FRAMES = 3.0, 3
_VOICE_RISE = 30.0  # 15 dB
_QUIETEST_VOICE = 1e-3


def is_speaking(faces: Floats, voice: Floats) -> bool:
    """Whether a history (frames, FACE_SIZE) or its band powers (frames, BANDS) hold speech.

    A smile may part the lips too, but more slowly, and it does not close them again at once.
    """
    gaps, power = lip_gap(landmarks_of(faces)), voice.sum(axis=1)
    risen = gaps - np.minimum.accumulate(gaps)
    fallen = np.maximum.accumulate(gaps) - gaps
    reverses = min(risen.max(), fallen.max()) > _REVERSAL_MM
    snaps = np.abs(gaps[_OPENING_FRAMES:] - gaps[:-_OPENING_FRAMES]).max() > _OPENING_MM
    sounds = power.max() > max(_VOICE_RISE * np.sort(power)[len(power) // 10], _QUIETEST_VOICE)
    return bool(reverses or snaps or sounds)

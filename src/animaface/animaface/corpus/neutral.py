"""Removing a person's resting face, so that zero is rest for everyone."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.corpus.clip import Clip
from animaface.face import arkit
from animaface.talking.activity import speech_activity
from animaface.talking.lips import shape_lips

_WEIGHTS = len(arkit.BLENDSHAPES)
_CLOSED_PERCENTILE = 30


class Neutral(NamedTuple):
    """What the tracker reads on one person at rest."""

    motion: Floats
    lips: Floats


def find_neutral(clips: Iterable[Clip]) -> Neutral:
    """The median over the frames where the person is silent and their lips are closest."""
    parts = [
        (clip.motion, clip.lips, speech_activity(clip.sound[:, 0])[: len(clip.motion)])
        for clip in clips
    ]
    motion, lips, speaking = map(np.concatenate, zip(*parts, strict=True))
    quiet = np.ones_like(speaking) if speaking.all() else ~speaking
    resting = quiet & (lips[:, 0] <= np.percentile(lips[quiet, 0], _CLOSED_PERCENTILE))
    return Neutral(np.median(motion[resting], axis=0), np.median(lips[resting], axis=0))


def remove_neutral(clip: Clip, neutral: Neutral) -> Clip:
    """`clip` relative to `neutral`, with mouth weights that reproduce its measured lips."""
    motion = clip.motion - neutral.motion
    lips = np.maximum(clip.lips - neutral.lips, [0, -np.inf]).astype(np.float32)
    remaining_range = np.maximum(1 - neutral.motion[:_WEIGHTS], 0.2)
    motion[:, :_WEIGHTS] = shape_lips(np.clip(motion[:, :_WEIGHTS] / remaining_range, 0, 1), lips)
    return replace(clip, motion=motion, lips=lips)

"""Cutting tracked recordings into histories and the futures that follow them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats, Ints
from animaface.forecast.history import HISTORY, HORIZON
from animaface.forecast.landmarks import landmarks_of, lip_gap

SPAN = HISTORY + HORIZON
_CLOSED_PERCENTILE = 30


class Take(NamedTuple):
    """One person, tracked without a break, at 30 fps."""

    person: str
    faces: Floats
    """(frames, FACE_SIZE), at least SPAN frames."""
    voice: Floats
    """(frames, BANDS) of power."""

    @property
    def neutral(self) -> Floats:
        """The resting landmarks (58, 3): the median of the frames where the lips are closest."""
        landmarks = landmarks_of(self.faces)
        gaps = lip_gap(landmarks)
        return np.median(landmarks[gaps <= np.percentile(gaps, _CLOSED_PERCENTILE)], axis=0)


class Batch(NamedTuple):
    """Windows, along the first axis."""

    history: Floats
    """(B, HISTORY, FACE_SIZE)"""
    voice: Floats
    """(B, HISTORY, BANDS) of power."""
    future: Floats
    """(B, HORIZON, FACE_SIZE)"""
    neutral: Floats
    """(B, 58, 3). For scores and losses only: it comes from the whole take."""


class Windows:
    """Every `stride`th window of some takes."""

    def __init__(self, takes: Sequence[Take], stride: int = 1) -> None:
        self.faces = np.concatenate([take.faces for take in takes])
        self.voice = np.concatenate([take.voice for take in takes])
        self._neutrals = np.array([take.neutral for take in takes])
        firsts = np.cumsum([0] + [len(take.faces) for take in takes])
        starts = [np.arange(first, stop - SPAN + 1, stride) for first, stop in pairwise(firsts)]
        self._starts = np.concatenate(starts)
        self.takes = np.repeat(np.arange(len(takes)), [len(some) for some in starts])
        self.people = np.array([take.person for take in takes])[self.takes]

    def __len__(self) -> int:
        return len(self._starts)

    def __getitem__(self, chosen: Ints | slice) -> Batch:
        frames = self._starts[chosen, None] + np.arange(SPAN)
        past, future = frames[:, :HISTORY], frames[:, HISTORY:]
        neutral = self._neutrals[self.takes[chosen]]
        return Batch(self.faces[past], self.voice[past], self.faces[future], neutral)

    def batches(self, size: int = 256) -> list[slice]:
        """Slices that cover every window."""
        return [slice(start, start + size) for start in range(0, len(self), size)]

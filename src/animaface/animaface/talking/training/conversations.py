"""Conversations to train on: real where a take has a partner, and otherwise composed.

A composed one fills a real meeting's turns with two single-person excerpts.
"""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import uniform_filter1d

from animaface.arrays import Floats
from animaface.corpus.meetings import Attendance
from animaface.face import arkit
from animaface.rates import FRAME_RATE
from animaface.talking.training.takes import Pool, Take

_FADE_FRAMES = 3
_NOD_RADIANS, _NOD_HERTZ = 0.06, 2.6
_TRIES_FOR_A_TURN = 4


class Conversation(NamedTuple):
    """Two excerpts, and how much of each is heard."""

    own: Take
    partner: Take
    turns: Floats
    """(frames, 2): from 0 to 1, the share of each excerpt that is kept."""
    motion: Floats
    """(frames, 55): the own take's within its turns; outside them rest, and the meeting's nods."""

    @property
    def active(self) -> Floats:
        """(frames, 2): who is heard speaking."""
        return np.hstack([self.own.rows["active"], self.partner.rows["active"]]) * self.turns


def converse(
    rng: np.random.Generator, own: Take, others: Pool, meetings: list[Attendance], *, alone: bool
) -> Conversation:
    """Give `own` a partner. With `alone`, a take that has no real one stays a monologue."""
    frames, motion = own.frames, own.rows["motion"]
    if own.partner:
        return Conversation(own, own.partner, np.ones((frames, 2), np.float32), motion)
    if alone:
        return Conversation(own, own, np.tile(np.array([1, 0], np.float32), (frames, 1)), motion)
    # A person in a meeting mostly listens; a few tries find their turns and the changes.
    for _ in range(_TRIES_FOR_A_TURN):
        meeting = meetings[rng.integers(len(meetings))]
        start = int(rng.integers(len(meeting.speaking)))
        speaking = meeting.speaking.take(np.arange(start, start + frames), axis=0, mode="clip")
        if speaking[:, 0].any():
            break
    turns = uniform_filter1d(speaking.astype(np.float32), _FADE_FRAMES, axis=0)
    motion = motion * turns[:, :1]
    time = np.arange(start, start + frames)[:, None] / FRAME_RATE
    since, nodding = time - meeting.nods[:, 0], time <= meeting.nods[:, 1]
    nods = np.sin(np.pi * _NOD_HERTZ * np.maximum(since, 0)) ** 2 * nodding
    motion[:, arkit.index("headPitch")] += _NOD_RADIANS * nods.sum(axis=1)
    return Conversation(own, others.draw(rng, frames), turns, motion)

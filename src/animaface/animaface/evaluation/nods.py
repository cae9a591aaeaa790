"""How well generated nods are timed, against real listeners'."""

from random import Random
from typing import NamedTuple

import numpy as np
from scipy.ndimage import maximum_filter1d

from animaface.arrays import Bools, Floats
from animaface.corpus.meetings import Attendance
from animaface.rates import FRAME_RATE
from animaface.talking.behaviour.nods import NodTiming
from animaface.talking.behaviour.turns import LISTENING_FRAMES, Turns

_NEAR_SECONDS = 0.5


class NodScore(NamedTuple):
    """`hit_rate` is the share of our nods that start near a real one's start."""

    per_minute: float
    hit_rate: float
    random_hit_rate: float


def listening_frames(meeting: Attendance) -> Bools:
    """Where the person is silent, and somebody else has spoken within the last two seconds."""
    own, others = meeting.speaking.T
    return ~own & maximum_filter1d(others, LISTENING_FRAMES, origin=LISTENING_FRAMES // 2 - 1)


def near_nods(meeting: Attendance) -> Bools:
    """The frames within half a second of the start of one of the person's nods."""
    near = np.zeros(len(meeting.speaking), bool)
    for start in meeting.nods[:, 0]:
        first, last = np.maximum(start + np.array([-1, 1]) * _NEAR_SECONDS, 0) * FRAME_RATE
        near[round(first) : round(last)] = True
    return near


def score_nods(
    model: dict[str, Floats], meetings: list[Attendance], *, hear_own_voice: bool = True
) -> NodScore:
    """Run the live nod timing in each person's place, on the meeting's times of speech."""
    ours, chance = [], []
    for number, meeting in enumerate(meetings):
        turns, timing = Turns(), NodTiming(model, Random(number))
        listening, near = listening_frames(meeting), near_nods(meeting)
        for frame, (own, others) in enumerate(meeting.speaking.tolist()):
            turns.step(own and hear_own_voice, others)
            turns.listening &= not own
            if timing.step(turns):
                ours.append(near[frame])
        chance.append(near[listening])
    frames = np.concatenate(chance)
    minutes = len(frames) / FRAME_RATE / 60
    return NodScore(len(ours) / minutes, float(np.mean(ours)), float(frames.mean()))

"""Giving each face of a shot its own voice."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import maximum_filter1d, uniform_filter1d

from animaface.arrays import Bools, Floats
from animaface.rates import FRAME_RATE, SAMPLE_RATE
from animaface.talking.activity import loudness, runs, speech_activity

_MOVING_MM_PER_FRAME = 0.35
_MOTION_WINDOW_FRAMES = 15
_SAME_MIX_DB = 5.0
_SHARE_OF_A_PHRASE = 0.4
_FADE_FRAMES = 3


class Voices(NamedTuple):
    """The sound of one shot, from one face's side."""

    sound: Floats
    """(samples, 2): own voice, then the partner's."""
    usable: Bools
    """(frames,): false where two people speak at once on a shared track."""


def has_separate_voices(sound: Floats) -> bool:
    """Whether `sound` (n, channels) has a microphone for each person, not one mix in stereo."""
    if sound.shape[1] != 2:
        return False
    left, right = loudness(sound[:, 0]), loudness(sound[:, 1])
    speech = speech_activity(sound.mean(axis=1))
    if not speech.any():
        return False
    low, high = np.percentile((left - right)[speech], [5, 95])
    return bool(low < -_SAME_MIX_DB and high > _SAME_MIX_DB)


def assign_voices(sound: Floats, gaps: list[Floats]) -> list[Voices]:
    """Voices for each of one or two faces, from their lip `gaps` (frames,) in mm.

    Two channels of `sound` (n, channels) are two people's microphones; one is a shared track.
    """
    speed = np.abs(np.diff(gaps, axis=1, prepend=np.array(gaps)[:, :1]))
    motion = uniform_filter1d(speed, _MOTION_WINDOW_FRAMES, axis=1)
    return _by_channel(sound, motion) if sound.shape[1] == 2 else _by_turn(sound[:, 0], motion)


def _by_channel(sound: Floats, motion: Floats) -> list[Voices]:
    frames = motion.shape[1]
    lead = np.tanh((loudness(sound[:, 0]) - loudness(sound[:, 1]))[:frames] / _SAME_MIX_DB)
    lead *= speech_activity(sound.mean(axis=1))[:frames]
    # Positive where the first face is the one that speaks; a lone still face is the listener.
    evidence = motion[0] - (motion[1] if len(motion) == 2 else _MOVING_MM_PER_FRAME)
    first = sound if evidence @ lead >= 0 else sound[:, ::-1]
    usable = np.ones(frames, bool)
    return [Voices(first, usable), Voices(first[:, ::-1], usable)][: len(motion)]


def _by_turn(sound: Floats, motion: Floats) -> list[Voices]:
    frames = motion.shape[1]
    speech = speech_activity(sound)[:frames]
    moving = motion > _MOVING_MM_PER_FRAME
    overlap = maximum_filter1d(speech & (moving.sum(axis=0) > 1), _MOTION_WINDOW_FRAMES)
    instants = np.arange(len(sound)) * FRAME_RATE / SAMPLE_RATE
    voices = []
    for face, own in enumerate(moving):
        # Lips slow down within a long vowel, so a turn outlasts their motion unless it is taken.
        taken = np.delete(moving, face, axis=0).sum(axis=0) > 0
        turn = own | (maximum_filter1d(own, _MOTION_WINDOW_FRAMES) & ~taken)
        for start, stop in runs(maximum_filter1d(speech, _MOTION_WINDOW_FRAMES)):
            if own[start:stop].mean() > _SHARE_OF_A_PHRASE and not taken[start:stop].any():
                turn[start:stop] = True
        share = np.interp(instants, np.arange(frames), uniform_filter1d(turn * 1.0, _FADE_FRAMES))
        split = np.column_stack([sound * share, sound * (1 - share)]).astype(np.float32)
        voices.append(Voices(split, ~overlap))
    return voices

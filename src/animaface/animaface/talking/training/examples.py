"""What the live model trains on: conversations as two imperfect microphones would hear them."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import maximum_filter1d, uniform_filter1d

from animaface.arrays import Floats
from animaface.corpus.meetings import Attendance
from animaface.rates import FRAME_RATE, SAMPLE_RATE
from animaface.talking.features import DELAY_STEPS, Ears, mel_bank
from animaface.talking.training.acoustics import background, change_speed, colour, decibels, degrade
from animaface.talking.training.conversations import Conversation, converse
from animaface.talking.training.takes import Pool
from animaface.talking.training.targets import mouth_targets

_SLOWEST, _FASTEST = 0.82, 1.22
_CONVERSATION_CHANCE, _NO_VOICE_CHANCE = 0.22, 0.1
_FALLING_SILENT_CHANCE, _CUT_OFF_CHANCE = 0.25, 0.15
# The mouth is in use this many frames around speech: for breaths, unless the partner is speaking.
_BREATH_FRAMES, _LISTENING_FRAMES = 18, 4


class Example(NamedTuple):
    """Features for each step, and targets for the frames that those steps decide."""

    features: Floats
    mouth: Floats
    states: Floats
    """(frames, 3): the robot speaks, its partner speaks, and the mouth is in use."""
    hints: Floats
    """The teacher's hidden features; zero where the robot's voice is not heard."""


def make_example(
    rng: np.random.Generator, pool: Pool, others: Pool, meetings: list[Attendance], frames: int
) -> Example:
    """One freshly altered example of `frames` steps, whose robot is drawn from `pool`."""
    speed = rng.uniform(_SLOWEST, _FASTEST) if rng.random() < 0.7 else 1.0
    own = change_speed(pool.draw(rng, int(frames * speed) + 2), speed, frames)
    no_voice = rng.random() < _NO_VOICE_CHANCE
    alone = rng.random() > (0.5 if no_voice else _CONVERSATION_CHANCE)
    talk = converse(rng, own, others, meetings, alone=alone)
    if no_voice:
        talk = talk._replace(turns=talk.turns * np.array([0, 1], np.float32))
    elif rng.random() < _FALLING_SILENT_CHANCE:
        talk = talk._replace(turns=_falling_silent(rng, talk))
    elif rng.random() < _CUT_OFF_CHANCE:
        talk = talk._replace(turns=_fade_out(talk.turns, int(rng.integers(frames)), 1))
    voices = _microphones(rng, talk)
    if no_voice:
        for voice, chance in zip(voices, (0.65, 0.55), strict=True):
            if rng.random() < chance:
                voice += background(rng, len(voice), music_chance=0.5) * decibels(rng, -60, -20)
    features = Ears(mel_bank(rng.uniform(0.9, 1.1))).push(voices).features
    speaking = talk.active > 0.5
    near = maximum_filter1d(speaking[:, 0], 2 * _LISTENING_FRAMES + 1)
    breathing = maximum_filter1d(speaking[:, 0], 2 * _BREATH_FRAMES + 1) & ~speaking[:, 1]
    in_use = uniform_filter1d((near | breathing) * talk.turns[:, 0], 5)[:, None]
    hints = own.rows["hints"] * talk.turns[:, :1]
    targets = (mouth_targets(talk.motion) * in_use, np.hstack([speaking, in_use.clip(0, 1)]), hints)
    return Example(features, *(target[: frames - DELAY_STEPS] for target in targets))


def _falling_silent(rng: np.random.Generator, talk: Conversation) -> Floats:
    """Turns in which the robot stops at a pause. Joined clips alone teach that more will follow."""
    active = talk.own.rows["active"][:, 0] > 0.5
    pauses = np.flatnonzero(np.maximum.accumulate(active) & ~maximum_filter1d(active, 9))
    if not len(pauses):
        return talk.turns
    return _fade_out(talk.turns, rng.choice(pauses[:20]), _BREATH_FRAMES)


def _fade_out(turns: Floats, start: int, frames: int) -> Floats:
    """`turns` in which the robot's ends over `frames` frames, as when its speech is cancelled."""
    turns = turns.copy()
    turns[:, 0] *= np.clip((start + frames - np.arange(len(turns))) / frames, 0, 1)
    return turns


def _microphones(rng: np.random.Generator, talk: Conversation) -> Floats:
    """The robot's channel and the partner's, (2, n), each perhaps overhearing the other."""
    instants = np.arange(len(talk.own.sound)) * FRAME_RATE / SAMPLE_RATE
    turns = talk.turns.copy()
    if rng.random() < 0.15:
        # Synthetic voices and noise gates fall to digital silence between phrases.
        turns *= maximum_filter1d(talk.active, 5, axis=0)
    voices = np.zeros((2, len(instants)), np.float32)
    for voice, take, turn in zip(voices, (talk.own, talk.partner), turns.T, strict=True):
        if turn.any():
            voice[:] = take.sound * np.interp(instants, np.arange(len(turn)), turn)
            if rng.random() < 0.8:
                voice[:] = colour(rng, voice)
    robot, partner = voices
    partner_gain = decibels(rng, -15, 12)
    crosstalk = _overheard(rng, partner, 0.02) * decibels(rng, -30, -7) * partner_gain.clip(max=1.5)
    echo = _overheard(rng, robot, 0.2) * decibels(rng, -30, 3) if rng.random() < 0.12 else 0
    heard = degrade(rng, partner) if partner.any() or rng.random() < 0.35 else partner
    return np.stack(
        [degrade(rng, robot + crosstalk * (rng.random() < 0.6)), heard * partner_gain + echo]
    )


def _overheard(rng: np.random.Generator, sound: Floats, longest_delay: float) -> Floats:
    if not sound.any() or rng.random() < 0.3:
        return sound
    delay = int(rng.uniform(0, longest_delay) * SAMPLE_RATE)
    return colour(rng, np.pad(sound, (delay, 0))[: len(sound)], room_chance=0.5)

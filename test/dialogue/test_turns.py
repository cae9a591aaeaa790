"""Turn-taking on real speech, with the real voice detector and echo canceller."""

import numpy as np
import pytest
from scipy.signal import fftconvolve

from animaface.audio.echo import EchoCanceller
from animaface.audio.files import read_sound
from animaface.dialogue.turns import Cue, TurnDetector, silero
from animaface.paths import SAMPLE_CONVERSATION

RATE, CHUNK = 16_000, 533


@pytest.fixture(scope="module")
def voices():
    """Each voice of the sample from its first word on, with its silent turns cut out."""
    sound = read_sound(SAMPLE_CONVERSATION).T
    spoken = [voice[fftconvolve(np.abs(voice), np.ones(4000), "same") > 1] for voice in sound]
    return [voice[np.argmax(np.abs(voice) > 0.03) :] for voice in spoken]


def cues(sound, robot_speaking):
    turns, found = TurnDetector(silero()), []
    for start in range(0, len(sound), CHUNK):
        events = turns.push(sound[start : start + CHUNK], robot_speaking=robot_speaking)
        found += [(event, (start + CHUNK) / RATE) for event in events if isinstance(event, Cue)]
    return found


def test_the_robot_ducks_then_gives_way_to_a_real_interruption(voices):
    (first, ducked), (second, stopped), *_ = cues(np.pad(voices[1][: 2 * RATE], RATE), True)
    assert (first, second) == (Cue.MAYBE, Cue.TURN_BEGINS)
    assert ducked - 1 < 0.2 and stopped - 1 < 0.62


def test_a_short_word_or_a_cough_does_not_take_the_floor(voices):
    word = np.pad(voices[1][: int(0.4 * RATE)], RATE)
    assert [cue for cue, _ in cues(word, True)] == [Cue.MAYBE, Cue.NEVER_MIND]
    assert [cue for cue, _ in cues(word, False)] == [Cue.TURN_BEGINS, Cue.TURN_ENDS]
    cough = np.random.default_rng(0).normal(size=6000) * np.exp(-np.arange(6000) / 1500) * 0.4
    assert Cue.TURN_BEGINS not in dict(cues(np.pad(cough, RATE).astype(np.float32), True))


def test_the_robot_never_interrupts_itself_yet_hears_a_person_over_its_echo(voices):
    random = np.random.default_rng(0)
    robot = np.resize(voices[0], 40 * RATE)
    room = random.normal(size=4000) * np.exp(-np.arange(4000) / 700) * 0.015
    room[:640], room[640] = 0, 0.6
    heard = fftconvolve(robot, room)[: len(robot)] + random.normal(size=len(robot)) * 1e-3
    heard[35 * RATE : 37 * RATE] += voices[1][: 2 * RATE]
    assert dict(cues(heard[: 5 * RATE].astype(np.float32), True)).get(Cue.TURN_BEGINS)

    echo, clean = EchoCanceller(), []
    for start in range(0, len(robot), 160):
        echo.reference.write(robot[start : start + 160], start / RATE)
        if (sensed := start - 3200) >= 0:
            clean.append(echo.push(heard[sensed : sensed + 160], sensed / RATE))
    turns = [when for cue, when in cues(np.concatenate(clean), True) if cue is Cue.TURN_BEGINS]
    assert turns and min(turns) > 35

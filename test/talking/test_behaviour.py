import numpy as np
import pytest
from scipy.signal import find_peaks

from animaface.corpus.meetings import read_meetings
from animaface.evaluation.nods import score_nods
from animaface.face import arkit
from animaface.talking.behaviour.manner import Manner
from animaface.talking.network import load_model
from animaface.talking.settings import TalkingSettings, load_styles

MINUTES = 8
FRAMES = MINUTES * 1800
PHRASES = np.arange(FRAMES) % 170 < 150
BLINK, SMILE, BROW, PITCH = arkit.indices(
    "eyeBlinkLeft", "mouthSmileLeft", "browInnerUp", "headPitch"
)


def behave(robot=False, partner=False, level=0.0, **settings):
    settings = TalkingSettings(**settings)
    manner = Manner(load_model(), settings, load_styles()[settings.style])
    speaking = np.column_stack([np.broadcast_to(voice, FRAMES) for voice in (robot, partner)])
    return manner(speaking * 1.0, np.broadcast_to(level, FRAMES))


def nods(values):
    dips, _ = find_peaks(values[:, PITCH], prominence=0.05, wlen=15, distance=50)
    return dips


def test_a_listener_blinks_nods_smiles_and_glances():
    values = behave(partner=PHRASES)
    assert 23 < len(find_peaks(values[:, BLINK], 0.9)[0]) / MINUTES < 29
    assert 2 < len(nods(values)) / MINUTES < 4
    assert 0.03 < np.mean(values[:, SMILE] > 0.15) < 0.3
    sideways = values[:, arkit.index("eyeLookOutLeft")]
    assert 0.03 < np.mean(np.abs(sideways) > 0.17) < 0.3


def test_alone_it_breathes_and_neither_nods_nor_smiles():
    values = behave()
    spectrum = np.abs(np.fft.rfft(values[:, PITCH]))
    assert (spectrum[20:].argmax() + 20) / MINUTES == 15
    assert len(nods(values)) == 0
    assert not values[:, SMILE].any()


def test_head_and_brows_follow_stress():
    stressed = np.arange(FRAMES) % 47 < 6
    values = behave(robot=True, level=2.5 * stressed)
    for channel in (PITCH, BROW):
        assert np.corrcoef(values[:, channel], np.roll(stressed, 4))[0, 1] > 0.5


def test_nothing_jumps_when_the_turn_changes():
    turn = np.arange(FRAMES) % 200 < 90
    steps = np.abs(np.diff(behave(turn, ~turn), axis=0)).max(axis=0)
    assert steps[52:].max() < 0.04
    assert steps[[SMILE, BROW]].max() < 0.08


def test_the_seed_decides_the_rest(monologue, animate):
    first, again, other = (animate(monologue, seed=seed) for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first[:, BLINK], other[:, BLINK])
    assert np.array_equal(first[:, arkit.index("jawOpen")], other[:, arkit.index("jawOpen")])


def test_styles_and_expressiveness_scale_the_head(monologue, animate):
    choices = [
        {"expressiveness": 0},
        {"style": "calm"},
        {},
        {"style": "lively"},
        {"expressiveness": 2},
    ]
    sizes = [animate(monologue, **choice)[:, PITCH].std() for choice in choices]
    assert sizes[0] == 0
    assert sizes == sorted(sizes)


def test_each_ablation_removes_its_own_part(monologue, animate):
    whole = animate(monologue)
    mouth = arkit.indices(*arkit.MOUTH)
    no_neck, mouth_only = (animate(monologue, ablation=name) for name in ("no_neck", "mouth_only"))
    assert not no_neck[:, 52:].any()
    assert np.array_equal(no_neck[:, BROW], whole[:, BROW])
    assert np.array_equal(mouth_only[:, mouth], whole[:, mouth])
    assert not np.delete(mouth_only, mouth, axis=1).any()
    talking, silent = (animate(gain * monologue, ablation="random_neck") for gain in (1, 0))
    assert np.array_equal(talking[:, 52:], silent[:, 52:])
    assert talking[:, 52:].std() > 0.01
    assert np.array_equal(behave(partner=PHRASES, ablation="speaker_only"), behave())


def test_nods_beat_chance_in_an_unseen_meeting(corpora):
    meetings = read_meetings(corpora / "listening/ami_events.csv.gz")
    score = score_nods(load_model(), [one for one in meetings if one.meeting == "IS1003b"])
    assert score.per_minute == pytest.approx(3, abs=0.5)
    assert score.hit_rate > 1.5 * score.random_hit_rate

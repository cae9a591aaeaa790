import subprocess
import sys
import tracemalloc
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from animaface.audio.files import read_sound
from animaface.errors import AnimafaceError
from animaface.face import arkit
from animaface.storage import save_arrays
from animaface.talking.activity import speech_activity
from animaface.talking.lips import DETAILS, measure_weights, mouth_weights, shape_lips
from animaface.talking.live import LOOK_AHEAD, TalkingHead
from animaface.talking.network import Network, load_model
from animaface.talking.settings import TalkingSettings

JAW = arkit.index("jawOpen")
TIME = np.arange(6 * 16_000) / 16_000
RNG = np.random.default_rng(0)


@settings(max_examples=15)
@given(st.lists(st.integers(0, 80_000), max_size=40))
def test_chunking_changes_no_bit(conversation, animate, cuts):
    head, voices = TalkingHead(), conversation[:, :80_000]
    pieces = [head.push(*voices[:, a:b]) for a, b in pairwise([0, *sorted(cuts), 80_000])]
    assert np.array_equal(np.concatenate([piece.values for piece in pieces]), animate(*voices))
    assert all(a.first + len(a.values) == b.first for a, b in pairwise(pieces))


@pytest.mark.parametrize("gain", [0.01, 4.0])
def test_gain_changes_nothing(conversation, animate, gain):
    assert animate(*conversation * gain) == pytest.approx(animate(*conversation), abs=0.01)


@pytest.mark.parametrize("frame", [0, 1, 2, 31])
def test_a_frame_comes_out_with_its_look_ahead(frame):
    due = int((frame / 30 + LOOK_AHEAD) * 16_000 + 1e-6)
    head = TalkingHead()
    assert LOOK_AHEAD <= 0.12
    assert len(head.push(np.zeros(due - 1), np.zeros(due - 1)).values) == frame
    assert len(head.push(np.zeros(1), np.zeros(1)).values) == 1


def test_lips_open_and_close_as_peoples_do(monologue, animate):
    gap = measure_weights(animate(monologue))[:, 0]
    speaking = gap[speech_activity(monologue)[: len(gap)]]
    assert 8 < np.percentile(speaking, 95) < 18
    assert np.percentile(speaking, 3) < 1


@pytest.mark.parametrize("leak", [0.0, 0.03, 0.25])
def test_the_jaw_rests_under_crosstalk(monologue, animate, leak):
    overheard = leak * np.roll(monologue, 60) + RNG.normal(0, 1e-4, len(monologue))
    assert animate(overheard, monologue)[:, JAW].max() < 0.03


def test_the_robot_talks_through_its_own_echo(monologue, animate):
    echoed = animate(monologue, 0.5 * np.roll(monologue, 1500))[:, JAW]
    assert np.corrcoef(echoed, animate(monologue)[:, JAW])[0, 1] > 0.9


def test_a_phone_call_moves_the_jaw_only_for_the_robot(corpora, animate):
    call = read_sound(corpora / "call/bank_call.flac").T
    jaw = animate(*call)[:, JAW]
    robot, partner = (speech_activity(voice)[: len(jaw)] for voice in call)
    assert jaw[robot].mean() > 0.08
    assert jaw[partner & ~robot].max() < 0.02


@pytest.mark.parametrize(
    "sound",
    [
        0 * TIME,
        0 * TIME + 0.5,
        np.nan * TIME,
        np.where(TIME % 1 < 0.5, np.inf, -1e30),
        RNG.normal(0, 0.1, len(TIME)),
        np.sign(np.sin(2 * np.pi * 220 * TIME)),
        sum(np.sin(2 * np.pi * note * TIME) for note in (262, 330, 392))
        * np.exp(-6 * (TIME % 0.5)),
    ],
    ids=["silence", "offset", "nan", "huge", "hiss", "square", "chords"],
)
def test_what_is_not_speech_gives_a_calm_finite_face(animate, sound):
    values = animate(sound, sound[::-1])
    assert np.isfinite(values).all()
    assert values[:, JAW].mean() < 0.01
    assert np.abs(values[:, 52:]).max() < 0.2


def test_speech_survives_clipping_nan_and_gaps(monologue, animate):
    broken = (8 * monologue).clip(-1, 1)
    broken[::5000] = np.nan
    broken[30_000:33_000] = 0
    values = animate(broken)
    assert values[:, :52].min() >= 0
    assert values[:, :52].max() <= 1
    assert np.corrcoef(values[:, JAW], animate(monologue)[:, JAW])[0, 1] > 0.75


@pytest.mark.parametrize("cut", [20_000, 33_000, 47_000])
def test_the_jaw_shuts_when_speech_is_cut_off(monologue, animate, cut):
    jaw = animate(np.pad(monologue[:cut], (0, 32_000)))[:, JAW]
    assert jaw[cut * 30 // 16_000 + 12 :].max() < 0.02


def test_memory_does_not_grow(conversation):
    head, sizes = TalkingHead(), []
    tracemalloc.start()
    for _ in range(4):
        head.push(*conversation[:, :160_000])
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert sizes[-1] - sizes[1] < 20_000


def test_the_live_model_imports_numpy_alone():
    code = "import sys, animaface.talking.live; print({'scipy', 'torch', 'av'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ({"style": "lifely"}, "did you mean 'lively'"),
        ({"ablation": "neck"}, "unknown ablation"),
        ({"expressiveness": float("nan")}, "use 0 to 2"),
        ({"model": "absent.npz"}, "cannot read"),
    ],
)
def test_bad_settings_name_the_cure(setting, message):
    with pytest.raises(AnimafaceError, match=message):
        TalkingHead(TalkingSettings(**setting))


def test_another_kind_of_model_is_refused(tmp_path):
    save_arrays(tmp_path / "paper.npz", {"people": ["a"]}, version=1)
    with pytest.raises(AnimafaceError, match="no talking model"):
        TalkingHead(TalkingSettings(model=str(tmp_path / "paper.npz")))


def test_a_format_1_model_gives_what_its_release_gave(tmp_path):
    layers = {"front.0": (8, 448), "front.1": (6, 8), "neck": (6, 6), "out": (17, 6)}
    layers = {f"{name}.{{}}": shape for name, shape in (layers | {"nods.0": (1, 1)}).items()}
    layers |= {f"memory.{n}.{{}}_{side}_l0": (24, 6) for n in "01" for side in ("ih", "hh")}
    arrays = {
        name.format(part): np.sin(np.arange(np.prod(size)) ** 2 + 1).reshape(size)
        for name, shape in layers.items()
        for part, size in (("weight", shape), ("bias", shape[:1]))
    }
    save_arrays(tmp_path / "talking.npz", arrays, version=1)
    features = np.cos(np.arange(5 * 224, dtype=np.float32)).reshape(5, 224) / 9
    gaps = Network(load_model(tmp_path / "talking.npz"))(features)[:, 0]
    assert gaps == pytest.approx([6.5109, 7.1818, 5.9265, 4.3295, 6.9393], abs=1e-3)


@given(st.floats(1, 25), st.floats(-7, 5), st.floats(0, 0.3))
def test_shaped_lips_measure_as_asked(gap, width, smile):
    weights = np.zeros(52, np.float32)
    weights[arkit.index("mouthSmileLeft")] = smile
    shaped = shape_lips(weights, np.array([gap, width]))
    quick = mouth_weights(np.array([gap, width, *weights[DETAILS]]))
    assert quick == pytest.approx(shaped, abs=1e-5)
    if shaped.max() < 1:
        assert measure_weights(shaped) == pytest.approx([gap, width], abs=0.05)
    assert shaped[arkit.index("mouthSmileLeft")] == pytest.approx(smile)

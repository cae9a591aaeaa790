import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from animaface.errors import AnimafaceError
from animaface.face.arkit import index
from animaface.mixer import EYE_RANGE, Mixer


def face(**values):
    frame = np.zeros(55)
    frame[list(map(index, values))] = list(values.values())
    return frame


def run(mixer, frames, motion=None, speaking=0.0, utterance=0):
    motion = face() if motion is None else motion
    return np.array([mixer.mix(motion, speaking, utterance) for _ in range(frames)])


@given(arrays(float, 55, elements=st.floats(0, 1)))
def test_alone_the_conversation_passes_unchanged(motion):
    np.testing.assert_array_equal(Mixer(2).mix(motion, 1, 0), motion)


def test_an_overlay_fades_in_holds_and_fades_out():
    mixer = Mixer(2)
    mixer.overlay("test", ["browInnerUp"], [0.9], hold=1)
    brow = run(mixer, 45, face(browInnerUp=0.3))[:, index("browInnerUp")]
    np.testing.assert_allclose(brow[[10, 29, 44]], [0.9, 0.9, 0.3])
    assert np.abs(np.diff(brow)).max() < 0.11


def test_speech_keeps_the_jaw_but_shares_the_smile():
    mixer = Mixer(2)
    mixer.overlay("test", ["jawOpen", "mouthSmileLeft"], [1, 0.6], hold=9)
    speaking = run(mixer, 10, face(jawOpen=0.2), speaking=1)[-1]
    np.testing.assert_allclose(speaking, face(jawOpen=0.2, mouthSmileLeft=0.6))
    assert run(mixer, 1)[0, index("jawOpen")] == pytest.approx(1)


def test_priority_decides_and_additive_overlays_add():
    mixer = Mixer(2)
    mixer.overlay("nod", ["headPitch"], [0.1], hold=9, additive=True, priority=9)
    mixer.overlay("high", ["headPitch"], [0.3], hold=9, priority=5)
    mixer.overlay("low", ["headPitch"], [-0.5], hold=9, priority=1)
    assert run(mixer, 10)[-1, index("headPitch")] == pytest.approx(0.4)


def test_the_eyes_lead_the_neck_and_together_they_hold_the_target():
    mixer = Mixer(2)
    mixer.look_at(1, np.tan(0.4), 0)
    frames = run(mixer, 180)
    eyes = EYE_RANGE * frames[:, index("eyeLookOutLeft")]
    neck = frames[:, index("headYaw")]
    np.testing.assert_allclose((eyes + neck)[:60], 0.4)
    assert eyes[0] > 5 * neck[0] and neck[59] > 2 * eyes[59]
    assert np.abs(frames[-1]).max() < 1e-3


def test_cancelling_closes_the_mouth_of_that_utterance_only():
    mixer = Mixer(2)
    mixer.cancel(7)
    talking = face(jawOpen=0.5, eyeBlinkLeft=1)
    np.testing.assert_array_equal(run(mixer, 1, talking, 1, 7)[0], face(eyeBlinkLeft=1))
    np.testing.assert_allclose(run(mixer, 8, talking, 1, 8)[-1], talking)


@pytest.mark.parametrize(
    ("names", "values", "message"),
    [
        (["jawopen"], [1], "did you mean 'jawOpen'"),
        (["jawOpen"], [np.nan], "finite"),
        (["jawOpen"], [], "each"),
    ],
)
def test_a_bad_overlay_is_refused_whole(names, values, message):
    mixer = Mixer(2)
    with pytest.raises(AnimafaceError, match=message):
        mixer.overlay("test", names, values, hold=1)
    assert not run(mixer, 3).any()


def test_quiet_listening_stills_the_head_through_pauses_but_never_the_robots_speech():
    mixer, motion = Mixer(2, listening_motion=0), face(headYaw=0.3, jawOpen=0.5)
    listening = np.array([mixer.mix(motion, 0, 0, partner) for partner in [1] * 10 + [0] * 20])
    assert not listening[6:].any() and np.abs(np.diff(listening, axis=0)).max() < 0.1
    np.testing.assert_array_equal([mixer.mix(motion, 1, 0, 1) for _ in range(7)][-1], motion)

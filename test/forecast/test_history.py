"""Normalising and resampling the partner's face."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from animaface.forecast import landmarks
from animaface.forecast.history import HISTORY, LONGEST_GAP, History
from animaface.forecast.voice import band_powers, loudness

gaps = st.lists(st.floats(0.005, 0.3), min_size=2, max_size=30)


def resample(times, values):
    history = History()
    pushes = (history.push(t, 1, np.array([v])) for t, v in zip(times, values, strict=True))
    return {frame: face[0] for frames in pushes for frame, face in frames}


@given(st.tuples(*[st.floats(-1, 1)] * 3), st.floats(0.3, 8), st.floats(-500, 500))
def test_head_pose_and_scale_leave_the_landmarks_unchanged(turn, scale, shift):
    face = np.random.default_rng(0).normal(0, 40, (478, 3))
    face[list(landmarks._ANCHORS)] = list(landmarks._ANCHORS.values())
    posed = scale * Rotation.from_rotvec(turn).apply(face) + shift
    found, pixels_per_mm = landmarks.normalise(posed[:, [1, 2, 0]] * [1, -1, -1])
    assert found.shape == (58, 3)
    assert np.allclose(found, face[landmarks.POINTS], atol=1e-6)
    assert pixels_per_mm == pytest.approx(scale)


@pytest.mark.parametrize("rate", [15, 24, 25, 29.97, 30, 60])
@pytest.mark.parametrize("start", [0, 1.8e9])
def test_any_frame_rate_gives_the_same_frames(rate, start):
    times = np.arange(2 * rate) / rate
    frames = resample(start + times, times)
    assert np.allclose(list(frames.values()), np.arange(len(frames)) / 30, atol=1e-3)
    assert len(frames) >= 59


@given(gaps, st.integers(0, 60))
def test_a_frame_needs_no_picture_from_after_the_next_frame(gaps, frame):
    times = np.cumsum([0, *gaps])
    values = np.sin(7 * times)
    changed = np.where(times > (frame + 1.02) / 30, 9, values)
    assert resample(times, values).get(frame) == resample(times, changed).get(frame)


@pytest.mark.parametrize(("later", "identity"), [(0.04, 2), (LONGEST_GAP + 0.01, 1), (-0.5, 1)])
def test_another_face_a_gap_or_a_step_back_in_time_starts_anew(later, identity):
    history = History()
    for frame in range(40):
        list(history.push(frame / 30, 1, np.zeros(1)))
    assert len(history) == HISTORY
    list(history.push(39 / 30 + later, identity, np.ones(1)))
    assert len(history) <= 1 and history.faces().all()


@given(st.floats(0.05, 4))
def test_the_voice_is_heard_alike_at_any_gain_and_never_early(gain):
    sound = np.random.default_rng(0).normal(0, 0.1, 16_000)
    sound[:8000] = 0
    heard = loudness(band_powers(gain * sound, range(30)))
    assert np.allclose(heard, loudness(band_powers(sound, range(30))), atol=1e-4)
    assert heard[:16].max() < 1e-6 < heard[16:].min()

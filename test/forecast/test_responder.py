"""What the robot does about its partner: co-expression and gaze."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from animaface.errors import AnimafaceError
from animaface.forecast.coexpression import CoExpression
from animaface.forecast.forecaster import Forecast, load_forecaster
from animaface.forecast.gaze import TURN_SPEED, Gaze
from animaface.forecast.landmarks import FACE_SIZE, POINTS
from animaface.forecast.partner import Partner
from animaface.forecast.responder import Responder
from animaface.forecast.sighting import Sighting
from animaface.mixer import Mixer
from animaface.rig import load_rig

RAMP = np.tile(np.linspace(0.4, 1, 25)[:, None], 2)
STILL = Sighting(1, np.zeros((58, 3)), np.zeros(52), np.array([600.0, 0, 0]))


def settle(mode, speaking=0):
    answer = CoExpression(mode)
    for frame in range(30):
        answer.step(frame / 30, RAMP, lead=0.2, speaking=speaking)
    return answer.shown


def test_the_mode_chooses_the_forecast_the_present_or_nothing():
    assert np.allclose(settle("anticipate"), RAMP[6])
    assert np.allclose(settle("mirror"), RAMP[0])
    assert not settle("off").any()
    with pytest.raises(AnimafaceError, match="did you mean 'mirror'"):
        CoExpression("miror")


def test_the_robots_speech_keeps_its_mouth_but_not_its_brows():
    assert np.allclose(settle("mirror", speaking=1), [0, RAMP[0, 1]])


@given(st.lists(st.tuples(st.integers(0, 1), st.none() | st.floats(0, 1)), max_size=40))
def test_the_answer_never_jumps_however_often_it_is_revised(steps):
    answer, frame, before = CoExpression("anticipate"), 0, np.zeros(2)
    answer.step(0, None, 0, 0)
    for advance, amount in [(1, None), *steps]:
        if advance:
            frame, before = frame + 1, answer.shown
        answer.step(frame / 30, None if amount is None else np.full((25, 2), amount), 0.1, 0)
        assert np.abs(answer.shown - before).max() <= 0.25 + 1e-9


def watch(responder, frames, sighting, lag=0.15):
    for frame in frames:
        responder.mixed(frame / 30 + lag - 1 / 30, speaking=0)
        if sighting:
            responder.see(frame / 30, sighting)


def test_the_look_ahead_is_the_measured_lag_and_a_lost_or_new_face_ends_the_forecast():
    responder = Responder(load_forecaster(), "anticipate")
    watch(responder, range(29), STILL)
    assert responder.forecast is None
    watch(responder, range(29, 31), STILL, lag=0.21)
    assert responder.lead == pytest.approx(0.21)
    assert np.abs(responder.forecast.landmarks).max() < 1 and not responder.answer.shown.any()
    watch(responder, range(31, 40), STILL._replace(identity=2))
    assert responder.forecast is None and responder.face is not None
    watch(responder, range(40, 60), None)
    assert responder.face is None
    with pytest.raises(AnimafaceError, match="finite"):
        responder.see(2, STILL._replace(weights=np.full(52, np.nan)))


@pytest.mark.parametrize("mount", ["fixed", "head", "left_eye", "right_eye"])
def test_the_eyes_then_the_neck_come_to_point_at_the_partner(mount):
    rig, partner = load_rig(), np.array([700.0, 300, 120])
    mechanism, mapping, mixer = rig.head.mechanism, rig.servo_mapping(), Mixer(gaze_hold=2)
    offset = np.array([0, 0, 0 if "eye" in mount else -40.0])
    gaze, eye = Gaze(rig, mount, offset, pitch=0), "left" if mount == "left_eye" else "right"
    centre = np.array([0, rig.head.eye_distance / 2 * (1 if eye == "left" else -1), 0])
    angles, errors, neck = np.zeros(len(rig.names)), [], []
    for frame in range(90):
        local = (np.linalg.inv(mechanism.transforms(angles)) @ [*partner, 1])[:, :3]
        from_eye = local[mechanism.body_names.index(f"eye_pitch_{eye}")] - centre
        seen = {"fixed": partner, "head": local[mechanism.body_names.index("head")]}
        errors.append(np.degrees(np.arccos(from_eye[0] / np.linalg.norm(from_eye))))
        gaze.moved(frame / 30, rig.names, angles)
        mixer.look_at(*gaze.target(frame / 30, seen.get(mount, from_eye) - offset))
        face = mixer.mix(np.zeros(55), 0, 0)
        angles = np.concatenate([mapping(face), mechanism.neck.inverse(face[52:], angles[-3:])])
        neck.append(face[52])
    assert errors[0] > 20 and max(errors[15:]) < 6
    assert neck[6] < neck[-1] / 2 and neck[-1] > 0.2 and np.ptp(neck[-20:]) < 0.01


def test_a_face_on_the_other_side_draws_the_gaze_over_gradually():
    gaze = Gaze(load_rig(), "fixed", [0, 0, 0], pitch=0)
    targets = [gaze.target(k / 30, np.array([500, 300 - 600 * (k > 30), 0])) for k in range(70)]
    yaws = np.array([np.arctan2(left, forward) for forward, left, _ in targets])
    assert np.abs(np.diff(yaws)).max() < 1.2 * TURN_SPEED / 30
    assert yaws[[30, -1]] == pytest.approx([0.54, -0.54], abs=0.01)


@pytest.mark.parametrize(
    ("speaks", "smile_frames", "shared_after"), [(False, 60, 0), (True, 8, None), (True, 60, 23)]
)
def test_during_speech_only_a_lasting_smile_is_shared(speaks, smile_frames, shared_after):
    def reads_smiles(history, voice, rest):
        return Forecast(None, np.tile(history[-1, -2:], (25, 1)))

    partner, shared = Partner(reads_smiles), []
    for frame in range(120):
        face = np.zeros(FACE_SIZE)
        face[3 * POINTS.index(14) + 2] = -speaks * (3 + 3 * np.sin(frame))
        face[-2] = 60 <= frame < 60 + smile_frames
        list(partner.see(frame / 30, 1, face))
        if (forecast := partner.forecast(np.zeros((30, 4)))) and forecast.expressions.any():
            shared.append(frame - 60)
    assert min(shared, default=None) == shared_after

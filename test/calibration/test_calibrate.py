import shutil
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from animaface.calibration.capture import PROGRESS_FILE
from animaface.calibration.diagnosis import Finding, diagnose, effects
from animaface.calibration.procedure import calibrate
from animaface.calibration.simulated import SimulatedSubject
from animaface.cli.main import main
from animaface.errors import AnimafaceError
from animaface.head import load_head
from animaface.mapping import find_mapping, load_mapping, measures
from animaface.mapping.expressions import real_expressions
from animaface.mapping.forward import Bounds
from animaface.mapping.network import ROBOT_FOLDER, TWIN_FOLDER
from animaface.mapping.training import sample_commands, servo_bounds, twin_measures
from animaface.rig import load_rig
from animaface.talking.lips import blend
from animaface.twin import Twin

STOCK = load_head()
TWIN = Twin(STOCK)
NAMES = [servo.name for servo in STOCK.mechanism.servos]
COMMANDS = sample_commands(servo_bounds(STOCK), 500)
EXPECTED = effects(COMMANDS, twin_measures(TWIN, COMMANDS))
RIG = """format: 1
servos:
  mouth: {region: mouth, degrees: [0, 40], follows: {jawOpen: 15}}
  nose: {region: mouth, degrees: [0, 20], follows: {noseSneerLeft: 20}}
"""


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(STOCK.folder, tmp_path / "head")


class Unreliable(SimulatedSubject):
    """Every 20th picture is black, and the user presses Ctrl-C after `patience` of them."""

    pictures, patience = 0, np.inf

    def photograph(self, angles):
        self.pictures += 1
        if self.pictures > self.patience:
            raise KeyboardInterrupt
        return super().photograph(angles) * np.uint8(self.pictures % 20 != 0)


class JawOnly:
    """A head built elsewhere, played by the twin's jaw."""

    description = "jaw only"
    bounds = Bounds(np.zeros(2), np.array([0.7, 0.35]), np.zeros((0, 2)), np.zeros(0))

    def __init__(self, twin_subject):
        self.twin = twin_subject
        self.jaw = np.eye(len(NAMES))[NAMES.index("jaw")] * twin_subject.bounds.upper / 0.7

    def photograph(self, angles):
        return self.twin.photograph(angles[0] * self.jaw)

    def film(self, motion, seconds):
        return self.twin.film(lambda time: motion(time)[0] * self.jaw, seconds)


def test_an_interrupted_calibration_resumes_and_gives_a_good_mapping(tracker_model, folder):
    rig, place = load_rig(folder), folder / TWIN_FOLDER
    with closing(Unreliable(TWIN)) as subject:
        subject.patience = 125
        with pytest.raises(KeyboardInterrupt):
            calibrate(rig, subject, place, 250)
        done, subject.patience = [], np.inf
        outcome = calibrate(rig, subject, place, 250, done.append)
    assert done[0] == 101 and not (place / PROGRESS_FILE).exists()
    assert 10 <= outcome.dropped <= 15
    assert outcome.lag_s == pytest.approx(0.046, abs=0.008)
    assert not (folder / "calibration.yaml").exists()

    mapping, weights = load_mapping(rig.head), real_expressions(300, seed=3)
    made, designed = (
        twin_measures(TWIN, STOCK.mechanism.limit(m(weights)))
        for m in (mapping, load_mapping(STOCK))
    )
    assert 0 < np.abs(made - designed).mean() < 0.4
    assert np.abs(mapping(np.zeros(52))).max() < 1e-5
    blink = twin_measures(TWIN, mapping(blend(eyeBlink=1))[None])[0]
    assert blink[measures.NAMES.index("eye_opening_left")] < -11.5


def test_faulty_servos_are_named_and_nothing_is_saved(tracker_model, folder, capsys):
    faults = "reversed:brow_inner_left", "dead:lip_lower", "swapped:eye_yaw_right,lip_upper"
    assert main(["calibrate", str(folder), *(f"--fault={fault}" for fault in faults)]) == 1
    said = capsys.readouterr().err
    assert "brow_inner_left is reversed" in said and "lip_lower is dead" in said
    assert "eye_yaw_right is swapped with lip_upper" in said and said.count(" is ") == 3
    assert not list(folder.glob(f"{TWIN_FOLDER}/*"))


def test_a_list_of_servos_is_calibrated_where_the_camera_sees_them(tracker_model, tmp_path):
    (tmp_path / "rig.yaml").write_text(RIG)
    with closing(SimulatedSubject(TWIN)) as subject:
        outcome = calibrate(load_rig(tmp_path), JawOnly(subject), tmp_path / ROBOT_FOLDER, 40)
        mapping = find_mapping(tmp_path, ["mouth", "nose"])
        angles = mapping(blend(jawOpen=0.4))[0] * JawOnly(subject).jaw
    assert outcome.unseen == ["nose"] and mapping.driven.tolist() == [True, False]
    gap = twin_measures(TWIN, angles[None])[0, measures.NAMES.index("lip_gap")]
    assert gap == pytest.approx(14.3, abs=2.5)


def test_a_camera_that_sees_no_face_is_named(tracker_model, folder):
    with closing(Unreliable(TWIN)) as subject, pytest.raises(AnimafaceError, match="sees no face"):
        subject.pictures = 19
        calibrate(load_rig(folder), subject, folder, 250)


@given(st.permutations(range(len(NAMES))), st.floats(0.6, 1.4))
def test_any_mix_of_faults_is_told_apart(order, gain):
    dead, backwards, first, second = order[:4]
    first, second = sorted((first, second))
    seen = gain * EXPECTED
    seen[dead], seen[backwards], seen[[first, second]] = 0, -seen[backwards], seen[[second, first]]
    assert set(diagnose(NAMES, seen, EXPECTED)) == {
        Finding(NAMES[dead], "dead"),
        Finding(NAMES[backwards], "reversed"),
        Finding(NAMES[first], "swapped", NAMES[second]),
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--fault", "dead:jawe"], "did you mean 'jaw'"),
        (["--fault", "melted:jaw"], "dead:SERVO"),
        (["--commands", "5"], "--commands"),
        (["--hardware", "real"], "--camera"),
        (["--hardware", "real", "--camera", "0"], "does not move without"),
    ],
)
def test_bad_arguments_get_one_line(folder, capsys, arguments, message):
    assert main(["calibrate", str(folder), *arguments]) == 1
    assert message in capsys.readouterr().err

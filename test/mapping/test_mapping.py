import shutil
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.optimize import minimize

from animaface.errors import AnimafaceError
from animaface.face import arkit
from animaface.head import load_head
from animaface.mapping import find_mapping, load_mapping, measures
from animaface.mapping.expressions import real_expressions
from animaface.mapping.forward import Bounds, ForwardModel
from animaface.mapping.network import MAPPING_FILE, ROBOT_FOLDER, TWIN_FOLDER
from animaface.mapping.training import sample_commands, servo_bounds, twin_measures, write_mapping
from animaface.talking.lips import blend, measure_weights
from animaface.twin import Twin

STOCK = load_head()
TWIN = Twin(STOCK)
WEIGHTS = arrays(np.float32, 52, elements=st.floats(0, 1, width=32))


@pytest.fixture(scope="module", params=["shipped", "trained now"])
def mapping(request, tmp_path_factory):
    if request.param == "shipped":
        return load_mapping(STOCK)
    head = replace(
        STOCK, folder=shutil.copytree(STOCK.folder, tmp_path_factory.mktemp("m") / "head")
    )
    write_mapping(head)
    return load_mapping(head)


def shown(mapping, weights):
    angles = STOCK.mechanism.limit(mapping(np.atleast_2d(weights)))
    named = dict(zip(measures.NAMES, twin_measures(TWIN, angles).T, strict=True))
    return named | {"width": named["corner_outward_left"] + named["corner_outward_right"]}


def test_rest_stays_rest(mapping):
    assert np.abs(mapping(np.zeros(52))).max() < 1e-5


@given(WEIGHTS)
def test_angles_stay_within_each_servo(mapping, weights):
    bounds, angles = servo_bounds(STOCK), mapping(weights)
    assert np.all((angles >= bounds.lower - 1e-6) & (angles <= bounds.upper + 1e-6))


@given(WEIGHTS, st.sampled_from(["brows", "eyes", "mouth"]))
def test_a_region_answers_only_its_own_weights(mapping, weights, region):
    weights = weights * [name in arkit.REGIONS[region] for name in arkit.BLENDSHAPES]
    others = [servo.region != region for servo in STOCK.mechanism.servos]
    assert np.abs(mapping(weights)[others]).max() < 1e-5


def test_lips_follow_speech(mapping):
    weights = real_expressions(500, seed=7)
    gap, width = measure_weights(weights).T * 68 / 62
    made = shown(mapping, weights)
    assert np.abs(made["lip_gap"] - gap.clip(0)).mean() < 0.3
    assert np.corrcoef(made["width"], width)[0, 1] > 0.9


def test_key_faces(mapping):
    assert shown(mapping, blend(eyeBlink=1))["eye_opening_left"] <= -measures.EYE_OPENING
    assert shown(mapping, blend(jawOpen=0.3, mouthClose=0.3))["lip_gap"] < 0.5
    assert shown(mapping, blend(mouthPucker=1, jawOpen=0.1))["width"] < -6
    assert shown(mapping, blend(mouthSmile=1))["corner_upward_right"] > 6
    assert shown(mapping, blend(browInnerUp=1))["brow_inner_left"] > 5
    wink = shown(mapping, np.eye(52)[arkit.index("eyeBlinkLeft")])
    assert abs(wink["eye_opening_right"]) < 0.5 and wink["eye_opening_left"] < -11


def test_an_impossible_face_gets_the_nearest_allowed_one():
    bounds = Bounds(np.array([-1.0, 0]), np.array([1.0, 2]), np.array([[1.0, 1]]), np.array([1.5]))

    def truth(angles):
        a, b = angles.T
        return np.stack([5 * a + 0.5 * b * b, 3 * b + 0.4 * a * b], axis=-1)

    commands = sample_commands(bounds, 300)
    model = ForwardModel(bounds, commands, truth(commands), np.full(2, -np.inf))
    targets = np.random.default_rng(0).uniform(-12, 12, (25, 2))
    for target, found in zip(targets, model.nearest(targets, np.ones(2)), strict=True):
        best = minimize(
            lambda angles, target=target: np.sum((truth(angles) - target) ** 2),
            [0.1, 0.1],
            bounds=[(-1, 1), (0, 2)],
            constraints={"type": "ineq", "fun": lambda angles: 1.5 - angles.sum()},
        )
        assert found.sum() < 1.51
        assert np.linalg.norm(truth(found) - target) < np.sqrt(best.fun) + 0.05


def test_commands_are_a_latin_hypercube_within_the_coupled_limits():
    bounds = servo_bounds(STOCK)
    commands = sample_commands(bounds, 400)
    assert np.all(commands @ bounds.matrix.T <= bounds.bound + 1e-9)
    free = ~bounds.matrix.any(axis=0)
    strata = ((commands - bounds.lower) / (bounds.upper - bounds.lower) * 400).astype(int)
    assert np.all(np.arange(400) == np.sort(strata[:, free], axis=0).T)


def test_a_robots_calibration_comes_first_and_must_fit(tmp_path):
    names = [servo.name for servo in STOCK.mechanism.servos]
    assert find_mapping(tmp_path, names) is None
    load_mapping(STOCK).save(tmp_path / TWIN_FOLDER)
    with pytest.raises(AnimafaceError, match="other servos"):
        find_mapping(tmp_path, names[1:])
    (tmp_path / ROBOT_FOLDER).mkdir()
    (tmp_path / ROBOT_FOLDER / MAPPING_FILE).write_text("damaged")
    with pytest.raises(AnimafaceError, match=ROBOT_FOLDER):
        find_mapping(tmp_path, names)

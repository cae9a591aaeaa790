import numpy as np
import pytest

from animaface.evaluation import metrics
from animaface.face import arkit

STILL = np.zeros((101, 55))


def moving(name, values):
    motion = STILL.copy()
    motion[:, arkit.index(name)] = values
    return motion


def test_lve_takes_the_worst_vertex():
    shapes = np.zeros((52, 2, 3))
    shapes[arkit.index("jawOpen")] = [[0, 3, 4], [1, 0, 0]]
    assert metrics.lip_vertex_error(moving("jawOpen", 0.5), STILL, shapes) == pytest.approx(2.5)


def test_mse_counts_weights_and_not_angles():
    assert metrics.mean_squared_error(moving("jawOpen", 1), STILL) == pytest.approx(1 / 52)
    assert metrics.mean_squared_error(moving("headYaw", 1), STILL) == 0


def test_deviations_compare_the_spread_of_velocity():
    zigzag = 0.1 * (np.arange(101) % 2)
    head, brow = moving("headRoll", zigzag), moving("browInnerUp", zigzag)
    assert metrics.pose_dynamic_deviation(head, STILL) == pytest.approx(0.1)
    assert metrics.pose_dynamic_deviation(head, -head) == 0
    assert metrics.face_dynamic_deviation(brow, STILL) == pytest.approx(0.1)
    assert metrics.face_dynamic_deviation(head, STILL) == 0


def test_a_still_face_has_no_diversity():
    modes = np.tile(np.eye(16, 55), (5, 1))
    assert metrics.diversity(modes, modes) == pytest.approx(np.log(16))
    assert metrics.diversity(STILL, modes) == 0


def test_correlation_with_a_constant_is_zero():
    ramp = np.arange(9.0)
    assert metrics.correlation(ramp, 3 - 2 * ramp) == pytest.approx(-1)
    assert metrics.correlation(ramp, np.ones(9)) == 0

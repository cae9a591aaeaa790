import numpy as np
import pytest
import trimesh

from animaface.design.verification import Inspection
from animaface.errors import AnimafaceError
from animaface.head import Solid, load_head
from animaface.kit.mass import combine, weigh
from animaface.kit.neck_load import check_neck, neck_poses

HEAD = load_head()
SOLIDS = HEAD.solids()


def block(size, centre):
    mesh = trimesh.creation.box(size).apply_translation(centre)
    return mesh.vertices, mesh.faces


def test_two_halves_weigh_as_the_textbook_block():
    whole = combine([weigh(*block((10, 20, 30), (x, 0, 7)), "steel") for x in (0, 10)])
    assert whole.grams == pytest.approx(12 * 7.85)
    np.testing.assert_allclose(whole.centre, [5, 0, 7], atol=1e-9)
    moments = whole.grams / 12 * np.diag([1300, 1300, 800])
    np.testing.assert_allclose(whole.tensor, moments, atol=1e-6)


def test_a_thin_print_is_solid_and_a_thick_one_is_not():
    assert weigh(*block((100, 100, 2), (0, 0, 0)), "printed").grams == pytest.approx(24.8)
    assert weigh(*block((100, 100, 100), (0, 0, 0)), "printed").grams < 500


def test_the_stock_neck_holds_its_head_and_accelerates_it():
    load = check_neck(HEAD, SOLIDS)
    assert 900 < load.grams < 1400
    assert load.holding[0] == pytest.approx(0, abs=1e-6)
    assert load.holding.max() < load.unsprung.max() / 1.5
    assert load.acceleration > max(motor.max_acceleration for motor in HEAD.mechanism.steppers)


def test_a_head_that_is_too_heavy_is_refused():
    crown = Solid("screw_crown", 0, *block((50, 50, 50), (-60, 0, 150)), np.zeros(3))
    with pytest.raises(AnimafaceError, match=r"too heavy.* N m of neck_\w+.*--eye-distance"):
        check_neck(HEAD, [*SOLIDS, crown])


def test_a_head_that_its_motors_hold_but_cannot_accelerate_is_refused():
    crown = Solid("screw_crown", 0, *block((25, 25, 25), (0, 0, 150)), np.zeros(3))
    with pytest.raises(AnimafaceError, match=r"skip steps.*max_acceleration in head.yaml to \d"):
        check_neck(HEAD, [*SOLIDS, crown])


def test_the_neck_is_clear_over_its_whole_range_with_the_jaw_shut_or_open():
    mechanism = HEAD.mechanism
    tilts = neck_poses(mechanism, levels=9)
    poses = np.zeros((7, 2, len(tilts), 22))
    poses[..., 19:] = tilts
    poses[..., 19] = np.linspace(mechanism.lower[19], mechanism.upper[19], 7)[:, None, None]
    jaw = mechanism.names.index("jaw")
    allowed = np.isclose(mechanism.limit(poses[0, 0]), poses[0, 0], atol=1e-5).all(1)
    poses[:, 1, allowed, jaw] = mechanism.upper[jaw]  # it homes with the mouth shut
    assert not list(Inspection(mechanism, SOLIDS).overlaps(poses.reshape(-1, 22)))

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from animaface.head import load_head
from animaface.mechanism.linkages import FiveBar, FourBar, SixBar
from animaface.mechanism.spatial import MIRROR, apply
from animaface.mechanism.vectors import mirrored

MECHANISM = load_head().mechanism
SERVOS = len(MECHANISM.servos)
LINKAGES = {plan.name: plan for plan in MECHANISM.plan.linkages}


def poses(count):
    size = (count, len(MECHANISM.actuators))
    return MECHANISM.limit(np.random.default_rng(0).uniform(MECHANISM.lower, MECHANISM.upper, size))


def own_angles(plan, angles):
    return angles[:, [MECHANISM.names.index(name) for name in plan.actuators]]


def differences(function, angles, step=1e-6):
    steps = step * np.eye(angles.shape[-1])
    columns = [(function(angles + s) - function(angles - s)) / (2 * step) for s in steps]
    return np.stack(columns, axis=-1)


def test_the_template_has_19_servos_and_3_steppers():
    regions = [actuator.region for actuator in MECHANISM.actuators]
    counts = {region: regions.count(region) for region in regions}
    assert counts == {"brows": 4, "eyes": 8, "mouth": 7, "neck": 3}


def test_nothing_moves_at_rest():
    transforms = MECHANISM.transforms(np.zeros(len(MECHANISM.actuators)))
    assert len(transforms) == len(MECHANISM.body_names)
    assert np.allclose(transforms, np.eye(4), atol=1e-6)


def test_every_loop_closes_within_the_limits():
    assert np.isfinite(MECHANISM.transforms(poses(3000))).all()


def test_a_loop_that_cannot_close_gives_nan():
    corner = LINKAGES["corner_left"].build()
    assert np.isnan(corner.inverse(corner.contact + np.array([200.0, 0, 0]))).all()


@pytest.mark.parametrize("field", ["contacts", "lids", "gaze", "jaw"])
def test_jacobians_match_finite_differences(field):
    angles = poses(20)[:, :SERVOS]
    expected = differences(lambda a: getattr(MECHANISM.forward(a), field), angles)
    assert np.allclose(getattr(MECHANISM.jacobian(angles), field), expected, atol=1e-5)


def test_contacts_ride_on_their_bodies():
    angles = poses(20)
    angles[:, SERVOS:] = 0
    rest = MECHANISM.forward(np.zeros(SERVOS)).contacts
    owners = [plan.name for plan in LINKAGES.values() for _ in plan.contacts]
    bodies = MECHANISM.transforms(angles)[:, [MECHANISM.body_names.index(n) for n in owners]]
    assert np.allclose(apply(bodies, rest), MECHANISM.forward(angles[:, :SERVOS]).contacts)


@pytest.mark.parametrize("name", ["brow_left", "corner_left", "lid_upper_left", "jaw"])
def test_mirrored_linkages_move_as_mirror_images(name):
    linkage, angles = LINKAGES[name].build(), own_angles(LINKAGES[name], poses(20))
    contacts = linkage.solve(angles).contacts
    assert np.allclose(mirrored(linkage).solve(angles).contacts, contacts * MIRROR)


@pytest.mark.parametrize("name", ["corner_left", "lip_upper", "jaw"])
def test_inverse_undoes_solve(name):
    linkage, angles = LINKAGES[name].build(), own_angles(LINKAGES[name], poses(20))
    motion = linkage.solve(angles)
    assert isinstance(linkage, FourBar | FiveBar)
    goal = motion.turn if isinstance(linkage, FourBar) else motion.contacts[:, 0]
    assert np.allclose(linkage.inverse(goal), angles, atol=1e-6)


def test_brows_stay_in_their_plane():
    brow = LINKAGES["brow_left"].build()
    assert isinstance(brow, SixBar)
    contacts = brow.solve(own_angles(LINKAGES["brow_left"], poses(50))).contacts
    assert np.ptp(contacts @ brow.normal, axis=0).max() < 1e-6


ANY_ANGLES = arrays(float, len(MECHANISM.actuators), elements=st.floats(-4, 4) | st.floats())


@given(ANY_ANGLES, ANY_ANGLES, st.floats(0, 1))
def test_limits_are_a_convex_set_that_holds_any_command(first, second, share):
    first, second = MECHANISM.limit(first), MECHANISM.limit(second)
    between = share * first + (1 - share) * second
    matrix, bound = MECHANISM.inequalities
    assert np.all(matrix @ first <= bound + 1e-8)
    assert np.all((first >= MECHANISM.lower) & (first <= MECHANISM.upper))
    assert np.allclose(MECHANISM.limit(between), between, atol=1e-7)


@given(arrays(float, 3, elements=st.floats(-1, 1)))
def test_neck_inverse_undoes_forward(shares):
    pose = shares * MECHANISM.neck.reach
    steppers = MECHANISM.neck.inverse(pose, np.zeros(3))
    assert np.allclose(MECHANISM.neck.forward(steppers), pose, atol=1e-6)


@given(arrays(float, 3, elements=st.floats()))
def test_neck_inverse_of_any_pose_is_allowed(pose):
    angles = np.r_[np.zeros(SERVOS), MECHANISM.neck.inverse(pose, np.zeros(3))]
    assert np.allclose(MECHANISM.limit(angles), angles)


def test_neck_jacobian_matches_finite_differences():
    steppers = poses(20)[:, SERVOS:]
    expected = differences(MECHANISM.neck.forward, steppers, step=1e-3)
    assert np.allclose(MECHANISM.neck.jacobian(steppers), expected, atol=1e-4)

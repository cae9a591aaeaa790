"""MuJoCo closes the exported model's loops from its joints alone, with none of our equations."""

import mujoco
import numpy as np
import pytest

from animaface.cli.main import main
from animaface.head import load_head
from animaface.kit.neck_load import neck_load, neck_poses
from animaface.mechanism.joint_states import JointStates
from animaface.mechanism.spatial import apply

HEAD = load_head()
MECHANISM = HEAD.mechanism
POSES = MECHANISM.limit(
    1.3 * np.random.default_rng(1).uniform(MECHANISM.lower, MECHANISM.upper, (6, 22))
)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model") / "tête 1"
    assert main(["urdf", "-o", str(folder)]) == 0
    model = mujoco.MjModel.from_xml_path(str(folder / "head.xml"))
    model.opt.jacobian = mujoco.mjtJacobian.mjJAC_DENSE
    return model


def motors(model):
    return [model.joint(name).dofadr[0] for name in MECHANISM.names]


def closed(model, angles):
    """Walk the motors to `angles`, closing the loops by Newton's method."""
    data, driven, rows = mujoco.MjData(model), motors(model), 3 * model.neq
    passive = np.setdiff1d(np.arange(model.nv), driven)
    for share in [*np.linspace(0, 1, 12), *[1] * 4]:
        data.qpos[driven] = share * angles
        mujoco.mj_fwdPosition(model, data)
        jacobian = data.efc_J.reshape(-1, model.nv)[:rows, passive]
        data.qpos[passive] -= np.linalg.lstsq(jacobian, data.efc_pos[:rows], rcond=1e-8)[0]
    mujoco.mj_forward(model, data)
    return data


@pytest.mark.parametrize("angles", POSES)
def test_every_body_and_passive_joint_is_where_mujoco_puts_it(model, angles):
    rest, data = closed(model, 0 * angles), closed(model, angles)
    for name, transform in zip(MECHANISM.body_names, MECHANISM.transforms(angles), strict=True):
        body, arms = data.body(name), 50 * np.eye(3)
        theirs = arms @ body.xmat.reshape(3, 3).T + 1000 * body.xpos
        ours = apply(transform, arms + 1000 * rest.body(name).xpos)
        np.testing.assert_allclose(ours, theirs, rtol=0, atol=1e-5, err_msg=name)
    states = JointStates(MECHANISM, MECHANISM.names)
    theirs = [data.joint(name).qpos[0] for name in states.names]
    np.testing.assert_allclose(states.positions(angles), theirs, atol=1e-6)


def test_the_actuators_reach_their_targets_under_gravity_with_the_loops_closed(model):
    data = mujoco.MjData(model)
    for angles in POSES:
        data.ctrl = angles
        mujoco.mj_step(model, data, 1000)
        assert abs(data.qpos[motors(model)] - angles).max() < np.radians(1.2)
        assert abs(data.efc_pos[: 3 * model.neq]).max() < 1e-5
    assert not data.warning.number.any()


def test_the_holding_torque_is_mujocos_without_the_spring_and_bounds_it_with(model):
    unsprung, sprung, driven = [], [], motors(model)
    for steppers in neck_poses(MECHANISM, levels=5):
        data = closed(model, np.r_[np.zeros(19), steppers])
        loops = data.efc_J.reshape(-1, model.nv)[: 3 * model.neq]
        system = np.c_[np.eye(model.nv)[:, driven], loops.T]
        for found, load in (unsprung, data.qfrc_bias), (sprung, data.qfrc_bias - data.qfrc_passive):
            found.append(np.linalg.lstsq(system, load, rcond=1e-8)[0][19:22])
    load = neck_load(HEAD, HEAD.solids())
    np.testing.assert_allclose(np.abs(unsprung).max(0), load.unsprung, atol=0.01)
    assert 0.7 * load.holding.max() < np.abs(sprung).max() <= load.holding.max()

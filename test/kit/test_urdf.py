import re
from pathlib import Path
from urllib.parse import unquote, urlparse
from xml.etree import ElementTree

import numpy as np
import pytest
import yourdfpy

from animaface.cli.main import main
from animaface.head import load_head
from animaface.kit.urdf import robot_description, write_urdf
from animaface.mechanism.joint_states import JointStates
from animaface.mechanism.spatial import apply

HEAD = load_head()
MECHANISM, SOLIDS = HEAD.mechanism, HEAD.solids()
SHIPPED = Path(__file__).parents[2] / "urdf"
NUMBER = r"-?\d+\.?\d*(?:e-?\d+)?"


@pytest.fixture(scope="module")
def robot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    write_urdf(HEAD, SOLIDS, folder)
    return yourdfpy.URDF.load(str(folder / "head.urdf"))


def worst_error(robot, names, positions):
    """In millimetres, over the corners of a box round every solid."""
    robot.update_cfg(dict(zip(names, positions, strict=True)))
    ours, errors = MECHANISM.transforms(np.array(positions[:22])), []
    for solid in SOLIDS:
        transform, geometry = robot.scene.graph[solid.name]
        theirs = 1000 * apply(transform, robot.scene.geometry[geometry].bounds)
        bounds = np.array([solid.vertices.min(0), solid.vertices.max(0)], float)
        errors.append(abs(theirs - apply(ours[solid.body], bounds)).max())
    return max(errors)


def test_every_mesh_follows_our_kinematics_within_its_joints_limits(robot):
    states = JointStates(MECHANISM, MECHANISM.names)
    assert sorted(states.names) == sorted(robot.actuated_joint_names)
    limits = np.array(
        [(j.limit.lower, j.limit.upper) for j in map(robot.joint_map.get, states.names)]
    )
    wanted = np.random.default_rng(5).uniform(2 * MECHANISM.lower, 2 * MECHANISM.upper, (200, 22))
    positions = np.array([states.positions(angles) for angles in MECHANISM.limit(wanted)])
    assert ((limits[:, 0] <= positions) & (positions <= limits[:, 1])).all()
    assert max(worst_error(robot, states.names, each) for each in positions[:8]) < 0.01


def test_it_follows_the_joint_states_of_a_running_graph(
    robot, start_graph, short_conversation, read_bag, tmp_path
):
    graph = start_graph(f"audio:={short_conversation}", "viewer:=off", f"record:={tmp_path / 'b'}")
    assert graph.finish()[0] == 0
    messages = read_bag(tmp_path / "b")["joint_states"]
    moved = sorted(messages, key=lambda message: -abs(message.position).sum())[:60:10]
    assert abs(moved[0].position).max() > 0.2
    assert max(worst_error(robot, each.name, each.position) for each in moved) < 0.01


def test_inertias_are_physical(robot):
    inertials = [link.inertial for link in robot.robot.links if link.inertial]
    assert 2 < sum(inertial.mass for inertial in inertials) < 3.2
    for inertial in inertials:
        small, middle, large = np.linalg.eigvalsh(inertial.inertia)
        assert small > 0
        assert small + middle >= large


def test_the_shipped_urdf_is_the_stock_heads(tmp_path):
    """After a change, run: animaface urdf -o urdf --meshes package://animaface/urdf/meshes"""
    assert main(["urdf", "-o", str(tmp_path), "--meshes=package://animaface/urdf/meshes"]) == 0
    for name in ("head.urdf", "head.xml"):
        fresh, shipped = ((folder / name).read_text() for folder in (tmp_path, SHIPPED))
        assert re.sub(NUMBER, "", fresh) == re.sub(NUMBER, "", shipped)
        numbers = [np.array(re.findall(NUMBER, text), float) for text in (fresh, shipped)]
        np.testing.assert_allclose(*numbers, rtol=1e-3, atol=1e-6)
    fresh, shipped = (
        {path.name: len(path.read_bytes()) for path in (folder / "meshes").iterdir()}
        for folder in (tmp_path, SHIPPED)
    )
    assert fresh == shipped
    robot = yourdfpy.URDF.load(str(SHIPPED / "head.urdf"))
    assert worst_error(robot, MECHANISM.names, np.zeros(22)) < 0.01


def test_a_launchs_description_names_files_that_exist(tmp_path):
    meshes = list(ElementTree.fromstring(robot_description(HEAD, tmp_path / "é 1")).iter("mesh"))
    assert len(meshes) == 2 * len(SOLIDS)
    assert all(Path(unquote(urlparse(mesh.get("filename")).path)).is_file() for mesh in meshes)


def test_a_folder_with_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "notes.txt").touch()
    assert main(["urdf", "-o", str(tmp_path)]) == 1
    assert "holds something else" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]

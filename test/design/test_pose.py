"""`animaface pose` on the stock head, checked from the file alone, as a builder's CAD would."""

import json
from itertools import combinations

import numpy as np
import pytest
import trimesh
from manifold3d import Manifold, Mesh

from animaface.cli.main import main
from animaface.head import load_head
from animaface.paths import STOCK_HEAD

NAMES = load_head().mechanism.names


def posed(folder, **fractions):
    """The parts in millimetres; y is up."""
    settings = [f"{name}={fraction}" for name, fraction in fractions.items()]
    assert main(["pose", str(STOCK_HEAD), *settings, "-o", str(folder / "pose.glb")]) == 0
    geometry = trimesh.load_scene(folder / "pose.glb").geometry
    return {
        name: trimesh.Trimesh(mesh.vertices * 1000, mesh.faces) for name, mesh in geometry.items()
    }


@pytest.fixture(scope="module")
def rest(tmp_path_factory):
    return posed(tmp_path_factory.mktemp("rest"))


def test_every_part_is_one_closed_mesh(rest):
    assert [name for name, mesh in rest.items() if not mesh.is_volume or mesh.body_count > 1] == []


def test_servos_have_their_true_size_and_lie_in_the_skull(rest):
    servos = [mesh for name, mesh in rest.items() if name.startswith("servo_")]
    skull = trimesh.util.concatenate([m for name, m in rest.items() if name.startswith("skull_")])
    hull = skull.convex_hull
    assert len(servos) == len(json.loads((STOCK_HEAD / "report.json").read_text())["actuators"])
    for servo in servos:
        sides = servo.face_normals[servo.area_faces.argsort()[::-1]]
        across = sides[np.argmax(abs(sides @ sides[0]) < 0.01)]
        axes = np.array([sides[0], across, np.cross(sides[0], across)])
        assert np.sort(np.ptp(servo.vertices @ axes.T, axis=0)) == pytest.approx(
            [12.4, 29.4, 32.4], abs=0.05
        )
        heights = servo.vertices @ hull.face_normals.T - (
            hull.triangles[:, 0] * hull.face_normals
        ).sum(1)
        assert heights.max() < 0


@pytest.mark.parametrize("seed", range(3))
def test_exact_booleans_find_no_overlap_at_a_random_pose(tmp_path, seed):
    fractions = np.random.default_rng(seed).beta(0.5, 0.5, len(NAMES))
    parts = posed(tmp_path, **dict(zip(NAMES, fractions, strict=True)))
    solids = {
        n: Manifold(Mesh(m.vertices.astype("f4"), m.faces.astype("u4"))) for n, m in parts.items()
    }
    bounds = {name: mesh.bounds for name, mesh in parts.items()}
    near = [
        (a, b)
        for a, b in combinations(parts, 2)
        if (bounds[a][0] < bounds[b][1]).all() and (bounds[b][0] < bounds[a][1]).all()
    ]
    assert len(near) > 200
    assert [(a, b) for a, b in near if (solids[a] ^ solids[b]).volume() > 1e-6] == []


@pytest.mark.parametrize(
    ("fractions", "part", "rise"),
    [
        ({"brow_inner_left": 1, "brow_outer_left": 1}, "contact_brow_peak_left", 8),
        ({"lip_upper": 1}, "contact_lip_upper", 7),
        ({"lip_lower": 1}, "contact_lip_lower", -6),
        ({"jaw": 1}, "contact_lip_lower", -25),
    ],
)
def test_contacts_travel_as_far_as_a_face(tmp_path, rest, fractions, part, rise):
    moved = posed(tmp_path, **fractions)[part].vertices - rest[part].vertices
    assert moved[:, 1].mean() == pytest.approx(rise, rel=0.02)


@pytest.mark.parametrize(
    ("argument", "cause"),
    [
        ("jwa=1", "did you mean 'jaw'"),
        ("jaw=2", "0 to 1"),
        ("jaw=nan", "0 to 1"),
        ("jaw", "0 to 1"),
    ],
)
def test_a_bad_setting_is_one_line(tmp_path, capsys, argument, cause):
    assert main(["pose", str(STOCK_HEAD), argument, "-o", str(tmp_path / "pose.glb")]) == 1
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())

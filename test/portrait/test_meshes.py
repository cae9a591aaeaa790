import json

import numpy as np
import pytest
import trimesh
from scipy.spatial import KDTree

from animaface.design.portrait import fit_head
from animaface.design.portrait.sculpt import REQUIRED
from animaface.errors import AnimafaceError
from animaface.face.meshes import similarity, transformed
from animaface.face.shape import Colours, mean_head
from animaface.twin.paint import skin_colours

CHILD = mean_head(child=1)
Y_UP_IN_METRES = np.array([[0, 0, 1], [1, 0, 0], [0, 1, 0]]) / 1000


def tall(points):
    """A skull that no person has."""
    return points + np.maximum(points[..., 2:] - 25, 0) * [0, 0, 0.7]


def export(path, vertices=CHILD.vertices, faces=CHILD.faces):
    trimesh.Trimesh(vertices @ Y_UP_IN_METRES + 2, faces).export(path)
    return path


def write_landmarks(path, rename=lambda name: name, names=REQUIRED, scale=1):
    points = {
        rename(n): (scale * (CHILD.landmarks[n] @ Y_UP_IN_METRES + 2)).tolist() for n in names
    }
    path.write_text(json.dumps(points))
    return path


def miss(shape, truth):
    """The mean distance from the fitted skin above the chin to the mesh, once aligned.

    The spacing of the samples alone accounts for 0.6 mm.
    """
    surface = trimesh.sample.sample_surface(trimesh.Trimesh(truth, CHILD.faces), 200_000, seed=0)[0]
    tree, points = KDTree(surface), shape.envelope()[0]
    points = points[points[:, 2] > -90]
    for _ in range(15):
        points = transformed(points, similarity(points, surface[tree.query(points)[1]]))
    return tree.query(points)[0].mean()


@pytest.mark.parametrize("suffix", ["obj", "STL", "glb"])
def test_landmarks_are_found_by_rendering(tracker_model, tmp_path, suffix):
    shape = fit_head(export(tmp_path / f"sculpt.{suffix}", tall(CHILD.vertices))).shape
    assert miss(shape, tall(CHILD.vertices)) < 1.5
    assert np.linalg.norm(shape.landmarks["lip_seam"] - CHILD.landmarks["lip_seam"]) < 6


def test_a_painted_mesh_gives_its_colours(tmp_path):
    green = Colours(skin=(0.4, 0.6, 0.35), lips=(0.5, 0.2, 0.4))
    painted = trimesh.Trimesh(
        CHILD.vertices @ Y_UP_IN_METRES + 2, CHILD.faces, vertex_colors=skin_colours(green)
    )
    painted.export(tmp_path / "green.glb")
    found = fit_head(
        tmp_path / "green.glb", landmarks=write_landmarks(tmp_path / "l.json")
    ).shape.colours
    assert np.allclose([found.skin, found.lips], [green.skin, green.lips], atol=0.1)


def test_given_landmarks_fit_a_head_that_is_not_human(tmp_path):
    mesh = export(tmp_path / "alien.ply", tall(CHILD.vertices))
    shape = fit_head(mesh, landmarks=write_landmarks(tmp_path / "points.json")).shape
    assert miss(shape, tall(CHILD.vertices)) < 1.5
    assert shape.landmarks["crown"][2] > 170


def swap_sides(name):
    return name.replace("left", "@").replace("right", "left").replace("@", "right")


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"names": REQUIRED[:-1]}, "lacks chin"),
        ({"rename": lambda name: name.replace("tip", "top")}, "did you mean 'nose_tip'"),
        ({"rename": swap_sides}, "left and right exchanged"),
        ({"scale": 1000}, "not on the mesh"),
        ({"scale": 0}, "do not span"),
    ],
)
def test_mistakes_in_a_landmark_file_are_named(tmp_path, mistake, message):
    with pytest.raises(AnimafaceError, match=message):
        fit_head(
            export(tmp_path / "head.ply"), landmarks=write_landmarks(tmp_path / "l.json", **mistake)
        )


@pytest.mark.parametrize(
    ("axis", "sign", "limit"), [(0, -1, 50), (2, 1, 70)], ids=["mask", "no top"]
)
def test_an_open_mesh_is_named(tmp_path, axis, sign, limit):
    kept = CHILD.faces[np.all(sign * CHILD.vertices[CHILD.faces, axis] < limit, axis=1)]
    with pytest.raises(AnimafaceError, match="open mesh"):
        fit_head(
            export(tmp_path / "open.obj", faces=kept),
            landmarks=write_landmarks(tmp_path / "l.json"),
        )


def test_a_mesh_with_no_face_asks_for_landmarks(tracker_model, tmp_path):
    trimesh.creation.icosphere(2).export(tmp_path / "ball.stl")
    with pytest.raises(AnimafaceError, match=r"no face.*--landmarks"):
        fit_head(tmp_path / "ball.stl")


@pytest.mark.parametrize("suffix", ["obj", "stl", "ply", "glb"])
def test_a_damaged_mesh_is_named(tmp_path, suffix):
    (tmp_path / f"junk.{suffix}").write_bytes(bytes(range(256)))
    with pytest.raises(AnimafaceError, match="junk"):
        fit_head(tmp_path / f"junk.{suffix}")

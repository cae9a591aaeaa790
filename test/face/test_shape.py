import numpy as np
import pytest
import trimesh
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from animaface.errors import AnimafaceError
from animaface.face.meshes import cast_rays, similarity, transformed
from animaface.face.model import LID_MARGIN, head_model
from animaface.face.shape import SKIN_FILE, Colours, HeadShape, load_shape, mean_head
from animaface.storage import save_arrays

TRAITS = ("pointed_chin", "flat_skull", "child", "narrow_face", "short_face")


@given(st.floats(50, 120), st.dictionaries(st.sampled_from(TRAITS), st.floats(0, 1)))
def test_any_head_is_symmetric_with_lids_on_its_eyeballs(eye_distance, traits):
    shape, model = mean_head(eye_distance, **traits), head_model()
    assert np.allclose(shape.vertices[model.mirror] * [1, -1, 1], shape.vertices, atol=0.2)
    margins = shape.vertices[model.eye_rings[:, LID_MARGIN]] - shape.eye_centres[:, None]
    assert np.allclose(np.linalg.norm(margins, axis=-1), shape.eye_radius, atol=0.05)
    assert np.ptp(shape.eye_centres[:, 1]) == pytest.approx(eye_distance)


def test_the_envelope_is_closed_and_passes_through_the_landmarks():
    shape = mean_head()
    envelope = trimesh.Trimesh(*shape.envelope())
    assert envelope.is_watertight and envelope.volume > 0
    for name in ("forehead", "crown", "back", "chin", "cheekbone_left", "brow_peak_right"):
        point = np.tile(shape.landmarks[name], (len(envelope.faces), 1))
        feet = trimesh.triangles.closest_point(envelope.triangles, point)
        assert np.linalg.norm(feet - point, axis=1).min() < 1


def test_a_skin_survives_storage(tmp_path):
    shape = HeadShape(mean_head(62, child=1).vertices, 62, Colours(skin=(0.25, 0.5, 0.75)))
    shape.save(tmp_path)
    loaded = load_shape(tmp_path)
    assert (loaded.colours, loaded.eye_distance) == (shape.colours, 62)
    assert np.allclose(loaded.vertices, shape.vertices, atol=1e-4)


def test_a_foreign_skin_file_is_refused(tmp_path):
    save_arrays(tmp_path / SKIN_FILE, {"vertices": np.zeros((3, 3))}, version=1)
    with pytest.raises(AnimafaceError, match="not a skin"):
        load_shape(tmp_path)


@given(st.integers(0, 1000), st.floats(0.01, 100))
def test_similarity_recovers_a_known_transform(seed, scale):
    points = np.random.default_rng(seed).normal(size=(12, 3))
    moved = scale * Rotation.random(random_state=seed).apply(points) + [1, 2, 3]
    assert np.allclose(transformed(points, similarity(points, moved)), moved)


def test_rays_meet_the_near_side_of_a_box_or_nothing():
    box = trimesh.creation.box((2, 2, 2))
    directions = np.array([[-1, 0.1, 0.05], [1.0, 0, 0]])
    hit, weights = cast_rays(np.array([5.0, 0, 0]), directions, box.vertices, box.faces)
    assert np.allclose(weights[0] @ box.triangles[hit[0]], [1, 0.4, 0.2])
    assert hit[1] == -1

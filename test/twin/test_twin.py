import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from animaface.face.meshes import transformed
from animaface.face.model import head_model
from animaface.head import load_head
from animaface.twin import Twin
from animaface.twin.canvas import Camera
from animaface.twin.renderer import Renderer
from animaface.twin.skin import PADS

TWIN = Twin(load_head())
MECHANISM = TWIN.mechanism
REST = np.zeros(len(MECHANISM.actuators))


def posed(**fractions):
    angles = REST.copy()
    for name, fraction in fractions.items():
        angles[MECHANISM.names.index(name)] = (
            fraction * MECHANISM.upper[MECHANISM.names.index(name)]
        )
    return angles


def skin_at(angles):
    pose, skin = TWIN.pose(angles), TWIN.face[0]
    return transformed(skin.morphed(pose.morph_weights), pose.transforms[skin.body])


def close_up(angles, landmark, frame):
    camera = Camera(tuple(TWIN.shape.landmarks[landmark]), frame)
    with closing(Renderer(TWIN, 96, 96, camera, smooth=False)) as renderer:
        return renderer.draw(angles).astype(int)


def whites(picture):
    """Pixels of eye or tooth: bright, and not skin-coloured."""
    return np.sum((picture.min(axis=-1) > 130) & (picture[..., 0] - picture[..., 2] < 32))


def test_rest_leaves_the_skin_as_designed():
    assert np.allclose(skin_at(REST), TWIN.shape.vertices, atol=1e-3)


@given(st.integers(0, 10_000))
def test_the_skin_goes_where_the_pads_go(seed):
    count = len(MECHANISM.servos)
    angles = MECHANISM.limit(np.random.default_rng(seed).uniform(MECHANISM.lower, MECHANISM.upper))
    angles[count:] = 0
    pads = MECHANISM.forward(angles[:count]).contacts - MECHANISM.forward(REST[:count]).contacts
    moved = (skin_at(angles) - TWIN.shape.vertices)[[head_model().landmarks[n] for n in PADS]]
    assert MECHANISM.contact_names == PADS
    upper, lower = PADS.index("upper_lip"), PADS.index("lower_lip")
    if pads[lower, 2] > pads[upper, 2]:
        pads[[upper, lower], 2] = pads[[upper, lower], 2].mean()
    assert np.allclose(moved, pads, atol=0.05)


def test_the_neck_bends_between_the_head_and_a_fixed_collar():
    angles = REST.copy()
    angles[len(MECHANISM.servos) :] = MECHANISM.neck.inverse(
        np.array([0.5, 0.15, 0.1]), np.zeros(3)
    )
    moved = np.linalg.norm(skin_at(angles) - TWIN.shape.vertices, axis=1)
    assert moved[head_model().neck_ring].max() < 0.5
    assert moved[head_model().landmarks["nose_tip"]] > 40


def test_shut_lids_hide_the_eye():
    assert whites(close_up(REST, "upper_lid_left", 40)) > 200
    assert whites(close_up(posed(lid_upper_left=1), "upper_lid_left", 40)) == 0


def test_lips_meet_at_rest_and_open_on_teeth_and_a_dark_mouth():
    assert whites(close_up(REST, "lip_seam", 60)) == 0
    opened = close_up(posed(jaw=0.7, lip_upper=0.6), "lip_seam", 60)
    assert whites(opened) > 100
    assert np.mean(opened.max(axis=-1) < 90) > 0.08


def test_any_thread_can_draw():
    here = close_up(REST, "nose_tip", 300)
    with ThreadPoolExecutor(1) as pool:
        assert np.array_equal(pool.submit(close_up, REST, "nose_tip", 300).result(), here)


@pytest.mark.parametrize("module", ["animaface.twin", "animaface.mapping"])
def test_live_nodes_import_nothing_heavy(module):
    heavy = {"scipy", "trimesh", "torch", "mediapipe", "moderngl", "cv2"}
    code = f"import sys, {module}; assert not {heavy} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)

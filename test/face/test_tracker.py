import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from animaface.corpus.pictures import read_pictures
from animaface.errors import AnimafaceError
from animaface.face import arkit
from animaface.face.tracker import Tracker, head_angles
from animaface.face.tracker_model import FILE_NAME, load_tracker_model


@given(st.tuples(*[st.floats(-1.2, 1.2)] * 3))
def test_head_angles_undo_a_scaled_rotation(angles):
    rotation = 1.7 * Rotation.from_euler("ZYX", angles).as_matrix()
    assert head_angles(rotation) == pytest.approx(angles, abs=1e-5)


def test_a_tilt_to_the_right_shoulder_is_positive_roll(corpora, monkeypatch):
    from scipy.ndimage import rotate

    monkeypatch.setenv("ANIMAFACE_MODELS", str(corpora / "models"))
    _, picture = next(read_pictures(corpora / "talking/train/grid_s1/bbaf2n.mp4"))
    with Tracker(max_faces=2) as tracker:
        (upright,) = tracker.find(picture)
        # Anticlockwise in the picture takes the crown towards the person's right.
        (tilted,) = tracker.find(rotate(picture, 15, reshape=False, order=1))
        assert tracker.find(np.zeros_like(picture)) == []
    assert tilted.angles[2] - upright.angles[2] == pytest.approx(np.radians(15), abs=0.04)
    assert upright.landmarks.shape == (478, 3)
    assert upright.weights[arkit.index("tongueOut")] == 0


def test_the_model_is_downloaded_once(corpora, tmp_path, monkeypatch):
    monkeypatch.setenv("ANIMAFACE_MODELS", str(tmp_path))
    model = load_tracker_model((corpora / "models" / FILE_NAME).as_uri())
    assert load_tracker_model((tmp_path / "gone").as_uri()) == model


@pytest.mark.parametrize(("name", "message"), [("wrong", "wrong hash"), ("gone", "cannot down")])
def test_a_bad_download_is_not_kept(tmp_path, monkeypatch, name, message):
    monkeypatch.setenv("ANIMAFACE_MODELS", str(tmp_path / "models"))
    (tmp_path / "wrong").write_text("a login page")
    with pytest.raises(AnimafaceError, match=message):
        load_tracker_model((tmp_path / name).as_uri())
    assert not (tmp_path / "models" / FILE_NAME).exists()


def test_the_tracker_starts_without_matplotlib_and_leaves_it_usable(tracker_model):
    code = (
        "import sys; from animaface.face.tracker import Tracker; Tracker().close();"
        "assert not {'cv2', 'matplotlib'} & set(sys.modules); import mediapipe;"
        "assert mediapipe.tasks.vision.drawing_utils.cv2.circle is __import__('cv2').circle"
    )
    subprocess.run([sys.executable, "-c", code], check=True)

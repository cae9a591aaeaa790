import numpy as np
import pytest

from animaface.errors import AnimafaceError
from animaface.face.arkit import index
from animaface.gestures import load_gestures
from animaface.mixer import Mixer


def test_a_users_gesture_eases_through_its_keys_on_top_of_the_conversation(tmp_path):
    (tmp_path / "g.yaml").write_text("tilt:\n  headRoll: [[0.5, 10], [1, 10]]\n")
    gestures = load_gestures(tmp_path / "g.yaml")
    assert gestures.keys() == {"nod", "shake", "smile", "surprise", "tilt"}
    mixer, motion = Mixer(2), np.zeros(55)
    motion[index("headRoll")] = np.radians(1)
    mixer.play(gestures["tilt"])
    roll = np.degrees([mixer.mix(motion, 0, 0)[index("headRoll")] for _ in range(50)])
    np.testing.assert_allclose(roll[[0, 15, 30, 49]], [1, 11, 11, 1])
    assert np.abs(np.diff(roll)).max() < 2


def test_a_gesture_leaves_the_jaw_to_speech():
    mixer = Mixer(2)
    mixer.play(load_gestures()["surprise"])
    faces = np.array([mixer.mix(np.zeros(55), 1, 0) for _ in range(30)])
    assert not faces[:, index("jawOpen")].any() and faces[:, index("browInnerUp")].max() > 0.8


def test_an_asked_for_look_outranks_a_tracked_one():
    mixer = Mixer(2)
    mixer.look_at(1, 1, 0, insist=1)
    mixer.look_at(1, -1, 0)
    assert mixer.mix(np.zeros(55), 0, 0)[index("headYaw")] > 0


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("headYow: [[1, 5]]", "did you mean 'headYaw'"),
        ("jawOpen: [[1, 50]]", "within ±1"),
        ("jawOpen: [[1, 0], [0.5, 1]]", "must rise"),
    ],
)
def test_mistakes_are_named(tmp_path, keys, cause):
    (tmp_path / "g.yaml").write_text(f"mine:\n  {keys}\n")
    with pytest.raises(AnimafaceError, match=f"gesture mine: .*{cause}"):
        load_gestures(tmp_path / "g.yaml")

import numpy as np
import pytest

from animaface.errors import AnimafaceError
from animaface.face.arkit import index
from animaface.hardware.calibration import nominal_calibration
from animaface.rig import load_rig

SKULL = """format: 1
servos:
  jaw: {region: mouth, degrees: [0, 25], follows: {jawOpen: 40}}
  pan: {region: neck, degrees: [-45, 45], follows: {headYaw: -1}}
"""


def rig_from(folder, text):
    (folder / "rig.yaml").write_text(text)
    return load_rig(folder)


def test_a_listed_rig_follows_the_face_in_degrees_within_its_range(tmp_path):
    faces = np.zeros((2, 55))
    faces[:, [index("jawOpen"), index("headYaw")]] = [[0.5, np.radians(10)], [1, -2]]
    angles = rig_from(tmp_path, SKULL).servo_mapping()(faces)
    np.testing.assert_allclose(np.degrees(angles), [[20, -10], [25, 45]])


def test_32_servos_fill_two_boards_and_33_are_refused(tmp_path):
    lines = [
        f"  s{n}: {{region: eyes, degrees: [-9, 9], follows: {{eyeBlinkLeft: 9}}}}\n"
        for n in range(33)
    ]
    rig = rig_from(tmp_path, "format: 1\nservos:\n" + "".join(lines[:32]))
    assert [board.address for board in nominal_calibration(rig).boards] == [0x40, 0x41]
    with pytest.raises(AnimafaceError, match="32"):
        rig_from(tmp_path, "format: 1\nservos:\n" + "".join(lines))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("jawOpen", "jawopen", "did you mean 'jawOpen'"),
        ("[0, 25]", "[5, 25]", "degrees"),
        ("pan", "jaw", "twice"),
        ("pan", "=SUM(A1)", "rename"),
        ("region: neck", "region: nek", "region"),
    ],
)
def test_mistakes_are_named(tmp_path, old, new, message):
    with pytest.raises(AnimafaceError, match=message):
        rig_from(tmp_path, SKULL.replace(old, new))

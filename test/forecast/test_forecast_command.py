"""`animaface forecast`, on videos of the twin."""

import numpy as np
import pytest

from animaface.cli.main import main
from animaface.forecast.landmarks import POINTS
from animaface.paths import ASSETS

CORNER = POINTS.index(291)


def smile_at(time):
    return (time - 1.3) / 0.5


@pytest.fixture
def forecast(film, tmp_path):
    def run(timed_pictures, **options):
        video, out = film(tmp_path / "a clip.mp4", timed_pictures, **options), tmp_path / "out.npz"
        assert not main(["forecast", str(video), "-o", str(out)])
        return dict(np.load(out))

    return run


def test_the_arrays_follow_a_smile_and_use_nothing_from_the_future(forecast, smiling):
    times = np.arange(55) / 25
    arrays = forecast([(time, smiling(smile_at(time))) for time in times])
    assert arrays["landmarks"].shape == (66, 58, 3) and arrays["forecast"].shape == (66, 24, 58, 3)
    assert np.isnan(arrays["forecast"][:30]).all() and np.isfinite(arrays["forecast"][30:]).all()
    height = arrays["landmarks"][:, CORNER, 2]
    assert height[-1] - height[5] > 3
    assert arrays["forecast"][46, 3, CORNER, 2] > height[46]
    smile = arrays["expressions"][..., 0]
    assert smile[35].max() < 0.2 and smile[45, 5] > smile[45, 0] + 0.1 and smile[-1, 0] > 0.5

    other = forecast([(time, smiling(smile_at(time) * (time <= 1.5))) for time in times])
    for name in ("landmarks", "forecast", "expressions"):
        assert np.array_equal(arrays[name][:46], other[name][:46], equal_nan=True)
        assert not np.allclose(arrays[name][50], other[name][50])


def test_a_phones_rotated_video_with_uneven_and_dropped_frames_reads_the_same(forecast, smiling):
    times = np.cumsum(np.random.default_rng(0).choice([0.017, 0.033, 0.05, 0.1], 44)) - 0.017
    upright = forecast([(time, smiling(smile_at(time))) for time in times])
    turned = forecast([(t, np.rot90(smiling(smile_at(t)))) for t in times], rotation=-90)
    assert np.isfinite(upright["forecast"][35:-1]).all()
    assert np.array_equal(upright["forecast"], turned["forecast"], equal_nan=True)


def test_losing_the_face_leaves_nan_until_a_new_second_of_history(forecast, smiling):
    arrays = forecast([(k / 30, smiling(0) * np.uint8(not 35 <= k < 50)) for k in range(85)])
    made = np.flatnonzero(np.isfinite(arrays["forecast"][:, 0, 0, 0]))
    assert np.isnan(arrays["landmarks"][36:51]).all()
    assert made[made < 50].tolist() == list(range(30, 36)) and 80 <= made[6] <= 82


def test_bad_input_gets_one_line_and_writes_nothing(film, smiling, tmp_path, capsys):
    empty = film(tmp_path / "empty.mp4", [(0, smiling(0) * 0)])
    (text := tmp_path / "text.mp4").write_text("no video")
    for arguments, cause in [
        ([empty], "no face"),
        ([text], "cannot decode"),
        ([tmp_path / "missing.mp4"], "no video at"),
        ([empty, "--model", ASSETS / "head_model.npz"], "head_model.npz"),
    ]:
        assert main(["forecast", *map(str, arguments), "-o", str(tmp_path / "out.npz")])
        assert cause in capsys.readouterr().err and not (tmp_path / "out.npz").exists()

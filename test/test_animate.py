import csv

import av
import numpy as np
import pytest
from scipy.io import wavfile

from animaface.audio.files import read_sound
from animaface.cli.main import main
from animaface.face import arkit
from animaface.rig import load_rig


def animate(sound, output, *options):
    return main(["animate", str(sound), "-o", str(output), *options])


def test_the_csv_has_its_columns_and_depends_only_on_the_seed(short_conversation, tmp_path):
    for name, seed in (("a", "1"), ("b", "1"), ("c", "2")):
        assert animate(short_conversation, tmp_path / f"{name}.csv", "--seed", seed) == 0
    first, same, other = ((tmp_path / f"{name}.csv").read_text() for name in "abc")
    assert first == same != other
    header, *rows = csv.reader(first.splitlines())
    assert header == ["time", *arkit.CHANNELS, *load_rig().names]
    np.testing.assert_allclose(np.array(rows, float)[:, 0], np.arange(180) / 30, atol=1e-5)


@pytest.mark.parametrize(("samples", "frames"), [(1, 1), (534, 2), (1600, 3), (160_001, 301)])
def test_there_is_a_frame_for_every_thirtieth_of_a_second_begun(tmp_path, samples, frames):
    wavfile.write(tmp_path / "a.wav", 16_000, np.zeros(samples, np.int16))
    assert animate(tmp_path / "a.wav", tmp_path / "a.csv") == 0
    assert len((tmp_path / "a.csv").read_text().splitlines()) == 1 + frames


def test_the_mp4_shows_a_moving_twin_with_the_sound_in_place(short_conversation, tmp_path):
    sound = read_sound(short_conversation)[:16_000, 0]
    wavfile.write(tmp_path / "a.wav", 16_000, sound)
    assert animate(tmp_path / "a.wav", tmp_path / "a.mp4") == 0
    with av.open(str(tmp_path / "a.mp4")) as film:
        pictures = np.array([frame.to_ndarray(format="gray") for frame in film.decode(video=0)])
    assert len(pictures) == 30 and (np.ptp(pictures, axis=0) > 60).sum() > 200
    assert np.corrcoef(read_sound(tmp_path / "a.mp4")[:16_000, 0], sound)[0, 1] > 0.9


def test_a_failure_leaves_an_existing_output_as_it_was(tmp_path, capsys):
    (tmp_path / "a.csv").write_text("kept")
    (tmp_path / "take.mp4").write_text("not a film")
    assert animate(tmp_path / "take.mp4", tmp_path / "a.csv") == 1
    assert animate(tmp_path / "take.mp4", tmp_path / "take.mp4") == 1
    assert [path.read_text() for path in sorted(tmp_path.iterdir())] == ["kept", "not a film"]
    assert len(capsys.readouterr().err.splitlines()) == 2

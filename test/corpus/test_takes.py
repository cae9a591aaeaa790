"""Layouts and CSV takes, which need no tracker."""

import wave

import numpy as np
import pytest

from animaface.audio.files import read_sound
from animaface.cli.main import main
from animaface.corpus.clip import load_corpus
from animaface.corpus.recordings import find_recordings
from animaface.face import arkit
from animaface.paths import ASSETS
from animaface.talking.activity import resample
from animaface.talking.mouth import articulate
from animaface.talking.network import load_model

SOUND = read_sound(ASSETS / "sample_conversation.flac")[:128_000, 0]
WEIGHTS = articulate(load_model(), SOUND).weights()
JAW, BROW = arkit.indices("jawOpen", "browInnerUp")


def write_take(folder, name="slate_3_iPhone", late=0.0, encoding="utf-8", newline="\n"):
    """A Live Link Face take at 60 fps that crosses midnight, by someone with high brows."""
    folder.mkdir(parents=True, exist_ok=True)
    names = [name[0].upper() + name[1:] for name in arkit.CHANNELS]
    lines = [",".join(["Timecode", "BlendshapeCount", *names])]
    for tick, row in enumerate(resample(WEIGHTS, np.arange(480) / 2 - 30 * late)):
        second = (86_398 + tick // 60) % 86_400
        row[BROW] = 0.3
        clock = f"{second // 3600:02}:{second // 60 % 60:02}:{second % 60:02}:{tick % 60:02}.012"
        lines.append(f"{clock},0" if tick == 99 else f"{clock},55,{','.join(map(str, row))},0,0,0")
    (folder / f"{name}.csv").write_text(newline.join(lines), encoding=encoding)
    with wave.open(str(folder / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, 16_000, 0, "NONE", ""))
        file.writeframes((SOUND * 32767).astype("<i2").tobytes())


def build(tmp_path, *options):
    assert main(["corpus", str(tmp_path / "in"), "-o", str(tmp_path / "out"), *options]) == 0
    return load_corpus(tmp_path / "out")


def test_layouts_name_their_people(tmp_path):
    people = {
        "MEAD/M003/video/front/angry/level_1/001.mp4": "mead_M003",
        "MEAD/M003/video/left_30/angry/level_1/001.mp4": "left out",
        "grid/s7/video/mpg_6000/bbaf2n.mpg": "grid_s7",
        "CREMA-D/VideoFlash/1001_DFA_ANG_XX.flv": "crema_1001",
        "20240102_Ann_3/Ann_3_iPhone_cal.csv": "Ann",
        "20240102_Ann_3/Ann_3_iPhone_raw.csv": "left out",
        "20240102_Ann_3/Ann_3_iPhone.mov": "left out",
        "20240102_Ann_3/frame_log.csv": "left out",
        "home/._chat.MP4": "left out",
        "home/chat.MP4": None,
        "home/chat.csv": "home",
    }
    for name in people:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("Timecode,JawOpen" if "Ann" in name else "start,words")
    found = {one.path: one.person for one in find_recordings([tmp_path])}
    assert {name: found.get(tmp_path / name, "left out") for name in people} == people


@pytest.mark.parametrize("late", [-0.2, 0.0, 0.15])
def test_a_take_loses_its_offset_and_its_neutral(tmp_path, late):
    write_take(tmp_path / "in/ann", late=late, encoding="utf-8-sig", newline="\r\n")
    (clip,) = build(tmp_path)
    assert (clip.person, clip.offset) == ("ann", pytest.approx(late, abs=0.01))
    assert not clip.motion[:, BROW].any()
    assert not clip.known[52:].any()
    heard = articulate(load_model(), clip.sound[:, 0]).weights()
    assert np.corrcoef(heard[:, JAW], clip.motion[:, JAW])[0, 1] > 0.97


def test_broken_files_are_reported_and_skipped_in_parallel(tmp_path, capsys):
    write_take(tmp_path / "in")
    write_take(tmp_path / "in", "mute")
    (tmp_path / "in/mute.wav").unlink()
    (tmp_path / "in/budget.csv").write_text("item,cost\nservo,4\n")
    assert len(build(tmp_path, "--jobs=2")) == 1
    report = capsys.readouterr()
    assert "mute.wav beside it" in report.err
    assert "budget.csv: no row of headings" in report.err
    assert "2 recordings skipped" in report.out


def test_a_second_run_tracks_only_what_changed(tmp_path):
    write_take(tmp_path / "in", "first")
    build(tmp_path, "--jobs=1")
    (tracked,) = (tmp_path / "out/tracked").glob("*/*.npz")
    written = tracked.stat().st_mtime_ns
    for late in (0.1, 0.2):
        write_take(tmp_path / "in", "second", late=late)
        offsets = [clip.offset for clip in build(tmp_path, "--jobs=1")]
        assert offsets == pytest.approx([0, late], abs=0.01)
    assert tracked.stat().st_mtime_ns == written


def test_somebody_elses_folder_is_left_alone(tmp_path, capsys):
    write_take(tmp_path / "in")
    (tmp_path / "out/clips").mkdir(parents=True)
    assert main(["corpus", str(tmp_path / "in"), "-o", str(tmp_path / "out")]) == 1
    assert "is not a corpus" in capsys.readouterr().err

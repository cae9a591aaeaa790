import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from animaface.audio.chunks import frame_chunks
from animaface.audio.voices import stream_voices
from animaface.errors import AnimafaceError


def write(path, channels, rate, codec):
    layout = {1: "mono", 2: "stereo", 6: "5.1"}[len(channels)]
    frame = av.AudioFrame.from_ndarray(np.array(channels, np.float32), format="fltp", layout=layout)
    frame.sample_rate = rate
    with av.open(str(path), "w") as file:
        stream = file.add_stream(codec, rate, layout=layout)
        file.mux([*stream.encode(frame), *stream.encode()])
    return path


def tone(hertz, rate):
    return 0.5 * np.sin(2 * np.pi * hertz * np.arange(rate) / rate)


def voices(path):
    return np.concatenate(list(stream_voices(path)))


@pytest.mark.parametrize(
    ("name", "rate", "codec"),
    [
        ("a.wav", 8000, "pcm_u8"),
        ("café 1.wav", 96000, "pcm_s24le"),
        ("take:1.wav", 44100, "pcm_f32le"),
        ("a.flac", 22050, "flac"),
        ("a.mp3", 44100, "mp3"),
        ("a.m4a", 48000, "aac"),
        ("a.ogg", 48000, "libopus"),
    ],
)
def test_left_is_the_robot_and_right_the_partner_in_any_format(tmp_path, name, rate, codec):
    heard = voices(write(tmp_path / name, [tone(300, rate), tone(700, rate)], rate, codec))
    assert len(heard) == pytest.approx(16000, rel=0.08)
    peaks = np.abs(np.fft.rfft(heard, 16000, axis=0)).argmax(axis=0)
    np.testing.assert_allclose(peaks, [300, 700], atol=1)


def test_one_voice_saved_as_stereo_is_the_robot_alone(tmp_path):
    mono = voices(write(tmp_path / "m.wav", [tone(300, 44100)], 44100, "pcm_s16le"))
    doubled = voices(write(tmp_path / "s.wav", [tone(300, 44100)] * 2, 44100, "pcm_s16le"))
    np.testing.assert_allclose(doubled, mono, atol=1e-6)
    assert mono[:, 0].any() and not mono[:, 1].any()


def test_bad_files_name_their_cause(tmp_path):
    (tmp_path / "empty.wav").touch()
    (tmp_path / "text.wav").write_text("not a sound")
    write(tmp_path / "six.wav", [tone(300, 8000)] * 6, 8000, "pcm_s16le")
    causes = {
        "gone": "no sound file",
        "empty": "no sound",
        "text": "cannot decode",
        "six": "6 channels",
    }
    for name, cause in causes.items():
        with pytest.raises(AnimafaceError, match=cause):
            voices(tmp_path / f"{name}.wav")


@given(st.lists(st.integers(0, 8000), max_size=12))
def test_chunks_start_at_frames_whatever_the_blocks(cuts):
    chunks = list(frame_chunks(np.split(np.arange(8000.0), sorted(cuts))))
    assert [chunk.first_sample for chunk in chunks] == [-(-k * 1600 // 3) for k in range(15)]
    np.testing.assert_array_equal(np.concatenate([c.samples for c in chunks]), np.arange(8000))

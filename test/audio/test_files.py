import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from animaface.audio.chunks import frame_chunks
from animaface.audio.files import read_sound
from animaface.audio.voices import stream_voices
from animaface.errors import AnimafaceError
from animaface.paths import SAMPLE_CONVERSATION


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


@pytest.mark.parametrize(("name", "codec"), [("a.m4a", "aac"), ("a.wav", "pcm_s16le")])
def test_one_voice_on_a_phones_two_microphones_is_the_robot_alone(tmp_path, name, codec):
    robot, partner = read_sound(SAMPLE_CONVERSATION).T
    voice = robot[:64_000]
    heard = voices(write(tmp_path / name, [voice, 0.8 * np.roll(voice, 4)], 16000, codec))
    assert heard[:, 1].std() < 0.01 * heard[:, 0].std()
    # A partner who is heard through the robot's microphone too is still the partner.
    both = [robot + 0.3 * partner, partner + 0.3 * robot]
    heard = voices(write(tmp_path / name, both, 16000, codec))
    assert heard[:, 1].std() == pytest.approx(both[1].std(), rel=0.05)


def test_joined_recordings_may_differ_in_rate_and_channels(tmp_path):
    first = write(tmp_path / "1.aac", [tone(300, 44100)], 44100, "aac")
    second = write(tmp_path / "2.aac", [tone(700, 22050)] * 2, 22050, "aac")
    (tmp_path / "both.aac").write_bytes(first.read_bytes() + second.read_bytes())
    heard = voices(tmp_path / "both.aac")[:, 0]
    peaks = [np.abs(np.fft.rfft(part, 16000)).argmax() for part in (heard[:15000], heard[-15000:])]
    np.testing.assert_allclose(peaks, [300, 700], atol=1)


def test_sound_that_a_recorder_dropped_becomes_silence(tmp_path):
    with av.open(str(tmp_path / "gap.mkv"), "w") as file:
        stream = file.add_stream("pcm_f32le", 16000, layout="mono")
        for second in (0, 1, 3):
            frame = av.AudioFrame.from_ndarray(np.ones((1, 16000), "f"), "flt", "mono")
            frame.sample_rate, frame.pts = 16000, 16000 * second
            file.mux(stream.encode(frame))
    assert voices(tmp_path / "gap.mkv")[8000::16000, 0].tolist() == [1, 1, 0, 1]


def test_a_recording_too_long_to_hold_is_refused_before_it_is_decoded(tmp_path):
    path = write(tmp_path / "day.au", [tone(300, 8000)], 8000, "pcm_mulaw")
    with path.open("r+b") as file:
        file.seek(8)
        file.write(b"\xff" * 4)  # The length is unknown, as from a recorder.
        file.truncate(8000 * 86_400)
    with pytest.raises(AnimafaceError, match="over 4 h"):
        read_sound(path)


def test_tags_in_a_windows_encoding_do_no_harm(tmp_path):
    path = write(tmp_path / "a.wav", [tone(300, 8000)], 8000, "pcm_s16le")
    path.write_bytes(path.read_bytes().replace(b"Lavf", b"caf\xe9"))
    assert b"caf\xe9" in path.read_bytes() and len(voices(path)) == 16000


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

"""Bags that other programs recorded."""

import io
from fractions import Fraction

import av
import numpy as np
import pytest
from PIL import Image
from scipy.signal import resample_poly

from animaface.audio.files import read_sound
from animaface.bags import media
from animaface.bags.reader import Bag
from animaface.corpus.pictures import read_pictures
from animaface.errors import AnimafaceError

LATE = 0.15
PORTAUDIO = {
    "audio_common_msgs/msg/AudioData": "float32[] float32_data\nint32[] int32_data\n"
    "int16[] int16_data\nint8[] int8_data\nuint8[] uint8_data",
    "audio_common_msgs/msg/AudioInfo": "int32 format\nint32 channels\nint32 rate\nint32 chunk",
    "audio_common_msgs/msg/Audio": "AudioData audio_data\nAudioInfo info",
    "audio_common_msgs/msg/AudioStamped": "std_msgs/Header header\nAudio audio",
}


def pcm(voice, rate=16_000, channels=1):
    """Pieces of 20 ms with their times."""
    samples = np.repeat(resample_poly(voice, rate, 16_000), channels) * 32767
    return [(k / 50, piece) for k, piece in enumerate(samples.astype("<i2").reshape(400, -1))]


def mp3(voice):
    encoder = av.CodecContext.create("libmp3lame", "w")
    encoder.sample_rate, encoder.layout, encoder.format = 16_000, "mono", "fltp"
    encoder.time_base = Fraction(1, 16_000)
    frame = av.AudioFrame.from_ndarray(voice[None], format="fltp", layout="mono")
    frame.sample_rate, frame.pts = 16_000, 0
    return [(k * 0.036, bytes(packet)) for k, packet in enumerate(encoder.encode(frame))]


def audio_common(pieces, topic="audio/audio", stamped=True):
    for time, piece in pieces:
        data = {"data": np.frombuffer(piece, np.uint8)}
        yield time + pieces[1][0], topic, "AudioData", data
        if stamped:
            fields = {"header": {"stamp": time}, "audio": data}
            yield time + pieces[1][0], f"{topic}_stamped", "AudioDataStamped", fields


def info(**fields):
    return 0, "audio/audio_info", "AudioInfo", {"coding_format": "wave"} | fields


def jaw(voice, name="Jaw_Joint"):
    """Driven by loudness, opening downwards from 1 rad, and without stamps."""
    for step, level in enumerate(voice.reshape(-1, 640).std(axis=1)):
        fields = {"name": ["neck", name], "position": [0, 1 - np.sqrt(level)]}
        yield (step + 0.5) / 25 + LATE, "my_robot/joints", "JointState", fields


@pytest.mark.parametrize("kind", ["default", "unstamped", "48k stereo", "mp3", "portaudio"])
def test_lip_sync_from_each_kind_of_sound(write_bag, scores, voices, kind):
    voice = voices[0]
    rows = {
        "default": lambda: audio_common(pcm(voice)),
        "unstamped": lambda: audio_common(pcm(voice), stamped=False),
        "48k stereo": lambda: [
            info(channels=2, sample_rate=48_000, sample_format="S16LE"),
            *audio_common(pcm(voice, 48_000, 2)),
        ],
        "mp3": lambda: audio_common(mp3(voice)),
        "portaudio": lambda: (
            (time, "audio", "AudioStamped", {"header": {"stamp": time}, "audio": sound})
            for time, piece in pcm(voice, 44_100)
            for sound in [{"audio_data": {"int16_data": piece}, "info": {"rate": 44_100}}]
        ),
    }[kind]()
    bag = write_bag([*rows, *jaw(voice)], definitions=PORTAUDIO if kind == "portaudio" else None)
    found = scores(bag)
    assert found["lip_sync"]["offset_ms"] == pytest.approx(1000 * LATE, abs=5)
    assert "my_robot/joints is read as joint_states." in found["notes"]
    heard = np.concatenate(list(media.voice_blocks(Bag(bag), media.find_voices(Bag(bag)))[1]))
    assert heard[:, 0].std() == pytest.approx(voice.std(), rel=0.1) and not heard[:, 1].any()


def test_of_two_voices_the_one_that_the_jaw_follows_is_the_robots(write_bag, scores, voices):
    both = [*audio_common(pcm(voices[1]), "a/audio"), *audio_common(pcm(voices[0]), "b/audio")]
    bag = write_bag([*both, *jaw(voices[0], "mouth")])
    assert "--jaw" in scores(bag)["absent"]["lip_sync.offset_ms"]
    assert "taken to be b/audio_stamped" in str(scores(bag, "--jaw", "mouth")["notes"])
    told = scores(bag, "--jaw", "mouth", "--topic", "robot/voice=/a/audio")
    assert told["lip_sync"]["offset_ms"] is None
    with pytest.raises(AnimafaceError, match="several voices"):
        media.find_voices(Bag(bag))


def test_raw_sound_of_an_unknown_format_is_not_guessed(write_bag, scores, voices):
    bag = write_bag([*audio_common(pcm(voices[0], 48_000)), *jaw(voices[0])])
    assert "audio_info" in scores(bag)["absent"]["lip_sync.loudness_correlation"]


def test_voices_keep_their_places_across_a_late_start_and_a_gap(write_bag):
    def chunk(time, topic):
        fields = {"header": {"stamp": time}, "sample_rate": 16_000, "samples": np.ones(8000)}
        return time, topic, "AudioChunk", fields

    bag = Bag(
        write_bag([chunk(0, "robot/voice"), chunk(1, "partner/voice"), chunk(2, "robot/voice")])
    )
    heard = np.concatenate(list(media.voice_blocks(bag, media.find_voices(bag))[1]))
    assert heard[4000::8000].tolist() == [[1, 0], [0, 0], [0, 1], [0, 0], [1, 0]]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "bgr8"])
def test_pictures_come_as_rgb(write_bag, kind):
    picture = np.zeros((48, 64, 3), np.uint8) + np.uint8([200, 90, 20])
    if kind == "bgr8":
        fields = {"height": 48, "width": 64, "step": 192, "encoding": kind}
        row = "Image", fields | {"data": picture[..., ::-1].ravel()}
    else:
        Image.fromarray(picture).save(file := io.BytesIO(), kind)
        row = "CompressedImage", {"format": kind, "data": np.frombuffer(file.getvalue(), np.uint8)}
    bag = Bag(write_bag([(0, "usb_cam/image", *row), (0, "depth/image", "Image", {})]))
    ((_, read),) = media.pictures(bag, media.find_pictures(bag))
    assert np.abs(read.astype(int) - picture).max() <= 3


@pytest.fixture
def filmed(write_bag, corpora, tracker_model):
    """Three seconds of a person speaking, as audio_common and a camera driver record them."""
    video = min((corpora / "talking/train/grid_s1").glob("*.mp4"))
    voice = np.resize(np.pad(read_sound(video)[:, 0], (0, 128_000)), 128_000)
    rows = list(audio_common(pcm(voice)[:150]))
    for time, picture in read_pictures(video):
        Image.fromarray(picture).save(file := io.BytesIO(), "JPEG", quality=90)
        fields = {"header": {"stamp": time}, "data": np.frombuffer(file.getvalue(), np.uint8)}
        rows.append((time, "camera/image_raw/compressed", "CompressedImage", fields))
    return write_bag(rows)


def test_a_camera_and_a_microphone_are_enough(filmed, scores):
    found = scores(filmed)
    assert found["lip_sync"]["expected_lips_correlation"] > 0.6
    assert 0 < found["forecast"]["mse_mm2"] < found["forecast"]["holding_still_mse_mm2"]


def test_they_replay_as_a_partner_whom_the_robot_hears_and_sees(
    filmed, start_graph, read_bag, tmp_path
):
    given = "partner_topic:=/audio/audio_stamped", "camera:=on", f"record:={tmp_path / 'again'}"
    assert start_graph(filmed, *given, "viewer:=off", verb="replay").finish()[0] == 0
    messages = read_bag(tmp_path / "again")
    assert max(frame.partner_speaking for frame in messages["face"]) > 0.9
    assert max(frame.robot_speaking for frame in messages["face"]) < 0.5
    assert any(len(each.forecast) for each in messages["humans/faces/partner/forecast"])
    assert messages["face/gaze_target"]

"""Two-person videos, composed from real single-person ones."""

import av
import numpy as np
import pytest

from animaface.audio.files import read_sound
from animaface.corpus.build import build_corpus
from animaface.corpus.clip import load_corpus
from animaface.talking.activity import loudness

SAMPLES = 48_000


@pytest.fixture
def speakers(corpora, monkeypatch):
    """For two people: three seconds of pictures at 25 fps, and of sound."""
    monkeypatch.setenv("ANIMAFACE_MODELS", str(corpora / "models"))
    loaded = []
    for name in ("grid_s1/bbaf2n", "grid_s4/bgbu2a"):
        path = corpora / f"talking/train/{name}.mp4"
        with av.open(path) as video:
            pictures = [
                f.to_ndarray(width=360, height=288, format="rgb24") for f in video.decode(video=0)
            ]
        loaded.append((np.array(pictures), np.resize(read_sound(path)[:, 0], SAMPLES) / 2))
    return loaded


def clips_of(tmp_path, pictures, channels):
    layout = ("mono", "stereo")[len(channels) - 1]
    with av.open(tmp_path / "chat.mkv", "w") as container:
        height, width = pictures.shape[1:3]
        video = container.add_stream("mpeg4", 25, width=width, height=height, bit_rate=4_000_000)
        audio = container.add_stream("flac", 16_000, layout=layout)
        sound = av.AudioFrame.from_ndarray(np.array(channels, np.float32), "fltp", layout)
        sound.sample_rate, sound.pts = 16_000, 0
        for picture in pictures:
            container.mux(video.encode(av.VideoFrame.from_ndarray(picture)))
        container.mux(video.encode() + audio.encode(sound) + audio.encode())
    build_corpus([tmp_path / "chat.mkv"], tmp_path / "corpus")
    return load_corpus(tmp_path / "corpus")


@pytest.mark.parametrize("microphones", [1, 2])
def test_each_face_gets_its_own_voice(speakers, tmp_path, microphones):
    (first, first_voice), (second, second_voice) = speakers
    left = np.concatenate([first, np.repeat(first[-1:], 75, axis=0)])
    right = np.concatenate([np.repeat(second[:1], 75, axis=0), second])
    voices = np.pad(first_voice, (0, SAMPLES)), np.pad(second_voice, (SAMPLES, 0))
    channels = [sum(voices)] if microphones == 1 else voices[::-1]
    clips = clips_of(tmp_path, np.concatenate([left, right], axis=2), channels)
    assert [clip.person[-1] for clip in clips] == ["1", "2"]
    for clip, speaks_first in zip(clips, (True, False), strict=True):
        own, partner = (np.array_split(voice**2, 2) for voice in clip.sound.T)
        assert own[not speaks_first].sum() > 50 * own[speaks_first].sum()
        assert partner[speaks_first].sum() > 50 * partner[not speaks_first].sum()


def test_overlapped_speech_on_a_shared_track_is_dropped(speakers, tmp_path):
    (first, first_voice), (second, second_voice) = speakers
    left = np.concatenate([first, first])
    right = np.concatenate([second, np.repeat(second[-1:], 75, axis=0)])
    mix = np.concatenate([first_voice + second_voice, first_voice])
    clips = clips_of(tmp_path, np.concatenate([left, right], axis=2), [mix])
    assert len(clips) == 2
    assert all(90 <= len(clip.motion) <= 120 for clip in clips)


def test_people_keep_their_names_across_cuts(speakers, tmp_path):
    pictures, voices = zip(*speakers, speakers[0], strict=True)
    clips = clips_of(tmp_path, np.concatenate(pictures), [np.concatenate(voices)])
    assert [clip.person[-1] for clip in clips] == ["1", "1", "2"]
    for clip in clips:
        assert len(clip.motion) == pytest.approx(90, abs=2)
        assert loudness(clip.sound[:, 0]).max() > loudness(clip.sound[:, 1]).max() + 10

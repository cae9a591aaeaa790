"""Loudness and HeadAudio as talking heads, through read-outs fitted on the training people."""

import json
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from animaface.rates import FRAME_RATE, frame_count
from animaface.talking.activity import loudness

VISEMES = 15
CONTEXT = range(-3, 4)


def loudness_features(sounds):
    """Each sound's amplitude per frame, relative to its peak."""
    return [10 ** ((level - level.max())[:, None] / 20) for level in map(loudness, sounds)]


def headaudio_features(package: Path, sounds):
    """HeadAudio's viseme per frame, one-hot."""
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.raw") for number in range(len(sounds))]
        for file, sound in zip(files, sounds, strict=True):
            sound.astype("<f4").tofile(file)
        script = Path(__file__).with_name("talking_headaudio.mjs")
        printed = subprocess.check_output(["node", script, package.absolute(), *files])
    features = []
    for sound, changes in zip(sounds, json.loads(printed), strict=True):
        times, visemes = np.array(sorted(changes)).T
        latest = np.searchsorted(times, np.arange(frame_count(sound)) / FRAME_RATE, "right") - 1
        features.append(np.eye(VISEMES)[visemes[latest].astype(int)])
    return features


def with_read_out(features_of, training_clips):
    """A function from sounds to motions: least squares over 100 ms of features either way."""

    def designs(sounds):
        for rows in features_of(sounds):
            frames = np.arange(len(rows))
            shifted = [rows.take(frames + shift, axis=0, mode="clip") for shift in CONTEXT]
            yield np.hstack([*shifted, np.ones((len(rows), 1))])

    known = np.concatenate(list(designs([clip.sound[:, 0] for clip in training_clips])))
    motion = np.concatenate([clip.motion for clip in training_clips])
    read_out = np.linalg.solve(known.T @ known + np.eye(known.shape[1]), known.T @ motion)

    def animate(sounds):
        motions = [design @ read_out for design in designs(sounds)]
        return [np.hstack([motion[:, :52].clip(0, 1), motion[:, 52:]]) for motion in motions]

    return animate

"""The live chain over a file, as fast as it will go: sound to faces to actuator angles."""

import csv
import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.audio.voices import stream_voices
from animaface.face import arkit
from animaface.rates import FRAME_RATE, SAMPLE_RATE
from animaface.rig import Rig
from animaface.talking.live import LOOK_AHEAD, TalkingHead
from animaface.talking.settings import TalkingSettings

BATCH_SAMPLES = 10 * SAMPLE_RATE


class Stretch(NamedTuple):
    """Some seconds of an animation. The sound runs ahead of the frames by the look-ahead."""

    sound: Floats  # (samples, 2): robot and partner
    times: Floats  # (m,) seconds
    faces: Floats  # (m, 55)
    angles: Floats  # (m, actuators), radians from rest


def animate(sound: Path, rig: Rig, settings: TalkingSettings) -> Iterator[Stretch]:
    """One frame for each thirtieth of a second that begins within `sound`, in constant memory."""
    model, mapping = TalkingHead(settings), rig.servo_mapping()
    neck: Floats = np.zeros(len(rig.steppers))
    silence = np.zeros((int(LOOK_AHEAD * SAMPLE_RATE) + 1, 2), np.float32)
    samples = 0
    for batch in itertools.chain(_batches(sound), [silence]):
        heard = batch[:0] if batch is silence else batch
        samples += len(heard)
        frames = model.push(*batch.T)
        numbers = frames.first + np.arange(len(frames.values))
        numbers = numbers[numbers * SAMPLE_RATE < samples * FRAME_RATE]
        faces = frames.values[: len(numbers)]
        necks: Floats = np.zeros((len(faces), len(neck)))
        if rig.head and len(faces):
            necks = rig.head.mechanism.neck.inverse(faces[:, len(arkit.BLENDSHAPES) :], neck)
            neck = necks[-1]
        yield Stretch(heard, numbers / FRAME_RATE, faces, np.hstack([mapping(faces), necks]))


def write_csv(stretches: Iterator[Stretch], rig: Rig, path: Path) -> None:
    """Columns: time, the 52 weights, the 3 head angles, then the actuators."""
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerow(["time", *arkit.CHANNELS, *rig.names])
        for _, times, faces, angles in stretches:
            np.savetxt(file, np.column_stack([times, faces, angles]), fmt="%.5f", delimiter=",")


def _batches(sound: Path) -> Iterator[Floats]:
    blocks: list[Floats] = []
    samples = 0
    for block in stream_voices(sound):
        blocks.append(block)
        if (samples := samples + len(block)) >= BATCH_SAMPLES:
            yield np.concatenate(blocks)
            blocks, samples = [], 0
    if blocks:
        yield np.concatenate(blocks)

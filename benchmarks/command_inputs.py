"""Inputs of any size for commands.py, written under the current folder."""

import struct
import tempfile
from functools import cache
from pathlib import Path

import av
import numpy as np
import yaml
from scipy.io import wavfile

from animaface.audio.files import read_sound
from animaface.bags.media import seconds as seconds_of
from animaface.bags.reader import Bag
from animaface.bags.writer import BagWriter
from animaface.corpus.pictures import read_pictures
from animaface.paths import CONFIG
from animaface.rates import FRAME_RATE, SAMPLE_RATE

COUNTS = {"index": FRAME_RATE, "first_sample": SAMPLE_RATE}


def fresh(suffix=""):
    return Path(tempfile.mkdtemp(dir="."), f"out{suffix}").absolute()


@cache
def call(data, seconds):
    """A real phone call, repeated to any length."""
    sound = (read_sound(data / "call/bank_call.flac").clip(-1, 1) * 32767).astype(np.int16)
    wavfile.write(path := fresh(".wav"), SAMPLE_RATE, np.resize(sound, (seconds * SAMPLE_RATE, 2)))
    return path


def tiled(path, period, times):
    """A bag's first `period` seconds of frames again and again, with stamps and counts run on."""
    source, kept = Bag(path), []
    start = seconds_of(next(source.messages(["robot/voice"])).decode().header.stamp) - 0.01
    for message in source.messages():
        if hasattr(fields := message.decode(), "header"):
            command = getattr(fields, "command_stamp", None)
            stamp = command if command and command.sec else fields.header.stamp
            # Byte offsets in our messages: the stamp, a second one, and a count.
            steps = [(4, "<i", 1)] + [(20, "<i", 1)] * (
                stamp is command or "captured" in dir(fields)
            )
            steps += [(28, "<Q", rate) for name, rate in COUNTS.items() if hasattr(fields, name)]
            kept += [(message, steps)] * (0 <= seconds_of(stamp) - start < period)
    writer = BagWriter(folder := fresh(), source.metadata["animaface"])
    topics = {
        name: writer.add_topic(f"/{name.lstrip('/')}", topic.type, topic.definition)
        for name, topic in source.topics.items()
    }
    for later in range(0, period * times, period):
        for number, (message, steps) in enumerate(kept):
            data = bytearray(message.data)
            for at, kind, rate in steps:
                struct.pack_into(
                    kind, data, at, struct.unpack_from(kind, data, at)[0] + later * rate
                )
            writer.write(topics[message.topic], bytes(data), message.time + later * 10**9)
            if number % 150 == 0:
                writer.flush()
    writer.close()
    return folder


def clips(data, count):
    return sorted((data / "talking/train/grid_s1").glob("*.mp4"))[:count]


def video(data, seconds):
    with av.open(str(path := fresh(".mp4")), "w") as film:
        stream = film.add_stream("libx264", 25, {"preset": "veryfast"}, width=360, height=288)
        for clip in clips(data, seconds // 3):
            for _, picture in read_pictures(clip):
                film.mux(stream.encode(av.VideoFrame.from_ndarray(picture, "rgb24")))
        film.mux(stream.encode())
    return path


def with_steps(name, steps):
    """A copy of a shipped recipe, with every count of steps changed."""

    def changed(value):
        if not isinstance(value, dict):
            return value
        return {key: steps if key.endswith("steps") else changed(v) for key, v in value.items()}

    recipe = changed(yaml.safe_load((CONFIG / name).read_text()))
    (path := fresh(".yaml")).write_text(yaml.safe_dump(recipe))
    return path

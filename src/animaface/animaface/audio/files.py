"""Sound from any file that FFmpeg decodes, videos included."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, groupby
from pathlib import Path

import av
import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.rates import SAMPLE_RATE

LONGEST_HOURS = 4  # Of a file that is read whole; two channels of that fill 1.8 GB
_JITTER, _LONGEST_DROPOUT = 0.05, 60.0  # Seconds
# From version 19, which needs Python 3.12, PyAV does this unasked and refuses the option.
_ANY_TAGS: dict = {"metadata_errors": "ignore"} if int(av.__version__.split(".")[0]) < 19 else {}


def stream_sound(path: Path, rate: int = SAMPLE_RATE) -> Iterator[Floats]:
    """Yield float32 blocks (samples, channels) at `rate` Hz, in constant memory."""
    if not path.is_file():
        raise AnimafaceError(f"no sound file at {path}; check the path")
    empty = AnimafaceError(f"{path} holds no sound; give a recording, such as a WAV or MP3")
    if path.stat().st_size == 0:
        raise empty
    samples = 0
    try:
        with open_media(path) as container:
            if not container.streams.audio:
                raise empty
            for block in _resampled(container.decode(audio=0), rate):
                samples += len(block)
                yield block
    except av.FFmpegError as error:
        where = f" after {samples / rate:.1f} s" if samples else ""
        raise AnimafaceError(
            f"cannot decode {path}{where} ({error.strerror}); save it again as WAV, FLAC or MP3"
        ) from error
    if samples == 0:
        raise empty


def read_sound(path: Path, rate: int = SAMPLE_RATE) -> Floats:
    """The whole file as float32 (samples, channels) at `rate` Hz."""
    check_length(path, LONGEST_HOURS)
    return np.concatenate(list(stream_sound(path, rate)))


def check_length(path: Path, hours: int) -> None:
    """Refuse a recording or video that says that it is longer, before any of it is decoded."""
    with suppress(av.FFmpegError), open_media(path) as container:
        if (container.duration or 0) > hours * 3600 * av.time_base:
            raise AnimafaceError(f"{path} lasts over {hours} h; cut it into parts")


def open_media(path: Path) -> av.container.InputContainer:
    """A sound or video file, whatever its name and the encoding of its tags."""
    # An absolute path, or FFmpeg reads a name such as "take:1.wav" as a network protocol.
    return av.open(str(path.absolute()), "r", **_ANY_TAGS)


def _resampled(frames: Iterator[av.AudioFrame], rate: int) -> Iterator[Floats]:
    """With the first frame's channels, and silence where a recorder dropped some sound."""
    layout, end = None, None
    # Joined recordings change their rate or channels midway.
    for _, alike in groupby(frames, lambda f: (f.sample_rate, f.format.name, f.layout.name)):
        resampler = None
        for frame in chain(alike, [None]):
            if frame is not None:
                layout = layout or frame.layout
                resampler = resampler or av.AudioResampler("fltp", layout, rate)
                if end and frame.time and _JITTER < frame.time - end < _LONGEST_DROPOUT:
                    yield np.zeros((round((frame.time - end) * rate), layout.nb_channels), "f")
                end = frame.time and frame.time + frame.samples / frame.sample_rate
            for block in resampler.resample(frame) if resampler else ():
                yield np.asarray(block.to_ndarray().T, np.float32)

"""Sound from any file that FFmpeg decodes, videos included."""

from collections.abc import Iterator
from pathlib import Path

import av
import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.rates import SAMPLE_RATE


def stream_sound(path: Path, rate: int = SAMPLE_RATE) -> Iterator[Floats]:
    """Yield float32 blocks (samples, channels) at `rate` Hz, in constant memory."""
    if not path.is_file():
        raise AnimafaceError(f"no sound file at {path}; check the path")
    empty = AnimafaceError(f"{path} holds no sound; give a recording, such as a WAV or MP3")
    if path.stat().st_size == 0:
        raise empty
    samples = 0
    try:
        # An absolute path, or FFmpeg reads a name such as "take:1.wav" as a network protocol.
        with av.open(str(path.absolute()), metadata_errors="ignore") as container:
            if not container.streams.audio:
                raise empty
            resampler = av.AudioResampler(format="fltp", rate=rate)
            for frame in container.decode(audio=0):
                for block in resampler.resample(frame):
                    samples += block.samples
                    yield np.asarray(block.to_ndarray().T, np.float32)
            for block in resampler.resample(None):
                yield np.asarray(block.to_ndarray().T, np.float32)
    except av.FFmpegError as error:
        raise AnimafaceError(
            f"cannot decode {path} ({error.strerror}); save it again as WAV, FLAC or MP3"
        ) from error
    if samples == 0:
        raise empty


def read_sound(path: Path, rate: int = SAMPLE_RATE) -> Floats:
    """The whole file as float32 (samples, channels) at `rate` Hz."""
    return np.concatenate(list(stream_sound(path, rate)))

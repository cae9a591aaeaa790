"""Pictures from any video that FFmpeg decodes."""

from collections.abc import Iterator
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

from animaface.errors import AnimafaceError

Picture = NDArray[np.uint8]

_CLOSEST_FRAMES_SECONDS = 0.03


def read_pictures(path: Path) -> Iterator[tuple[float, Picture]]:
    """Upright RGB pictures, about 30 a second at most, timed from the first sample of sound."""
    try:
        with av.open(str(path.absolute()), metadata_errors="ignore") as container:
            if not container.streams.video:
                raise AnimafaceError(f"{path.name} holds no picture; give a video")
            sounds = container.streams.audio
            origin = (
                float((sounds[0].start_time or 0) * (sounds[0].time_base or 0)) if sounds else 0
            )
            last = -np.inf
            for frame in container.decode(video=0):
                if frame.time is not None and frame.time - last >= _CLOSEST_FRAMES_SECONDS:
                    last = frame.time
                    picture = frame.to_ndarray(format="rgb24").astype(np.uint8, copy=False)
                    yield frame.time - origin, np.rot90(picture, round(frame.rotation / 90))
    except av.FFmpegError as error:
        raise AnimafaceError(
            f"cannot decode {path.name} ({error.strerror}); save it again as MP4"
        ) from error

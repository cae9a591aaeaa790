"""Pictures from any video that FFmpeg decodes."""

from collections.abc import Iterator
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

from animaface.audio.files import open_media
from animaface.errors import AnimafaceError

Picture = NDArray[np.uint8]

_CLOSEST_FRAMES_SECONDS = 0.03


def read_pictures(path: Path) -> Iterator[tuple[float, Picture]]:
    """Upright RGB pictures, about 30 a second at most, timed from the first sample of sound."""
    last = -np.inf
    try:
        with open_media(path) as container:
            streams = container.streams
            if not streams.video:
                raise AnimafaceError(f"{path.name} holds no picture; give a video")
            first = (streams.audio or streams.video)[0]
            origin = float((first.start_time or 0) * (first.time_base or 0))
            # Camcorders and DVDs store pixels that are not square.
            stretch = streams.video[0].sample_aspect_ratio or 1
            for frame in container.decode(video=0):
                if frame.time is not None and frame.time - last >= _CLOSEST_FRAMES_SECONDS:
                    last, width = frame.time, round(frame.width * stretch)
                    picture = frame.to_ndarray(format="rgb24", width=width, height=frame.height)
                    upright = np.rot90(picture, round(frame.rotation / 90))
                    yield frame.time - origin, upright.astype(np.uint8, copy=False)
    except av.FFmpegError as error:
        raise AnimafaceError(
            f"cannot decode {path.name} ({error.strerror}); save it again as MP4"
        ) from error
    if last == -np.inf:
        raise AnimafaceError(f"{path.name} holds no timed pictures; save it again as MP4")

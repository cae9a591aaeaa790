"""Pictures as they are taken: from a camera, a video played in real time, or a ROS image."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

import av
import numpy as np

from animaface.clocks import to_steady, to_unix
from animaface.corpus.pictures import Picture, read_pictures
from animaface.errors import AnimafaceError, unknown_name
from animaface.rates import FRAME_RATE

Pictures = Iterator[tuple[float, Picture]]
Wait = Callable[[float], bool]
"""Sleeps for some seconds, and says whether it is time to stop, as `threading.Event.wait` does."""

LONGEST_SIDE = 800
RETRY_SECONDS = 1.0
_LATEST_SECONDS = 0.1
# ROS's name for an encoding: FFmpeg's, and the bytes in a pixel.
_ENCODINGS = {
    "rgb8": ("rgb24", 3),
    "bgr8": ("bgr24", 3),
    "rgba8": ("rgba", 4),
    "bgra8": ("bgra", 4),
    "mono8": ("gray", 1),
    "yuv422": ("uyvy422", 2),
    "uyvy": ("uyvy422", 2),
    "yuv422_yuy2": ("yuyv422", 2),
    "yuyv": ("yuyv422", 2),
}


def device_path(camera: str) -> Path | None:
    """The device that `camera` names, by number or by path; None if it names something else."""
    if camera.isdecimal():
        return Path(f"/dev/video{camera}")
    return Path(camera) if camera.startswith(("/dev/video", "/dev/v4l/")) else None


def device_pictures(device: Path, clock: Callable[[], float] = time.time) -> Pictures:
    """RGB pictures from a Video4Linux camera, each with its time of arrival on `clock`."""
    options = {"video_size": "640x480", "framerate": str(FRAME_RATE)}
    try:
        with av.open(str(device), format="v4l2", options=options) as camera:
            for packet in camera.demux(video=0):
                arrived = clock()
                for frame in packet.decode():
                    yield arrived, frame.to_ndarray(format="rgb24").astype(np.uint8, copy=False)
    except av.FFmpegError as error:
        raise AnimafaceError(
            f"cannot read the camera {device} ({error.strerror}); plug it in, close other programs "
            "that use it, and check that you are in the group `video`"
        ) from error


def reconnecting(
    connect: Callable[[], Pictures], wait: Wait, warn: Callable[[str], None]
) -> Pictures:
    """The pictures of `connect()`, which is called again whenever they fail or end."""
    while True:
        try:
            yield from connect()
        except AnimafaceError as error:
            warn(str(error))
        if wait(RETRY_SECONDS):
            return


def played(video: Path, start: float, wait: Wait, *, repeat: bool) -> Pictures:
    """A video's pictures, each at its Unix time from `start`. Those already late are dropped."""
    start = to_steady(start)
    while True:
        due = start
        for instant, picture in read_pictures(video):
            due = start + instant
            if wait(max(due - time.monotonic(), 0)):
                return
            if time.monotonic() - due < _LATEST_SECONDS:
                yield to_unix(due), picture
        start = max(due, time.monotonic()) + 1 / FRAME_RATE
        if not repeat or wait(1 / FRAME_RATE):
            return


def shrunk(picture: Picture) -> Picture:
    """The picture with at most LONGEST_SIDE pixels a side, which is all that the tracker needs."""
    stride = -(-max(picture.shape) // LONGEST_SIDE)
    return picture[::stride, ::stride]


def decode_image(data: memoryview, encoding: str, height: int, width: int, step: int) -> Picture:
    """The RGB picture (H, W, 3) in the fields of a `sensor_msgs/Image`."""
    if encoding not in _ENCODINGS:
        raise unknown_name("image encoding", encoding, _ENCODINGS)
    layout, depth = _ENCODINGS[encoding]
    if min(height, width) < 2 or step < width * depth or len(data) != height * step:
        raise AnimafaceError("an image's size does not match its data; check the camera's driver")
    rows = np.frombuffer(data, np.uint8).reshape(height, step)[:, : width * depth]
    if encoding == "rgb8":
        return rows.reshape(height, width, 3)
    frame = av.VideoFrame(width, height, layout)
    plane = np.frombuffer(frame.planes[0], np.uint8).reshape(height, -1)  # type: ignore[call-overload]
    plane[:, : width * depth] = rows
    return frame.to_ndarray(format="rgb24").astype(np.uint8, copy=False)

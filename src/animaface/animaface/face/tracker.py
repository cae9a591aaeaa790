"""Faces in pictures and videos, from MediaPipe's Face Landmarker."""

import importlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.face import arkit
from animaface.face.tracker_model import load_tracker_model

LANDMARKS = 478
# MediaPipe's head axes are (its left, up, forward); this order makes them REP-103's.
_TO_REP103 = [2, 0, 1]
_FOR_DRAWING = ("cv2", "matplotlib", "matplotlib.pyplot")


class TrackedFace(NamedTuple):
    """One face in one picture."""

    landmarks: Floats
    """(478, 3) in pixels: x right, y down, z away from the camera. The last ten are the irises."""
    weights: Floats
    """(52,) in `arkit.BLENDSHAPES` order, as read: the person's neutral is not removed."""
    angles: Floats
    """Yaw, pitch and roll in radians, as in `arkit`; zero when facing the camera."""

    @property
    def size(self) -> float:
        """The larger side of the landmarks' bounding box, in pixels."""
        return float(np.ptp(self.landmarks[:, :2], axis=0).max())


class Tracker:
    """Finds up to `max_faces` faces. With `video`, it follows them from one frame to the next."""

    def __init__(self, *, video: bool = False, max_faces: int = 1) -> None:
        model = load_tracker_model()
        with _native_logs_hidden():
            mediapipe = _import_mediapipe()
            vision = mediapipe.tasks.vision
            options = vision.FaceLandmarkerOptions(
                base_options=mediapipe.tasks.BaseOptions(model_asset_buffer=model),
                running_mode=vision.RunningMode.VIDEO if video else vision.RunningMode.IMAGE,
                num_faces=max_faces,
                output_face_blendshapes=True,
                output_facial_transformation_matrixes=True,
            )
            try:
                self._landmarker = vision.FaceLandmarker.create_from_options(options)
            except OSError as error:
                raise AnimafaceError(
                    f"MediaPipe cannot start ({error}); "
                    "run: sudo apt install libegl1 libgles2 libgl1 libglib2.0-0"
                ) from error
            self._mediapipe = mediapipe
            self._video = video
            self._milliseconds = -1
            # Its threads go on logging until a first picture has passed through.
            self.find(np.zeros((64, 64, 3), np.uint8))

    def find(self, picture: NDArray[np.uint8], time: float = 0.0) -> list[TrackedFace]:
        """The faces in an RGB `picture` (H, W, 3), largest first. Videos give `time` in seconds."""
        image = self._mediapipe.Image(
            self._mediapipe.ImageFormat.SRGB, np.ascontiguousarray(picture)
        )
        if self._video:
            self._milliseconds = max(self._milliseconds + 1, round(time * 1000))
            found = self._landmarker.detect_for_video(image, self._milliseconds)
        else:
            found = self._landmarker.detect(image)
        height, width = picture.shape[:2]
        pixels = np.array([width, height, width], np.float32)
        faces = [
            TrackedFace(
                np.array([(point.x, point.y, point.z) for point in points], np.float32) * pixels,
                _weights_by_name(scores),
                head_angles(pose[np.ix_(_TO_REP103, _TO_REP103)]),
            )
            for points, scores, pose in zip(
                found.face_landmarks,
                found.face_blendshapes,
                found.facial_transformation_matrixes,
                strict=True,
            )
        ]
        return sorted(faces, key=lambda face: -face.size)

    def close(self) -> None:
        """Stop MediaPipe's threads."""
        self._landmarker.close()

    def __enter__(self) -> "Tracker":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def head_angles(rotation: Floats) -> Floats:
    """Yaw, pitch and roll of a rotation Rz(yaw) Ry(pitch) Rx(roll), which may be scaled."""
    yaw = np.arctan2(rotation[1, 0], rotation[0, 0])
    pitch = np.arctan2(-rotation[2, 0], np.hypot(rotation[0, 0], rotation[1, 0]))
    roll = np.arctan2(rotation[2, 1], rotation[2, 2])
    return np.array([yaw, pitch, roll], np.float32)


def _import_mediapipe() -> Any:
    """Its drawing helpers get OpenCV and Matplotlib only if they use them, which saves a second."""
    deferred = {name: _Deferred(name) for name in _FOR_DRAWING if name not in sys.modules}
    sys.modules.update(deferred)
    try:
        return importlib.import_module("mediapipe")
    finally:
        for name in deferred:
            del sys.modules[name]


class _Deferred(ModuleType):
    """Stands for a module, and imports it when something in it is first asked for."""

    def __getattr__(self, attribute: str) -> Any:
        if sys.modules.get(self.__name__) is self:
            raise AttributeError(attribute)
        return getattr(importlib.import_module(self.__name__), attribute)


def _weights_by_name(scores: list[Any]) -> Floats:
    # MediaPipe's list starts with `_neutral` and lacks `tongueOut`, so positions do not match.
    named = {score.category_name: score.score for score in scores}
    return np.array([named.get(name, 0.0) for name in arkit.BLENDSHAPES], np.float32)


@contextmanager
def _native_logs_hidden() -> Iterator[None]:
    """MediaPipe's C++ start-up notes go straight to descriptor 2, and no setting stops them."""
    sys.stderr.flush()
    original = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)

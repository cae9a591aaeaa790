"""Following one person's face from picture to picture."""

import math
from itertools import cycle, product
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.corpus.pictures import Picture
from animaface.errors import AnimafaceError
from animaface.face.tracker import TrackedFace, Tracker
from animaface.forecast.history import LONGEST_GAP
from animaface.forecast.landmarks import normalise
from animaface.forecast.sighting import Sighting

FIELD_OF_VIEW = 65.0
"""Degrees across a typical webcam's longer side."""

_EYE_CORNERS = [33, 133, 263, 362]
# From one picture to the next, one person moves and changes less than this.
_JUMP_FACES, _SIZE_RATIO, _COLOUR_CHANGE = 0.6, 1.4, 16.0
_BLANK = np.zeros((16, 16, 3), np.uint8)
# MediaPipe misses small faces, so every other search is in one tile of half the width and height.
_SEARCHES = [window for tile in product((0.5, 0.25, 0.75), repeat=2) for window in (None, tile)]


class _Look(NamedTuple):
    time: float
    centre: Floats
    size: float
    colours: Floats

    def may_follow(self, last: "_Look") -> bool:
        return bool(
            0 <= self.time - last.time <= LONGEST_GAP
            and math.dist(self.centre, last.centre) < _JUMP_FACES * last.size
            and 1 / _SIZE_RATIO < self.size / last.size < _SIZE_RATIO
            and np.abs(self.colours - last.colours).mean() < _COLOUR_CHANGE
        )


class Follower:
    """Keeps to the face that it has found, whoever else appears, until that face is lost."""

    def __init__(self, field_of_view: float = FIELD_OF_VIEW) -> None:
        if not 0 < field_of_view < 180:
            raise AnimafaceError("field_of_view must be between 0 and 180 degrees")
        self._tracker = Tracker(video=True)
        self._focal_length = 0.5 / math.tan(math.radians(field_of_view) / 2)  # In longer sides
        self._searches = cycle(_SEARCHES)
        self._tile: tuple[float, ...] | None = next(self._searches)
        self._last: _Look | None = None
        self._identity = 0

    def see(self, time: float, picture: Picture) -> Sighting | None:
        """The partner in an RGB `picture` (H, W, 3) taken at `time` seconds, if they are there."""
        face = self._find(time, picture)
        if face is None:
            if self._last is None or not 0 <= time - self._last.time <= LONGEST_GAP:
                self._tile = next(self._searches)
            return None
        size = np.array(picture.shape[1::-1])
        columns, rows = face.landmarks[:, :2].clip(0, size - 1).astype(int).T
        centre = face.landmarks[_EYE_CORNERS, :2].mean(axis=0)
        look = _Look(time, centre, face.size, picture[rows, columns].astype(np.float32))
        if self._last is None or not look.may_follow(self._last):
            self._identity += 1
        self._last = look
        self._keep_in_tile(time, face.landmarks[:, :2] / size)
        landmarks, pixels_per_mm = normalise(face.landmarks)
        position = np.array([self._focal_length * size.max(), *(size / 2 - centre)]) / pixels_per_mm
        return Sighting(self._identity, landmarks, face.weights, position)

    def close(self) -> None:
        """Stop the tracker's threads."""
        self._tracker.close()

    def _find(self, time: float, picture: Picture) -> TrackedFace | None:
        left = top = 0
        if self._tile is not None:
            height, width = picture.shape[:2]
            left, top = ((np.array(self._tile) - 0.25) * [width, height]).astype(int)
            picture = picture[top : top + (height + 1) // 2, left : left + (width + 1) // 2]
        faces = self._tracker.find(picture, time)
        if not faces:
            return None
        return faces[0]._replace(
            landmarks=faces[0].landmarks + np.array([left, top, 0], np.float32)
        )

    def _keep_in_tile(self, time: float, points: Floats) -> None:
        """Move the tile if the face nears its edge, or leave it if the face has come close."""
        if self._tile is None or np.abs(points - self._tile).max() < 0.23:
            return
        centred = points.mean(axis=0).clip(0.25, 0.75)
        if np.ptp(points, axis=0).max() > 0.35:
            self._tile = None
        elif np.abs(centred - self._tile).max() > 0.03:
            self._tile = tuple(centred)
        else:
            return
        # The tracker would look where the face was in the old tile.
        self._tracker.find(_BLANK, time)

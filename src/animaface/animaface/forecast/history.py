"""The last second of one person's face at 30 fps, whatever rate the pictures come at."""

import math
from collections import deque
from collections.abc import Iterator

import numpy as np

from animaface.arrays import Floats
from animaface.rates import FRAME_RATE

HISTORY = 30
HORIZON = 24
LONGEST_GAP = 0.35
"""Seconds without the face after which its history starts anew."""

_ON_TIME = 0.02  # Of a frame: containers round their times to the millisecond


class History:
    """Frame k shows the instant k / 30 s, and needs no picture from after frame k + 1."""

    def __init__(self) -> None:
        self._frames: deque[Floats] = deque(maxlen=HISTORY)
        self._identity: int | None = None
        self._position = -math.inf
        self._face: Floats = np.empty(0)

    def __len__(self) -> int:
        return len(self._frames)

    def faces(self) -> Floats:
        """The frames so far (at most HISTORY, FACE_SIZE), oldest first."""
        return np.array(self._frames)

    def push(self, time: float, identity: int, face: Floats) -> Iterator[tuple[int, Floats]]:
        """Take a face seen at `time` seconds; add and yield, in turn, each frame it completes."""
        position = time * FRAME_RATE
        if abs(position - round(position)) < _ON_TIME:
            position = round(position)
        last_position, last_face = self._position, self._face
        if identity == self._identity and position == last_position:
            return
        if (
            identity != self._identity
            or not 0 < position - last_position <= LONGEST_GAP * FRAME_RATE
        ):
            self._frames.clear()
            last_position, last_face = position - _ON_TIME, face
        self._identity, self._position, self._face = identity, position, face
        for frame in range(math.floor(last_position) + 1, math.floor(position) + 1):
            in_time = position <= frame + 1
            share = in_time * (frame - last_position) / (position - last_position)
            self._frames.append(last_face + np.float32(share) * (face - last_face))
            yield frame, self._frames[-1]

"""A face over time, as a recording gives it and at the project's frame rate."""

from typing import NamedTuple

import numpy as np

from animaface.arrays import Bools, Floats
from animaface.face import arkit
from animaface.rates import FRAME_RATE
from animaface.talking.activity import resample

_LONGEST_GAP_SECONDS = 0.15
_EDGE_SECONDS = 0.05
_STEEPEST_YAW_PITCH = np.radians([40.0, 35.0])


class Track(NamedTuple):
    """One person within one shot. Times are seconds on the sound's clock, and increase."""

    person: str
    time: Floats
    motion: Floats
    """(samples, 55), with the person's neutral still in it."""
    lips: Floats
    """(samples, 2): gap and width in mm."""
    known: Bools = np.ones(len(arkit.CHANNELS), bool)

    def at_frames(self, start: int, stop: int, lag: float = 0.0) -> tuple[Floats, Floats, Bools]:
        """Motion, lips, and whether the face is seen well, `lag` seconds after each frame."""
        times = np.arange(start, stop) / FRAME_RATE + lag
        positions = np.interp(times, self.time, np.arange(len(self.time)))
        motion = resample(self.motion, positions)
        gaps = self.time[np.ceil(positions).astype(int)] - self.time[positions.astype(int)]
        inside = (times >= self.time[0] - _EDGE_SECONDS) & (times <= self.time[-1] + _EDGE_SECONDS)
        turn = np.abs(motion[:, arkit.indices("headYaw", "headPitch")])
        facing = (turn <= _STEEPEST_YAW_PITCH).all(axis=1)
        return (
            motion,
            resample(self.lips, positions),
            inside & facing & (gaps <= _LONGEST_GAP_SECONDS),
        )

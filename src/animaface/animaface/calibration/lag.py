"""How long the skin trails a command, at the pace of speech."""

import numpy as np

from animaface.arrays import Floats
from animaface.calibration.reader import Reader, read_measures
from animaface.calibration.subject import Subject
from animaface.errors import AnimafaceError

HERTZ, SECONDS, RUN_UP = 2.5, 5.0, 1.0
SWING = 0.25
"""Radians each way, which keeps a hobby servo below its top speed."""


def measure_lag(
    subject: Subject, reader: Reader, rest: Floats, servo: int, effect: Floats
) -> float:
    """Seconds by which the face trails a sine wave on `servo`, whose `effect` (M,) is known."""
    bounds = subject.bounds
    lower, upper = bounds.lower[servo], bounds.upper[servo]
    middle, swing = (lower + upper) / 2, min(SWING, 0.35 * (upper - lower))
    pace, chosen = 2 * np.pi * HERTZ, np.eye(len(bounds.lower))[servo]
    shots = list(
        subject.film(lambda time: chosen * (middle + swing * np.sin(pace * time)), SECONDS)
    )
    times = np.array([time for time, _ in shots])
    seen = np.array([read_measures(reader.features(picture), rest) for _, picture in shots])
    strongest = np.abs(effect) > np.abs(effect).max() / 2
    seen = seen[:, strongest] @ effect[strongest]
    good = (times > RUN_UP) & np.isfinite(seen)
    if good.sum() < 4 * HERTZ * (SECONDS - RUN_UP):
        raise AnimafaceError(
            "the camera saw the moving face too seldom to measure its lag; "
            "add light, so that it gives at least 15 pictures a second"
        )
    waves = np.stack([np.sin(pace * times), -np.cos(pace * times), np.ones_like(times)], axis=1)
    in_step, behind, _ = np.linalg.lstsq(waves[good], seen[good], rcond=None)[0]
    # A phase repeats each cycle; a slight lead is noise and not nearly a whole cycle of lag.
    phase = (np.arctan2(behind, in_step) + 0.5) % (2 * np.pi) - 0.5
    return max(float(phase / pace), 0.0)

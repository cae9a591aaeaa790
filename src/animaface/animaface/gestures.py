"""Named gestures: key frames in YAML, eased into one face a frame."""

from pathlib import Path

import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.face import arkit
from animaface.paths import CONFIG
from animaface.rates import FRAME_RATE
from animaface.storage import load_yaml

RETURN_SECONDS = 0.3
LONGEST_SECONDS = 60

Keys = dict[str, list[tuple[float, float]]]


def load_gestures(extra: Path | None = None) -> dict[str, Floats]:
    """The built-in gestures and those in `extra`, each as (frames, 55)."""
    gestures = {}
    for path in filter(None, [CONFIG / "gestures.yaml", extra]):
        for name, channels in load_yaml(path, dict[str, Keys]).items():
            try:
                gestures[name] = _frames(channels)
            except AnimafaceError as error:
                raise AnimafaceError(f"{path}, gesture {name}: {error}") from error
    return gestures


def _frames(channels: Keys) -> Floats:
    frames = np.zeros((round((LONGEST_SECONDS + 1) * FRAME_RATE), len(arkit.CHANNELS)))
    end = 0.0
    for channel, keys in channels.items():
        column = arkit.index(channel)
        times, values = np.array([(0, 0), *keys], float).T
        if not (np.all(np.diff(times) > 0) and times[-1] <= LONGEST_SECONDS):
            raise AnimafaceError(
                f"the times of {channel} must rise from above 0 to {LONGEST_SECONDS}"
            )
        largest = 90 if channel in arkit.HEAD_ANGLES else 1
        if not np.all(np.abs(values) <= largest):
            raise AnimafaceError(f"the values of {channel} must be within ±{largest}")
        times = np.append(times, times[-1] + RETURN_SECONDS)
        values = np.append(np.radians(values) if channel in arkit.HEAD_ANGLES else values, 0)
        keys_passed = np.interp(np.arange(len(frames)) / FRAME_RATE, times, np.arange(len(times)))
        eased = np.floor(keys_passed) + 0.5 - 0.5 * np.cos(np.pi * (keys_passed % 1))
        frames[:, column] = np.interp(eased, np.arange(len(times)), values)
        end = max(end, times[-1])
    return frames[: int(end * FRAME_RATE) + 1].copy()

"""A trained forecaster, run with numpy alone."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.forecast import network
from animaface.forecast.history import HISTORY
from animaface.forecast.landmarks import (
    COORDINATES,
    FACE_SIZE,
    expressions_of,
    landmarks_of,
)
from animaface.forecast.voice import BANDS, loudness
from animaface.paths import ASSETS
from animaface.storage import load_arrays, save_arrays

FORMAT = 1
SHIPPED_MODEL = ASSETS / "forecaster.npz"


class Forecast(NamedTuple):
    """What is expected of a face."""

    landmarks: Floats
    """(HORIZON, 58, 3) in mm, from the next frame on."""
    expressions: Floats
    """(1 + HORIZON, 2): smile and brow raise from 0 to 1, without speech, from this frame on."""


class Forecaster:
    """Forecasts 24 frames from 30. It keeps no state."""

    def __init__(self, weights: dict[str, Floats]) -> None:
        self._weights = {name: array.astype(np.float32) for name, array in weights.items()}

    def __call__(self, history: Floats, voice: Floats, rest: Floats) -> Forecast:
        """From faces (HISTORY, FACE_SIZE), band powers (HISTORY, BANDS) and resting readings."""
        faces, weights = history[None].astype(np.float32), self._weights
        codes = faces[..., :COORDINATES] @ weights["to_codes"]
        expressions = network.forecast_expressions(
            np, weights, codes, expressions_of(faces), rest[None].astype(np.float32)
        )
        return Forecast(self.landmarks(faces, voice[None])[0], expressions[0].clip(0, 1))

    def landmarks(self, histories: Floats, voices: Floats) -> Floats:
        """The landmarks (B, HORIZON, 58, 3) that follow each of a batch of histories."""
        heard = loudness(voices.astype(np.float32))
        return landmarks_of(network.forecast_landmarks(np, self._weights, histories, heard))

    def save(self, path: Path) -> None:
        """Write the file that `load_forecaster` reads."""
        save_arrays(path, self._weights, version=FORMAT)


def load_forecaster(path: Path | None = None) -> Forecaster:
    """The forecaster in `path`, or the shipped one."""
    path = path or SHIPPED_MODEL
    arrays = load_arrays(path, version=FORMAT)
    try:
        forecaster = Forecaster(arrays)
        forecaster.landmarks(np.zeros((1, HISTORY, FACE_SIZE)), np.zeros((1, HISTORY, BANDS)))
    except (KeyError, ValueError) as error:
        raise AnimafaceError(
            f"{path} is not a forecaster; make one with `animaface train forecast`"
        ) from error
    return forecaster

"""One partner over time: their history, resting face and voice, and the forecast from them."""

from collections.abc import Iterator

import numpy as np

from animaface.arrays import Floats
from animaface.forecast.forecaster import Forecast, Forecaster
from animaface.forecast.history import HISTORY, History
from animaface.forecast.landmarks import expressions_of
from animaface.forecast.network import HIGHEST_REST
from animaface.rates import FRAME_RATE

_REST_FALL_SECONDS, _REST_RISE_SECONDS = 0.5, 60.0


class Partner:
    """Follows whoever is seen. A new identity, or a gap, starts everything anew."""

    def __init__(self, forecaster: Forecaster) -> None:
        self._forecaster = forecaster
        self._history = History()
        self._rest: Floats = np.empty(0)
        self.frames = range(0)
        """The history's frame numbers; frame k shows the instant k / 30 s."""

    def see(self, time: float, identity: int, face: Floats) -> Iterator[Floats]:
        """Take a face (FACE_SIZE,) seen at `time` s; add and yield each frame that it completes."""
        for frame, resampled in self._history.push(time, identity, face):
            self.frames = range(frame + 1 - len(self._history), frame + 1)
            self._follow_rest(expressions_of(resampled))
            yield resampled

    def forecast(self, voice: Floats) -> Forecast | None:
        """What follows `frames`, given their band powers; None without a full history."""
        if len(self.frames) < HISTORY:
            return None
        return self._forecaster(self._history.faces(), voice, self._rest)

    def _follow_rest(self, readings: Floats) -> None:
        """Resting readings differ from face to face; they are the low ones."""
        if len(self.frames) == 1:
            self._rest = readings
        seconds = np.where(readings < self._rest, _REST_FALL_SECONDS, _REST_RISE_SECONDS)
        self._rest = self._rest + (readings - self._rest) / (seconds * FRAME_RATE)
        self._rest = np.minimum(self._rest, HIGHEST_REST)

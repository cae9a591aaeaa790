"""One partner over time: their history, resting face and voice, and the forecast from them."""

from collections.abc import Iterator

import numpy as np

from animaface.arrays import Floats
from animaface.forecast.forecaster import Forecast, Forecaster
from animaface.forecast.history import HISTORY, History
from animaface.forecast.landmarks import expressions_of
from animaface.forecast.network import HIGHEST_REST
from animaface.forecast.speaking import is_speaking
from animaface.rates import FRAME_RATE

_LASTING_FRAMES, _IMMINENT_FRAMES = 24, 5
_REST_FALL_SECONDS, _REST_RISE_SECONDS = 0.5, 60.0


class Partner:
    """Follows whoever is seen. A new identity, or a gap, starts everything anew."""

    def __init__(self, forecaster: Forecaster) -> None:
        self._forecaster = forecaster
        self._history = History()
        self._rest: Floats = np.empty(0)
        self._smiles: list[tuple[int, float]] = []
        self._begun = 0.0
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
        faces = self._history.faces()
        forecast = self._forecaster(faces, voice, self._rest)
        self._ignore_syllables(forecast.expressions[:, 0], is_speaking(faces, voice))
        return forecast

    def _ignore_syllables(self, smile: Floats, speaking: bool) -> None:
        """Change `smile` in place. A syllable can look like a smile's start, but does not last.

        So during speech, a smile counts only if it began in silence or has lasted already.
        """
        now, imminent = self.frames.stop, float(smile[:_IMMINENT_FRAMES].max())
        self._smiles = [each for each in self._smiles if 0 < now - each[0] < _LASTING_FRAMES]
        self._smiles.append((now, float(smile[0])))
        self._begun = min(self._begun, imminent) if speaking else imminent
        if speaking:
            watched = now - self._smiles[0][0] >= _LASTING_FRAMES * 3 // 4
            smile[:] = max(self._begun, watched * min(amount for _, amount in self._smiles))

    def _follow_rest(self, readings: Floats) -> None:
        """Resting readings differ from face to face; they are the low ones."""
        if len(self.frames) == 1:
            self._rest, self._begun = readings, 0.0
        seconds = np.where(readings < self._rest, _REST_FALL_SECONDS, _REST_RISE_SECONDS)
        self._rest = self._rest + (readings - self._rest) / (seconds * FRAME_RATE)
        self._rest = np.minimum(self._rest, HIGHEST_REST)

"""The forecasts of the partner's face, against what the face then did."""

import numpy as np

from animaface.arrays import Floats
from animaface.evaluation.section import AbsentError, Plot, Section
from animaface.forecast.history import HORIZON, LONGEST_GAP
from animaface.forecast.landmarks import COORDINATES, LANDMARKS, MOUTH
from animaface.rates import FRAME_RATE


class ForecastErrors:
    """Sums the errors as forecasts come, beside those of a face that is expected to hold still."""

    def __init__(self) -> None:
        self._made = np.full(HORIZON, -np.inf)  # The frame of each forecast that is still open
        self._expected = np.zeros((HORIZON, 1 + HORIZON, LANDMARKS, 3), np.float32)
        self._last = -np.inf
        self.made = 0
        self.counts = np.zeros(1 + HORIZON)
        self.squares = np.zeros((1 + HORIZON, 2, LANDMARKS))
        """By frames ahead: the squared distances of the forecast, then of holding still."""

    def add(self, instant: float, landmarks: Floats, forecast: Floats) -> None:
        """The face (58, 3) at `instant` and its forecast (24, 58, 3), which may be empty."""
        if (frame := np.round(instant * FRAME_RATE)) == self._last:
            return
        whole = landmarks.size == COORDINATES and forecast.size == HORIZON * COORDINATES
        # A history that starts anew may be another person's.
        if not whole or not 0 < frame - self._last <= LONGEST_GAP * FRAME_RATE:
            self._made[:] = -np.inf
        self._last = frame
        if not whole:
            return
        face = landmarks.reshape(LANDMARKS, 3)
        slots = np.flatnonzero(frame - self._made <= HORIZON)
        ahead = (frame - self._made[slots]).astype(int)
        misses = self._expected[slots[:, None], ahead[:, None] * [1, 0]] - face
        self.squares[ahead] += np.einsum("...i,...i", misses, misses)
        self.counts[ahead] += 1
        slot = int(frame) % HORIZON
        self._made[slot], self.made = frame, self.made + 1
        self._expected[slot, 0], self._expected[slot, 1:] = face, forecast.reshape(-1, LANDMARKS, 3)


def score_forecasts(errors: ForecastErrors | AbsentError) -> Section:
    """Mean squared errors for each coordinate, as the paper gives them."""
    section = Section()
    keys = "mse_mm2", "holding_still_mse_mm2", "mouth_mse_mm2", "holding_still_mouth_mse_mm2"
    with section.attempt("forecasts", *keys):
        if isinstance(errors, AbsentError):
            raise errors
        if not errors.counts.any():
            raise AbsentError("no face was seen for over a second")
        ahead = np.flatnonzero(errors.counts)
        squares = errors.squares[ahead] / errors.counts[ahead, None, None] / 3
        whole, mouth = squares.mean(axis=2), squares[..., MOUTH].mean(axis=2)
        means = [*whole.mean(axis=0), *mouth.mean(axis=0)]
        section.put(forecasts=errors.made, **dict(zip(keys, means, strict=True)))
        lead = 1000 * ahead / FRAME_RATE
        lines = {"forecast": (lead, whole[:, 0]), "holding still": (lead, whole[:, 1])}
        section.plots.append(Plot("Forecast error, mm²", lines, "ms ahead"))
    return section

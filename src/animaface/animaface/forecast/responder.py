"""The live loop from sightings of the partner to the expression that the robot shares."""

import math

import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.forecast.coexpression import CoExpression
from animaface.forecast.forecaster import Forecast, Forecaster
from animaface.forecast.history import LONGEST_GAP
from animaface.forecast.landmarks import face_vector
from animaface.forecast.partner import Partner
from animaface.forecast.sighting import Sighting
from animaface.forecast.voice import band_powers
from animaface.rates import FRAME_RATE, SAMPLE_RATE

_KEPT_SAMPLES = 2 * SAMPLE_RATE
_LONGEST_LEAD = 0.3
_STALE_SECONDS = LONGEST_GAP + _LONGEST_LEAD


class Responder:
    """It measures its own look-ahead: the mixer's frames say when they will be seen."""

    def __init__(self, forecaster: Forecaster, mode: str) -> None:
        self._partner = Partner(forecaster)
        self._sound: Floats = np.zeros(0, np.float32)
        self._sound_end = 0.0
        self._next_shown, self._speaking = -math.inf, 0.0
        self.answer = CoExpression(mode)
        self.face: Floats | None = None
        """The partner's latest frame (FACE_SIZE,), or None while they are not seen."""
        self.forecast: Forecast | None = None

    @property
    def instant(self) -> float:
        """The time that `face` shows."""
        return max(self._partner.frames.stop - 1, 0) / FRAME_RATE

    @property
    def lead(self) -> float:
        """Seconds from `instant` until the next answer is seen: the pipeline's and servos' lag."""
        return min(max(self._next_shown - self.instant, 0.0), _LONGEST_LEAD)

    def hear(self, time: float, samples: Floats) -> None:
        """Take the partner's voice (n,) at 16 kHz, which began at `time`."""
        self._sound = np.concatenate([self._sound, samples])[-_KEPT_SAMPLES:]
        self._sound_end = time + len(samples) / SAMPLE_RATE

    def see(self, time: float, sighting: Sighting) -> None:
        """Take the partner as they were at `time`, and revise the answer."""
        face = face_vector(sighting.landmarks, sighting.weights)
        if not (np.abs(face) < 1000).all():
            raise AnimafaceError("a face needs finite landmarks, in millimetres")
        if frames := list(self._partner.see(time, sighting.identity, face)):
            start = self._sound_end - len(self._sound) / SAMPLE_RATE
            self.face = frames[-1]
            self.forecast = self._partner.forecast(
                band_powers(self._sound, self._partner.frames, start)
            )
            self._answer()

    def mixed(self, shown: float, speaking: float) -> None:
        """Note that the robot's face for the instant `shown` is fixed, and answer for the next."""
        self._next_shown, self._speaking = shown + 1 / FRAME_RATE, speaking
        if self._next_shown - self.instant > _STALE_SECONDS:
            self.face = self.forecast = None
        self._answer()

    def _answer(self) -> None:
        expressions = self.forecast.expressions if self.forecast else None
        self.answer.step(self._next_shown, expressions, self.lead, self._speaking)

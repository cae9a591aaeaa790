"""Which of the partner's expressions the robot shows, and when."""

import numpy as np

from animaface.arrays import Floats
from animaface.errors import unknown_name
from animaface.forecast.landmarks import EXPRESSIONS
from animaface.rates import FRAME_RATE

MODES = ("anticipate", "mirror", "off")
SOURCE = "coexpression"  # Of its overlay
NAMES = [name for names in EXPRESSIONS.values() for name in names]
# Below the first amount nothing is shown, since speech and noise reach it; from the second, all.
_DOUBTFUL, _CERTAIN = 0.22, 0.36
_RISE_PER_SECOND, _FALL_PER_SECOND = np.array([6.0, 7.5]), np.array([1.5, 3.0])
_YIELD_PER_SECOND = 4.0
_LONGEST_STEP = 0.1
_NEEDS_MOUTH = np.array([name == "smile" for name in EXPRESSIONS])
_COUNTS = [len(names) for names in EXPRESSIONS.values()]


class CoExpression:
    """Turns forecasts into a smile and a brow raise that never jump."""

    def __init__(self, mode: str) -> None:
        if mode not in MODES:
            raise unknown_name("co-expression", mode, MODES)
        self._mode = mode
        self._time, self._seconds = -np.inf, 0.0
        self.shown: Floats = np.zeros(len(EXPRESSIONS))
        self._before: Floats = self.shown

    def step(self, time: float, expressions: Floats | None, lead: float, speaking: float) -> None:
        """Move `shown` towards the partner's `expressions` (1 + HORIZON, 2), or with None to rest.

        The result is for the instant `time`, `lead` seconds after the forecast's first row; another
        call for that instant revises it. `speaking` is the robot's, from 0 to 1.
        """
        goal: Floats = np.zeros(len(EXPRESSIONS))
        if expressions is not None and self._mode != "off":
            ahead = lead * FRAME_RATE if self._mode == "anticipate" else 0.0
            goal = np.array([np.interp(ahead, range(len(row)), row) for row in expressions.T])
            goal *= ((goal - _DOUBTFUL) / (_CERTAIN - _DOUBTFUL)).clip(0, 1)
            goal *= 1 - speaking * _NEEDS_MOUTH
        if time != self._time:
            self._seconds = min(max(time - self._time, 0), _LONGEST_STEP)
            self._time, self._before = time, self.shown
        fall = _FALL_PER_SECOND + speaking * _NEEDS_MOUTH * _YIELD_PER_SECOND
        change = (goal - self._before).clip(-fall * self._seconds, _RISE_PER_SECOND * self._seconds)
        self.shown = self._before + change

    def weights(self) -> list[float]:
        """The ARKit weights of `NAMES`."""
        return self.shown.repeat(_COUNTS).tolist()

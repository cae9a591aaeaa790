"""When a listener nods. The timing is learnt from meetings; the rate is held by design."""

from random import Random

import numpy as np

from animaface.arrays import Floats
from animaface.rates import FRAME_RATE
from animaface.talking.behaviour.dynamics import share_per_frame
from animaface.talking.behaviour.turns import Turns
from animaface.talking.network import Dense

NODS_PER_MINUTE = 3.0

# The network sees each voice's share of the recent past, over these spans.
_SPANS_SECONDS = (0.01, 0.15, 0.4, 1.0, 3.0, 10.0, 30.0)
MEMORY_SHARES = np.array([[share_per_frame(span)] for span in _SPANS_SECONDS], np.float32)
_USUAL_LONG_SHARES = (0.2, 0.75)

_SHORTEST_GAP_FRAMES = 2 * FRAME_RATE
# A nod owed lowers the bar by this much in log-odds, which holds the rate for any partner.
_BAR, _BAR_PER_NOD_OWED, _BAR_SPREAD = -2.6, 0.5, 0.1
_MOST_OWED = 12.0
_FIRST_OWED = 2.8


class NodTiming:
    """Starts a nod when the learnt odds of one pass a bar that falls as nods become overdue."""

    def __init__(self, model: dict[str, Floats], random: Random, rate: float = 1.0) -> None:
        self._hidden, self._out = Dense(model, "nods.0"), Dense(model, "nods.2")
        self._random = random
        self._owed_per_frame = rate * NODS_PER_MINUTE / 60 / FRAME_RATE
        self._memory = np.zeros((len(MEMORY_SHARES), 2), np.float32)
        self._memory[-2:] = _USUAL_LONG_SHARES
        self._owed = _FIRST_OWED
        self._rest = 0
        self._bar = random.gauss(_BAR, _BAR_SPREAD)

    def step(self, turns: Turns) -> bool:
        """Whether a nod starts on this frame."""
        speaking = np.array((turns.robot_speaks, turns.partner_speaks), np.float32)
        self._memory += MEMORY_SHARES * (speaking - self._memory)
        self._rest -= 1
        if not turns.listening:
            return False
        self._owed = min(self._owed + self._owed_per_frame, _MOST_OWED)
        if self._rest > 0:
            return False
        odds = self._out(np.maximum(self._hidden(self._memory.ravel()), 0)).item()
        if odds + _BAR_PER_NOD_OWED * self._owed < self._bar:
            return False
        self._owed -= 1
        self._rest = _SHORTEST_GAP_FRAMES
        self._bar = self._random.gauss(_BAR, _BAR_SPREAD)
        return True

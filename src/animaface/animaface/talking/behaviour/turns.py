"""Whose turn it is, and how stressed the robot's speech is."""

from animaface.rates import FRAME_RATE
from animaface.talking.behaviour.dynamics import Ease, share_per_frame

_SPEECH = 0.5
_HOLD_FRAMES = 5
_TURN_FRAMES = 24
LISTENING_FRAMES = 2 * FRAME_RATE
"""How long after the partner's last word a silent robot still counts as listening."""

# In natural logarithms of power: full stress is 6.5 dB above the voice's usual level.
_FULL_STRESS, _QUIETEST = 1.5, -3.0
_SYLLABLE, _USUAL = share_per_frame(0.05), share_per_frame(1.5)


class Turns:
    """Turns the frames' speech probabilities into states that do not flicker."""

    def __init__(self) -> None:
        self._robot_silence = self._partner_silence = LISTENING_FRAMES
        self._ease = Ease(0.2)
        self.robot_speaks = self.partner_speaks = self.robot_turn = self.listening = False
        self.talking = 0.0
        """`robot_turn`, eased: fading by it avoids a jump when the turn changes."""

    def step(self, robot: float, partner: float) -> None:
        self._robot_silence = 0 if robot > _SPEECH else self._robot_silence + 1
        self._partner_silence = 0 if partner > _SPEECH else self._partner_silence + 1
        self.robot_speaks = self._robot_silence <= _HOLD_FRAMES
        self.partner_speaks = self._partner_silence <= _HOLD_FRAMES
        self.robot_turn = self._robot_silence <= _TURN_FRAMES
        self.listening = not self.robot_speaks and self._partner_silence < LISTENING_FRAMES
        self.talking = self._ease.step(self.robot_turn)


class Stress:
    """How far a syllable stands above the voice's usual loudness, from 0 to 1.

    Levels come one look-ahead early, which makes up for the time that head and brows take.
    """

    def __init__(self) -> None:
        self._usual: float | None = None
        self._excess = _QUIETEST

    def step(self, level: float, speaking: bool) -> float:
        excess = _QUIETEST
        if speaking:
            usual = level - 1 if self._usual is None else self._usual
            excess = max(level - usual, _QUIETEST)
            self._usual = usual + _USUAL * max(excess, -1.0)
        self._excess += _SYLLABLE * (excess - self._excess)
        return min(max(self._excess / _FULL_STRESS, 0.0), 1.0)

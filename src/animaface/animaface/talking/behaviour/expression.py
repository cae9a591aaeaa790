"""A listener's smiles, and brows that rise with stress. All designed."""

from random import Random

from animaface.talking.behaviour.dynamics import FRAME_SECONDS, Ease, Sway
from animaface.talking.behaviour.turns import Turns

_SMILES_PER_SECOND, _SMILE_CHANCE_WITH_NOD = 1.5 / 60, 0.35
_BROWS_ON_STRESS, _BROWS_WITH_SMILE = 0.75, 0.35


class Expression:
    """Smiles come only while listening, and give way when the robot speaks."""

    def __init__(self, random: Random, smile_rate: float) -> None:
        self._random, self._smile_rate = random, smile_rate
        self._smile, self._brows = Ease(0.18), Ease(0.08)
        self._mood = Sway(random, 2.5)
        self._smile_size = self._smile_left = 0.0

    def step(self, turns: Turns, stress: float, nod: bool) -> tuple[float, float]:
        """The weights of the smile and of the brows' rise."""
        chance = _SMILE_CHANCE_WITH_NOD if nod else _SMILES_PER_SECOND * FRAME_SECONDS
        self._smile_left = 0.0 if turns.robot_speaks else self._smile_left - FRAME_SECONDS
        if self._random.random() < chance * self._smile_rate and turns.listening:
            self._smile_size = self._random.uniform(0.22, 0.42)
            self._smile_left = self._random.uniform(1.5, 3.5)
        smile = self._smile.step(self._smile_size if self._smile_left > 0 else 0.0)
        # People mark only some stresses with their brows.
        readiness = 0.7 + 0.28 * self._mood.step()
        brows = self._brows.step(_BROWS_ON_STRESS * readiness * stress)
        return smile, brows + _BROWS_WITH_SMILE * smile

"""Every behaviour together, in one style, as ARKit channels."""

from random import Random

import numpy as np

from animaface.arrays import Floats
from animaface.face import arkit
from animaface.mixer import EYE_RANGE
from animaface.talking.behaviour.dynamics import Sway
from animaface.talking.behaviour.expression import Expression
from animaface.talking.behaviour.eyes import Blinks, Gaze
from animaface.talking.behaviour.neck import Neck
from animaface.talking.behaviour.nods import NodTiming
from animaface.talking.behaviour.turns import Stress, Turns
from animaface.talking.lips import rows_times
from animaface.talking.settings import Style, TalkingSettings


def _channels(**amounts: float) -> list[float]:
    """A frame from amounts named in full, or without their side to set both."""
    return [
        amounts.get(name, amounts.get(name.removesuffix("Left").removesuffix("Right"), 0.0))
        for name in arkit.CHANNELS
    ]


# One row for each value of `Manner._step`. Negative weights are cut off afterwards.
_EFFECTS = np.array(
    [
        _channels(eyeBlink=1),
        _channels(eyeLookOutLeft=1, eyeLookInRight=1, eyeLookInLeft=-1, eyeLookOutRight=-1),
        _channels(eyeLookDown=1, eyeLookUp=-1),
        _channels(mouthSmile=1, cheekSquint=0.5, eyeSquint=0.4),
        _channels(browInnerUp=1, browOuterUp=0.9),
        *(_channels(**{angle: 1}) for angle in arkit.HEAD_ANGLES),
    ],
    np.float32,
)


class Manner:
    """Everything but the lips' speech."""

    def __init__(self, model: dict[str, Floats], settings: TalkingSettings, style: Style) -> None:
        def stream(name: str) -> Random:
            # Each behaviour has its own, so that switching one off leaves the others as they were.
            return Random(f"{settings.seed} {name}")

        self._ablation = settings.ablation
        self._style, self._amount = style, settings.expressiveness
        self._turns, self._stress = Turns(), Stress()
        self._blinks = Blinks(stream("blinks"))
        self._gaze = Gaze(stream("gaze"), style.glances)
        self._nods = NodTiming(model, stream("nods"), style.nods)
        self._neck, self._whim = Neck(stream("neck")), Sway(stream("whim"), 0.6)
        self._expression = Expression(stream("expression"), style.smiles)

    def __call__(self, speaking: Floats, level: Floats) -> Floats:
        """Channels (frames, 55) for the next frames' `speaking` (frames, 2) and `level`."""
        if self._ablation == "mouth_only":
            return np.zeros((len(level), len(arkit.CHANNELS)), np.float32)
        rows = map(self._step, speaking.tolist(), level.tolist())
        return rows_times(np.array(list(rows), np.float32), _EFFECTS)

    def _step(self, speaking: list[float], level: float) -> tuple[float, ...]:
        turns, style = self._turns, self._style
        turns.step(speaking[0], 0.0 if self._ablation == "speaker_only" else speaking[1])
        stress = self._stress.step(level, turns.robot_speaks)
        nod = self._nods.step(turns)
        gaze = self._gaze.step(turns)
        smile, brows = self._expression.step(turns, stress, nod)
        if self._ablation == "random_neck":
            yaw, pitch, roll = self._neck.step(1.0, 0.25 * self._whim.step(), False, (0.0, 0.0))
        else:
            yaw, pitch, roll = self._neck.step(turns.talking, stress, nod, gaze)
        size = 0.0 if self._ablation == "no_neck" else style.head * self._amount
        return (
            self._blinks.step(),
            # The eyes turn against the head, so that they stay on what they look at.
            (gaze[0] - yaw * size) / EYE_RANGE,
            (gaze[1] - pitch * size) / EYE_RANGE,
            (smile + style.resting_smile) * self._amount,
            brows * style.brows * self._amount,
            yaw * size,
            pitch * size,
            roll * size,
        )

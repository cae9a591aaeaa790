"""The live talking head: two voices in, 52 ARKit weights and 3 head angles out."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.face import arkit
from animaface.talking.behaviour.manner import Manner
from animaface.talking.features import LOOK_AHEAD
from animaface.talking.mouth import Mouth
from animaface.talking.network import SHIPPED_MODEL, load_model
from animaface.talking.settings import TalkingSettings, load_styles

__all__ = ["LOOK_AHEAD", "Frames", "TalkingHead"]


class Frames(NamedTuple):
    """Consecutive frames at 30 fps."""

    first: int
    """The number of the first; frame k shows the instant k / 30 s of the sound."""
    values: Floats
    """(frames, 55) in `arkit.CHANNELS` order; zero is rest."""
    speaking: Floats
    """(frames, 2): the probabilities that the robot and its partner are speaking."""


class TalkingHead:
    """Frame k comes out once the sound has reached k / 30 + LOOK_AHEAD seconds.

    The frames depend on the sound and the settings alone, and not on how the sound is chunked.
    """

    def __init__(self, settings: TalkingSettings | None = None) -> None:
        settings = settings or TalkingSettings()
        model = load_model(Path(settings.model).expanduser() if settings.model else SHIPPED_MODEL)
        style = load_styles()[settings.style]
        self._mouth, self._reach = Mouth(model), style.lips
        self._manner = Manner(model, settings, style)
        self._next = 0

    def push(self, robot: Floats, partner: Floats) -> Frames:
        """Hear the next n >= 0 samples (n,) of each voice, at 16 kHz."""
        if robot.ndim != 1 or robot.shape != partner.shape:
            raise AnimafaceError("give each voice as a flat array, and both of the same length")
        mouth = self._mouth.push(np.array((robot, partner)))
        first = self._next
        self._next += len(mouth.level)
        if self._next == first:
            return Frames(first, np.empty((0, len(arkit.CHANNELS)), np.float32), mouth.speaking)
        values = self._manner(mouth.speaking, mouth.level)
        weights = values[:, : len(arkit.BLENDSHAPES)]
        np.minimum(np.maximum(weights, 0) + mouth.weights(self._reach), 1, out=weights)
        return Frames(first, values, mouth.speaking)

"""The learnt part of the talking head: two voices to the mouth, and who is speaking."""

from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.face import arkit
from animaface.rates import FRAME_RATE, SAMPLE_RATE
from animaface.talking.features import DELAY_STEPS, LOOK_AHEAD, Ears
from animaface.talking.lips import DETAILS, shape_lips
from animaface.talking.network import DETAIL, LIPS, LOGITS, Network

# Below the first probability of being in use the mouth rests exactly; from the second it is free.
_RESTING, _FREE = 0.15, 0.45
_BLOCK = 4 * SAMPLE_RATE


class Articulation(NamedTuple):
    """Some consecutive frames."""

    lips: Floats
    """(frames, 2): gap and width, in mm from rest."""
    details: Floats
    """(frames, len(DETAILS)) weights."""
    speaking: Floats
    """(frames, 2): the probabilities that the robot and its partner speak."""
    level: Floats
    """(frames,): the logarithm of the robot's power, one look-ahead after the frame."""

    def weights(self, reach: float = 1.0) -> Floats:
        """ARKit weights (frames, 52), with every movement scaled by `reach`."""
        weights = np.zeros((len(self.lips), len(arkit.BLENDSHAPES)), np.float32)
        weights[:, DETAILS] = self.details * reach
        return shape_lips(weights, self.lips * reach)


class Mouth:
    """Streams frames from frame 0 on, each as soon as its look-ahead has been heard."""

    def __init__(self, model: dict[str, Floats]) -> None:
        self._ears = Ears()
        self._network = Network(model)
        self._early_steps = DELAY_STEPS

    def push(self, voices: Floats) -> Articulation:
        """The frames that the next samples (2, n), robot then partner, complete."""
        blocks = [
            self._run(voices[:, start : start + _BLOCK])
            for start in range(0, voices.shape[1] or 1, _BLOCK)
        ]
        outputs, level = blocks[0] if len(blocks) == 1 else map(np.concatenate, zip(*blocks))  # noqa: B905
        chances = 0.5 + 0.5 * np.tanh(0.5 * outputs[:, LOGITS])
        freedom = np.minimum(np.maximum(chances[:, 2:] - _RESTING, 0) / (_FREE - _RESTING), 1)
        lips, details = outputs[:, LIPS] * freedom, np.maximum(outputs[:, DETAIL], 0) * freedom
        lips[:, 0] = np.maximum(lips[:, 0], 0)
        return Articulation(lips, details, chances[:, :2], level)

    def _run(self, voices: Floats) -> tuple[Floats, Floats]:
        features, level = self._ears.push(voices)
        if not len(features):
            return np.empty((0, LOGITS.stop), np.float32), level
        early = min(self._early_steps, len(features))
        self._early_steps -= early
        return self._network(features)[early:], level[early:]


def articulate(model: dict[str, Floats], sound: Floats) -> Articulation:
    """Every frame of one whole voice (n,), with no partner."""
    padded = np.pad(sound, (0, round(LOOK_AHEAD * SAMPLE_RATE)))
    frames = -(-len(sound) * FRAME_RATE // SAMPLE_RATE)
    heard = Mouth(model).push(np.stack([padded, np.zeros_like(padded)]))
    return Articulation(*(column[:frames] for column in heard))

"""The learnt part of the talking head: two voices to the mouth, and who is speaking."""

import math
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.rates import SAMPLE_RATE, frame_count
from animaface.talking.features import DELAY_STEPS, LOOK_AHEAD, Ears
from animaface.talking.lips import mouth_weights
from animaface.talking.network import GAP_CURVE, LIPS, LOGITS, Network

# Below the first probability of being in use the mouth rests exactly; from the second it is free.
_RESTING, _FREE = 0.15, 0.45
_BLOCK = 4 * SAMPLE_RATE
# Of the mouth's columns, only the width may be negative.
_LOWEST = np.where(np.arange(LOGITS.start) == 1, -np.inf, 0).astype(np.float32)


class Articulation(NamedTuple):
    """Some consecutive frames."""

    mouth: Floats
    """(frames, 2 + len(DETAILS)): gap and width in mm from rest, then the detail weights."""
    speaking: Floats
    """(frames, 2): the probabilities that the robot and its partner speak."""
    level: Floats
    """(frames,): the logarithm of the robot's power, one look-ahead after the frame."""

    @property
    def lips(self) -> Floats:
        """(frames, 2): gap and width."""
        return self.mouth[:, LIPS]

    def weights(self, reach: float = 1.0) -> Floats:
        """ARKit weights (frames, 52), with every movement scaled by `reach`."""
        return mouth_weights(self.mouth * reach)


class Mouth:
    """Streams frames from frame 0 on, each as soon as its look-ahead has been heard."""

    def __init__(self, model: dict[str, Floats]) -> None:
        self._ears = Ears()
        self._network = Network(model)
        self._gap_curve = model.get(GAP_CURVE)
        self._early_steps = DELAY_STEPS

    def push(self, voices: Floats) -> Articulation:
        """The frames that the next samples (2, n), robot then partner, complete."""
        if voices.shape[1] > _BLOCK:
            starts = range(0, voices.shape[1], _BLOCK)
            blocks = [self.push(voices[:, start : start + _BLOCK]) for start in starts]
            return Articulation(*map(np.concatenate, zip(*blocks, strict=True)))
        features, level = self._ears.push(voices)
        outputs = self._network(features) if len(level) else np.empty((0, LOGITS.stop), np.float32)
        if early := min(self._early_steps, len(level)):
            self._early_steps -= early
            outputs, level = outputs[early:], level[early:]
        states = np.array([_states(*logits) for logits in outputs[:, LOGITS].tolist()], np.float32)
        states = states.reshape(-1, 3)
        if self._gap_curve is not None:
            outputs[:, 0] = np.interp(outputs[:, 0], self._gap_curve[0], self._gap_curve[1])
        mouth = np.maximum(outputs[:, : LOGITS.start], _LOWEST) * states[:, 2:]
        return Articulation(mouth, states[:, :2], level)


def _states(robot: float, partner: float, in_use: float) -> tuple[float, float, float]:
    """From the three logits: who speaks, and how free the mouth is to move, each from 0 to 1."""
    freedom = (_probability(in_use) - _RESTING) / (_FREE - _RESTING)
    return _probability(robot), _probability(partner), min(max(freedom, 0.0), 1.0)


def _probability(logit: float) -> float:
    return 0.5 + 0.5 * math.tanh(0.5 * logit)


def articulate(model: dict[str, Floats], sound: Floats) -> Articulation:
    """Every frame of one whole voice (n,), with no partner."""
    padded = np.pad(sound, (0, round(LOOK_AHEAD * SAMPLE_RATE)))
    frames = frame_count(sound)
    heard = Mouth(model).push(np.stack([padded, np.zeros_like(padded)]))
    return Articulation(*(column[:frames] for column in heard))

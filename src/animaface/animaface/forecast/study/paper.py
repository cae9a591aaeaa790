"""The paper's networks and losses: GRU Seq2Seq, apex with interpolation, and PAGF.

Landmarks are flat (..., 174) in mm. Every squared norm is taken per coordinate, so that Table 1's
weights meet terms of like size.
"""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from animaface.forecast.history import HISTORY, HORIZON
from animaface.forecast.landmarks import COORDINATES, LANDMARKS
from animaface.forecast.study.settings import PaperSettings

_EPSILON = 1e-6


def amplitude(displacements: Tensor) -> Tensor:
    """Eq. 1: the mean distance moved per landmark, (...,) from (..., 174)."""
    squares = displacements.unflatten(-1, (LANDMARKS, 3)).square().sum(-1)
    return (squares + _EPSILON).sqrt().mean(-1)


def correlation(first: Tensor, second: Tensor) -> Tensor:
    """Pearson's coefficient along the last axis."""
    first, second = (series - series.mean(-1, keepdim=True) for series in (first, second))
    return functional.cosine_similarity(first, second, dim=-1, eps=_EPSILON)


class Segment(NamedTuple):
    """A network's plan, and the displacements from the last frame that it leads to."""

    displacements: Tensor
    """(B, steps, 174)"""
    timing_logits: Tensor
    intensity: Tensor


class PaperNetwork(nn.Module):
    """The shared encoder (Eq. 4) and the autoregressive rollout (Eq. 11)."""

    mean_face: Tensor

    def __init__(self, settings: PaperSettings, mean_face: Tensor, *, centred: bool) -> None:
        """Inputs are offsets from the training set's `mean_face`, or if `centred` the history's."""
        super().__init__()
        self.settings, self._centred = settings, centred
        self.register_buffer("mean_face", mean_face)
        self.encoder = nn.GRU(COORDINATES, settings.hidden, settings.layers, batch_first=True)

    def encode(self, history: Tensor) -> Tensor:
        """H for each layer: (layers, B, hidden)."""
        origin = history.mean(1, keepdim=True) if self._centred else self.mean_face
        return self.encoder(history - origin)[1]

    def segment(self, history: Tensor) -> Tensor:
        """The next displacements (B, steps, 174) from the last frame."""
        raise NotImplementedError

    def loss(self, history: Tensor, displacements: Tensor, dynamic_threshold: float) -> Tensor:
        """The objective, given the true displacements (B, steps, 174)."""
        raise NotImplementedError

    def forward(self, history: Tensor) -> Tensor:
        """The next HORIZON frames (B, HORIZON, 174)."""
        frames = history
        while frames.shape[1] < HISTORY + HORIZON:
            frames = torch.cat([frames, frames[:, -1:] + self.segment(frames[:, -HISTORY:])], 1)
        return frames[:, HISTORY : HISTORY + HORIZON]


class Seq2Seq(PaperNetwork):
    """An encoder and a decoder that is fed its own output, trained on squared error alone."""

    def __init__(self, settings: PaperSettings, mean_face: Tensor, *, centred: bool) -> None:
        super().__init__(settings, mean_face, centred=centred)
        self.decoder = nn.GRU(COORDINATES, settings.hidden, settings.layers, batch_first=True)
        self.output = nn.Linear(settings.hidden, COORDINATES)

    def segment(self, history: Tensor) -> Tensor:
        state, steps = self.encode(history), [torch.zeros_like(history[:, -1:])]
        for _ in range(self.settings.control_horizon):
            decoded, state = self.decoder(steps[-1], state)
            steps.append(steps[-1] + self.output(decoded))
        return torch.cat(steps[1:], 1)

    def loss(self, history: Tensor, displacements: Tensor, dynamic_threshold: float) -> Tensor:
        return functional.mse_loss(self.segment(history), displacements)


class Apex(PaperNetwork):
    """Plans one peak (Eqs. 5 to 7), ramps to it in a straight line, and stays there."""

    def __init__(self, settings: PaperSettings, mean_face: Tensor, *, centred: bool) -> None:
        super().__init__(settings, mean_face, centred=centred)
        self.timing = _two_layers(settings.hidden, settings.timing_bins)
        self.intensity = _two_layers(settings.hidden, 1)
        self.direction = nn.Linear(settings.hidden, COORDINATES)

    def plan(self, history: Tensor) -> Segment:
        """Eqs. 5 to 9."""
        state, bins = self.encode(history), self.settings.timing_bins
        logits = self.timing(state[-1])
        timing = logits.softmax(-1) @ (torch.arange(1.0, bins + 1) / bins)
        intensity = functional.softplus(self.intensity(state[-1]))[:, 0]
        # A unit vector over all coordinates moves each landmark only about 1 / sqrt(N).
        direction = functional.normalize(self.direction(state[-1]), dim=-1) * math.sqrt(LANDMARKS)
        steps = torch.linspace(0, 1, self.settings.control_horizon + 1)[1:]
        gate = self.gate(steps, timing[:, None], intensity[:, None], state)
        return Segment(
            (gate * intensity[:, None])[..., None] * direction[:, None], logits, intensity
        )

    def gate(self, steps: Tensor, timing: Tensor, intensity: Tensor, state: Tensor) -> Tensor:
        """The share (B, steps) of the peak that each step shows."""
        return (steps / timing).clamp(max=1)

    def segment(self, history: Tensor) -> Tensor:
        return self.plan(history).displacements

    def loss(self, history: Tensor, displacements: Tensor, dynamic_threshold: float) -> Tensor:
        plan = self.plan(history)
        error = functional.mse_loss(plan.displacements, displacements)
        return error + self.peak_loss(plan, amplitude(displacements))

    def peak_loss(self, plan: Segment, amplitudes: Tensor) -> Tensor:
        """Eqs. 13 and 14, with the targets of Eqs. 2 and 3. Six steps fill six of eight bins."""
        intensity, step = amplitudes.max(-1)
        bins = ((step + 1) * self.settings.timing_bins - 1) // self.settings.control_horizon
        timing_loss = functional.cross_entropy(plan.timing_logits, bins)
        intensity_loss = functional.mse_loss(plan.intensity, intensity)
        weights = self.settings.weights
        return weights.timing * timing_loss + weights.intensity * intensity_loss


class PagfBase(Apex):
    """A recurrent decoder gates the peak (Eq. 8); trained on control and peak losses."""

    def __init__(self, settings: PaperSettings, mean_face: Tensor, *, centred: bool) -> None:
        super().__init__(settings, mean_face, centred=centred)
        self.decoder = nn.GRU(3, settings.hidden, settings.layers, batch_first=True)
        self.gate_output = nn.Linear(settings.hidden, 1)

    def gate(self, steps: Tensor, timing: Tensor, intensity: Tensor, state: Tensor) -> Tensor:
        conditions = torch.stack(torch.broadcast_tensors(steps, timing, intensity), -1)
        return self.gate_output(self.decoder(conditions, state)[0])[..., 0]

    def loss(self, history: Tensor, displacements: Tensor, dynamic_threshold: float) -> Tensor:
        plan, weights = self.plan(history), self.settings.weights
        errors = plan.displacements - displacements
        planned, true = amplitude(plan.displacements), amplitude(displacements)
        velocity_errors = errors.diff(dim=1, prepend=torch.zeros_like(errors[:, :1]))
        control = (  # Eq. 12
            weights.position * errors.square().mean()
            + weights.amplitude * functional.mse_loss(planned, true)
            + weights.velocity * velocity_errors.square().mean()
        )
        shape = self.shape_loss(errors, planned, true, dynamic_threshold)
        return control + self.peak_loss(plan, true) + shape

    def shape_loss(self, errors: Tensor, planned: Tensor, true: Tensor, threshold: float) -> Tensor:
        """What the final model adds."""
        return torch.zeros(())


class PagfCorr(PagfBase):
    """The paper's final model (Eq. 17)."""

    def shape_loss(self, errors: Tensor, planned: Tensor, true: Tensor, threshold: float) -> Tensor:
        integrity = errors[torch.arange(len(errors)), true.argmax(-1)].square().mean()  # Eq. 15
        dynamic = true.std(-1, correction=0) > threshold
        mismatch = ((1 - correlation(planned, true)) * dynamic).sum() / dynamic.sum().clamp(min=1)
        weights = self.settings.weights
        return weights.integrity * integrity + weights.correlation * mismatch  # Eq. 16


def _two_layers(hidden: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Linear(hidden, hidden), nn.ReLU(), nn.Linear(hidden, outputs))

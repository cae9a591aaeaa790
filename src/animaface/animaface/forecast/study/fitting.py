"""Fitting our forecaster's weights to augmented takes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from tqdm import trange

from animaface.arrays import Floats
from animaface.forecast import network
from animaface.forecast.forecaster import Forecaster
from animaface.forecast.history import HISTORY, HORIZON
from animaface.forecast.landmarks import COORDINATES, expressions_of, landmarks_of
from animaface.forecast.study.augment import Augmenter, Variation
from animaface.forecast.study.baselines import DECAY_FRAMES
from animaface.forecast.study.paper import amplitude, correlation
from animaface.forecast.study.settings import OurSettings
from animaface.forecast.study.windows import SPAN, Take
from animaface.forecast.voice import BANDS, loudness

Weights = dict[str, Tensor]

_VARIATIONS = 200
_RARELY, _OFTEN = 0.1, 0.5  # The chance of each made-up expression in a variation
_DYNAMIC_MM = 0.4
_JERK_FLOOR = 1e-3
_NEAR_FRAMES = 8


def fit_expressions(takes: Sequence[Take], shapes: Floats, settings: OurSettings) -> Weights:
    """The first stage. `shapes` (2, 58, 3) are the made-up smile and brow raise."""
    random = np.random.default_rng(settings.seed)
    augmenter = Augmenter(takes, shapes, random)
    own = {
        name: array for name, array in _initial_weights(settings).items() if "expression" in name
    }
    weights = own | _basis(augmenter, shapes, settings.modes)
    losses = _expression_losses(weights, augmenter, random)
    _descend("expressions", weights, losses, settings.expression_steps, settings)
    return {name: array.detach() for name, array in weights.items()}


def fit_landmarks(takes: Sequence[Take], expressions: Weights, settings: OurSettings) -> Forecaster:
    """The second stage, which leaves the first one's weights as they are."""
    random = np.random.default_rng(settings.seed)
    shapes = landmarks_of(expressions["expression_shapes"].numpy())
    weights = _initial_weights(settings) | expressions
    losses = _landmark_losses(weights, Augmenter(takes, shapes, random), random, settings)
    _descend("landmarks", weights, losses, settings.landmark_steps, settings)
    return Forecaster({name: array.detach().numpy() for name, array in weights.items()})


def _descend(
    name: str, weights: Weights, losses: Iterator[Tensor], steps: int, settings: OurSettings
) -> None:
    free = [array for array in weights.values() if array.requires_grad]
    optimiser = torch.optim.AdamW(free, weight_decay=settings.weight_decay, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, settings.learning_rate, steps, pct_start=0.1
    )
    for _ in trange(steps, desc=name, unit="step"):
        optimiser.zero_grad()
        next(losses).backward()
        torch.nn.utils.clip_grad_norm_(free, 1.0)
        optimiser.step()
        schedule.step()


def _windows(
    variations: list[Variation], random: np.random.Generator, size: int, batches: int
) -> Iterator[list[Tensor]]:
    """Batches of windows of SPAN frames: one tensor for each field of the variations."""
    fields = [torch.from_numpy(np.concatenate(field)) for field in zip(*variations, strict=True)]
    ends = np.cumsum([0] + [len(variation.faces) for variation in variations])
    starts = np.concatenate([np.arange(first, end - SPAN + 1) for first, end in pairwise(ends)])
    for _ in range(batches):
        frames = torch.from_numpy(random.choice(starts, (size, 1)) + np.arange(SPAN))
        yield [functional.embedding(frames, field) for field in fields]


def _landmark_losses(
    weights: Weights, augmenter: Augmenter, random: np.random.Generator, settings: OurSettings
) -> Iterator[Tensor]:
    while True:
        variations = [augmenter.draw(_RARELY) for _ in range(_VARIATIONS)]
        for faces, voice, *_ in _windows(variations, random, size=64, batches=20):
            history, future = faces[:, :HISTORY], faces[:, HISTORY:, :COORDINATES]
            heard = torch.from_numpy(loudness(voice[:, :HISTORY].numpy())) * settings.voice
            forecast = network.forecast_landmarks(torch, weights, history, heard)
            yield _landmark_loss(forecast, future, settings)


def _expression_losses(
    weights: Weights, augmenter: Augmenter, random: np.random.Generator
) -> Iterator[Tensor]:
    """Squared error, mostly over the first frames: the robot never looks far ahead."""
    nearness = torch.exp(-torch.arange(1 + HORIZON) / _NEAR_FRAMES)
    to_codes = weights["to_codes"].numpy()
    while True:
        variations = [
            each._replace(
                faces=np.hstack(
                    [each.faces[:, :COORDINATES] @ to_codes, expressions_of(each.faces)]
                )
            )
            for each in (augmenter.draw(_OFTEN) for _ in range(_VARIATIONS))
        ]
        for faces, _, amounts, rest in _windows(variations, random, size=256, batches=30):
            codes, readings = faces[:, :HISTORY].tensor_split([to_codes.shape[1]], dim=-1)
            forecast = network.forecast_expressions(torch, weights, codes, readings, rest[:, 0])
            yield (forecast - amounts[:, HISTORY - 1 :]).square().mean((0, 2)) @ nearness


def _landmark_loss(forecast: Tensor, truth: Tensor, settings: OurSettings) -> Tensor:
    """Squared error, Eq. 16 over the whole horizon, and Eq. 19's distance from 1."""
    true_amplitudes = amplitude(truth)
    dynamic = true_amplitudes.std(-1) > _DYNAMIC_MM
    mismatch = 1 - correlation(amplitude(forecast[dynamic]), true_amplitudes[dynamic])
    planned, true = (
        series.diff(n=3, dim=1).square().mean((1, 2)) + _JERK_FLOOR for series in (forecast, truth)
    )
    return (
        functional.mse_loss(forecast, truth)
        + settings.correlation * mismatch.sum() / max(len(mismatch), 1)
        + settings.jerk * ((planned / true).sqrt() - 1).square().mean()
    )


def _basis(augmenter: Augmenter, shapes: Floats, modes: int) -> Weights:
    """The two expressions, then the principal components of the remaining motion."""
    drawn = [augmenter.draw(0).faces[:, :COORDINATES] for _ in range(_VARIATIONS)]
    motion = np.concatenate([frames - frames.mean(axis=0) for frames in drawn])
    expressions = np.linalg.qr(shapes.reshape(len(shapes), -1).T)[0].T
    remaining = motion - motion @ expressions.T @ expressions
    components = np.linalg.eigh(remaining.T @ remaining)[1].T[::-1]
    directions = np.vstack([expressions, components])[:modes]
    spread = (motion @ directions.T).std(axis=0)
    # Halfway to whitening, which would make too much of the small, noisy modes.
    scale = 0.6 * np.sqrt(spread * spread.max())[:, None]
    arrays = {"to_codes": (directions / scale).T, "from_codes": directions * scale}
    arrays["expression_shapes"] = shapes.reshape(len(shapes), -1)
    return {name: torch.tensor(array, dtype=torch.float32) for name, array in arrays.items()}


def _initial_weights(settings: OurSettings) -> Weights:
    """Small and random, about a forecast that decays to the history's mean."""
    torch.manual_seed(settings.seed)
    weights = {}
    sizes = network.layer_sizes(settings.modes, settings.hidden, settings.peaks)
    for name, (inputs, outputs) in sizes.items():
        gain = 0.1 if name in ("peaks", "gates", "expression_3") else 1.0
        weights[name] = (2 * torch.rand(inputs, outputs) - 1) * gain / inputs**0.5
        weights[name + "_bias"] = torch.zeros(outputs)
    weights["embedding"][-BANDS:] *= settings.voice  # Zeros that hear only zeros stay so
    decay = torch.exp(-torch.arange(1, HORIZON + 1) / DECAY_FRAMES)
    weights["gates_bias"].view(-1, HORIZON, network.OWN_SHAPES)[..., 0] = decay
    return {name: array.requires_grad_() for name, array in weights.items()}

"""Our forecaster: PAGF with several peaks, the partner's voice and the partner's own shapes.

A GRU encodes the history's offsets from its mean (Eq. 4). All 24 frames are then planned at once,
as a sum of gated peaks (Eq. 9), so there is no rollout for errors to grow in. A second branch
forecasts a smile and a brow raise, which are two more peaks. Both are written once for two array
libraries: `xp` is numpy when live, and torch in training.
"""

from collections.abc import Mapping
from typing import Any

from animaface.forecast.history import HORIZON
from animaface.forecast.landmarks import COORDINATES, EXPRESSIONS, MOUTH, PARTS, POINTS
from animaface.forecast.voice import BANDS

Array = Any
Weights = Mapping[str, Array]

_EYES = 3 * POINTS.index(PARTS["right_eye"][0])
_REGIONS = (slice(0, _EYES), slice(_EYES, 3 * MOUTH.start), slice(3 * MOUTH.start, COORDINATES))
HIGHEST_REST = 0.5  # So that someone who arrives beaming is not taken to be at rest
_RECALLED = 2
OWN_SHAPES = 3 + _RECALLED
_RECENT_FRAMES = 6
_GLANCES = [-30, -24, -18, -13, -9, -5, -1]
_ONSET_FRAMES = 6
_EXPRESSIONS = len(EXPRESSIONS)


def layer_sizes(modes: int, hidden: int, peaks: int) -> dict[str, tuple[int, int]]:
    """Each layer's inputs and outputs."""
    state = 2 * hidden
    read = (len(_GLANCES) + _ONSET_FRAMES) * (modes + _EXPRESSIONS) + 2 * _EXPRESSIONS
    return {
        "embedding": (2 * modes + BANDS, hidden),
        "gru_input": (hidden, 3 * hidden),
        "gru_state": (hidden, 3 * hidden),
        "recall": (hidden, _RECALLED),
        "plan_1": (hidden, state),
        "plan_2": (state, state),
        "peaks": (state, peaks * (2 + modes)),
        "gates": (state, len(_REGIONS) * HORIZON * OWN_SHAPES),
        "expression_1": (read, state),
        "expression_2": (state, state),
        "expression_3": (state, (1 + HORIZON) * _EXPRESSIONS),
    }


def forecast_landmarks(xp: Any, weights: Weights, faces: Array, loudness: Array) -> Array:
    """Flat landmarks (B, HORIZON, 174) from (B, HISTORY, FACE_SIZE) and (B, HISTORY, BANDS)."""
    history, readings = faces[..., :COORDINATES], faces[..., COORDINATES:]
    mean = history.mean(axis=1, keepdims=True)
    offsets = history - mean
    codes = offsets @ weights["to_codes"]
    changes = codes - xp.concatenate([codes[:, :1], codes[:, :-1]], axis=1)
    features = xp.concatenate([codes, 2 * changes, 2 * loudness], axis=-1)
    states = _encode(xp, weights, features)
    plan = _dense(weights, "plan_2", _dense(weights, "plan_1", states[:, -1]).clip(0)).clip(0)
    motion = _peaks(xp, weights, plan) + _own_shapes(xp, weights, plan, states, offsets)
    rest = xp.amin(readings, axis=1).clip(0, HIGHEST_REST)
    amounts = forecast_expressions(xp, weights, codes, readings, rest)
    return mean + motion + (amounts[:, 1:] - amounts[:, :1]) @ weights["expression_shapes"]


def forecast_expressions(
    xp: Any, weights: Weights, codes: Array, readings: Array, rest: Array
) -> Array:
    """The smile and brow raise (B, 1 + HORIZON, 2) from now on, with speech left out.

    `codes` (B, HISTORY, modes) are the landmarks times `to_codes`, `readings` (B, HISTORY, 2) the
    tracker's own scores, and `rest` (B, 2) those scores on this face at rest.
    """
    batch = len(codes)
    frames = xp.concatenate([codes - codes.mean(axis=1, keepdims=True), 4 * readings], axis=-1)
    changes = frames[:, 1:] - frames[:, :-1]
    cues = [frames[:, _GLANCES], 4 * changes[:, -_ONSET_FRAMES:], 4 * (readings[:, -1] - rest)]
    hidden = xp.concatenate([4 * rest, *(cue.reshape(batch, -1) for cue in cues)], axis=-1)
    for layer in ("expression_1", "expression_2"):
        hidden = _dense(weights, layer, hidden).clip(0)
    return _dense(weights, "expression_3", hidden).reshape(batch, -1, _EXPRESSIONS)


def _encode(xp: Any, weights: Weights, features: Array) -> Array:
    """The GRU's state (B, HISTORY, hidden) after each frame."""
    inputs = _dense(weights, "gru_input", _dense(weights, "embedding", features).clip(0))
    size = inputs.shape[-1] // 3
    new, gating = (part.swapaxes(0, 1) for part in (inputs[..., :size], inputs[..., size:]))
    matrix, bias = weights["gru_state"], weights["gru_state_bias"][None]
    state, states = xp.zeros_like(new[0]), []
    half = xp.full_like(gating[0], 0.5)  # Numpy takes twice as long over a Python number
    for step_new, step_gating in zip(new, gating, strict=True):
        recurrent = state @ matrix + bias
        gates = half + half * xp.tanh(half * (step_gating + recurrent[:, size:]))
        candidate = xp.tanh(step_new + gates[:, :size] * recurrent[:, :size])
        state = candidate + gates[:, size:] * (state - candidate)
        states.append(state)
    return xp.stack(states, axis=1)


def _peaks(xp: Any, weights: Weights, plan: Array) -> Array:
    """Each peak has a timing within its part of the horizon, a width, and a displacement."""
    peaks = _dense(weights, "peaks", plan).reshape(len(plan), -1, 2 + len(weights["from_codes"]))
    count = peaks.shape[1]
    places = xp.arange(count, dtype=plan.dtype) + 0.5 + 1.5 * xp.tanh(peaks[..., 0])
    timing, width = places * HORIZON / count, 3 + 2 * xp.tanh(peaks[..., 1] / 2)
    steps = xp.arange(1, HORIZON + 1, dtype=plan.dtype)[:, None]
    gates = xp.exp(-0.5 * (((steps - timing[:, None]) / width[:, None]) ** 2).clip(0, 40))
    return gates @ peaks[..., 2:] @ weights["from_codes"]


def _own_shapes(xp: Any, weights: Weights, plan: Array, states: Array, offsets: Array) -> Array:
    """Motion along shapes that this face has just made, which suits faces unlike any trained on."""
    attention = xp.exp(3 * _dense(weights, "recall", states).clip(-10, 10))
    attention = attention.swapaxes(1, 2)
    recalled = attention / attention.sum(axis=-1, keepdims=True) @ offsets
    last, recent = offsets[:, -1:], offsets[:, -_RECENT_FRAMES:].mean(axis=1, keepdims=True)
    shapes = xp.concatenate([last, last - offsets[:, -2:-1], recent, recalled], axis=1)
    gates = _dense(weights, "gates", plan).reshape(len(plan), len(_REGIONS), HORIZON, OWN_SHAPES)
    return xp.concatenate(
        [gates[:, index] @ shapes[..., region] for index, region in enumerate(_REGIONS)], axis=-1
    )


def _dense(weights: Weights, layer: str, inputs: Array) -> Array:
    return inputs @ weights[layer] + weights[layer + "_bias"]

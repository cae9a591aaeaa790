"""The live network in NumPy. `training.student` trains the same layers in PyTorch."""

from contextlib import suppress
from pathlib import Path

import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.paths import ASSETS
from animaface.storage import load_arrays
from animaface.talking.features import BANDS, FEATURES, HOPS
from animaface.talking.lips import DETAILS, rows_times

SHIPPED_MODEL = ASSETS / "talking.npz"
MODEL_FORMAT = 2
_ZERO = np.zeros((), np.float32)

# Output columns: gap and width in mm, detail weights, then logits that the robot speaks, that its
# partner does, and that the robot's mouth is in use.
LIPS = slice(0, 2)
DETAIL = slice(2, 2 + len(DETAILS))
LOGITS = slice(DETAIL.stop, DETAIL.stop + 3)
# The array (2, knots) that turns the gap column into the gap to show; format 1 has none.
GAP_CURVE = "gap_curve"

SPECTRA = HOPS * BANDS
# The size and stride of each convolution along the bands.
BAND_KERNELS = ((8, 2), (5, 3))
# Each context layer reads now, and once and twice this many steps ago: 1.2 s in all.
DILATIONS = (1, 2, 1, 4, 10)


def load_model(path: Path = SHIPPED_MODEL) -> dict[str, Floats]:
    """The arrays of a file that `animaface train talking` wrote."""
    arrays = _load_either_format(path)
    if not {"front.0.weight", "nods.0.weight"} <= set(arrays) or not all(
        np.isfinite(a).all() for a in arrays.values()
    ):
        raise AnimafaceError(
            f"{path} is no talking model; give the talking.npz that training writes"
        )
    return {name: array.astype(np.float32) for name, array in arrays.items()}


def _load_either_format(path: Path) -> dict[str, np.ndarray]:
    with suppress(AnimafaceError):
        return load_arrays(path, version=1)
    return load_arrays(path, version=MODEL_FORMAT)


class Dense:
    """The affine layer stored under `name`."""

    def __init__(self, model: dict[str, Floats], name: str) -> None:
        self._weight, self._bias = model[f"{name}.weight"].T.copy(), model[f"{name}.bias"]

    def __call__(self, rows: Floats) -> Floats:
        return rows_times(rows, self._weight) + self._bias


class _Bands:
    """Two convolutions along the bands of the robot's last six spectra."""

    def __init__(self, model: dict[str, Floats]) -> None:
        spectra = np.arange(2 * FEATURES).reshape(2, -1)[:, :SPECTRA]
        columns = spectra.reshape(-1, BANDS).T
        self._layers = []
        for layer, (size, stride) in enumerate(BAND_KERNELS):
            starts = range(0, len(columns) - size + 1, stride)
            patches = np.array([columns[start : start + size].ravel() for start in starts])
            weight, bias = model[f"bands.{layer}.weight"].T.copy(), model[f"bands.{layer}.bias"]
            self._layers.append((patches, weight, np.tile(bias, len(patches))))
            columns = np.arange(len(patches) * len(bias)).reshape(len(patches), -1)

    def __call__(self, rows: Floats) -> Floats:
        partner = rows[:, FEATURES + SPECTRA :]
        for patches, weight, bias in self._layers:
            rows = (rows.take(patches, axis=1) @ weight).reshape(len(rows), -1)
            rows = np.maximum(rows + bias, _ZERO)
        return np.concatenate([rows, partner], axis=1)


class _Context:
    """One causal convolution in time, with the rows that it still needs."""

    def __init__(self, model: dict[str, Floats], name: str, dilation: int) -> None:
        self._dense, self._dilation = Dense(model, name), dilation
        self._past: Floats = np.zeros((2 * dilation, len(model[f"{name}.bias"])), np.float32)

    def __call__(self, rows: Floats) -> Floats:
        history, steps, back = np.concatenate([self._past, rows]), len(rows), self._dilation
        self._past = history[steps:]
        taps = np.concatenate([history[:steps], history[back:-back], rows], axis=1)
        return np.maximum(self._dense(taps), _ZERO)


class _Lstm:
    """A format 1 model's LSTM layer. Gates are in PyTorch's order: input, forget, cell, output."""

    def __init__(self, model: dict[str, Floats], name: str) -> None:
        width = model[f"{name}.weight_hh_l0"].shape[1]
        # sigmoid(x) = (1 + tanh(x / 2)) / 2, so one tanh serves all four gates.
        halves = np.repeat(np.array([0.5, 0.5, 1.0, 0.5], np.float32), width)
        self._from_input = model[f"{name}.weight_ih_l0"].T.copy() * halves
        self._from_hidden = model[f"{name}.weight_hh_l0"].T.copy() * halves
        self._bias = (model[f"{name}.bias_ih_l0"] + model[f"{name}.bias_hh_l0"]) * halves
        self._scale, self._shift = halves, 1 - halves
        self._hidden = self._cell = np.zeros(width, np.float32)
        self._gates = np.zeros(4 * width, np.float32)
        self._each_gate = np.split(self._gates, 4)

    def __call__(self, rows: Floats) -> Floats:
        hidden, gates = np.empty_like(rows), self._gates
        admit, keep, news, show = self._each_gate
        drives = rows_times(rows, self._from_input) + self._bias
        for step in range(len(rows)):
            self._hidden.dot(self._from_hidden, gates)
            gates += drives[step]
            np.tanh(gates, gates)
            gates *= self._scale
            gates += self._shift
            self._cell = keep * self._cell + admit * news
            hidden[step] = self._hidden = show * np.tanh(self._cell)
        return hidden


class Network:
    """Convolutions along the bands, a dense layer, residual convolutions in time, and a read-out.

    Format 1 has a second dense layer and two LSTMs in place of the convolutions.
    """

    def __init__(self, model: dict[str, Floats]) -> None:
        self._bands = _Bands(model) if "bands.0.weight" in model else None
        self._front = [Dense(model, "front.0")]
        self._memory: list[_Context | _Lstm]
        if self._bands:
            self._memory = [_Context(model, f"context.{n}", d) for n, d in enumerate(DILATIONS)]
        else:
            self._front.append(Dense(model, "front.1"))
            self._memory = [_Lstm(model, "memory.0"), _Lstm(model, "memory.1")]
        self._neck, self._out = Dense(model, "neck"), Dense(model, "out")
        self._last: Floats = np.zeros((1, FEATURES), np.float32)

    def __call__(self, features: Floats) -> Floats:
        """Outputs (steps, columns) for the next `features` (steps, FEATURES); steps >= 1."""
        history = np.concatenate([self._last, features])
        self._last = history[-1:]
        rows = np.concatenate([history[:-1], features], axis=1)
        if self._bands:
            rows = self._bands(rows)
        for dense in self._front:
            rows = np.maximum(dense(rows), _ZERO)
        for layer in self._memory:
            rows = rows + layer(rows)
        return self._out(np.maximum(self._neck(rows), _ZERO))

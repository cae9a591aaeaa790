"""A small network with a linear shortcut, trained by Adam in plain numpy."""

from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats

BATCH, RATE = 192, 8e-3


class Regressor(NamedTuple):
    """relu(relu(x @ first + first_bias) @ second + second_bias) @ last + x @ shortcut."""

    first: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    last: Floats
    shortcut: Floats


def train_regressor(
    inputs: Floats, targets: Floats, limits: tuple[Floats, Floats], width: int, steps: int
) -> Regressor:
    """Fit `targets` (N, n), which are zero for zero `inputs` (N, m), once clipped to `limits`."""
    random = np.random.default_rng(0)
    inputs, targets = inputs.astype(np.float32), targets.astype(np.float32)
    lower, upper = (np.float32(limit) for limit in limits)
    at_lower, at_upper = targets <= lower + 2e-3, targets >= upper - 2e-3
    m, n = inputs.shape[1], targets.shape[1]
    shapes = (m, width), (width,), (width, width), (width,), (width, n), (m, n)
    ends = np.cumsum([np.prod(shape) for shape in shapes])
    values, gradient, mean, square = np.zeros((4, ends[-1]), np.float32)
    net, slope = (
        Regressor(
            *(
                part.reshape(shape)
                for part, shape in zip(np.split(flat, ends), shapes, strict=False)
            )
        )
        for flat in (values, gradient)
    )
    net.first[:] = random.normal(0, m**-0.5, net.first.shape)
    net.first_bias[:] = random.normal(0, 0.3, width)
    net.second[:] = random.normal(0, width**-0.5, net.second.shape)
    net.shortcut[:] = np.linalg.lstsq(inputs, targets, rcond=1e-3)[0]

    # Row 0 of each batch is rest, and its output is taken from the others'.
    inputs[0] = 0
    batches = random.integers(1, len(inputs), (steps, BATCH))
    batches[:, 0] = 0
    for step, rows in enumerate(batches, start=1):
        x = inputs[rows]
        a = np.maximum(x @ net.first + net.first_bias, 0)
        b = np.maximum(a @ net.second + net.second_bias, 0)
        output = b @ net.last + x @ net.shortcut
        miss = output - output[0] - targets[rows]
        # Overshooting a limit that the target rests on is free, so lids shut exactly.
        miss[at_lower[rows] & (miss < 0) | at_upper[rows] & (miss > 0)] = 0
        miss = miss.clip(-0.03, 0.03)
        miss[0] -= miss.sum(axis=0)
        back_b = (miss @ net.last.T) * (b > 0)
        back_a = (back_b @ net.second.T) * (a > 0)
        slope.last[:], slope.shortcut[:] = b.T @ miss, x.T @ miss
        slope.second[:], slope.second_bias[:] = a.T @ back_b, back_b.sum(axis=0)
        slope.first[:], slope.first_bias[:] = x.T @ back_a, back_a.sum(axis=0)
        mean += 0.1 * (gradient - mean)
        square += 0.01 * (gradient**2 + 1e-12 - square)
        rate = RATE * min(step / 50, 1) * (1 - step / steps)
        values -= rate * mean / (np.sqrt(square) + 1e-6)
    return net

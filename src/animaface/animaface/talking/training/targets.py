"""The mouth as the teacher and the live model predict it, and how well they do."""

from collections.abc import Callable

import numpy as np

from animaface.arrays import Floats
from animaface.evaluation.metrics import correlation
from animaface.talking.lips import DETAILS, measure_weights
from animaface.talking.training.takes import Take

# One unit of error: in gap and width (mm), then in each detail weight.
UNITS = np.array([4.0, 2.5] + [0.4] * len(DETAILS), np.float32)


def mouth_targets(motion: Floats) -> Floats:
    """Gap, width and details (..., len(UNITS)) of `motion` (..., 55), in `UNITS`."""
    return np.concatenate([measure_weights(motion), motion[..., DETAILS]], axis=-1) / UNITS


def lip_scores(takes: list[Take], predict: Callable[[Take], Floats]) -> str:
    """Each person's mean correlation of gap and width, given predictions (frames, 2 or more)."""
    scores: dict[str, list[list[float]]] = {}
    for take in takes:
        real, made = measure_weights(take.rows["motion"]), predict(take)
        scores.setdefault(take.person, []).append(
            [correlation(real[:, column], made[:, column]) for column in (0, 1)]
        )
    return " ".join(
        "{}: gap {:.3f} width {:.3f}".format(person, *np.mean(rows, axis=0))
        for person, rows in scores.items()
    )

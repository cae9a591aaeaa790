"""Expressions to train a mapping on."""

import numpy as np

from animaface.arrays import Floats
from animaface.face import arkit


def sample_expressions(count: int, seed: int = 0) -> Floats:
    """Weights (count, 52): a few shapes at a time, mostly alike on both sides, often slight."""
    random = np.random.default_rng(seed)
    names = arkit.BLENDSHAPES
    shape = count, len(names)
    busyness = random.uniform(0.08, 0.4, (count, 1))
    chance = np.where([name in arkit.MOUTH for name in names], 0.6, 1.5) * busyness
    chance[:, arkit.indices("jawOpen", "mouthPucker", "mouthSmileLeft", "mouthStretchLeft")] = 0.45
    weights = (random.random(shape) < chance) * np.minimum(1.1 * random.random(shape) ** 1.5, 1)
    left = [names.index(name.replace("Right", "Left")) for name in names]
    weights = np.where(random.random((count, 1)) < 0.7, weights[:, left], weights)
    return weights * np.minimum(random.uniform(0, 1.6, (count, 1)), 1)

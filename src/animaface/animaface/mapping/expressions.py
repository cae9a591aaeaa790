"""Expressions to train a mapping on."""

import numpy as np

from animaface.arrays import Floats
from animaface.face import arkit
from animaface.paths import ASSETS
from animaface.storage import load_arrays

FORMAT = 1
EXPRESSIONS_FILE = ASSETS / "expressions.npz"


def sample_expressions(count: int, seed: int = 0) -> Floats:
    """Weights (count, 52). Half are as people talk; the rest cover what speech corpora lack."""
    return np.vstack(
        [real_expressions(count // 2, seed), random_expressions(count - count // 2, seed)]
    )


def real_expressions(count: int, seed: int = 0) -> Floats:
    """Weights (count, 52) from the mixture that `tools/learn_expressions.py` fits to a corpus."""
    random = np.random.default_rng(seed)
    mixture = load_arrays(EXPRESSIONS_FILE, version=FORMAT)
    chosen = random.integers(len(mixture["means"]), size=count)
    weights = random.normal(mixture["means"][chosen], mixture["deviations"][chosen])
    return (weights * random.uniform(0.5, 1.6, (count, 1))).clip(0, 1)


def random_expressions(count: int, seed: int = 0) -> Floats:
    """Weights (count, 52): a few shapes at a time, mostly alike on both sides, often slight."""
    random = np.random.default_rng(seed)
    names = arkit.BLENDSHAPES
    shape = count, len(names)
    busyness = random.uniform(0.08, 0.4, (count, 1))
    chance = np.where([name in arkit.MOUTH for name in names], 0.6, 1.5) * busyness
    chance[:, arkit.indices("jawOpen", "mouthPucker", "mouthSmileLeft", "mouthStretchLeft")] = 0.45
    weights = np.where(random.random(shape) < chance, 1.1 * random.random(shape) ** 1.5, 0).clip(
        0, 1
    )
    left = [names.index(name.replace("Right", "Left")) for name in names]
    weights = np.where(random.random((count, 1)) < 0.7, weights[:, left], weights)
    return weights * np.minimum(random.uniform(0, 1.6, (count, 1)), 1)

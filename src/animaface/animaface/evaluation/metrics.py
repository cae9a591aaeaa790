"""The talking-head scores of appendix F4, and correlation. Motion is (frames, 55) at 30 fps."""

import numpy as np

from animaface.arrays import Floats
from animaface.face import arkit

_WEIGHTS = len(arkit.BLENDSHAPES)
_UPPER_FACE = arkit.indices(*arkit.BROWS, *(name for name in arkit.EYES if "Look" not in name))
_MODES = 16


def correlation(first: Floats, second: Floats) -> float:
    """Pearson's r of two series; 0 if either is constant."""
    first, second = first - first.mean(), second - second.mean()
    spread = np.linalg.norm(first) * np.linalg.norm(second)
    return float(first @ second / spread) if spread > 1e-9 else 0.0


def lip_vertex_error(motion: Floats, truth: Floats, lip_shapes: Floats) -> float:
    """LVE: the worst lip vertex's distance, averaged over frames; `lip_shapes` is (52, V, 3)."""
    error = np.tensordot((motion - truth)[:, :_WEIGHTS], lip_shapes, axes=1)
    return float(np.linalg.norm(error, axis=-1).max(axis=1).mean())


def mean_squared_error(motion: Floats, truth: Floats) -> float:
    """MSE over the 52 weights."""
    return float(np.mean((motion - truth)[:, :_WEIGHTS] ** 2))


def pose_dynamic_deviation(motion: Floats, truth: Floats) -> float:
    """PDD (A.61), in radians per frame."""
    return _dynamic_deviation(motion[:, _WEIGHTS:], truth[:, _WEIGHTS:])


def face_dynamic_deviation(motion: Floats, truth: Floats) -> float:
    """FDD (A.63) over brows and eyelids, in weight per frame."""
    return _dynamic_deviation(motion[:, _UPPER_FACE], truth[:, _UPPER_FACE])


def diversity(motion: Floats, truth: Floats) -> float:
    """SID (A.62) in nats: the entropy of `motion` over 16 k-means modes of `truth`."""
    from scipy.cluster.vq import kmeans2, vq  # It takes longer to load than a bag to score.

    modes, _ = kmeans2(truth.astype(float), _MODES, minit="++", seed=0)
    shares = np.unique(vq(motion.astype(float), modes)[0], return_counts=True)[1] / len(motion)
    return float(shares @ np.log(1 / shares))


def _dynamic_deviation(motion: Floats, truth: Floats) -> float:
    generated, real = (np.diff(series, axis=0).std(axis=0) for series in (motion, truth))
    return float(np.abs(generated - real).sum())

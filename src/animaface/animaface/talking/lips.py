"""Between ARKit weights and the two things that a viewer reads on a mouth: its gap and width.

Both are millimetres from rest, on a standard head. MediaPipe's landmarks measure them better than
its own weights reproduce them, so the corpus and the live model both solve for weights from them.
"""

import numpy as np

from animaface.arrays import Floats
from animaface.face import arkit

# What a weight of 1 does to (gap, width), measured on ICT-FaceKit's mean head.
_EFFECTS = {
    "jawForward": (1.3, 0.8),
    "jawOpen": (32.7, -5.5),
    "mouthClose": (-38.7, 2.9),
    "mouthFunnel": (13.8, -6.5),
    "mouthPucker": (0.3, -9.0),
    "mouthSmile": (0.0, 7.2),
    "mouthFrown": (-0.1, 1.8),
    "mouthDimple": (-0.4, 1.0),
    "mouthStretch": (-0.2, 6.7),
    "mouthRollLower": (-3.0, 0.1),
    "mouthRollUpper": (-0.2, 3.4),
    "mouthShrugLower": (-6.9, 1.2),
    "mouthShrugUpper": (5.6, 0.1),
    "mouthPress": (-1.3, -0.1),
    "mouthLowerDown": (3.4, -0.1),
    "mouthUpperUp": (3.7, 0.4),
}
_OUTER_EYE_CORNERS_MM = 89.7
_INNER_LIPS, _MOUTH_CORNERS, _OUTER_EYE_CORNERS = (13, 14), (61, 291), (33, 263)
_STEMS = [name.removesuffix("Left").removesuffix("Right") for name in arkit.BLENDSHAPES]


def blend(**amounts: float) -> Floats:
    """Weights (52,) from amounts named without their side: `mouthSmile=1` sets both."""
    return np.array([amounts.get(stem, 0.0) for stem in _STEMS], np.float32)


_EFFECT = np.array([_EFFECTS.get(stem, (0.0, 0.0)) for stem in _STEMS], np.float32)
_OPEN = blend(jawOpen=1.0, mouthLowerDown=0.7, mouthUpperUp=0.3)
_ROUND = blend(mouthPucker=1.0)
_SPREAD = blend(mouthStretch=1.0)
_GESTURES = np.stack([_OPEN, _ROUND, _SPREAD])
_GESTURE_EFFECT = _GESTURES @ _EFFECT
_KEPT = (_GESTURES.sum(axis=0) + blend(mouthFunnel=1.0) == 0).astype(np.float32)
# How much opening, rounding and spreading a (gap, width) needs; one of the last two is negative.
_AMOUNTS = np.column_stack(
    [np.linalg.inv(_GESTURE_EFFECT[:2]), np.linalg.inv(_GESTURE_EFFECT[::2])[:, 1]]
)

DETAILS = np.flatnonzero(
    blend(mouthSmile=1, mouthFrown=1, mouthDimple=1, mouthPress=1)
    + blend(mouthRollLower=1, mouthRollUpper=1, mouthShrugLower=1, mouthShrugUpper=1)
)
"""The weights that the live model predicts beside gap and width."""
_PARTS = np.vstack([_GESTURES, np.eye(len(_STEMS), dtype=np.float32)[DETAILS]])
_TO_PARTS = np.block(
    [
        [_AMOUNTS, np.zeros((2, len(DETAILS)))],
        [-_EFFECT[DETAILS] @ _AMOUNTS, np.eye(len(DETAILS))],
    ]
).astype(np.float32)


def measure_landmarks(landmarks: Floats) -> Floats:
    """Inner-lip gap and mouth width (..., 2) of MediaPipe landmarks (..., 468+, 3), in mm."""

    def span(pair: tuple[int, int]) -> Floats:
        return np.linalg.norm(landmarks[..., pair[0], :2] - landmarks[..., pair[1], :2], axis=-1)

    scale = _OUTER_EYE_CORNERS_MM / span(_OUTER_EYE_CORNERS)
    return np.stack([span(_INNER_LIPS), span(_MOUTH_CORNERS)], axis=-1) * scale[..., None]


def measure_weights(weights: Floats) -> Floats:
    """The gap and width (..., 2) that `weights` (..., 52 or 55) give the standard head."""
    return rows_times(weights[..., : len(_EFFECT)], _EFFECT)


def shape_lips(weights: Floats, lips: Floats) -> Floats:
    """`weights` (..., 52) with opening, rounding and spreading set to give `lips` (..., 2)."""
    kept = weights * _KEPT
    amounts = np.maximum(rows_times(lips - measure_weights(kept), _AMOUNTS), 0.0)
    return np.minimum(kept + rows_times(amounts, _GESTURES), 1.0)


def mouth_weights(mouth: Floats) -> Floats:
    """`shape_lips` for rows of gap, width and `DETAILS` alone: faster, for the live loop."""
    return np.minimum(rows_times(np.maximum(rows_times(mouth, _TO_PARTS), 0), _PARTS), 1)


def rows_times(rows: Floats, matrix: Floats) -> Floats:
    """`rows @ matrix`, one row at a time, so that no bit depends on how many rows there are."""
    if rows.size == len(matrix):
        return rows.dot(matrix)
    return (rows[..., None, :] @ matrix)[..., 0, :]

"""The 58 landmarks that are forecast, and how head pose and scale are taken out of them.

They are millimetres on a face whose outer eye corners are 90 mm apart: x forward, y to its left,
z up, from the middle of the four eye corners. Each picture is normalised by itself.
"""

import numpy as np

from animaface.arrays import Floats
from animaface.face import arkit

# MediaPipe's point numbers. Open lines run from the face's right to its left.
PARTS = {
    "right_brow": (70, 63, 105, 66, 107),
    "left_brow": (336, 296, 334, 293, 300),
    "right_eye": (33, 160, 158, 133, 153, 144),
    "left_eye": (362, 385, 387, 263, 373, 380),
    "nose": (98, 97, 2, 326, 327),
    "outer_lips": (61, 40, 37, 0, 267, 270, 291, 321, 314, 17, 84, 91),
    "inner_lips": (78, 81, 13, 311, 308, 402, 14, 178),
    "jaw": (132, 172, 136, 149, 148, 152, 377, 378, 365, 397, 361),
}
POINTS = [point for part in PARTS.values() for point in part]
LANDMARKS = len(POINTS)
MOUTH = slice(POINTS.index(61), LANDMARKS)
"""The lips and the jaw."""

EXPRESSIONS = {
    "smile": ("mouthSmileLeft", "mouthSmileRight"),
    "brow_raise": ("browInnerUp", "browOuterUpLeft", "browOuterUpRight"),
}
"""What the robot shares with its partner; each is the mean of these ARKit weights."""

COORDINATES = 3 * LANDMARKS
FACE_SIZE = COORDINATES + len(EXPRESSIONS)
"""A `face` is one vector: the flattened landmarks, then the expressions."""

# Points that expressions hardly move, and where they are on an average face.
_ANCHORS = {
    10: (17.0, 0.0, 55.6),
    168: (19.8, 0.0, 3.0),
    6: (24.0, 0.0, -6.0),
    197: (28.9, 0.0, -14.1),
    195: (34.2, 0.0, -21.4),
    33: (-2.5, -45.0, 0.9),
    263: (-2.5, 45.0, 0.9),
    133: (2.5, -17.3, -0.9),
    362: (2.5, 17.3, -0.9),
    127: (-53.2, -72.0, -1.9),
    356: (-53.2, 72.0, -1.9),
    234: (-58.5, -71.5, -17.2),
    454: (-58.5, 71.5, -17.2),
    54: (-15.5, -60.8, 37.9),
    284: (-15.5, 60.8, 37.9),
}
_TEMPLATE_CENTRE = np.mean(list(_ANCHORS.values()), axis=0)
_TEMPLATE = np.array(list(_ANCHORS.values())) - _TEMPLATE_CENTRE
_EXPRESSION_CHANNELS = [arkit.indices(*names) for names in EXPRESSIONS.values()]


def normalise(tracked: Floats) -> tuple[Floats, float]:
    """The landmarks (58, 3) in mm of MediaPipe's (478, 3) in pixels, and the pixels per mm."""
    points = tracked[:, [2, 0, 1]].astype(float) * [-1, 1, -1]
    points -= points[list(_ANCHORS)].mean(axis=0)
    anchors = points[list(_ANCHORS)]
    left, spread, right = np.linalg.svd(anchors.T @ _TEMPLATE)
    scale = spread.sum() / np.square(_TEMPLATE).sum()
    return points[POINTS] @ (left @ right) / scale + _TEMPLATE_CENTRE, float(scale)


def face_vector(landmarks: Floats, weights: Floats) -> Floats:
    """The face (FACE_SIZE,) with these landmarks (58, 3) and ARKit weights (52,)."""
    expressions = [weights[channels].mean() for channels in _EXPRESSION_CHANNELS]
    return np.concatenate([landmarks.ravel(), expressions], dtype=np.float32)


def landmarks_of(faces: Floats) -> Floats:
    """The landmarks (..., 58, 3) of faces (..., FACE_SIZE)."""
    return faces[..., :COORDINATES].reshape(*faces.shape[:-1], LANDMARKS, 3)


def expressions_of(faces: Floats) -> Floats:
    """The smile and brow raise (..., 2) of faces (..., FACE_SIZE)."""
    return faces[..., COORDINATES:]


def lip_gap(landmarks: Floats) -> Floats:
    """The distance (...,) between the inner lips' middles, of landmarks (..., 58, 3)."""
    upper, lower = (landmarks[..., POINTS.index(point), :] for point in (13, 14))
    return np.linalg.norm(upper - lower, axis=-1)


def front_view(flat: Floats, every: int = 1) -> Floats:
    """Every so many faces of flattened landmarks, from the front: (faces, 58, 2), left and up."""
    return np.reshape(flat, (-1, LANDMARKS, 3))[every - 1 :: every, :, 1:].astype(float).round(1)

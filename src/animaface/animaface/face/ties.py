"""Where MediaPipe's landmarks lie on the head model. `tools/tie_landmarks.py` measures it."""

from functools import cache
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats, Ints
from animaface.face.meshes import similarity, transformed
from animaface.paths import ASSETS
from animaface.storage import load_arrays

FORMAT = 1
TIES_FILE = ASSETS / "landmark_ties.npz"
SURFACE = 468
"""The landmarks on the skin; the irises follow them."""


class Ties(NamedTuple):
    """One row for each of the landmarks on the skin."""

    corners: Ints
    """(468, 3) vertices."""
    weights: Floats
    """(468, 3) barycentric."""
    firm: Ints
    """The landmarks that keep to one spot as the head turns."""
    steady: Ints
    """Those of them that no expression moves."""
    usual: Floats
    """(478, 3) what MediaPipe reports for the mean head, in the head frame."""


@cache
def landmark_ties() -> Ties:
    """The ties, loaded once."""
    return Ties(**load_arrays(TIES_FILE, version=FORMAT))


def from_pixels(landmarks: Floats) -> Floats:
    """Tracked landmarks (..., 3) on the head frame's axes, as for a head that faces the camera."""
    return landmarks[..., [2, 0, 1]] * np.array([-1.0, 1.0, -1.0])


def without_pose(landmarks: Floats, among: Ints) -> Floats:
    """Tracked landmarks (478, 3) in the head frame, aligned by those listed in `among`."""
    points = from_pixels(landmarks)
    return transformed(points, similarity(points[among], landmark_ties().usual[among]))

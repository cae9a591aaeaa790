"""A head's shape from tracked landmarks, with pose, lens and expression set aside.

MediaPipe's landmarks lean towards an average face and slide as the head turns, so projecting
model points onto them recovers little. `tools/learn_portrait_fit.py` instead learns, on renders
of known heads, how the landmarks depend on identity, expression and view together.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from scipy.interpolate import RBFInterpolator

from animaface.arrays import Floats
from animaface.design.portrait.wrap import eye_centre, in_head_frame, symmetric
from animaface.face.meshes import ramp
from animaface.face.model import EYE_DISTANCE
from animaface.face.shape import HeadShape
from animaface.face.ties import SURFACE, landmark_ties, without_pose
from animaface.face.tracker import TrackedFace
from animaface.paths import ASSETS
from animaface.storage import load_arrays

FORMAT = 1
FIT_FILE = ASSETS / "portrait_fit.npz"
MOST_UNUSUAL = 1.5
"""The largest root-mean-square identity, in standard deviations, that the modes may express."""
BANDS = (4, 10, 20)
"""Modes are held to that in groups, so that noise in the fine ones leaves the broad ones alone."""
RESIDUAL_WIDTH = 28.0
"""Millimetres over which the residual varies."""


class LandmarkModel(NamedTuple):
    """Linear maps between features (F,) and causes (C,): identity modes, expression, then view."""

    feature_mean: Floats
    to_causes: Floats
    """(F, C); each cause comes out with unit variance over the training heads."""
    to_features: Floats
    """(C, F)."""
    shape_mean: Floats
    shape_modes: Floats
    """(modes, V, 3)."""
    usual_residual: Floats
    """() millimetres by which the causes miss a photograph's landmarks."""


@cache
def landmark_model() -> LandmarkModel:
    """The learnt model, loaded once."""
    arrays = load_arrays(FIT_FILE, version=FORMAT)
    return LandmarkModel(**{name: array.astype(np.float32) for name, array in arrays.items()})


def features(landmarks: Floats) -> Floats:
    """(F,): tracked `landmarks` (478, 3) in the head frame, without position, size or turn."""
    return without_pose(landmarks, landmark_ties().firm)[:SURFACE].ravel()


def fit_identity(faces: list[TrackedFace], model: LandmarkModel | None = None) -> HeadShape:
    """The symmetric head at rest that explains several readings of one face."""
    model = model or landmark_model()
    seen = np.array([features(face.landmarks) for face in faces]) - model.feature_mean
    causes, modes = seen @ model.to_causes, len(model.shape_modes)
    identity = causes[:, :modes].mean(axis=0)
    for band in np.split(identity, BANDS):
        band /= max(np.sqrt(np.mean(band**2)) / MOST_UNUSUAL, 1)
    causes[:, :modes] = identity
    vertices = model.shape_mean + np.tensordot(identity, model.shape_modes, 1)
    residual = (seen - causes.clip(-3.5, 3.5) @ model.to_features).mean(axis=0).reshape(-1, 3)
    return _with_residual(HeadShape(vertices, EYE_DISTANCE), residual, float(model.usual_residual))


def _with_residual(shape: HeadShape, residual: Floats, usual: float) -> HeadShape:
    """`shape`, warped by whatever proportions no human head explains, as in a drawing."""
    ties = landmark_ties()
    places = np.einsum("nk,nkd->nd", ties.weights, shape.vertices[ties.corners])
    residual = residual * [0, 1, 1]
    warp = RBFInterpolator(
        places, residual, kernel="gaussian", epsilon=1 / RESIDUAL_WIDTH, smoothing=2.0, degree=-1
    )
    # The warp reaches straight back, so that the whole head follows the face's outline.
    front = shape.vertices.copy()
    front[:, 0] = np.maximum(front[:, 0], -40)
    strength = ramp(np.sqrt(np.mean(residual[:, 1:] ** 2)), usual, 3 * usual)
    vertices = symmetric(shape.vertices + strength * warp(front))
    centre = shape.eye_centres[0] + eye_centre(vertices) - eye_centre(shape.vertices)
    return in_head_frame(vertices, centre)

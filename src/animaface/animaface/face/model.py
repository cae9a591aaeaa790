"""The head model that every skin shares, which `tools/derive_head_model.py` derives from anny.

Millimetres, in the head frame, at the default eye distance. Stored skins list vertices in this
model's order, so its topology is part of their format.
"""

from functools import cache

import numpy as np

from animaface.arrays import Floats, Ints
from animaface.paths import ASSETS
from animaface.storage import load_arrays

FORMAT = 1
MODEL_FILE = ASSETS / "head_model.npz"
MORPHS_FILE = ASSETS / "head_morphs.npz"
EYE_DISTANCE = 68.0
SIDES = ("left", "right")

# Rows of `mouth_rings` and `eye_rings`, which run from the face inwards.
LIP_BORDER, LIP_SEAM = 2, 8
LASH_LINE, LID_MARGIN = 7, 9


class HeadModel:
    """The mean head's mesh and the vertex indices that give its parts meaning."""

    def __init__(self, arrays: dict[str, np.ndarray]) -> None:
        self.vertices: Floats = arrays["vertices"].astype(float)
        self.faces: Ints = arrays["faces"]
        self.quads: Ints = arrays["quads"]
        self.mirror: Ints = arrays["mirror"]
        """(V,) each vertex's twin on the other side."""
        self.mouth_rings: Ints = arrays["mouth_rings"]
        """(rings, 38) loops that start at the top centre and head for the face's left."""
        self.eye_rings: Ints = arrays["eye_rings"]
        """(2, rings, 28) loops that start at the top centre and head for the temple."""
        self.neck_ring: Ints = arrays["neck_ring"]
        """The loop at which the skin ends."""
        self.mouth_inside: Ints = arrays["mouth_inside"]
        """The vertices behind the lips' seam."""
        self.openness: Floats = arrays["openness"].astype(float)
        """(V,) the share of the sky that each vertex sees."""
        self.landmarks: dict[str, int] = dict(
            zip(arrays["landmark_names"].tolist(), arrays["landmarks"].tolist(), strict=True)
        )
        self.envelope_corners: Ints = arrays["envelope_corners"]
        self.envelope_weights: Floats = arrays["envelope_weights"]
        self.envelope_faces: Ints = arrays["envelope_faces"]


class HeadMorphs:
    """Displacements (n, V, 3) of the mean head. None of them moves the eyeballs' centres."""

    def __init__(self, arrays: dict[str, np.ndarray]) -> None:
        self.expressions: Floats = arrays["expressions"].astype(np.float32)
        """The 52 ARKit shapes, in `arkit.BLENDSHAPES` order."""
        self.identity: Floats = arrays["identity"].astype(np.float32)
        """Principal modes of identity, each one standard deviation long."""
        self.traits: dict[str, Floats] = dict(
            zip(arrays["trait_names"].tolist(), arrays["traits"].astype(np.float32), strict=True)
        )


@cache
def head_model() -> HeadModel:
    """The model's mesh, loaded once."""
    return HeadModel(load_arrays(MODEL_FILE, version=FORMAT))


@cache
def head_morphs() -> HeadMorphs:
    """The model's morphs, loaded once. Only design and calibration need them."""
    return HeadMorphs(load_arrays(MORPHS_FILE, version=FORMAT))

"""The visible face of a head: its painted skin and its features, as parts to draw."""

from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.face.shape import HeadShape
from animaface.twin import features, paint
from animaface.twin.parts import Part


class Bodies(NamedTuple):
    """Which of a pose's transforms carries what."""

    base: int = 0
    head: int = 0
    jaw: int = 0
    left_eye: int = 0
    right_eye: int = 0


def face_parts(
    shape: HeadShape, morphs: Floats | None = None, bodies: Bodies | None = None
) -> list[Part]:
    """The parts of `shape`, whose skin moves by `morphs` (K, V, 3). By default nothing moves."""
    bodies = bodies or Bodies()
    morphs = np.zeros((0, *shape.vertices.shape), np.float32) if morphs is None else morphs
    skin = Part(
        "skin",
        "skin",
        bodies.head,
        shape.vertices,
        shape.faces,
        paint.skin_colours(shape.colours),
        uv=paint.brow_coordinates(),
        texture=paint.brow_texture(shape.colours),
        morphs=morphs,
        roughness=0.55,
        two_sided=False,
    )
    return [
        skin,
        features.collar(shape, bodies.base),
        features.lashes(shape, morphs, bodies.head),
        features.eyeball(shape, 0, bodies.left_eye),
        features.eyeball(shape, 1, bodies.right_eye),
        features.teeth(shape, bodies.head, upper=True),
        features.teeth(shape, bodies.jaw, upper=False),
    ]

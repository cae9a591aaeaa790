"""What the browser and the offscreen renderer both draw."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from animaface.arrays import Floats, Ints

Layer = Literal["skin", "features", "mechanism"]
Picture = NDArray[np.uint8]


class TwinPose(NamedTuple):
    """Everything that changes from frame to frame."""

    morph_weights: Floats
    """(K,), shared by all parts that have morphs."""
    transforms: Floats
    """(B, 4, 4), from each body's rest pose to the world."""


@dataclass(frozen=True, eq=False)
class Part:
    """A mesh, drawn as `transforms[body] @ (vertices + morph_weights @ morphs)`."""

    name: str
    layer: Layer
    body: int
    vertices: Floats
    """(V, 3) in millimetres, at rest."""
    faces: Ints
    colours: Floats
    """(V, 3) sRGB from 0 to 1, multiplied by the texture if there is one."""
    uv: Floats | None = None
    """(V, 2), with (0, 0) at the start of the texture's first row."""
    texture: Picture | None = None
    morphs: Floats | None = None
    """(K, V, 3)."""
    roughness: float = 0.6
    two_sided: bool = True
    """False where the faces' backs are never seen, which spares drawing half of them."""

    def morphed(self, weights: Floats) -> Floats:
        """The vertices (V, 3) in their body's frame."""
        if self.morphs is None:
            return self.vertices
        return self.vertices + np.tensordot(weights.astype(self.morphs.dtype), self.morphs, 1)

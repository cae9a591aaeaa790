"""Heads whose true shape is known, from ICT-FaceKit's model of scans (`ict_head.npz`).

The portrait fit is trained and measured on them. The file is not part of animaface.
"""

from pathlib import Path

import numpy as np
import trimesh

from animaface.arrays import Floats
from animaface.design.portrait.wrap import Anchors, eye_centre, in_head_frame, wrap
from animaface.face import arkit
from animaface.face.meshes import transformed
from animaface.face.model import EYE_DISTANCE
from animaface.face.shape import HeadShape
from animaface.face.ties import landmark_ties
from animaface.twin.parts import Part

TO_MILLIMETRES = 10
MODES = 100


class Scans:
    """The model in millimetres on the head frame's axes. An identity is (100,) standard normals."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as stored:
            data = dict(stored)

        def converted(points: Floats) -> Floats:
            return np.ascontiguousarray(points[..., [2, 0, 1]], np.float32) * TO_MILLIMETRES

        self._ranges = dict(zip(data["part_names"], data["part_vertex_ranges"], strict=True))
        order = [list(data["expression_names"]).index(name) for name in arkit.BLENDSHAPES]
        self.mean = converted(data["vertices"] - data["eye_centres"].mean(axis=0))
        self._eyes = converted(data["eye_centres"] - data["eye_centres"].mean(axis=0))
        self.modes, self.expressions = (
            converted(data["identity"]),
            converted(data["expression"][order]),
        )
        triangles = data["triangles"].astype(np.int32)
        self.faces = triangles[data["render_triangle_mask"]]
        self.skin = triangles[(triangles < self._ranges["head_neck"][1]).all(axis=1)]
        self.colours = data["vertex_colours"] / 255
        self.landmarks68 = data["landmarks68"].astype(int)
        self._corners, self._weights = triangles[data["mp468_triangle"]], data["mp468_barycentric"]

    def vertices(self, identity: Floats) -> Floats:
        """(V, 3) at rest."""
        return self.mean + np.tensordot(identity.astype(np.float32), self.modes, 1)

    def eye_centres(self, vertices: Floats) -> Floats:
        """(2, 3), left first."""
        scleras = [slice(*self._ranges[f"sclera_{side}"]) for side in ("left", "right")]
        return self._eyes + [(vertices[eye] - self.mean[eye]).mean(axis=0) for eye in scleras]

    def landmarks(self, vertices: Floats) -> Floats:
        """MediaPipe's points (..., 468, 3) on `vertices` (..., V, 3)."""
        return np.einsum("nk,...nkd->...nd", self._weights, vertices[..., self._corners, :])

    def part(
        self, vertices: Floats, tint: Floats | float = 1.0, morphs: Floats | None = None
    ) -> Part:
        """The head, ready to draw."""
        return Part(
            "scan",
            "skin",
            0,
            vertices,
            self.faces,
            np.clip(self.colours * tint, 0, 1),
            morphs=morphs,
        )

    def shape(self, identity: Floats, eye_distance: float = EYE_DISTANCE) -> HeadShape:
        """The head model wrapped onto an identity."""
        vertices, ties = self.vertices(identity), landmark_ties()
        anchors = Anchors(
            ties.corners[ties.firm], ties.weights[ties.firm], self.landmarks(vertices)[ties.firm]
        )
        wrapped, transform = wrap(trimesh.Trimesh(vertices, self.skin, process=False), anchors)
        centre = eye_centre(wrapped)
        centre[1] = np.ptp(transformed(self.eye_centres(vertices), transform)[:, 1]) / 2
        return in_head_frame(wrapped, centre, eye_distance)

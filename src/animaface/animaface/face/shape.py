"""One head's outer shape and colours: the skin inside which a mechanism is designed."""

from dataclasses import astuple, dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from animaface.arrays import Floats, Ints
from animaface.errors import AnimafaceError, unknown_name
from animaface.face.meshes import unit
from animaface.face.model import EYE_DISTANCE, LID_MARGIN, LIP_SEAM, head_model, head_morphs
from animaface.storage import load_arrays, save_arrays

FORMAT = 1
SKIN_FILE = "skin.npz"
LIP_PRESS = 0.5
"""Millimetres by which closed lips overlap, so that no teeth show between them."""
Colour = tuple[float, float, float]


@dataclass(frozen=True)
class Colours:
    """sRGB from 0 to 1."""

    skin: Colour = (0.82, 0.63, 0.52)
    lips: Colour = (0.74, 0.44, 0.41)
    brows: Colour = (0.25, 0.17, 0.13)
    iris: Colour = (0.33, 0.42, 0.36)


@dataclass(frozen=True, eq=False)
class HeadShape:
    """A skin at rest, in millimetres in the head frame, on the head model's topology."""

    vertices: Floats
    eye_distance: float
    colours: Colours = Colours()

    @property
    def faces(self) -> Ints:
        """Triangles (F, 3), open at the eyes and the neck."""
        return head_model().faces

    @property
    def scale(self) -> float:
        """Size relative to the default head."""
        return self.eye_distance / EYE_DISTANCE

    @property
    def eye_centres(self) -> Floats:
        """(2, 3), left first."""
        return np.array([[0, 0.5, 0], [0, -0.5, 0]]) * self.eye_distance

    @cached_property
    def eye_radius(self) -> float:
        """The radius of the sphere on which the lids' margins lie."""
        margins = self.vertices[head_model().eye_rings[:, LID_MARGIN]]
        return float(np.median(np.linalg.norm(margins - self.eye_centres[:, None], axis=-1)))

    @cached_property
    def landmarks(self) -> dict[str, Floats]:
        """Named points (3,) on the skin, and `neck`, the centre of the neck at chin height."""
        points = {name: self.vertices[index] for name, index in head_model().landmarks.items()}
        points["neck"] = (points["throat"] + points["nape"]) / 2
        return points

    def envelope(self) -> tuple[Floats, Ints]:
        """The outer surface as a closed, star-shaped mesh: no ears or openings, cut flat below."""
        model = head_model()
        points = np.einsum(
            "nk,nkd->nd", model.envelope_weights, self.vertices[model.envelope_corners]
        )
        centre = (self.landmarks["ear_left"] + self.landmarks["ear_right"]) / 2
        floor = self.landmarks["chin_bottom"][2] - 8 * self.scale
        drop = np.maximum((points[:, 2:] - centre[2]) / (floor - centre[2]), 1)
        return centre + (points - centre) / drop, model.envelope_faces

    def scaled(self, eye_distance: float) -> "HeadShape":
        """The same head at another size."""
        vertices = self.vertices * (eye_distance / self.eye_distance)
        return replace(self, vertices=vertices, eye_distance=float(eye_distance))

    def seated(self) -> "HeadShape":
        """The same head with its lids' margins laid on the eyeballs and its lips together."""
        vertices = self.vertices.copy()
        for rings, centre in zip(head_model().eye_rings, self.eye_centres, strict=True):
            offsets = vertices[rings] - centre
            gap = self.eye_radius - np.linalg.norm(offsets[LID_MARGIN], axis=-1)
            share = np.minimum(np.arange(len(rings)) / (LID_MARGIN - 3), 1)
            vertices[rings] += unit(offsets) * np.outer(share, gap)[..., None]
        lips = head_model().mouth_rings
        _, across, height = vertices[lips[LIP_SEAM]].T
        columns = np.arange(len(across))
        lower = (columns > across.argmax()) & (columns < across.argmin())
        top, bottom = (
            np.interp(across, np.sort(across[lip]), height[lip][np.argsort(across[lip])])
            for lip in (~lower, lower)
        )
        squeeze = (top - bottom + LIP_PRESS * self.scale) / 2 * np.where(lower, 1, -1)
        share = np.interp(np.arange(len(lips)) - LIP_SEAM, [-6, 0, 1, 3], [0, 1, 1, 0])
        vertices[lips, 2] += np.outer(share, squeeze)
        return replace(self, vertices=vertices)

    def save(self, folder: Path) -> None:
        """Write `skin.npz` into a head's folder."""
        arrays = {
            "vertices": self.vertices.astype(np.float32),
            "eye_distance": self.eye_distance,
            "colours": np.array(astuple(self.colours)),
        }
        save_arrays(folder / SKIN_FILE, arrays, version=FORMAT)


def mean_head(eye_distance: float = EYE_DISTANCE, **traits: float) -> HeadShape:
    """The mean head, changed by any named traits, each from 0 to about 1.

    The traits are `pointed_chin`, `flat_skull`, `child`, `narrow_face` and `short_face`.
    """
    vertices = head_model().vertices.copy()
    for name, amount in traits.items():
        if name not in head_morphs().traits:
            raise unknown_name("trait", name, head_morphs().traits)
        vertices += amount * head_morphs().traits[name]
    return HeadShape(vertices, EYE_DISTANCE).seated().scaled(eye_distance)


def load_shape(folder: Path) -> HeadShape:
    """The skin stored in a head's folder."""
    path = folder / SKIN_FILE
    arrays = load_arrays(path, version=FORMAT)
    expected = {"vertices": head_model().vertices.shape, "eye_distance": (), "colours": (4, 3)}
    if {name: array.shape for name, array in arrays.items()} != expected:
        raise AnimafaceError(f"{path} is not a skin; restore it or design the head anew")
    colours = Colours(*map(tuple, arrays["colours"].tolist()))
    return HeadShape(arrays["vertices"].astype(float), float(arrays["eye_distance"]), colours)

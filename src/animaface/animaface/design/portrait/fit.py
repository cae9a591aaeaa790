"""The first step of a design: one input file becomes a head at the chosen size."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from animaface.design.portrait import sculpt, sculpt_views
from animaface.design.portrait.colours import legible, read_colours
from animaface.design.portrait.identity import fit_identity
from animaface.design.portrait.picture import read_picture
from animaface.design.portrait.search import choose_face, find_faces, is_central
from animaface.design.portrait.wrap import eye_centre, in_head_frame, wrap
from animaface.errors import AnimafaceError
from animaface.face.model import EYE_DISTANCE
from animaface.face.shape import HeadShape
from animaface.face.tracker import Tracker
from animaface.twin.canvas import Canvas
from animaface.twin.parts import Picture

MOST_FACES = 8
"""In one tile of a picture."""


class Fit(NamedTuple):
    """A head's shape, and the face that it was made from."""

    shape: HeadShape
    portrait: Picture
    """The face cut out upright, or the mesh seen from the front."""


def fit_head(
    source: Path,
    eye_distance: float = EYE_DISTANCE,
    face: int | None = None,
    landmarks: Path | None = None,
) -> Fit:
    """Fit the head model to a picture or a mesh, and scale it to `eye_distance` millimetres.

    `face` chooses among a picture's faces, from 1 at the left. `landmarks` names a mesh's file
    of landmarks.
    """
    if not source.is_file():
        raise AnimafaceError(f"{source} is not a file; check the path")
    if source.suffix.lower() in sculpt.SUFFIXES:
        if face is not None:
            raise AnimafaceError(f"--face is for pictures, and {source} is a mesh; leave it out")
        fit = _fit_mesh(source, landmarks)
    elif landmarks is not None:
        raise AnimafaceError(f"--landmarks is for meshes, and {source} is not one; leave it out")
    else:
        fit = _fit_picture(source, face)
    shape = replace(fit.shape, colours=legible(fit.shape.colours))
    return fit._replace(shape=shape.scaled(eye_distance))


def _fit_picture(source: Path, number: int | None) -> Fit:
    picture = read_picture(source)
    with Tracker(max_faces=MOST_FACES) as tracker:
        chosen = choose_face(find_faces(picture, tracker), number, str(source), picture.size)
        # The mirror image is a second reading, whose sideways errors cancel the first's.
        mirrored = [f for f in tracker.find(chosen.crop[:, ::-1]) if is_central(f)]
    shape = fit_identity([chosen.face, *mirrored[:1]])
    shape = replace(shape, colours=read_colours(chosen.crop, chosen.face.landmarks))
    return Fit(shape, chosen.crop[:, ::-1] if chosen.mirrored else chosen.crop)


def _fit_mesh(source: Path, landmarks: Path | None) -> Fit:
    mesh = sculpt.read_mesh(source)
    part = sculpt_views.as_part(mesh)
    with Canvas([part], sculpt_views.SIZE, sculpt_views.SIZE) as canvas:
        if landmarks is None:
            with Tracker() as tracker:
                anchors = sculpt_views.find_anchors(part, canvas, tracker, str(source))
        else:
            anchors = sculpt.given_anchors(landmarks)
            sculpt.check_anchors(anchors, mesh, landmarks)
        vertices, transform = wrap(mesh, anchors, str(source))
        view = sculpt_views.front_view(canvas, transform)
    shape = in_head_frame(vertices, eye_centre(vertices))
    if sculpt_views.is_painted(mesh):
        shape = replace(shape, colours=read_colours(view, sculpt_views.landmark_pixels(vertices)))
    return Fit(shape, view)

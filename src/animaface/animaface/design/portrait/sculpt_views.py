"""Finding a mesh's landmarks by rendering it, whichever way it faces."""

from collections.abc import Iterator
from itertools import product

import numpy as np
import trimesh

from animaface.arrays import Floats
from animaface.design.portrait.sculpt import REQUIRED
from animaface.design.portrait.wrap import Anchors
from animaface.errors import AnimafaceError
from animaface.face.meshes import cast_rays, similarity, transformed, vertex_normals
from animaface.face.model import LID_MARGIN, head_model
from animaface.face.shape import Colours
from animaface.face.ties import SURFACE, landmark_ties
from animaface.face.tracker import TrackedFace, Tracker
from animaface.twin.canvas import Camera, Canvas
from animaface.twin.parts import Part, Picture, TwinPose

SIZE = 512
FRONT = Camera((0, 0, -35), 330, 1500, lamp=(0.7, 0.15, 0.7))
MAX_MISS = 14.0
"""Millimetres by which a landmark may lie from the mean head's, once aligned."""
_DRAWN_FACES = 150_000


def as_part(mesh: trimesh.Trimesh) -> Part:
    """The mesh ready to draw. Unpainted clay gets a skin tone."""
    vertices, faces = np.asarray(mesh.vertices), np.asarray(mesh.faces)
    colours = np.asarray(mesh.visual.vertex_colors)[:, :3] / 255  # type: ignore[union-attr]
    if len(faces) > _DRAWN_FACES:
        cells = np.floor(vertices / np.sqrt(2.5 * mesh.area / _DRAWN_FACES))
        _, kept, cell = np.unique(cells, axis=0, return_index=True, return_inverse=True)
        vertices, colours, faces = vertices[kept], colours[kept], cell.ravel()[faces]
        faces = faces[(faces != np.roll(faces, 1, axis=1)).all(axis=1)]
    outwards = np.sum((mesh.triangles_center - mesh.centroid) * mesh.triangles_cross) > 0
    colours = colours if is_painted(mesh) else np.tile(Colours().skin, (len(vertices), 1))
    return Part("sculpt", "skin", 0, vertices, faces if outwards else faces[:, ::-1], colours)


def is_painted(mesh: trimesh.Trimesh) -> bool:
    """Whether the mesh has more than one colour."""
    return bool(np.ptp(np.asarray(mesh.visual.vertex_colors)[:, :3], axis=0).max() > 20)  # type: ignore[union-attr]


def find_anchors(part: Part, canvas: Canvas, tracker: Tracker, name: str) -> Anchors:
    """Anchors where rays through MediaPipe's landmarks meet `part`, which `canvas` draws."""
    usual = head_model().vertices
    for transform in _attitudes(part.vertices):
        for _ in range(3):
            faces = tracker.find(front_view(canvas, transform))
            anchors = _cast(faces[0], part, transform) if faces else None
            if anchors is None:
                break
            transform = similarity(anchors.targets, anchors.on(usual))
        if anchors is not None:
            return anchors
    raise AnimafaceError(
        f"no face found on {name} from any side; give --landmarks FILE with {', '.join(REQUIRED)}"
    )


def front_view(canvas: Canvas, transform: Floats) -> Picture:
    """The mesh from the front, once `transform` (4, 4) has moved it into the head frame."""
    return canvas.draw(FRONT, TwinPose(np.zeros(0), transform[None]))


def landmark_pixels(vertices: Floats) -> Floats:
    """Where MediaPipe's landmarks (478, 2) fall in the front view, for a wrapped head."""
    ties = landmark_ties()
    skin = np.einsum("nk,nkd->nd", ties.weights, vertices[ties.corners])
    irises = ties.usual[SURFACE:].reshape(2, -1, 3)
    lids = vertices[head_model().eye_rings[::-1, LID_MARGIN]].mean(axis=1, keepdims=True)
    points = np.vstack([skin, *(irises - irises[:, :1] + lids)]) - FRONT.target
    zoom = SIZE / FRONT.frame * FRONT.distance / (FRONT.distance - points[:, :1])
    return SIZE / 2 + points[:, 1:] * [1, -1] * zoom


def _attitudes(vertices: Floats) -> Iterator[Floats]:
    """Transforms that try each axis as up and forward, usual ones first; then a bust's top."""
    x, y, z = np.eye(3)
    low, high = vertices.min(axis=0), vertices.max(axis=0)
    for zoom, up, forward in product((1, 2.2), (y, z, -y, -z, x, -x), (z, -y, x, -z, y, -x)):
        if up @ forward == 0:
            height = abs((high - low) @ up)
            transform = np.eye(4)
            transform[:3, :3] = (
                np.array([forward, np.cross(up, forward), up]) * zoom * 320 / max(height, 1e-9)
            )
            middle = (low + high) / 2 + up * height * (1 - 1 / zoom) / 2
            transform[:3, 3] = FRONT.target - transform[:3, :3] @ middle
            yield transform


def _cast(face: TrackedFace, part: Part, transform: Floats) -> Anchors | None:
    """The points under the firm landmarks, if most of them lie as a face's do."""
    ties, vertices = landmark_ties(), transformed(part.vertices, transform)
    front = part.faces[vertex_normals(vertices, part.faces)[part.faces, 0].max(axis=1) > 0]
    rays = FRONT.rays(face.landmarks[ties.firm, :2], SIZE, SIZE)
    hit, weights = cast_rays(*rays, vertices, front)
    points = np.einsum("nk,nkd->nd", weights, part.vertices[front[hit]])
    anchors = Anchors(ties.corners[ties.firm], ties.weights[ties.firm], points)
    usual, kept = anchors.on(head_model().vertices), hit >= 0
    # Rays through an open eye or mouth land far behind the face.
    for tolerance in (4 * MAX_MISS, 2 * MAX_MISS, MAX_MISS):
        if kept.mean() < 0.5:
            return None
        moved = transformed(points, similarity(points[kept], usual[kept]))
        kept = (hit >= 0) & (np.linalg.norm(moved - usual, axis=1) < tolerance)
    if kept.mean() < 0.7:
        return None
    return Anchors(anchors.corners[kept], anchors.weights[kept], points[kept])

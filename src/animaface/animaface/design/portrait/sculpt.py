"""Reading a head mesh, and the file of landmarks that may come with it."""

import io
import json
from pathlib import Path
from typing import Any

import numpy as np
import trimesh
from scipy.spatial import KDTree

from animaface.design.portrait.wrap import Anchors, open_mesh
from animaface.errors import AnimafaceError, unknown_name
from animaface.face.meshes import similarity, transformed, unit
from animaface.face.model import head_model
from animaface.storage import load_yaml

SUFFIXES = (".obj", ".stl", ".ply", ".glb")
MAX_BYTES = 300_000_000
REQUIRED = (
    *(
        f"{point}_{side}"
        for point in ("eye_inner", "eye_outer", "mouth_corner")
        for side in ("left", "right")
    ),
    *("nose_tip", "chin"),
)
MOST_MISSING = 0.3
"""A mesh open in more directions than this is a mask or a fragment; a bust's base is less."""


def read_mesh(path: Path) -> trimesh.Trimesh:
    """All of a file's geometry as one mesh, in its own units, with any colours on the vertices."""
    if path.stat().st_size > MAX_BYTES:
        raise AnimafaceError(f"{path} is over {MAX_BYTES // 10**6} MB; decimate it first")
    try:
        beside = trimesh.resolvers.FilePathResolver(str(path))
        scene = trimesh.load_scene(_tidied(path), path.suffix[1:].lower(), beside)
        pieces = [g for g in scene.dump() if isinstance(g, trimesh.Trimesh)]
    except Exception as error:  # each of trimesh's parsers fails in its own way
        raise AnimafaceError(f"cannot read {path} as a mesh ({error}); export it again") from error
    if not sum(piece.area for piece in pieces) > 0:
        raise AnimafaceError(f"{path} holds no surface; export the head as triangles")
    vertices, faces = trimesh.util.append_faces(
        [p.vertices for p in pieces], [p.faces for p in pieces]
    )
    colours = np.concatenate([_vertex_colours(piece) for piece in pieces])
    mesh = trimesh.Trimesh(vertices, faces, vertex_colors=colours)
    rays = unit(trimesh.sample.sample_surface(mesh, 30_000, seed=0)[0] - mesh.bounds.mean(axis=0))
    missing = np.mean(KDTree(rays).query(trimesh.creation.icosphere(3).vertices)[0] > 0.09)
    if missing > MOST_MISSING and not mesh.is_watertight:
        raise open_mesh(str(path), missing)
    return mesh


def _tidied(path: Path) -> io.BytesIO:
    """Without what exporters add and trimesh stumbles over."""
    data, kind = path.read_bytes(), path.suffix.lower()
    if kind == ".stl" and b"\0" in data[:84] and data[:2] != b"\xff\xfe":
        size = 84 + 50 * int.from_bytes(data[80:84], "little")
        if len(data) < size:
            raise ValueError("it is cut short")
        data = data[:size]
    elif kind in (".obj", ".stl"):
        data = data.decode(json.detect_encoding(data), "replace").replace("\t", " ").encode()
    elif kind == ".ply":
        header, end, body = data.partition(b"end_header")
        data = header.decode(errors="replace").encode() + end + body
    return io.BytesIO(data)


def _vertex_colours(piece: Any) -> np.ndarray:
    visual = piece.visual.to_color() if piece.visual.kind == "texture" else piece.visual
    return np.broadcast_to(visual.vertex_colors, (len(piece.vertices), 4))


def given_anchors(path: Path) -> Anchors:
    """Anchors from a YAML or JSON file of `name: [x, y, z]`, in the mesh's own coordinates."""
    points = load_yaml(path, dict[str, tuple[float, float, float]])
    known = head_model().landmarks
    for name in points:
        if name not in known:
            raise unknown_name("landmark", name, known)
    if missing := [name for name in REQUIRED if name not in points]:
        raise AnimafaceError(f"{path} lacks {', '.join(missing)}; add each as name: [x, y, z]")
    corners = np.array([[known[name]] * 3 for name in points])
    anchors = Anchors(corners, np.full(corners.shape, 1 / 3), np.array(list(points.values())))
    if not (
        np.isfinite(anchors.targets).all()
        and np.linalg.matrix_rank(anchors.targets - anchors.targets[0]) > 1
    ):
        raise AnimafaceError(f"the landmarks in {path} do not span a face; check the numbers")
    return anchors


def check_anchors(anchors: Anchors, mesh: trimesh.Trimesh, path: Path) -> None:
    """Refuse given landmarks that are off the mesh, or whose sides are exchanged."""
    transform = similarity(anchors.targets, anchors.on(head_model().vertices))
    points = transformed(trimesh.sample.sample_surface(mesh, 30_000, seed=0)[0], transform)
    targets = transformed(anchors.targets, transform)
    if KDTree(points).query(targets)[0].max() > 15:
        raise AnimafaceError(
            f"some landmarks in {path} are not on the mesh; give them in its own units and axes"
        )
    if np.median(points[:, 0]) > targets[:, 0].mean():
        raise AnimafaceError(f"{path} has left and right exchanged; name the head's own sides")

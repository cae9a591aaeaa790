"""Wrapping the head model onto a mesh, so that a sculpt gains its landmarks, lids and lips."""

from typing import NamedTuple

import numpy as np
import trimesh
from scipy import sparse
from scipy.interpolate import RBFInterpolator
from scipy.sparse.linalg import splu
from scipy.spatial import KDTree

from animaface.arrays import Floats, Ints
from animaface.errors import AnimafaceError
from animaface.face.meshes import ramp, similarity, transformed, unit, vertex_normals
from animaface.face.model import EYE_DISTANCE, LASH_LINE, LID_MARGIN, LIP_SEAM, head_model
from animaface.face.shape import HeadShape, mean_head

SAMPLES = 120_000
STIFFNESS = (300, 100, 30, 30, 10, 10, 3, 3, 1.5, 1.5)
COARSE_STEPS = 3
MAX_OPEN = 0.03
"""The share of the head, above the neck, that may be missing from a mesh."""


class Anchors(NamedTuple):
    """Points on the head model, as weighted vertices, and where they lie on the mesh."""

    corners: Ints
    """(N, 3)."""
    weights: Floats
    """(N, 3)."""
    targets: Floats
    """(N, 3) in the mesh's own units and frame."""

    def on(self, vertices: Floats) -> Floats:
        """Their positions (N, 3) on a head."""
        return np.einsum("nk,nkd->nd", self.weights, vertices[self.corners])


def wrap(mesh: trimesh.Trimesh, anchors: Anchors, name: str = "the mesh") -> tuple[Floats, Floats]:
    """The model's vertices (V, 3) laid on `mesh`, and the transform (4, 4) that took it there.

    Both are near the head frame. Ears, the mouth's inside and the neck only follow their
    surroundings, and the result is symmetric.
    """
    model, rest = head_model(), mean_head().vertices
    transform = similarity(anchors.targets, anchors.on(rest))
    targets = transformed(np.asarray(anchors.targets), transform)
    points, faces = trimesh.sample.sample_surface(mesh, SAMPLES, seed=0)[:2]
    points = transformed(np.asarray(points), transform)
    normals = unit(mesh.face_normals[faces] @ transform[:3, :3].T)
    surface = KDTree(points)

    centre = _middle(points, rest)
    directions = KDTree(unit(points - centre))
    trust = _trust()
    _refuse_open(directions, rest[trust > 0.9] - centre, name)
    shift = targets - anchors.on(rest)
    warp = RBFInterpolator(anchors.on(rest), shift, kernel="linear", degree=0, smoothing=2.0)
    start = vertices = symmetric(rest + warp(rest))

    count = len(rest)
    rows = np.repeat(np.arange(len(targets)), 3)
    pins = sparse.csr_array(
        (anchors.weights.ravel(), (rows, anchors.corners.ravel())), (len(targets), count)
    )
    pinning, bending = 150 / len(targets), _bending()
    for step, stiffness in enumerate(STIFFNESS):
        if step < COARSE_STEPS:
            # A tall or flat skull is too far away for nearest points to find.
            rays = unit(vertices - centre)
            reach = np.linalg.norm(points[directions.query(rays, 8)[1]] - centre, axis=-1).max(
                axis=1
            )
            goals, weights = (
                centre + reach[:, None] * rays,
                trust * np.maximum(ramp(rest[:, 0], 0, -40), ramp(rest[:, 2], 30, 60)),
            )
        else:
            distance, nearest = surface.query(vertices)
            along = np.sum((points[nearest] - vertices) * normals[nearest], axis=1, keepdims=True)
            agreement = np.abs(np.sum(vertex_normals(vertices, model.faces) * normals[nearest], 1))
            goals = vertices + along * normals[nearest]
            weights = trust * ramp(agreement, 0.4, 0.8) / (1 + (distance / 8) ** 2)
        system = stiffness * bending + sparse.diags_array(weights + 1e-6) + pinning * pins.T @ pins
        pull = weights[:, None] * (goals - start) + pinning * pins.T @ (targets - pins @ start)
        vertices = symmetric(start + splu(system.tocsc()).solve(pull))
    return vertices, transform


def eye_centre(vertices: Floats) -> Floats:
    """The left eyeball's centre (3,), as far behind its lids as the mean head's."""
    margin = head_model().eye_rings[0, LID_MARGIN]
    own, usual = vertices[margin], head_model().vertices[margin]
    ratio = np.ptp(own[:, 1]) / np.ptp(usual[:, 1])
    return own.mean(axis=0) + ratio * ([0, EYE_DISTANCE / 2, 0] - usual.mean(axis=0))


def in_head_frame(
    vertices: Floats, centre: Floats, eye_distance: float = EYE_DISTANCE
) -> HeadShape:
    """The head whose left eyeball is at `centre`, moved to the origin and scaled."""
    moved = (vertices - centre * [1, 0, 1]) * (eye_distance / 2 / centre[1])
    return HeadShape(moved, eye_distance).seated()


def symmetric(vertices: Floats) -> Floats:
    """The mean of a head and its mirror image."""
    return (vertices + vertices[head_model().mirror] * [1, -1, 1]) / 2


def _middle(points: Floats, rest: Floats) -> Floats:
    """A point well inside the head, at the height of the cheekbones."""
    level = points[np.abs(points[:, 2] + 15) < 15, 0]
    back = np.percentile(level, 2) if len(level) else rest[:, 0].min()
    return np.array([np.clip(0.4 * back, -90, -40), 0, -15])


def _refuse_open(directions: KDTree, needed: Floats, name: str) -> None:
    """Holes at the eyes, mouth and neck are usual. Elsewhere there must be skin."""
    sphere = trimesh.creation.icosphere(3).vertices
    sphere = sphere[KDTree(unit(needed)).query(sphere)[0] < 0.12]
    missing = np.mean(directions.query(sphere)[0] > 0.09)
    if missing > MAX_OPEN:
        raise open_mesh(name, missing)


def open_mesh(name: str, missing: float) -> AnimafaceError:
    """The error for a mesh with the share `missing` of the head left open."""
    return AnimafaceError(
        f"{name} is an open mesh: {missing:.0%} of the head has no surface; "
        "fill its holes (only the eyes, mouth and neck may stay open)"
    )


def _trust() -> Floats:
    """(V,) how firmly each vertex is drawn to the surface."""
    model = head_model()
    x, y, z = model.vertices.T
    ear = np.linalg.norm([x + 90, np.abs(y) - 88, (z + 25) * 0.7], axis=0)
    trust = ramp(ear, 26, 38) * ramp(z + 0.2 * x, -150, -125) * ramp(model.openness, 0.2, 0.45)
    trust[model.mouth_inside] = trust[model.mouth_rings[LIP_SEAM - 2 :]] = 0
    trust[model.eye_rings[:, LASH_LINE:]] = 0
    return trust


def _bending() -> sparse.csr_array:
    """How a displacement field resists stretching and bending, with the lips tied shut."""
    model = head_model()
    edges = np.stack([model.quads, np.roll(model.quads, 1, axis=1)], axis=-1).reshape(-1, 2)
    near = KDTree(model.vertices)
    inner = model.mouth_rings[LIP_SEAM - 1 : LIP_SEAM + 4].ravel()
    ties = np.stack(
        [np.repeat(inner, 10), near.query(model.vertices[inner], 11)[1][:, 1:].ravel()], 1
    )
    edges = np.vstack([edges, ties])
    lengths = np.linalg.norm(np.subtract(*model.vertices[edges.T]), axis=1)
    count = len(model.vertices)
    links = sparse.csr_array((1 / np.clip(lengths, 1, 8), tuple(edges.T)), (count, count))
    links = links + links.T
    laplacian = sparse.diags_array(links.sum(axis=1)) - links
    return 0.15 * laplacian + 0.5 * laplacian @ laplacian

"""Small triangle-mesh operations in plain numpy, light enough for the live nodes."""

import numpy as np

from animaface.arrays import Floats, Ints

_RAY_FACE_PAIRS = 4_000_000  # Held in memory at once


def unit(vectors: Floats) -> Floats:
    """`vectors` (..., n) scaled to length one; zero stays zero."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


def ramp(values: Floats, start: float, end: float) -> Floats:
    """A smooth step from 0 at `start` to 1 at `end`, which may lie on either side."""
    t = np.clip((values - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


def triangulate(quads: Ints) -> Ints:
    """Two triangles for each of `quads` (Q, 4)."""
    return quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)


def grid_faces(rows: int, columns: int, *, wrap: bool) -> Ints:
    """The triangles of a row-major grid of vertices, closed into a tube if `wrap`."""
    grid = np.arange(rows * columns).reshape(rows, columns)
    if wrap:
        grid = np.hstack([grid, grid[:, :1]])
    corners = grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]
    return triangulate(np.stack(corners, axis=-1).reshape(-1, 4))


def sum_at(indices: Ints, values: Floats, count: int) -> Floats:
    """Rows of `values` (N, d) summed into `count` bins."""
    return np.stack([np.bincount(indices, column, count) for column in values.T], axis=1)


def vertex_normals(vertices: Floats, faces: Ints) -> Floats:
    """Area-weighted unit normals (V, 3)."""
    a, b, c = (vertices.take(corner, axis=0) for corner in faces.T)
    normals = np.repeat(np.cross(b - a, c - a), 3, axis=0)
    return unit(sum_at(faces.ravel(), normals, len(vertices)))


def cast_rays(
    origins: Floats, directions: Floats, vertices: Floats, faces: Ints
) -> tuple[Ints, Floats]:
    """The first face that each ray meets (-1 for none) and barycentric weights (N, 3) there.

    `origins` is one point for all rays, or one each. Möller and Trumbore's test, by brute force.
    """
    origins, directions = np.broadcast_arrays(origins, directions)
    a, b, c = vertices[faces].astype(float).swapaxes(0, 1)
    ab, ac = b - a, c - a
    normals = np.cross(ab, ac)
    hit, weights = np.full(len(origins), -1), np.zeros((len(origins), 3))
    at_once = int(np.clip(_RAY_FACE_PAIRS // len(faces), 1, 32))
    for start in range(0, len(origins), at_once):
        rays = slice(start, start + at_once)
        moments, along = np.cross(origins[rays], directions[rays]), directions[rays]
        with np.errstate(divide="ignore", invalid="ignore"):
            scale = -1 / (along @ normals.T)
            u = (moments @ ac.T - along @ np.cross(ac, a).T) * scale
            v = (along @ np.cross(ab, a).T - moments @ ab.T) * scale
            reach = (origins[rays] @ normals.T - np.sum(a * normals, axis=1)) * scale
            reach[~((u >= -1e-9) & (v >= -1e-9) & (u + v <= 1 + 1e-9) & (reach > 0))] = np.inf
        first = np.arange(len(reach)), reach.argmin(axis=1)
        met = np.isfinite(reach[first])
        hit[rays] = np.where(met, first[1], -1)
        u, v = np.where(met, u[first], 0), np.where(met, v[first], 0)
        weights[rays] = np.stack([1 - u - v, u, v], axis=1)
    return hit, weights


def similarity(source: Floats, target: Floats) -> Floats:
    """The rotation, scale and shift (4, 4) that lay `source` (N, 3) best on `target` (Umeyama)."""
    here, there = source - source.mean(axis=0), target - target.mean(axis=0)
    left, spread, right = np.linalg.svd(there.T @ here)
    signs = np.array([1, 1, np.linalg.det(left @ right)])
    transform = np.eye(4)
    transform[:3, :3] = (left * signs) @ right * (spread @ signs / np.sum(here**2))
    transform[:3, 3] = target.mean(axis=0) - transform[:3, :3] @ source.mean(axis=0)
    return transform


def transformed(points: Floats, transform: Floats) -> Floats:
    """`points` (..., 3) moved by `transform` (4, 4)."""
    return points @ transform[:3, :3].T + transform[:3, 3]

"""Eyeballs, lashes, teeth, tongue and collar, made to fit a head's shape."""

import numpy as np

from animaface.arrays import Floats, Ints
from animaface.face.meshes import grid_faces, ramp, unit
from animaface.face.model import LASH_LINE, SIDES, head_model
from animaface.face.shape import HeadShape
from animaface.twin.paint import LASHES
from animaface.twin.parts import Part

IRIS_RADIUS, PUPIL_RADIUS = 6.9, 2.6
SCLERA, ENAMEL = np.array([0.9, 0.88, 0.86]), np.array([0.95, 0.92, 0.85])
GUMS, TONGUE = np.array([0.68, 0.33, 0.34]), np.array([0.62, 0.27, 0.29])
COLLAR = np.array([0.16, 0.19, 0.24])
UPPER_TEETH = (9.0, 7.2, 7.6, 7.2, 7.2, 10.0)
LOWER_TEETH = (5.8, 6.2, 7.0, 7.2, 7.4, 10.5)
Mesh = tuple[Floats, Ints, Floats]


def eyeball(shape: HeadShape, side: int, body: int) -> Part:
    """A sphere just inside the lids, with its iris facing +x."""
    radius = shape.eye_radius - 0.25 * shape.scale
    iris = np.array([1e-3, 0.93, 1.05]) * PUPIL_RADIUS
    iris = np.append(iris, np.array([0.52, 0.66, 0.8, 0.91, 0.98, 1.06]) * IRIS_RADIUS)
    polar = np.append(
        np.arcsin(iris / 17.6), [0.52, 0.65, 0.8, 0.95, 1.1, 1.3, 1.6, 2.1, 2.6, np.pi]
    )
    columns = 40
    points = _globe(polar, columns)
    fibres = np.random.default_rng(1).normal(1, 0.13, (len(iris), columns, 1))
    fibres = (fibres + fibres[4]) / 2
    shade = np.array([0, 0, 0.7, 1.05, 1.2, 1.05, 0.75, 0.35, 0])[:, None, None]
    colours = np.tile(SCLERA, (len(polar), columns, 1))
    colours += ramp(polar, 0.55, 1.0)[:, None, None] * (np.array([0.78, 0.62, 0.6]) - SCLERA)
    colours[: len(iris)] = 0.02 + shade * fibres * shape.colours.iris
    colours[len(iris) - 1] = 0.88 * SCLERA
    # The upper lid's shadow.
    colours = colours.reshape(-1, 3) * (1 - 0.3 * ramp(points[:, 2:], -0.05, 0.35))
    faces = grid_faces(len(polar), columns, wrap=True)
    vertices = shape.eye_centres[side] + radius * points
    name = f"eye_{SIDES[side]}"
    return Part(
        name,
        "features",
        body,
        vertices,
        faces,
        np.clip(colours, 0, 1),
        roughness=0.12,
        two_sided=False,
    )


def lashes(shape: HeadShape, skin_morphs: Floats, body: int) -> Part:
    """Slim triangles along the upper lids, which turn with them."""
    rings = head_model().eye_rings
    count = 46
    place = np.linspace(-3.2, 6, count)
    first, share = np.floor(place).astype(int), (place % 1)[:, None]
    length = 1.5 + 3.2 * np.sin(np.pi * np.linspace(0.05, 0.85, count))[:, None]

    def grow(vertices: Floats) -> Floats:
        hairs = []
        for ring, centre in zip(rings[:, LASH_LINE], shape.eye_centres, strict=True):
            a, b = vertices[..., ring[first], :], vertices[..., ring[first + 1], :]
            root, across = a + share * (b - a), 0.32 * shape.scale * unit(b - a)
            out = unit(root - centre)
            lift = out[..., ::-1] * [-1, 0, 1]
            tip = root + shape.scale * length * (out + 0.35 * lift)
            hairs.append(np.stack([root - across, root + across, tip], axis=-2))
        return np.concatenate(hairs, axis=-3).reshape(*vertices.shape[:-2], 6 * count, 3)

    vertices, small = grow(shape.vertices), 1e-3
    morphs = (grow(shape.vertices + small * skin_morphs.astype(float)) - vertices) / small
    faces = np.arange(len(vertices)).reshape(-1, 3)
    colours = np.tile(LASHES, (len(vertices), 1))
    return Part(
        "lashes",
        "features",
        body,
        vertices,
        faces,
        colours,
        morphs=morphs.astype(np.float32),
        roughness=1.0,
    )


def teeth(shape: HeadShape, body: int, *, upper: bool) -> Part:
    """One arch of teeth and gums behind the lips; the lower one carries the tongue."""
    widths = np.array(UPPER_TEETH if upper else LOWER_TEETH)
    front, edge, up = (-6.5, -1.8, 1) if upper else (-9.0, -1.2, -1)
    y = np.linspace(0, 30, 100)
    x = front - 0.026 * y**2 - 3e-5 * y**4
    arc = np.append(0, np.cumsum(np.hypot(np.diff(x), np.diff(y))))
    ball = _globe(np.linspace(1e-3, np.pi - 1e-3, 6), 8)[:, [1, 2, 0]]
    ball, faces = np.sign(ball) * np.abs(ball) ** 0.45, grid_faces(6, 8, wrap=True)
    meshes: list[Mesh] = []
    for width, middle in zip(widths, np.cumsum(widths) - widths / 2, strict=True):
        for sign in (1, -1):
            places = sign * middle + 0.52 * width * ball[:, 1]
            reach = np.abs(places)
            heading = np.interp(reach, arc, np.arctan(-np.gradient(x, y)))
            depth = (1.5 + middle / 14) * (ball[:, 0] - 1)
            points = np.stack(
                [
                    np.interp(reach, arc, x) + depth * np.cos(heading),
                    np.sign(places) * (np.interp(reach, arc, y) + depth * np.sin(heading)),
                    edge + middle / 25 + 5.8 * (up + ball[:, 2]),
                ],
                axis=1,
            )
            meshes.append((points, faces, ENAMEL * (0.9 + 0.1 * ball[:, :1])))
    ridge = np.stack([x[::9], y[::9], 0 * x[::9]], axis=1)
    ridge = np.vstack([ridge[:0:-1] * [1, -1, 1], ridge])
    profile = [(-7, 0, 7), (-0.3, 0, 9.6), (0, 0, 13), (-2, 0, 18)]
    gums = np.concatenate(
        [np.add(ridge, (back, 0, edge + up * rise)) for back, _, rise in profile[::up]]
    )
    meshes.append(
        (gums, grid_faces(4, len(ridge), wrap=False)[:, ::-1], np.tile(GUMS, (len(gums), 1)))
    )
    if not upper:
        tongue = _globe(np.linspace(1e-3, np.pi - 1e-3, 9), 14) * (24, 19, 6) + (-37, 0, -6.5)
        meshes.append((tongue, grid_faces(9, 14, wrap=True), np.tile(TONGUE, (len(tongue), 1))))
    points, triangles, colours = _join(meshes)
    colours = colours * (0.3 + 0.7 * ramp(points[:, :1], -42, -4)) * (1 if upper else 0.85)
    seam, corner = shape.landmarks["lip_seam"], shape.landmarks["mouth_corner_left"]
    stretch = np.array([shape.scale, np.sqrt(shape.scale * corner[1] / 26.8), shape.scale])
    name = "teeth_upper" if upper else "teeth_lower"
    return Part(
        name,
        "features",
        body,
        seam + points * stretch,
        triangles,
        colours,
        roughness=0.3,
        two_sided=False,
    )


def collar(shape: HeadShape, body: int) -> Part:
    """A plinth that hides the skin's edge."""
    ring = shape.vertices[head_model().neck_ring]
    centre = ring.mean(axis=0)
    floor = ring[:, 2].min() - 45 * shape.scale
    profile = (
        (0.88, 4, 0),
        (0.98, 9, 0),
        (1.06, 7, 0),
        (1.12, -2, 0),
        (1.5, 0, 0.5),
        (1.75, 0, 0.8),
        (1.8, 0, 1),
        (1e-3, 0, 1),
    )
    rows = []
    for flare, lift, drop in profile:
        row = centre + (ring - centre) * [flare**0.45 if flare > 1 else flare, flare, 1]
        row[:, 2] += lift * shape.scale + drop * (floor - row[:, 2])
        rows.append(row)
    vertices = np.concatenate(rows)
    faces = grid_faces(len(rows), len(ring), wrap=True)
    colours = np.tile(COLLAR, (len(vertices), 1))
    return Part("collar", "skin", body, vertices, faces, colours, roughness=0.9)


def _globe(polar: Floats, columns: int) -> Floats:
    """Rings of points on the unit sphere, at `polar` angles from +x."""
    tilt, around = np.meshgrid(polar, np.arange(columns) * 2 * np.pi / columns, indexing="ij")
    points = np.cos(tilt), np.sin(tilt) * np.cos(around), np.sin(tilt) * np.sin(around)
    return np.stack(points, axis=-1).reshape(-1, 3)


def _join(meshes: list[Mesh]) -> Mesh:
    points, faces, colours = zip(*meshes, strict=True)
    starts = np.cumsum([0, *map(len, points)])
    shifted = [triangles + start for triangles, start in zip(faces, starts, strict=False)]
    return np.concatenate(points), np.concatenate(shifted), np.concatenate(colours)

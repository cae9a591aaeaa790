"""The skin's colours: shading and lips on the vertices, brows in a texture."""

import numpy as np

from animaface.arrays import Floats
from animaface.face.meshes import ramp
from animaface.face.model import LIP_SEAM, head_model
from animaface.face.shape import Colours
from animaface.twin.parts import Picture

GAMMA = 2.2
MOUTH = np.array([0.42, 0.13, 0.14])
LASHES = np.array([0.1, 0.07, 0.06])
# The texture covers this patch of the mean head's front view, in millimetres, and is mirrored.
LEFT, RIGHT, TOP, BOTTOM = 80.0, 0.0, 40.0, 0.0
TEXELS_PER_MM = 6.4
HAIRS = 900


def skin_colours(colours: Colours) -> Floats:
    """sRGB (V, 3), with creases and the inside of the mouth in shadow."""
    model = head_model()
    skin, lips = np.array(colours.skin), np.array(colours.lips)
    painted = np.tile(skin, (len(model.vertices), 1))

    def tint(where: slice | np.ndarray, colour: Floats, amount: Floats) -> None:
        painted[where] += amount[..., None] * (colour - painted[where])

    folded = np.abs(model.vertices * [0, 1, 0]) + model.vertices * [1, 0, 1]
    for centre, radius, amount in (
        ((14, 44, -40), 34, 0.2),
        ((48, 0, -42), 20, 0.15),
        ((-90, 95, -25), 36, 0.3),
    ):
        distance = np.linalg.norm(folded - centre, axis=1)
        tint(slice(None), lips, amount * ramp(distance, radius, 0))
    rings = model.mouth_rings
    border = np.interp(np.arange(len(rings)), [1, 2, 3], [0.03, 0.6, 1])[:, None]
    tint(rings, lips, border * (1 - 0.8 * ramp(np.abs(model.vertices[rings, 1]), 20, 29)))
    painted[rings[LIP_SEAM]] = 0.8 * lips
    painted[model.mouth_inside] = MOUTH
    lids = np.array([0, 0.03, 0.1, 0.1, 0.08, 0.12, 0.35, 0.9, 0.8, 0.5, 0.5])[:, None]
    upper = ramp(model.vertices[model.eye_rings, 2], -5, 1)
    tint(model.eye_rings[:, 8:], lips, np.array(0.5))
    tint(model.eye_rings, LASHES, lids * (0.35 + 0.65 * upper))

    light = np.clip(0.12 + model.openness, 0, 1) ** 0.75
    lit_inside = 0.03 + 0.4 * ramp(model.vertices[model.mouth_inside, 0], -25, 30) ** 2
    light[rings[: LIP_SEAM + 1]] = np.maximum(light[rings[: LIP_SEAM + 1]], 0.6)
    light[model.eye_rings] = np.maximum(light[model.eye_rings], 0.62)
    light[model.mouth_inside] = lit_inside
    # Red light travels furthest under the skin, so shadows are warm.
    return painted * light[:, None] ** (np.array([0.85, 1.1, 1.15]) / GAMMA)


def brow_coordinates() -> Floats:
    """Texture coordinates (V, 2); all but the forehead falls on the texture's white border."""
    x, y, z = head_model().vertices.T
    y = np.abs(y) + 2 * np.maximum(-15 - x, 0)
    return np.clip(np.stack([(y - LEFT) / (RIGHT - LEFT), (z - TOP) / (BOTTOM - TOP)], 1), 0, 1)


def brow_texture(colours: Colours) -> Picture:
    """Brows drawn hair by hair on white, to multiply the skin's colour."""
    height, width = (round(span * TEXELS_PER_MM) for span in (TOP - BOTTOM, LEFT - RIGHT))
    random = np.random.default_rng(0)
    along, across = random.random(HAIRS), random.triangular(-1, 0, 1, HAIRS)
    knots = [0, 0.15, 0.4, 0.68, 0.85, 1]
    y = 11 + 47 * along
    z = np.interp(along, knots, [16.8, 18.8, 20.3, 20.5, 18.5, 14.5])
    z += across * np.interp(along, knots, [3.6, 4, 3.8, 3.3, 2.4, 1.2])
    slant = np.interp(along, knots, [1.3, 0.7, 0.3, 0.0, -0.4, -0.6]) - 0.3 * across
    slant += random.normal(0, 0.1, HAIRS)
    step = np.linspace(-0.4, 0.6, 40)[:, None]
    length = random.uniform(3, 5.5, HAIRS)
    column = (LEFT - y - step * length * np.cos(slant)) * TEXELS_PER_MM
    row = (TOP - z - step * length * np.sin(slant)) * TEXELS_PER_MM
    ink = np.broadcast_to(0.4 + 0.6 * ramp(along, 0, 0.2), row.shape)
    bins = np.arange(height + 1), np.arange(width + 1)
    density = np.histogram2d(row.ravel(), column.ravel(), bins, weights=ink.ravel())[0]
    for axis in (0, 1):
        density = (2 * density + np.roll(density, 1, axis) + np.roll(density, -1, axis)) / 4
    cover = 1 - np.exp(-0.5 * density)
    darkest = np.minimum(np.array(colours.brows) / np.maximum(colours.skin, 1e-3), 1)
    return np.round(255 * (1 + cover[..., None] * (darkest - 1))).astype(np.uint8)

"""Each part's number, engraved in seven-segment digits whose strokes and ribs can be printed."""

import numpy as np
from manifold3d import CrossSection, Manifold, OpType

from animaface.arrays import Floats
from animaface.design.solids import as_mesh
from animaface.kit.walls import THINNEST
from animaface.mechanism.spatial import basis, cross, length

DEPTH = 0.4
_PIXELS = (1.6, 1.1, 0.83)  # the sizes tried, in millimetres
_TRIES, _LEAST_AREA = 300, 100.0
# Three pixels by five, from the top left.
_DIGITS = (
    *("111101101101111", "010010010010010", "111001111100111", "111001111001111"),
    *("101101111001001", "111100111001111", "111100111101111", "111001001001001"),
    *("111101111101111", "111101111001111"),
)


def _pixels(text: str) -> Floats:
    """The centres (n, 2) of the dark pixels, about the text's middle, in pixels."""
    glyphs = [np.array(list(_DIGITS[int(digit)]), int).reshape(5, 3) for digit in text]
    spaced = [np.pad(glyph[:, glyph.any(0)], ((0, 0), (0, 1))) for glyph in glyphs]
    dark = np.argwhere(np.hstack(spaced)[::-1].T).astype(float)
    return dark - dark.max(0) / 2


def digits(number: int, pixel: float) -> Manifold:
    """A punch for `number`, 1 mm tall, standing centred on the origin."""
    square = CrossSection.square((pixel * 1.001,) * 2, center=True)
    dots = [square.translate(centre.tolist()) for centre in _pixels(str(number)) * pixel]
    return CrossSection.batch_boolean(dots, OpType.Add).extrude(1)


def _even(solid: Manifold, probes: Floats, out: Floats) -> bool:
    """Whether the surface is level under all `probes`, with a sound wall beneath the engraving."""
    reach = 1 + DEPTH + THINNEST + 0.1
    for start in probes + out:
        hits = solid.ray_cast(start.tolist(), (start - out * reach).tolist())
        if len(hits) != 1 or abs(hits[0].distance * reach - 1) > 0.2:
            return False
    return True


def _places(solid: Manifold, name: str) -> list[tuple[Floats, Floats]]:
    """Points and frames to try, mostly on large faces, each centred between the nearest edges."""
    vertices, faces = as_mesh(solid)
    corners, rng = vertices[faces].astype(float), np.random.default_rng(0)
    edges = np.roll(corners, -1, axis=1) - corners
    normals = cross(edges[:, 0], edges[:, 1])
    weights = length(normals) ** 1.5
    if name.startswith("skull"):  # on the inside
        weights *= (normals * (corners[:, 0] - vertices.mean(0))).sum(1) < 0
    if name.startswith(("eyeball", "teeth")):  # behind
        weights *= normals[:, 0] < -0.9 * length(normals)
    places = []
    for face in rng.choice(len(faces), _TRIES, p=weights / weights.sum()):
        point = rng.dirichlet([2] * 3) @ corners[face]
        axes = basis(edges[face][rng.integers(3)], normals[face])
        sunk, aside = point - axes[:, 2] * 0.3, axes[:, 1]
        hits = [solid.ray_cast(sunk.tolist(), (sunk + aside * s * 7).tolist()) for s in (1, -1)]
        ahead, behind = (7 * side[0].distance if side else 7 for side in hits)
        point = point + aside * (ahead - behind) / 2
        places += [(point, axes), (point, basis(aside, normals[face]))]
    return places


def engraved(solid: Manifold, name: str, number: int) -> Manifold | None:
    """`solid` with `number` on a level place, or None if it has none large enough."""
    if solid.surface_area() < _LEAST_AREA:
        return None
    dark, places = _pixels(str(number)), _places(solid, name)
    for pixel in _PIXELS:
        half = (dark.max(0) + 0.5) * pixel + THINNEST + 0.04
        lines = [np.linspace(-h, h, int(2 * h / 0.5) + 2) for h in half]
        grid = np.stack(np.meshgrid(*lines), -1).reshape(-1, 2)
        grid = grid[np.argsort(-abs(grid / half).sum(1))]  # the corners are likeliest to fail
        for point, axes in places:
            if _even(solid, point + grid @ axes[:, :2].T, axes[:, 2]):
                place = np.c_[axes, point - axes[:, 2] * DEPTH]
                return solid - digits(number, pixel).transform(place)
    return None

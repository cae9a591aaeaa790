"""Skin, lip, brow and eye colours from a picture."""

from dataclasses import replace

import numpy as np

from animaface.arrays import Floats
from animaface.face.shape import Colours
from animaface.twin.parts import Picture

# MediaPipe landmarks. Colours are sampled along the line between the two of each pair.
SKIN = ((50, 205), (280, 425), (101, 36), (330, 266), (117, 118), (346, 347), (9, 151), (197, 5))
LIPS = ((17, 14), (84, 87), (314, 317), (181, 178), (405, 402), (37, 82), (267, 312))
BROWS = ((107, 55), (66, 65), (105, 52), (63, 53), (336, 285), (296, 295), (334, 282), (293, 283))
IRISES = ((468, 469), (468, 471), (468, 472), (473, 474), (473, 476), (473, 477))
DARKEST_LIPS, LIGHTEST_BROWS = 0.55, 0.65
"""As shares of the skin's lightness."""


def read_colours(picture: Picture, landmarks: Floats) -> Colours:
    """The colours under `landmarks` (478, 2+). A grey picture gives a grey head."""

    def sample(pairs: tuple[tuple[int, int], ...], darkest: float, lightest: float) -> Floats:
        start, end = landmarks[np.array(pairs), :2].swapaxes(0, 1)
        places = start + np.linspace(0.35, 0.8, 12)[:, None, None] * (end - start)
        x, y = places.reshape(-1, 2).astype(int).clip(0, np.array(picture.shape[1::-1]) - 1).T
        pixels = picture[y, x][np.argsort(picture[y, x].sum(axis=1))] / 255
        return np.median(pixels[int(darkest * len(x)) : int(lightest * len(x))], axis=0)

    found = np.array(
        [
            sample(SKIN, 0.35, 0.95),
            sample(LIPS, 0.2, 0.9),
            sample(BROWS, 0, 0.4),
            sample(IRISES, 0.1, 0.8),
        ]
    )
    return Colours(*map(tuple, found.round(3).tolist()))


def legible(colours: Colours) -> Colours:
    """`colours` with brows that show, and lips that a moustache has not blackened."""
    skin, lips, brows = np.array([colours.skin, colours.lips, colours.brows])
    lips += max(DARKEST_LIPS - lips.sum() / max(skin.sum(), 1e-3), 0) * skin
    brows *= min(LIGHTEST_BROWS * skin.sum() / max(brows.sum(), 1e-3), 1)
    return replace(colours, lips=tuple(lips.clip(0, 1).tolist()), brows=tuple(brows.tolist()))

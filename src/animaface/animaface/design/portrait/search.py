"""Finding the faces in a picture, however small or tilted, and choosing one."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps

from animaface.arrays import Floats
from animaface.design.portrait.colours import read_colours
from animaface.errors import AnimafaceError
from animaface.face.tracker import TrackedFace, Tracker
from animaface.twin.parts import Picture

CROP = 512
MARGIN = 1.9
"""A crop's side over the face's."""
TILE, TILE_STEP, SMALLEST_TILE, MOST_TILES = 384, 2.5, 70, 1200
BYSTANDER = 0.3
"""A face smaller than this share of the largest is background."""
MAX_TURN = np.radians(42)
RIGHT_EYE, LEFT_EYE = 33, 263


class Sighting(NamedTuple):
    """A face, cut out upright."""

    centre: Floats
    """(2,) in the whole picture's pixels."""
    size: float
    crop: Picture
    face: TrackedFace
    """As tracked in `crop`."""
    mirrored: bool = False
    """Whether `crop` is of the picture's mirror image."""


def find_faces(picture: Image.Image, tracker: Tracker) -> list[Sighting]:
    """The faces from left to right. MediaPipe sees some hard ones only in a mirror."""
    found = _search(picture, tracker) or [
        each._replace(centre=each.centre * (-1, 1) + (picture.width, 0), mirrored=True)
        for each in _search(ImageOps.mirror(picture), tracker)
    ]
    largest = max((sighting.size for sighting in found), default=0)
    return sorted((s for s in found if s.size >= BYSTANDER * largest), key=lambda s: s.centre[0])


def _search(picture: Image.Image, tracker: Tracker) -> list[Sighting]:
    """MediaPipe misses small faces, so tiles are searched too."""
    found: list[Sighting] = []
    whole = float(max(picture.size))
    for face in _sweep(picture, whole, 0, tracker):
        _add(found, _look_closely(picture, face, tracker, trusted=True))
    # A scan may lie on its side or upside down, where MediaPipe can imagine an upright face.
    for turn in (1, 2, 3):
        for face in _sweep(picture, whole, turn, tracker):
            _add(found, _look_closely(picture, face, tracker, trusted=False))
    for side in _tile_sides(picture):
        last = bool(found)
        for face in _sweep(picture, side, 0, tracker):
            if _same_place(face.landmarks[:, :2].mean(axis=0), found) is None:
                _add(found, _look_closely(picture, face, tracker, trusted=False))
        if last:
            break
    return found


def choose_face(
    found: list[Sighting], number: int | None, name: str, size: tuple[int, int]
) -> Sighting:
    """Face `number`, counted from 1, or else the only one, in a picture of `size` pixels."""
    if not found:
        raise AnimafaceError(
            f"no face found in {name}; use a sharp picture from the front, not a profile"
        )
    if (len(found) > 1) if number is None else not 1 <= number <= len(found):
        places = "; ".join(
            "{} is {:.0%} across and {:.0%} down".format(n, *(sighting.centre / size))
            for n, sighting in enumerate(found, 1)
        )
        count = f"{len(found)} faces" if len(found) > 1 else "one face"
        raise AnimafaceError(f"{name} shows {count}; choose with --face N, where {places}")
    chosen = found[(number or 1) - 1]
    turn = np.abs(chosen.face.angles[:2]).max()
    if turn > MAX_TURN:
        raise AnimafaceError(
            f"the face in {name} is in profile, turned by {np.degrees(turn):.0f}° or more; "
            "use a picture from the front"
        )
    return chosen


def _look_closely(
    picture: Image.Image, face: TrackedFace, tracker: Tracker, *, trusted: bool
) -> Sighting | None:
    """Crop around `face` and track again, twice, which drops chance resemblances.

    Drawings are often lost in a close crop, so a `trusted` face keeps its last reading instead.
    """
    for _ in range(2):
        across = (face.landmarks[LEFT_EYE] - face.landmarks[RIGHT_EYE])[:2]
        cosine, sine = across / np.linalg.norm(across)
        axes = np.array([[cosine, sine, 0], [-sine, cosine, 0], [0, 0, 1]])
        upright = face.landmarks @ axes.T
        centre = (upright.min(axis=0) + upright.max(axis=0)) / 2 * [1, 1, 0] @ axes
        size = float(np.ptp(upright[:, :2], axis=0).max())
        axes *= MARGIN * size / CROP
        crop, middle = _cut(picture, centre[:2], axes[:2, :2]), np.array([CROP / 2, CROP / 2, 0])
        again = next(filter(is_central, tracker.find(crop)), None)
        if again is None:
            landmarks = (face.landmarks - centre) @ np.linalg.inv(axes) + middle
            return (
                Sighting(centre[:2], size, crop, face._replace(landmarks=landmarks))
                if trusted
                else None
            )
        face = again._replace(landmarks=centre + (again.landmarks - middle) @ axes)
        sighting = Sighting(centre[:2], size, crop, again)
    return sighting


def is_central(face: TrackedFace) -> bool:
    """Whether `face` is the one that a crop was cut around."""
    offset = np.abs(face.landmarks[:, :2].mean(axis=0) - CROP / 2).max()
    return bool(offset < CROP / 8 and face.size > CROP / 3)


def _same_place(centre: Floats, found: list[Sighting]) -> int | None:
    near = (n for n, s in enumerate(found) if np.linalg.norm(centre - s.centre) < s.size / 2)
    return next(near, None)


def _add(found: list[Sighting], sighting: Sighting | None) -> None:
    """Add a new face, or replace a reading whose features are much fainter."""
    if sighting is None:
        return
    rival = _same_place(sighting.centre, found)
    if rival is None:
        found.append(sighting)
    elif _contrast(sighting) > 2 * _contrast(found[rival]):
        found[rival] = sighting


def _contrast(sighting: Sighting) -> float:
    """How far the colours read for brows and irises are from the skin's."""
    colours = read_colours(sighting.crop, sighting.face.landmarks)
    return float(np.abs(np.subtract([colours.brows, colours.iris], colours.skin)).mean())


def _tile_sides(picture: Image.Image) -> Iterator[float]:
    side = max(picture.size) / TILE_STEP
    while side > SMALLEST_TILE and 4 * picture.width * picture.height < MOST_TILES * side**2:
        yield side
        side /= TILE_STEP


def _sweep(picture: Image.Image, side: float, turn: int, tracker: Tracker) -> Iterator[TrackedFace]:
    """The faces in half-overlapping tiles, with landmarks in the picture's pixels."""
    zoom = TILE / side
    small = picture.resize(
        [max(1, round(n * zoom)) for n in picture.size], Image.Resampling.BILINEAR, reducing_gap=2
    )
    lefts, tops = (
        np.linspace(
            min(0, (n - TILE) / 2), n - TILE, max(1, int(np.ceil(2 * n / TILE)) - 1)
        ).round()
        for n in small.size
    )
    for top in tops:
        for left in lefts:
            tile = np.rot90(np.asarray(small.crop((left, top, left + TILE, top + TILE))), turn)
            for face in tracker.find(tile):
                points = face.landmarks
                for _ in range(turn):
                    points = np.stack([TILE - points[:, 1], points[:, 0], points[:, 2]], axis=1)
                yield face._replace(landmarks=np.add(points, (left, top, 0)) / zoom)


def _cut(picture: Image.Image, centre: Floats, axes: Floats) -> Picture:
    """The crop whose pixel steps are the rows of `axes`."""
    step = float(np.linalg.norm(axes[0]))
    corner = np.floor(centre - 0.75 * CROP * step)
    around = picture.crop((*corner, *(corner + np.ceil(1.5 * CROP * step))))
    shrink = max(1, int(step))
    origin = (centre - corner - CROP / 2 * axes.sum(axis=0)) / shrink
    matrix = np.column_stack([axes.T / shrink, origin]).ravel().tolist()
    crop = around.reduce(shrink).transform(
        (CROP, CROP), Image.Transform.AFFINE, matrix, Image.Resampling.BICUBIC
    )
    return np.asarray(crop)

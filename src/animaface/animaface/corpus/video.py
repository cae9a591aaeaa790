"""Following one or two faces through a video, shot by shot."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from animaface.arrays import Floats
from animaface.corpus.pictures import Picture, read_pictures
from animaface.corpus.tracks import Track
from animaface.face.tracker import TrackedFace, Tracker
from animaface.talking.lips import measure_landmarks

_CUT_MEAN_CHANGE = 20.0
_SEARCH_EVERY_SECONDS = 0.5
_SMALLEST_FACE_PIXELS = 64
_SAME_LOOK = 0.8


def track_speaker(path: Path, person: str) -> list[list[Track]]:
    """A video known to be one shot of `person`."""
    seat = _Seat(person, np.s_[:, :])
    try:
        for time, picture in read_pictures(path):
            seat.follow(time, picture)
    finally:
        seat.close()
    return [[seat.track()]] if seat.times else []


def track_shots(path: Path, name: str) -> Iterator[list[Track]]:
    """The tracks of each shot, left to right. People are called `name`-1, `name`-2 and so on."""
    cast = _Cast(name)
    seats: list[_Seat] = []
    searched, last_thumbnail = -np.inf, None
    with Tracker(max_faces=2) as finder:
        try:
            for time, picture in read_pictures(path):
                stride = max(picture.shape[0] // 32, 1)
                thumbnail = picture[::stride, ::stride].astype(np.int16)
                cut = last_thumbnail is not None and _is_cut(last_thumbnail, thumbnail)
                last_thumbnail = thumbnail
                if cut or not all(seat.follow(time, picture) for seat in seats):
                    yield from _finish(seats)
                    searched = -np.inf
                if not seats and time - searched >= _SEARCH_EVERY_SECONDS:
                    searched = time
                    seats += cast.seat(picture, _search(finder, picture), time)
            yield from _finish(seats)
        finally:
            for seat in seats:
                seat.close()


class _Seat:
    """One face, followed by its own tracker within its own part of the picture."""

    def __init__(self, person: str, crop: tuple[slice, slice]) -> None:
        self._person, self._crop = person, crop
        self._tracker = Tracker(video=True)
        self._centre: Floats | None = None
        self._rows: list[Floats] = []
        self.times: list[float] = []

    def follow(self, time: float, picture: Picture) -> bool:
        """Track one more picture. False once the face has gone, or another has taken its place."""
        faces = self._tracker.find(picture[self._crop], time)
        if not faces:
            return bool(self.times) and time - self.times[-1] < _SEARCH_EVERY_SECONDS
        face, centre = faces[0], faces[0].landmarks[:, :2].mean(axis=0)
        if self._centre is not None and np.linalg.norm(centre - self._centre) > face.size / 2:
            return False
        self._centre = centre
        self.times.append(time)
        lips = measure_landmarks(face.landmarks)
        self._rows.append(np.concatenate([face.weights, face.angles, lips]))
        return True

    def track(self) -> Track:
        rows = np.array(self._rows, np.float32)
        return Track(self._person, np.array(self.times), rows[:, :-2], rows[:, -2:])

    def close(self) -> None:
        self._tracker.close()


class _Cast:
    """The people of one video, recognised from shot to shot by the colours of their heads."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._looks: list[Floats] = []

    def seat(self, picture: Picture, faces: list[TrackedFace], time: float) -> list[_Seat]:
        seats: list[_Seat] = []
        taken: list[int] = []
        centres = [face.landmarks[:, :2].mean(axis=0) for face in faces]
        apart = np.abs(centres[0] - centres[1]).max() if len(faces) == 2 else np.inf
        for face, centre in zip(faces, centres, strict=True):
            taken.append(self._recognise(picture[_square(centre, 0.6 * face.size)], taken))
            # The crop stops short of the neighbour, so that the two trackers cannot swap.
            reach = max(min(1.3 * face.size, 0.6 * apart), 0.6 * face.size)
            seats.append(_Seat(f"{self._name}-{taken[-1] + 1}", _square(centre, reach)))
            seats[-1].follow(time, picture)
        return seats

    def _recognise(self, head: Picture, taken: list[int]) -> int:
        counts = np.bincount((head // 43).reshape(-1, 3) @ [36, 6, 1], minlength=216)
        look = counts / counts.sum()
        likeness = np.array([np.minimum(look, other).sum() for other in self._looks])
        likeness[taken] = 0
        if likeness.max(initial=0) >= _SAME_LOOK:
            return int(likeness.argmax())
        self._looks.append(look)
        return len(self._looks) - 1


def _finish(seats: list[_Seat]) -> Iterator[list[Track]]:
    tracks = [seat.track() for seat in seats if seat.times]
    while seats:
        seats.pop().close()
    if tracks:
        yield tracks


def _is_cut(before: NDArray[np.int16], after: NDArray[np.int16]) -> bool:
    return before.shape != after.shape or np.abs(after - before).mean() > _CUT_MEAN_CHANGE


def _search(finder: Tracker, picture: Picture) -> list[TrackedFace]:
    """The two largest faces, left to right. MediaPipe misses small ones, so tiles are tried too."""
    height, width = picture.shape[:2]
    found = finder.find(picture)
    for side in (min(height, width), min(height, width) // 2):
        if len(found) >= 2:
            break
        for top in np.linspace(0, height - side, round(2 * height / side) - 1, dtype=int):
            for left in np.linspace(0, width - side, round(2 * width / side) - 1, dtype=int):
                for face in finder.find(picture[top : top + side, left : left + side]):
                    found.append(face._replace(landmarks=face.landmarks + np.array([left, top, 0])))
    faces: list[TrackedFace] = []
    for face in sorted(found, key=lambda face: -face.size):
        centre = face.landmarks[:, :2].mean(axis=0)
        offsets = [np.linalg.norm(other.landmarks[:, :2].mean(axis=0) - centre) for other in faces]
        if face.size >= _SMALLEST_FACE_PIXELS and min(offsets, default=np.inf) > 0.6 * face.size:
            faces.append(face)
    return sorted(faces[:2], key=lambda face: face.landmarks[:, 0].mean())


def _square(centre: Floats, reach: float) -> tuple[slice, slice]:
    left, top = np.maximum(centre - reach, 0).astype(int)
    right, bottom = (centre + reach).astype(int)
    return np.s_[top:bottom, left:right]

"""Videos to takes, through the live tracker. Each video is tracked once, and then cached."""

import hashlib
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from animaface.arrays import Floats
from animaface.corpus.recordings import VIDEO_SUFFIXES, find_recordings
from animaface.errors import AnimafaceError, unknown_name
from animaface.face.tracker_model import load_tracker_model
from animaface.forecast.history import History
from animaface.forecast.landmarks import FACE_SIZE, face_vector
from animaface.forecast.offline import sightings, voice_of
from animaface.forecast.study.windows import SPAN, Take
from animaface.paths import CACHE
from animaface.storage import load_arrays, save_arrays

_FORMAT = 1


def load_takes(sources: Iterable[Path]) -> list[Take]:
    """The takes under `sources`. Outside MEAD, GRID and CREMA-D, a folder names its person."""
    videos = [
        each for each in find_recordings(sources) if each.path.suffix.lower() in VIDEO_SUFFIXES
    ]
    load_tracker_model()
    takes = []
    for video in tqdm(videos, desc="tracking", unit="video", disable=None):
        try:
            arrays = _tracked(video.path)
        except (AnimafaceError, OSError) as error:
            tqdm.write(f"skipped {video.path}: {error}", file=sys.stderr)
            continue
        pieces = (np.split(arrays[name], arrays["starts"]) for name in ("faces", "voice"))
        person = video.person or video.path.parent.name
        takes += [
            Take(person, *piece) for piece in zip(*pieces, strict=True) if len(piece[0]) >= SPAN
        ]
    if not takes:
        raise AnimafaceError("no video there shows one face for 1.8 s on end; check the path")
    return takes


def hold_out(takes: Sequence[Take], people: Sequence[str]) -> tuple[list[Take], list[Take]]:
    """The takes of everyone else, and those of `people`."""
    known = sorted({take.person for take in takes})
    for person in people:
        if person not in known:
            raise unknown_name("person", person, known)
    if set(people) == set(known):
        raise AnimafaceError("nobody is left to train on; validate on fewer people")
    rest = [take for take in takes if take.person not in people]
    return rest, [take for take in takes if take.person in people]


def cache_path(video: Path) -> Path:
    """Where the track of this video's contents is kept."""
    digest = hashlib.sha256()
    with video.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return CACHE / f"takes-{_FORMAT}" / f"{digest.hexdigest()[:24]}.npz"


def _tracked(video: Path) -> dict[str, np.ndarray]:
    """Faces and voice for each frame with a face, and the rows at which the history starts anew."""
    if not (stored := cache_path(video)).exists():
        history, frames, starts = History(), [], []
        faces: list[Floats] = []
        for time, seen in sightings(video):
            if seen is None or time < 0:
                continue
            for frame, face in history.push(
                time, seen.identity, face_vector(seen.landmarks, seen.weights)
            ):
                if len(history) == 1:
                    starts.append(len(faces))
                frames.append(frame)
                faces.append(face)
        arrays = {
            "faces": np.reshape(faces, (-1, FACE_SIZE)),
            "voice": voice_of(video, max(frames, default=0) + 1)[frames],
            "starts": np.array(starts, int),
        }
        save_arrays(stored, arrays, version=_FORMAT)
    return load_arrays(stored, version=_FORMAT)

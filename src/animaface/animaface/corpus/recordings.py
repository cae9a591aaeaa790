"""Finding the recordings in users' folders, and whose they are where the layout says so."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from animaface.errors import AnimafaceError

VIDEO_SUFFIXES = {".mp4", ".mov", ".mkv", ".webm", ".avi", ".m4v", ".mpg", ".mpeg", ".flv", ".mts"}
SOUND_SUFFIXES = {".wav", ".flac", ".opus", ".ogg", ".mp3", ".m4a"}

_LONGEST_HEADER = 10_000
_CREMA_CLIP = re.compile(r"(\d{4})_[A-Z]{3}_[A-Z]{3}_[A-Z]{1,2}")
_GRID_CLIP = re.compile(r"[blps][bgrw][abiw][a-z][1-9z][anps]")
_GRID_FOLDER = re.compile(r"(?:grid_)?(s\d+)(?:[._].*)?")
_MEAD_PATH = re.compile(r"/([MW]\d{3})(?:-\d)?/(?:video/)?(\w+)/\w+/level_\d/\d+\.\w+$")
_LIVE_LINK_VARIANT = re.compile(r"_(cal|raw|neutral)$")
_LIVE_LINK_TAKE = re.compile(r"\d{8}_(.+)_\d+")


class Recording(NamedTuple):
    """A video, or a table of weights with its sound."""

    path: Path
    person: str | None = None
    """Set when the recording is known to show this one person, speaking."""
    sound: Path | None = None
    """A table's sound."""


def find_files(sources: Iterable[Path], suffixes: set[str]) -> list[Path]:
    """The files named, and those with one of `suffixes` at any depth of the folders named."""
    files = set()
    for source in sources:
        if not source.exists():
            raise AnimafaceError(f"nothing at {source}; check the path")
        if not source.is_dir():
            files.add(source.parent.resolve() / source.name)
            continue
        source = source.resolve()
        for path in source.rglob("*"):
            hidden = any(part.startswith(".") for part in path.relative_to(source).parts)
            if path.suffix.lower() in suffixes and path.is_file() and not hidden:
                files.add(path)
    return sorted(files)


def find_recordings(sources: Iterable[Path]) -> list[Recording]:
    """Every recording under `sources`. A video that is only a table's sound is not tracked."""
    files = find_files(sources, VIDEO_SUFFIXES | {".csv"})
    tables = [_table(path) for path in files if path.suffix.lower() == ".csv" and _is_take(path)]
    paired = {table.sound for table in tables if _names_weights(table.path)}
    videos = [
        _video(path) for path in files if path.suffix.lower() != ".csv" and path not in paired
    ]
    return [*tables, *(video for video in videos if video)]


def _is_take(table: Path) -> bool:
    """Live Link Face saves a take up to three times, beside its logs; the calibrated one wins."""
    if table.stem.endswith("_raw"):
        return not table.with_stem(table.stem.removesuffix("_raw") + "_cal").exists()
    return not table.stem.endswith(("_neutral", "frame_log"))


def _names_weights(table: Path) -> bool:
    """False of a transcript, say, which must not hide the video that it is named after."""
    with table.open("rb") as file:
        return b"jawopen" in file.read(_LONGEST_HEADER).replace(b"\0", b"").lower()


def _table(path: Path) -> Recording:
    stems = (path.stem, _LIVE_LINK_VARIANT.sub("", path.stem))
    suffixes = sorted(SOUND_SUFFIXES, reverse=True) + sorted(VIDEO_SUFFIXES)
    names = (stem + case for end in suffixes for case in (end, end.upper()) for stem in stems)
    sound = next((path.with_name(name) for name in names if path.with_name(name).is_file()), None)
    slate = _LIVE_LINK_TAKE.fullmatch(path.parent.name)
    return Recording(path, slate[1] if slate else path.parent.name, sound)


def _video(path: Path) -> Recording | None:
    if crema := _CREMA_CLIP.fullmatch(path.stem):
        return Recording(path, f"crema_{crema[1]}")
    if mead := _MEAD_PATH.search(path.as_posix()):
        # MEAD films each take from seven sides at once.
        return Recording(path, f"mead_{mead[1]}") if mead[2] == "front" else None
    if _GRID_CLIP.fullmatch(path.stem):
        for folder in path.parents:
            if grid := _GRID_FOLDER.fullmatch(folder.name):
                return Recording(path, f"grid_{grid[1]}")
    return Recording(path)

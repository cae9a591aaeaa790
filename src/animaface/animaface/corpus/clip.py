"""One training tuple, and the file that holds it."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from animaface.arrays import Bools, Floats
from animaface.errors import AnimafaceError
from animaface.storage import load_arrays, save_arrays

CLIP_FORMAT = 1
CLIPS_FOLDER = "clips"
_FULL_SCALE = 32767


@dataclass(frozen=True)
class Clip:
    """One person's face, with their own voice and their partner's."""

    source: str
    """The recording's name, without its folder or suffix."""
    person: str
    sound: Floats
    """(samples, 2) at 16 kHz: own voice, then the partner's, which is silent if there is none."""
    motion: Floats
    """(frames, 55) at 30 fps, in `arkit.CHANNELS` order."""
    lips: Floats
    """(frames, 2): gap and width in mm."""
    known: Bools
    """(55,): the channels that the recording gives; the others are zero."""
    offset: float = 0.0
    """Seconds by which the picture lagged the sound; already removed."""

    def save(self, path: Path) -> None:
        """Write an `.npz` with one array for each field."""
        headroom = max(1.0, float(np.abs(self.sound).max()))
        sound = np.round(self.sound * (_FULL_SCALE / headroom)).astype(np.int16)
        save_arrays(path, vars(self) | {"sound": sound}, version=CLIP_FORMAT)


def load_clip(path: Path) -> Clip:
    """The clip that `Clip.save` wrote."""
    stored = load_arrays(path, version=CLIP_FORMAT)
    try:
        return Clip(
            source=str(stored["source"]),
            person=str(stored["person"]),
            sound=stored["sound"].astype(np.float32) / _FULL_SCALE,
            motion=stored["motion"].astype(np.float32),
            lips=stored["lips"].astype(np.float32),
            known=stored["known"],
            offset=float(stored["offset"]),
        )
    except KeyError as error:
        raise AnimafaceError(f"{path} is no clip; move it out of the corpus") from error


def load_corpus(folder: Path) -> list[Clip]:
    """Every clip that `animaface corpus` wrote to `folder`."""
    paths = sorted((folder / CLIPS_FOLDER).glob("*/*.npz"))
    if not paths:
        raise AnimafaceError(f"{folder} holds no corpus; make one with `animaface corpus`")
    return [load_clip(path) for path in paths]

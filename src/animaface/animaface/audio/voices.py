"""A recording as the two voices of a conversation."""

import itertools
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from animaface.arrays import Floats
from animaface.audio.chunks import Chunk, frame_chunks
from animaface.audio.files import stream_sound
from animaface.errors import AnimafaceError
from animaface.rates import SAMPLE_RATE

SAME_SOUND = 1e-3


def stream_voices(path: Path) -> Iterator[Floats]:
    """Blocks (n, 2) of robot and partner: left and right, or one channel as the robot."""
    for block in stream_sound(path):
        if block.shape[1] > 2:
            raise AnimafaceError(
                f"{path} has {block.shape[1]} channels; save one (the robot) "
                "or two (the robot left, its partner right)"
            )
        voices = np.nan_to_num(block[:, [0, -1]], posinf=0, neginf=0)
        robot, partner = voices.T
        # Editors often save one voice into both channels.
        if np.abs(robot - partner).max() <= SAME_SOUND * np.abs(robot).max():
            partner[:] = 0
        yield voices


def check_voices(path: Path) -> None:
    """Raise if the start of the file cannot be read as voices."""
    next(stream_voices(path))


def file_chunks(path: Path, voice: int, *, repeat: bool) -> Iterator[Chunk]:
    """One voice of a file, then enough silence for the face to finish and come to rest."""
    silence = np.zeros((SAMPLE_RATE // 2, 2), np.float32)
    plays = itertools.count() if repeat else range(1)
    blocks = (block for _ in plays for block in itertools.chain(stream_voices(path), [silence]))
    return frame_chunks(block[:, voice] for block in blocks)

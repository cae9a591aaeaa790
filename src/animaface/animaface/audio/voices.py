"""A recording as the two voices of a conversation."""

import itertools
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from animaface.arrays import Floats
from animaface.audio.chunks import Chunk, frame_chunks
from animaface.audio.files import stream_sound
from animaface.errors import AnimafaceError
from animaface.rates import SAMPLE_RATE, first_sample_of

_WINDOW = SAMPLE_RATE
_SAME_SOUND = 1e-3
_SAME_WAVE = 0.8
_APART_SAMPLES = 12  # Microphones up to 25 cm apart


def stream_voices(path: Path) -> Iterator[Floats]:
    """Blocks (n, 2) of robot and partner: left and right, or one channel as the robot."""
    doubled, loudest = False, 0.0
    for voices in _windows(path):
        robot, partner = voices.T
        loudest = max(loudest, peak := np.abs(voices).max())
        pause = peak < loudest / 10 and partner.std() < 4 * robot.std()  # It shows nothing.
        if not pause and len(voices) > _WINDOW / 2:
            doubled = _is_one_voice(voices)
        if doubled or np.abs(robot - partner).max() <= _SAME_SOUND * peak:
            partner[:] = 0
        yield voices


def _windows(path: Path) -> Iterator[Floats]:
    blocks: list[Floats] = []
    samples = 0
    for block in stream_sound(path):
        if block.shape[1] > 2:
            raise AnimafaceError(
                f"{path} has {block.shape[1]} channels; save one (the robot) "
                "or two (the robot left, its partner right)"
            )
        blocks.append(block)
        if (samples := samples + len(block)) >= _WINDOW:
            yield _both(blocks)
            blocks, samples = [], 0
    if samples:
        yield _both(blocks)


def _both(blocks: list[Floats]) -> Floats:
    return np.nan_to_num(np.concatenate(blocks)[:, [0, -1]], posinf=0, neginf=0)


def _is_one_voice(voices: Floats) -> bool:
    """Editors and phones put one voice in both channels, about equally loud and nearly in step."""
    left, right = (voices - voices.mean(axis=0)).T.astype(float)
    powers = left @ left, right @ right
    if not 0 < max(powers) < 4 * min(powers):
        return False
    products = np.correlate(np.pad(left, _APART_SAMPLES), right)
    return bool(np.abs(products).max() > _SAME_WAVE * np.sqrt(powers[0] * powers[1]))


def check_voices(path: Path) -> None:
    """Raise if the start of the file cannot be read as voices."""
    next(stream_voices(path))


def file_chunks(path: Path, voice: int, first_frame: int = 0, *, repeat: bool) -> Iterator[Chunk]:
    """One voice of a file, then enough silence for the face to finish and come to rest."""
    silence = np.zeros((SAMPLE_RATE // 2, 2), np.float32)

    def blocks() -> Iterator[Floats]:
        skip = first_sample_of(first_frame)
        for _ in itertools.count() if repeat else range(1):
            length = 0
            for block in itertools.chain(stream_voices(path), [silence]):
                if skip < len(block):
                    yield block[skip:, voice]
                skip, length = max(skip - len(block), 0), length + len(block)
            skip %= length

    return frame_chunks(blocks(), first_frame)

"""Live sound moves through the graph in chunks that start at the face's frames."""

import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.rates import SAMPLE_RATE, first_sample_of

ROBOT, PARTNER = 0, 1


class Chunk(NamedTuple):
    """One frame's worth of sound at 16 kHz."""

    first_sample: int
    samples: Floats


def frame_chunks(blocks: Iterable[Floats], first_frame: int = 0) -> Iterator[Chunk]:
    """Regroup blocks of any size so that chunk k starts at frame k. A partial last one is cut."""
    frame, first = first_frame + 1, first_sample_of(first_frame)
    pending: Floats | None = None
    for block in blocks:
        pending = block if pending is None else np.concatenate([pending, block])
        while len(pending) >= (size := first_sample_of(frame) - first):
            yield Chunk(first, pending[:size])
            pending, frame, first = pending[size:], frame + 1, first + size


def in_real_time(chunks: Iterable[Chunk]) -> Iterator[tuple[float, Chunk]]:
    """Release each chunk when a microphone would, with the steady time of its first sample."""
    start = None
    for chunk in chunks:
        start = start or time.monotonic() - chunk.first_sample / SAMPLE_RATE
        began = start + chunk.first_sample / SAMPLE_RATE
        time.sleep(max(0, began + len(chunk.samples) / SAMPLE_RATE - time.monotonic()))
        yield began, chunk

"""Live sound moves through the graph in chunks that start at the face's frames."""

import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.rates import FRAME_RATE, SAMPLE_RATE

ROBOT, PARTNER = 0, 1


class Chunk(NamedTuple):
    """One frame's worth of sound at 16 kHz."""

    first_sample: int
    samples: Floats


def frame_chunks(blocks: Iterable[Floats]) -> Iterator[Chunk]:
    """Regroup blocks of any size so that chunk k starts at frame k. A partial last one is cut."""
    frame, first = 1, 0
    pending: Floats | None = None
    for block in blocks:
        pending = block if pending is None else np.concatenate([pending, block])
        while len(pending) >= (size := -(-frame * SAMPLE_RATE // FRAME_RATE) - first):
            yield Chunk(first, pending[:size])
            pending, frame, first = pending[size:], frame + 1, first + size


def in_real_time(chunks: Iterable[Chunk]) -> Iterator[tuple[float, Chunk]]:
    """Release each chunk when a microphone would, with the Unix time of its first sample."""
    start = None
    for chunk in chunks:
        start = start or time.monotonic()
        began = start + chunk.first_sample / SAMPLE_RATE
        time.sleep(max(0, began + len(chunk.samples) / SAMPLE_RATE - time.monotonic()))
        yield time.time() - (time.monotonic() - began), chunk

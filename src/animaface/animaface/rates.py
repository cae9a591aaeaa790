"""The two rates that every stage shares. Frame k of a stream shows the instant k / FRAME_RATE."""

from collections.abc import Sized

FRAME_RATE = 30
SAMPLE_RATE = 16_000


def frame_count(sound: Sized) -> int:
    """The number of frames whose instants fall within `sound`."""
    return -(-len(sound) * FRAME_RATE // SAMPLE_RATE)


def first_sample_of(frame: int) -> int:
    """The first sample at or after that frame's instant."""
    return -(-frame * SAMPLE_RATE // FRAME_RATE)


def frame_at(sample: int) -> int:
    """The frame nearest to that sample."""
    return round(sample * FRAME_RATE / SAMPLE_RATE)

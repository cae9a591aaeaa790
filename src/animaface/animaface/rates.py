"""The two rates that every stage shares. Frame k of a stream shows the instant k / FRAME_RATE."""

from collections.abc import Sized

FRAME_RATE = 30
SAMPLE_RATE = 16_000


def frame_count(sound: Sized) -> int:
    """The number of frames whose instants fall within `sound`."""
    return -(-len(sound) * FRAME_RATE // SAMPLE_RATE)

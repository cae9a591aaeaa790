"""Join the two voices by sample count, so that the order of arrival changes nothing."""

from typing import Generic, TypeVar

T = TypeVar("T")
MAX_WAITING = 60


class Pairing(Generic[T]):
    """Holds each voice's chunk until the other voice's chunk of the same samples arrives."""

    def __init__(self) -> None:
        self._waiting: tuple[dict[int, T], dict[int, T]] = ({}, {})

    def add(self, voice: int, first_sample: int, chunk: T) -> tuple[T, T] | None:
        """Take a chunk of voice 0 (robot) or 1 (partner); give both, in that order, if complete."""
        mine, theirs = self._waiting[voice], self._waiting[1 - voice]
        if first_sample in theirs:
            other = theirs.pop(first_sample)
            return (chunk, other) if voice == 0 else (other, chunk)
        mine[first_sample] = chunk
        if len(mine) > MAX_WAITING:
            del mine[next(iter(mine))]
        return None

"""What one file of a bag holds, whatever its format."""

from collections.abc import Collection, Iterator
from typing import NamedTuple, Protocol


class Topic(NamedTuple):
    """A topic's type, such as `std_msgs/msg/Bool`, and how many messages it has."""

    type: str
    messages: int
    definition: str  # As `.msg` or IDL text; empty in SQLite bags from before Iron


class Storage(Protocol):
    """One MCAP or SQLite file. Topics go by their full names."""

    topics: dict[str, Topic]
    metadata: dict[str, dict[str, str]]
    cut_short: bool

    def rows(self, topics: Collection[str]) -> Iterator[tuple[str, int, bytes]]:
        """Topic, log time in nanoseconds and data, in the order in which they were written."""

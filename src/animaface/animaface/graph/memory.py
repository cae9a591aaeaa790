"""The few numbers that a node leaves for its next life. They are kept in RAM, never on a disk."""

import mmap
import os

import numpy as np

VARIABLE = "ANIMAFACE_NODE_MEMORY"
_SIZE = 64 * 8
_WAS_READY, _FINISHED, _VALUES = 0, 1, 2


class NodeMemory:
    """Shared by a node and whatever started it. `values` (62,) begin as zeros."""

    def __init__(self, path: str | None = None) -> None:
        """Open the memory at `path`, or make one that lasts as long as this object."""
        descriptor = os.open(path, os.O_RDWR) if path else os.memfd_create("animaface")
        self._file = os.fdopen(descriptor, "r+b")
        self._file.truncate(_SIZE)
        self._cells = np.frombuffer(mmap.mmap(self._file.fileno(), _SIZE))
        self.path = f"/proc/{os.getpid()}/fd/{self._file.fileno()}"
        self.values = self._cells[_VALUES:]
        self.restarted = bool(self._cells[_WAS_READY])

    @property
    def finished(self) -> bool:
        """Whether the node has come to the end of its input, and with it the graph."""
        return bool(self._cells[_FINISHED])

    def note_ready(self) -> None:
        """From now on, later lives of the node are `restarted`."""
        self._cells[_WAS_READY] = True

    def note_finished(self) -> None:
        """The node's next exit is no fault."""
        self._cells[_FINISHED] = True

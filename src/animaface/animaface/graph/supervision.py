"""What follows when a node's process ends, under `ros2 launch` and `animaface run` alike."""

import signal
import sys
import time
from enum import Enum, auto

from animaface.graph.memory import VARIABLE, NodeMemory

STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
GRACE_SECONDS = 10
EXPLAINED = 1  # The exit status of a node that has said what the user must put right
CRASHED = 70
SHORT_LIFE_SECONDS = 10
MOST_SHORT_LIVES = 5


class Sequel(Enum):
    """What to do about an exit."""

    RESTART = auto()
    DO_WITHOUT = auto()
    FINISH = auto()
    FAIL = auto()  # The cause has been printed


class Supervised:
    """One node of a plan, through all its lives."""

    def __init__(self, name: str, program: str | None = None) -> None:
        """`program` is the executable of another package's node, which the graph can do without."""
        self.name, self.program = name, program
        self._memory = NodeMemory()
        self.environment = {VARIABLE: self._memory.path}
        self._born = time.monotonic()
        self._short_lives = 0

    def after_exit(self, status: int) -> Sequel:
        """Decide, and say so. A negative `status` is the signal that killed the process."""
        if status == EXPLAINED and not self.program:
            return Sequel.FAIL
        if self._memory.finished:
            return Sequel.FINISH
        lived, self._born = time.monotonic() - self._born, time.monotonic()
        self._short_lives = self._short_lives + 1 if lived < SHORT_LIFE_SECONDS else 0
        if self._short_lives <= MOST_SHORT_LIVES:
            sequel, words = Sequel.RESTART, "starting it again"
        elif self.program:
            sequel, words = Sequel.DO_WITHOUT, "it keeps dying, so the graph goes on without it"
        else:
            sequel, words = Sequel.FAIL, "it keeps dying, so the graph stops"
        print(f"animaface: {self.name} ended with status {status}; {words}", file=sys.stderr)
        return sequel

"""Commands on their way to a driver: checked, then held until they are due."""

import bisect
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError, unknown_name

OLDEST_SECONDS = 0.5
FURTHEST_SECONDS = 2.0
CAPACITY = 128


class Command(NamedTuple):
    """Targets for some actuators, to be written at `due` on the driver's clock."""

    due: float
    actuators: list[int]
    angles: Floats
    stamp: object


class Inbox:
    """A bounded queue in order of time. A command with any fault is refused whole."""

    def __init__(self, names: Sequence[str], lag: float) -> None:
        self._index = {name: number for number, name in enumerate(names)}
        self._lag = lag
        self._commands: list[Command] = []

    @property
    def next_due(self) -> float:
        """When the first command is due; infinite if there is none."""
        return self._commands[0].due if self._commands else math.inf

    def add(
        self, names: Sequence[str], angles: Sequence[float], lead: float, now: float, stamp: object
    ) -> None:
        """Queue `angles` (radians), to be seen `lead` seconds after `now`."""
        if not -OLDEST_SECONDS <= lead <= FURTHEST_SECONDS:
            raise AnimafaceError(
                f"a command is stamped {lead:+.1f} s from now; check the clocks and the CPU load"
            )
        values = np.array(angles, float)
        if not names or len(names) != len(values) or not np.isfinite(values).all():
            raise AnimafaceError("a command needs one finite position for each name")
        try:
            actuators = [self._index[name] for name in names]
        except KeyError as error:
            raise unknown_name("actuator", error.args[0][:80], self._index) from None
        command = Command(now + lead - self._lag, actuators, values, stamp)
        bisect.insort(self._commands, command, key=lambda each: each.due)
        if len(self._commands) > CAPACITY:
            self._commands.pop()
            raise AnimafaceError("commands come faster than they can be used; send 30 a second")

    def take_due(self, now: float) -> list[Command]:
        """Remove and return, oldest first, the commands to use now.

        One frame behind, they are played in turn and the ticks catch up. More are skipped over.
        """
        count = bisect.bisect_right(self._commands, now, key=lambda each: each.due)
        count = 1 if count == 2 else count
        due, self._commands = self._commands[:count], self._commands[count:]
        return due

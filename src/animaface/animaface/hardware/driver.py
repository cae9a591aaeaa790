"""What a driver does on each tick, for servos and steppers alike. It never sleeps or reads ROS."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, Protocol

import numpy as np

from animaface.arrays import Floats
from animaface.hardware.inbox import Command
from animaface.hardware.limiter import Envelope, MotionLimiter

Mode = Literal["starting", "following", "resting", "stopped", "fault"]

STALE_SECONDS = 0.5
RESTING_PACE = 0.2


class Outputs(Protocol):
    """A group of actuators behind one kind of device. Bus faults raise `OSError`."""

    envelope: Envelope

    def start(self, position: Floats) -> Iterator[Floats]:
        """Bring the devices up from any state, yielding the actuators' position once a tick."""

    def write(self, position: Floats) -> None:
        """Send one position (n,), in radians from rest."""

    def stop(self) -> None:
        """Enter the safe state. It may be called again and again."""


class Driver:
    """Follows commands within the limits, eases to rest without them, and outlasts bus faults."""

    def __init__(self, outputs: Outputs, position: Floats | None = None) -> None:
        """`position` (n,) is where an earlier driver left the actuators, if not at rest."""
        self.outputs = outputs
        self.names = [actuator.name for actuator in outputs.envelope.actuators]
        self.mode: Mode = "starting"
        self.fault = ""
        self.faults = 0
        self._limiter = MotionLimiter(outputs.envelope)
        if position is not None:
            self._limiter.halt_at(outputs.envelope.towards(position))
        self._target = np.zeros(len(self.names))
        self._commanded_at = -np.inf
        self._starting: Iterator[Floats] | None = outputs.start(self.position)

    @property
    def position(self) -> Floats:
        """The last position written (n,), in radians from rest."""
        return self._limiter.position

    def tick(
        self, now: float, commands: list[Command], *, stopped: bool, powered: bool = True
    ) -> None:
        """Write once. Calls must be at least `SHORTEST_TICK` apart.

        Without power it stays where it is, or the servos would jump when the power came back.
        """
        for command in commands:
            self._target[command.actuators] = command.angles
            self._commanded_at = now
        try:
            if powered and not stopped:
                self.mode = self._move(now)
            else:
                self.outputs.stop()
                self._start_again()
                self.mode = "stopped" if stopped else "starting"
        except OSError as error:
            self.mode, self.fault = "fault", error.strerror or str(error)
            self.faults += 1
            with suppress(OSError):  # Whatever still answers must not run on alone.
                self.outputs.stop()
            self._start_again()

    def forget_commands(self) -> None:
        """Ease to rest now, as after stale commands."""
        self._commanded_at = -np.inf

    def _start_again(self) -> None:
        self._limiter.halt_at(self.position)
        self._starting = self.outputs.start(self.position)

    def _move(self, now: float) -> Mode:
        if self._starting is not None:
            if (position := next(self._starting, None)) is not None:
                self._limiter.halt_at(position)
                return "starting"
            self._starting = None
        if now - self._commanded_at <= STALE_SECONDS:
            self.outputs.write(self._limiter.advance(self._target))
            return "following"
        self._target[:] = 0
        self.outputs.write(self._limiter.advance(self._target, RESTING_PACE))
        return "resting"

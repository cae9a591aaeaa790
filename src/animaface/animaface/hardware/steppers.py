"""The neck's steppers, one Tic each. They never go limp, since that would drop the head."""

import errno
from collections.abc import Callable, Iterable, Iterator, Sequence

import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.hardware.calibration import Calibration
from animaface.hardware.limiter import SHORTEST_TICK, narrowed_envelope
from animaface.hardware.ports import Ports, on_every
from animaface.hardware.tic import NORMAL_OPERATION, Flag, Tic
from animaface.rates import FRAME_RATE
from animaface.rig import Rig

HOMING_SPEED = 0.4  # rad/s
HOMING_SPARE_SECONDS = 2.0  # For backing off the switch
WAKING_SECONDS = 0.5
CHECK_EVERY_TICKS = 15


def hold(tics: Iterable[Tic]) -> None:
    """Decelerate to a halt, with the coils still powered."""
    on_every(tics, lambda tic: tic.set_target_velocity(0))


def wait_for(tics: Sequence[Tic], done: Callable[[Tic], bool], seconds: float) -> Iterator[None]:
    """Yield once a tick until every Tic is `done`. Past the deadline, halt them all and raise."""
    for _ in range(round(seconds * FRAME_RATE)):
        for tic in tics:
            tic.reset_command_timeout()
        if not (late := [tic for tic in tics if not done(tic)]):
            return
        yield
    hold(tics)
    late[0].check()
    raise TimeoutError(errno.ETIMEDOUT, f"Tic {late[0].serial} took over {seconds:.1f} s")


def wake(tics: Sequence[Tic]) -> Iterator[None]:
    """Power the motors, and yield until they can move."""
    for tic in tics:
        tic.wake()
    yield from wait_for(
        tics, lambda tic: tic.get_operation_state() == NORMAL_OPERATION, WAKING_SECONDS
    )


def home(tics: Sequence[Tic], forward: Sequence[bool], sweep: float) -> Iterator[None]:
    """Drive to the switches, for no longer than `sweep` radians take at `HOMING_SPEED`.

    All go together, so that the two chains of the neck tilt it no further than one alone would.
    """
    for tic, direction in zip(tics, forward, strict=True):
        tic.go_home(int(direction))
    unfinished = Flag.HOMING | Flag.POSITION_UNCERTAIN
    seconds = sweep / HOMING_SPEED + HOMING_SPARE_SECONDS
    try:
        yield from wait_for(tics, lambda tic: not tic.flags & unfinished, seconds)
    except TimeoutError as error:
        raise AnimafaceError(
            f"{error.strerror} to find its homing switch; check the switch and the Tic's settings"
        ) from error


class Steppers:
    """Angles to target positions. They home once, if the Tics do not know where they are."""

    def __init__(
        self, ports: Ports, rig: Rig, calibration: Calibration, *, homed: bool = False
    ) -> None:
        """`homed` says that an earlier driver has homed them in this conversation."""
        self._wiring = [calibration.steppers[stepper.name] for stepper in rig.steppers]
        self._tics = [Tic(ports, each.serial) for each in self._wiring]
        self._rest = np.array([each.rest_steps for each in self._wiring])
        self._per_radian = np.array([each.steps_per_radian for each in self._wiring])
        # Each motor may go anywhere on its own side of the switch.
        switch = -self._rest / self._per_radian
        ranges = [(angle, np.inf) if angle < 0 else (-np.inf, angle) for angle in switch]
        # The Tics are written one by one, so a bus fault can leave one a whole tick behind.
        slack = SHORTEST_TICK * np.array([stepper.max_speed for stepper in rig.steppers])
        self.envelope = narrowed_envelope(
            rig.steppers,
            rig.coupled_limits(rig.steppers),
            np.array(ranges),
            slack + 1 / np.abs(self._per_radian),
        )
        span = np.maximum(self.envelope.upper, switch) - np.minimum(self.envelope.lower, switch)
        self._sweep = float(span.max())
        self._homed = homed
        self._ticks = 0

    def start(self, position: Floats) -> Iterator[Floats]:
        for _ in self._come_to_rest():
            yield self.read()
        yield self.read()

    def read(self) -> Floats:
        """Where the Tics say that the motors are (n,), in radians from rest."""
        steps = [tic.get_current_position() for tic in self._tics]
        return (steps - self._rest) / self._per_radian

    def write(self, position: Floats) -> None:
        steps = self._rest + np.trunc(position * self._per_radian).astype(int)
        for tic, target in zip(self._tics, steps.tolist(), strict=True):
            tic.set_target_position(target)
        self._ticks += 1
        if self._ticks % CHECK_EVERY_TICKS == 0:
            for tic in self._tics:
                tic.check()

    def stop(self) -> None:
        hold(self._tics)

    def _come_to_rest(self) -> Iterator[None]:
        lost = [
            tic
            for tic, wiring in zip(self._tics, self._wiring, strict=True)
            if not tic.knows_position(wiring.microsteps)
        ]
        if lost and self._homed:
            # Homing swings the head widely, which nobody expects in mid-conversation.
            raise OSError(errno.EIO, f"Tic {lost[0].serial} lost its position; start again to home")
        self._configure(HOMING_SPEED)
        yield from wake(self._tics)
        if lost:
            yield from home(self._tics, (self._rest < 0).tolist(), self._sweep)
        self._homed = True
        rest = dict(zip(self._tics, self._rest.tolist(), strict=True))
        for tic, steps in rest.items():
            tic.set_target_position(steps)
        seconds = self._sweep / HOMING_SPEED + HOMING_SPARE_SECONDS
        yield from wait_for(
            self._tics, lambda tic: tic.get_current_position() == rest[tic], seconds
        )
        self._configure(np.inf)

    def _configure(self, speed: float) -> None:
        for tic, wiring, actuator in zip(
            self._tics, self._wiring, self.envelope.actuators, strict=True
        ):
            steps = abs(wiring.steps_per_radian)
            limit = min(speed, actuator.max_speed)
            tic.configure(wiring.microsteps, limit * steps, actuator.max_acceleration * steps)

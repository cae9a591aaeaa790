"""The twin as a subject: lagging servos with backlash and noise, and faults to rehearse with."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError, unknown_name
from animaface.hardware.servo_lag import trail
from animaface.mapping.training import servo_bounds
from animaface.rates import FRAME_RATE
from animaface.twin import Twin
from animaface.twin.canvas import Camera
from animaface.twin.parts import Picture
from animaface.twin.renderer import Renderer

BACKLASH, NOISE = np.radians(1.0), np.radians(0.3)
"""A hobby servo's total play, and the scatter of where it stops."""
SIZE = 288
FAULTS = {"dead": 1, "reversed": 1, "swapped": 2}


class LooseServos:
    """Where servos with play come to stand, given where they came from."""

    def __init__(self, count: int, seed: int = 0) -> None:
        self._angles, self._random = np.zeros(count), np.random.default_rng(seed)

    def settle(self, command: Floats) -> Floats:
        """The angles (n,) at the horns after `command`."""
        self._angles = self._angles.clip(command - BACKLASH / 2, command + BACKLASH / 2)
        return self._angles + self._random.normal(0, NOISE, len(command))


class SimulatedSubject:
    """`faults` read like `dead:jaw`, `reversed:lip_upper` or `swapped:lip_upper,lip_lower`."""

    def __init__(
        self, twin: Twin, faults: Sequence[str] = (), camera: Camera | None = None
    ) -> None:
        self._mechanism, self.bounds = twin.mechanism, servo_bounds(twin.head)
        self.description = " ".join(["twin", *faults])
        count = len(twin.mechanism.servos)
        self._wiring, self._alive = np.eye(count), np.ones(count)
        for fault in faults:
            self._break(fault)
        self._servos = LooseServos(count)
        scale = twin.shape.scale
        camera = camera or Camera((20 * scale, 0, -35 * scale), 300 * scale, 600 * scale)
        self._renderer = Renderer(twin, SIZE, SIZE, camera, smooth=False)

    def photograph(self, angles: Floats) -> Picture:
        """The twin, settled at `angles`."""
        middle = (self.bounds.lower + self.bounds.upper) / 2
        received = self._mechanism.limit(middle + self._wiring @ (angles - middle))
        reached = self._servos.settle(received) * self._alive
        return self._renderer.draw(np.append(reached, np.zeros(len(self._mechanism.steppers))))

    def film(
        self, motion: Callable[[float], Floats], seconds: float
    ) -> Iterator[tuple[float, Picture]]:
        """Each command is held for a frame, and the camera falls midway between commands."""
        position, half = motion(0), 0.5 / FRAME_RATE
        for time in np.arange(0, seconds, 2 * half):
            position = trail(position, motion(time), half)
            yield time + half, self.photograph(position)
            position = trail(position, motion(time), half)

    def close(self) -> None:
        """Free the renderer."""
        self._renderer.close()

    def _break(self, fault: str) -> None:
        kind, _, listed = fault.partition(":")
        names = [servo.name for servo in self._mechanism.servos]
        if FAULTS.get(kind) != len(set(listed.split(","))) or not listed:
            raise AnimafaceError(
                f"cannot read the fault '{fault}'; write dead:SERVO, reversed:SERVO or swapped:A,B"
            )
        for name in listed.split(","):
            if name not in names:
                raise unknown_name("servo", name, names)
        servos = [names.index(name) for name in listed.split(",")]
        if kind == "dead":
            self._alive[servos] = 0
        else:
            self._wiring[servos] = self._wiring[servos[::-1]] * (-1 if kind == "reversed" else 1)

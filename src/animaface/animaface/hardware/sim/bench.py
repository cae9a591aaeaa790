"""A whole simulated robot behind the same `Ports` as a real one."""

import errno
import threading
from collections.abc import Callable

import numpy as np

from animaface.arrays import Floats
from animaface.hardware.calibration import Calibration
from animaface.hardware.servo_lag import trail
from animaface.hardware.sim.pca9685 import SimulatedPca9685
from animaface.hardware.sim.tic import SimulatedTic
from animaface.rig import Rig


class Bench:
    """Boards, Tics and lagging motors, built as `wiring` says. The neck starts homed."""

    def __init__(
        self,
        rig: Rig,
        wiring: Calibration,
        clock: Callable[[], float],
        angles: Floats | None = None,
    ) -> None:
        """`angles` are where the servos and steppers stand, if not at rest."""
        angles = np.zeros(len(rig.names)) if angles is None else angles.copy()
        self._clock, self._now = clock, clock()
        self._lock = threading.Lock()
        self._servos = [wiring.servos[servo.name] for servo in rig.servos]
        self._steppers = [wiring.steppers[stepper.name] for stepper in rig.steppers]
        self._rest_us = np.array([each.rest_us for each in self._servos])
        self._us_per_radian = np.array([each.us_per_radian for each in self._servos])
        self._angles: Floats = angles[: len(self._servos)]
        self.boards = {each.address: SimulatedPca9685(each.oscillator_hz) for each in wiring.boards}
        self.controllers = {
            each.serial: SimulatedTic(
                each.rest_steps + angle * each.steps_per_radian, homed_in=each.microsteps
            )
            for each, angle in zip(self._steppers, angles[len(self._servos) :], strict=True)
        }
        self.powered = True
        self._has_relay = wiring.power_pin is not None

    def i2c(self, address: int, data: bytes, read: int = 0) -> bytes:
        if address not in self.boards:
            raise OSError(errno.EREMOTEIO, "Remote I/O error")
        with self._lock:
            self._advance()
            return self.boards[address].transfer(data, read)

    def usb(self, serial: str, kind: int, request: int, value: int, index: int, read: int) -> bytes:
        if serial not in self.controllers:
            raise OSError(errno.ENODEV, "No such device")
        with self._lock:
            self._advance()
            return self.controllers[serial].transfer(request, value, index, read)

    def tics(self) -> list[str]:
        return list(self.controllers)

    def power(self, on: bool) -> None:
        with self._lock:
            self._advance()
            self.powered = on or not self._has_relay

    def pulses_us(self) -> Floats:
        """The pulse (n,) that reaches each servo; 0 for none."""
        pulses = {address: board.pulses_us() for address, board in self.boards.items()}
        return np.array([pulses[each.board][each.channel] for each in self._servos])

    def angles(self) -> Floats:
        """Where the servos, then the steppers, are now, in radians from rest."""
        with self._lock:
            self._advance()
            neck = [
                (self.controllers[each.serial].shaft - each.rest_steps) / each.steps_per_radian
                for each in self._steppers
            ]
            return np.concatenate([self._angles, neck])

    def _advance(self) -> None:
        # Transactions come in bursts, and a motor goes nowhere within one.
        if (seconds := self._clock() - self._now) < 0.002:
            return
        self._now += seconds
        pulses = self.pulses_us() * self.powered
        target = np.where(pulses > 0, (pulses - self._rest_us) / self._us_per_radian, self._angles)
        self._angles = trail(self._angles, target, seconds)
        for tic in self.controllers.values():
            tic.advance(seconds)

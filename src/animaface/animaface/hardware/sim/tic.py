"""A Pololu Tic as its user's guide describes it: USB requests in, a planned motor position out."""

import errno
import math
import struct

COMMAND_TIMEOUT_SECONDS = 1.0
STEP_SECONDS = 0.004
ENERGIZED, POSITION_UNCERTAIN, HOMING = 0x01, 0x02, 0x10
DEENERGIZED, LOW_VOLTAGE, COMMAND_TIMEOUT, SAFE_START = 0x01, 0x04, 0x40, 0x80
SOFT_ERROR, NORMAL = 4, 10
GET_VARIABLE = 0xA1


class SimulatedTic:
    """Positions are microsteps. `shaft` is measured from the homing switch, whatever it counts."""

    def __init__(self, shaft: float, *, homed_in: int | None = None) -> None:
        """`homed_in` is the microstepping in which it was homed; None is fresh from power-up."""
        self.shaft = shaft
        self.switch_works = True
        self.velocity = 0.0
        self.errors = SAFE_START
        self._uncertain = homed_in is None
        self._zero = 0.0 if homed_in else shaft
        self.target: float | None = None
        self._homing = 0
        self._step_mode = (homed_in or 1).bit_length() - 1
        self._speed, self._acceleration = 200.0, 400.0
        self._idle_seconds = 0.0

    def brown_out(self) -> None:
        """Lose the motor supply for a moment, and with it the position."""
        self.velocity, self._uncertain = 0.0, True
        self.errors |= SAFE_START

    def transfer(self, request: int, value: int, index: int, read: int) -> bytes:
        """One vendor control transfer."""
        if request == GET_VARIABLE:
            return self._variables()[index : index + read]
        (number,) = struct.unpack("<i", struct.pack("<HH", value, index))
        self._command(request, number)
        self._idle_seconds = 0.0
        self.errors &= ~COMMAND_TIMEOUT
        return b""

    def advance(self, seconds: float) -> None:
        """Let time pass."""
        steps = math.ceil(seconds / STEP_SECONDS)
        for _ in range(steps):
            self._move(seconds / steps)

    def _command(self, request: int, number: int) -> None:
        match request:
            case 0xE0:
                self.target, self._homing = number, 0
            case 0xE3 if number == 0:
                self.target, self._homing = None, 0
            case 0x97 if not self.errors:
                self._homing, self._uncertain = (1 if number else -1), True
            case 0x85:
                self.errors &= ~DEENERGIZED
            case 0x83 if not self.errors & ~SAFE_START:
                self.errors = 0
            case 0x94:
                self._step_mode = number
            case 0xE6:
                self._speed = number / 10_000
            case 0xEA | 0xE9:
                self._acceleration = number / 100
            case 0x83 | 0x8C | 0x97 | 0xE5:
                pass
            case _:
                raise OSError(errno.EPIPE, f"the simulated Tic has no command {request:#x}")

    def _move(self, seconds: float) -> None:
        self._idle_seconds += seconds
        if self._idle_seconds > COMMAND_TIMEOUT_SECONDS:
            self.errors |= COMMAND_TIMEOUT | SAFE_START
        change = self._acceleration * seconds
        wanted = 0.0
        if self.errors:
            self.target, self._homing = None, 0
        elif self._homing:
            wanted = self._homing * self._speed
            if self.switch_works and self._homing * self.shaft >= 0:
                self.shaft = self.velocity = self._zero = wanted = 0.0
                self._homing, self._uncertain, self.target = 0, False, None
        elif self.target is not None:
            gap = self.target + self._zero - self.shaft
            braking = math.sqrt(2 * self._acceleration * abs(gap) + change**2) - change
            wanted = math.copysign(min(self._speed, braking), gap)
        self.velocity += max(-change, min(change, wanted - self.velocity))
        self.shaft += self.velocity * seconds

    def _variables(self) -> bytes:
        flags = ENERGIZED | POSITION_UNCERTAIN * self._uncertain | HOMING * bool(self._homing)
        block = bytearray(0x5A)
        struct.pack_into(
            "<BBH", block, 0, SOFT_ERROR if self.errors else NORMAL, flags, self.errors
        )
        struct.pack_into("<i", block, 0x22, round(self.shaft - self._zero))
        block[0x49] = self._step_mode
        return bytes(block)

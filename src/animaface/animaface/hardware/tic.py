"""One Pololu Tic stepper controller on USB, through ticlib."""

import errno
from enum import IntFlag
from functools import partial

from ticlib.ticlib import TicBase, TicUSB

from animaface.hardware.ports import Ports, retried

SPEED_UNIT = 10_000  # Per microstep a second
ACCELERATION_UNIT = 100  # Per microstep a second squared
NORMAL_OPERATION = 10


class Flag(IntFlag):
    """The Tic's "misc flags" variable."""

    ENERGIZED = 1
    POSITION_UNCERTAIN = 2
    FORWARD_LIMIT = 4
    REVERSE_LIMIT = 8
    HOMING = 16


class Error(IntFlag):
    """The Tic's "error status" variable."""

    DEENERGIZED = 1
    MOTOR_DRIVER = 2
    LOW_VOLTAGE = 4
    KILL_SWITCH = 8
    INPUT_INVALID = 16
    SERIAL = 32
    COMMAND_TIMEOUT = 64
    SAFE_START = 128
    ERR_LINE = 256


class Tic(TicUSB):
    """ticlib's USB protocol, sent through `Ports` in place of a device that it finds itself."""

    def __init__(self, ports: Ports, serial: str) -> None:
        self._ports, self.serial = ports, serial
        self.usb = self
        TicBase.__init__(self)

    def ctrl_transfer(self, kind: int, request: int, value: int, index: int, read: int) -> bytes:
        """The one method of a pyusb device that ticlib calls."""
        transfer = partial(self._ports.usb, self.serial, kind, request, value, index, read)
        reply = retried(f"Tic {self.serial}", transfer)
        if len(reply) != read:
            raise OSError(errno.EIO, f"Tic {self.serial} sent a short reply")
        return reply

    @property
    def flags(self) -> Flag:
        """Read the flags now."""
        return Flag(self.get_misc_flags()[0])

    def check(self, ignoring: int = 0) -> None:
        """Raise `OSError` naming any errors that keep the motor from moving."""
        if status := int.from_bytes(self.get_error_status(), "little") & ~int(ignoring):
            names = ", ".join(str(error.name).lower() for error in Error if status & error)
            raise OSError(errno.EIO, f"Tic {self.serial} reports {names}")

    def knows_position(self, microsteps: int) -> bool:
        """Whether it is homed, and counts in these microsteps."""
        return not self.flags & Flag.POSITION_UNCERTAIN and 2 ** self.get_step_mode() == microsteps

    def configure(self, microsteps: int, speed: float, acceleration: float) -> None:
        """Set the step mode and the planner's limits, in microsteps and seconds."""
        mode = microsteps.bit_length() - 1
        if self.get_step_mode() != mode:
            self.set_step_mode(mode)
        self.set_starting_speed(0)
        self.set_max_speed(int(speed * SPEED_UNIT))
        self.set_max_acceleration(int(acceleration * ACCELERATION_UNIT))
        self.set_max_deceleration(int(acceleration * ACCELERATION_UNIT))

    def wake(self) -> None:
        """Power the motor and let it move, with no old target to run to."""
        self.set_target_velocity(0)
        self.energize()
        self.exit_safe_start()

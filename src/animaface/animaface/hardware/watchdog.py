"""Switch the servos off when their driver dies or hangs. Its heartbeat is a file's time."""

import fcntl
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from animaface.errors import AnimafaceError
from animaface.hardware.calibration import Calibration
from animaface.hardware.latch import StopLatch
from animaface.hardware.ports import Ports
from animaface.hardware.servos import switch_all_off

WATCHDOG_SECONDS = 0.5
WATCH_EVERY_SECONDS = 0.02
LAST_WATCH_SECONDS = 4.0


def _heartbeat_path(folder: Path, calibration: Calibration) -> Path:
    return folder / f"servo-bus-{calibration.i2c_bus}"


class Heartbeat:
    """The servo driver's sign of life, and its sole claim on the bus."""

    def __init__(self, folder: Path, calibration: Calibration) -> None:
        self._file = _heartbeat_path(folder, calibration).open("a")
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise AnimafaceError("another program is driving these servos; stop it first") from None

    def beat(self) -> None:
        os.utime(self._file.fileno())

    def close(self) -> None:
        self._file.close()


class Permit:
    """The watchdog's word that it is there and that the power is on.

    It is a lock, so it ends with the watchdog's process, just as the power pin is let go.
    """

    def __init__(self, folder: Path, calibration: Calibration) -> None:
        self._file = _heartbeat_path(folder, calibration).with_suffix(".permit").open("a")

    def give(self, given: bool) -> None:
        """For the watchdog. It may raise `OSError` while a driver is looking."""
        fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB if given else fcntl.LOCK_UN)

    def is_given(self) -> bool:
        """For the drivers."""
        try:
            fcntl.flock(self._file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
        fcntl.flock(self._file, fcntl.LOCK_UN)
        return False


class Watchdog:
    """Cuts pulses and power unless the servo driver is alive and the stop is released.

    It belongs in a process of its own: a PCA9685 keeps pulsing after its driver is killed.
    """

    def __init__(self, ports: Ports, calibration: Calibration, folder: Path) -> None:
        self._ports, self._calibration = ports, calibration
        self.latch = StopLatch(folder)
        self._heartbeat = _heartbeat_path(folder, calibration)
        self._permit = Permit(folder, calibration)
        self._last_beat = self._read_beat()
        self._beat_seen_at = -float("inf")
        self._allowed: bool | None = None
        self.driver_alive = False
        self.fault = ""

    def run(self, leaving: Callable[[], bool], on_watch: Callable[[bool], None]) -> None:
        """Watch until `leaving` and the driver has parked or died, then cut everything.

        `on_watch` is told each time whether the stop is engaged.
        """
        deadline = float("inf")
        try:
            while (now := time.monotonic()) < deadline:
                self.watch(now)
                on_watch(self.latch.engaged)
                if leaving():
                    deadline = min(deadline, now + LAST_WATCH_SECONDS * self.driver_alive)
                time.sleep(WATCH_EVERY_SECONDS)
        finally:
            with suppress(OSError, AnimafaceError):  # The driver has reported a dead bus already.
                self._switch(False)

    def watch(self, now: float) -> None:
        """Look once; call it every `WATCH_EVERY_SECONDS`. A failed cut is tried again."""
        if (beat := self._read_beat()) != self._last_beat:
            self._last_beat, self._beat_seen_at = beat, now
        self.driver_alive = now - self._beat_seen_at < WATCHDOG_SECONDS
        allowed = self.driver_alive and not self.latch.engaged
        if allowed == self._allowed:
            return
        try:
            self._switch(allowed)
            self._allowed, self.fault = allowed, ""
        except (OSError, AnimafaceError) as error:
            self._allowed, self.fault = None, str(error)

    def _switch(self, allowed: bool) -> None:
        if allowed:
            self._ports.power(True)
            self._permit.give(True)
            return
        self._permit.give(False)
        try:
            self._ports.power(False)
        finally:
            switch_all_off(self._ports, self._calibration)

    def _read_beat(self) -> int:
        return self._heartbeat.stat().st_mtime_ns if self._heartbeat.exists() else 0

"""Runs a driver in real time: each command is written when due, and the head is parked at exit."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from animaface.errors import AnimafaceError
from animaface.hardware.driver import Driver
from animaface.hardware.inbox import Command, Inbox
from animaface.hardware.latch import StopLatch
from animaface.hardware.limiter import SHORTEST_TICK
from animaface.rates import FRAME_RATE

FRAME = 1 / FRAME_RATE
PARKING_SECONDS = 3.0
SETTLING_TICKS = 6


class ControlLoop:
    """Ticks on the commands' own times, and by itself when none come."""

    def __init__(
        self,
        driver: Driver,
        latch: StopLatch,
        lag: float,
        on_tick: Callable[[Command | None], None],
        powered: Callable[[], bool] = lambda: True,
    ) -> None:
        """Commands go out `lag` seconds early. `on_tick` gets the newest one of each tick."""
        self._driver, self._latch, self._on_tick = driver, latch, on_tick
        self._powered = powered
        self._inbox = Inbox(driver.names, lag)
        self._changed = threading.Condition()
        self._parking = self._closing = False
        self._last_tick = -float("inf")
        self.skipped = 0

    def submit(
        self, names: Sequence[str], angles: Sequence[float], lead: float = 0, stamp: object = None
    ) -> None:
        """Queue angles to be seen `lead` seconds from now. A bad command raises."""
        with self._changed:
            self._inbox.add(names, angles, lead, time.monotonic(), stamp)
            self._changed.notify()

    def close(self, *, park: bool = True) -> None:
        """Ask `run` to return, after easing to rest unless `park` is false."""
        self._parking, self._closing = park, True

    def run(self) -> None:
        """Drive until `close`. However it ends, the outputs are left in their safe state."""
        try:
            while not self._closing:
                self._tick(self._wait_for_commands())
            if self._parking:
                self._park()
        finally:
            with suppress(OSError, AnimafaceError):  # A dead bus must not hide why the loop ended.
                self._driver.outputs.stop()

    def _wait_for_commands(self) -> list[Command]:
        # In a stream, a tick of our own just before a late command would only delay it.
        patience = 1.5 * FRAME if self._driver.mode == "following" else FRAME
        with self._changed:
            while True:
                wanted = min(self._inbox.next_due, self._last_tick + patience)
                if self._inbox.next_due < self._last_tick + 2 * FRAME:
                    wanted = self._inbox.next_due
                now = time.monotonic()
                if (wait := max(wanted, self._last_tick + SHORTEST_TICK) - now) <= 0:
                    return self._inbox.take_due(now)
                self._changed.wait(wait)

    def _tick(self, commands: list[Command]) -> None:
        self._last_tick = time.monotonic()
        stopped, powered = self._latch.engaged, self._powered()
        self._driver.tick(self._last_tick, commands, stopped=stopped, powered=powered)
        self.skipped += len(commands[1:])
        self._on_tick(commands[-1] if commands else None)

    def _park(self) -> None:
        self._driver.forget_commands()
        deadline, settled = time.monotonic() + PARKING_SECONDS, 0
        while (
            self._driver.mode in ("following", "resting")
            and settled < SETTLING_TICKS
            and time.monotonic() < deadline
        ):
            time.sleep(FRAME)
            self._tick([])
            settled += abs(self._driver.position).max() < 1e-6

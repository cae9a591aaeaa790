"""Move the servos without ROS, under the same limits, stop and watchdog as in the graph."""

import multiprocessing
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path

import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.hardware.calibration import Calibration, load_calibration
from animaface.hardware.driver import Driver
from animaface.hardware.inbox import Command
from animaface.hardware.latch import StopLatch
from animaface.hardware.loop import FRAME, ControlLoop
from animaface.hardware.ports import Ports, RealPorts
from animaface.hardware.servos import Servos
from animaface.hardware.watchdog import Heartbeat, Watchdog
from animaface.paths import real_state_folder
from animaface.rig import Rig

ARRIVAL_SECONDS = 10.0


class DirectServos:
    """A control loop on a thread of its own."""

    def __init__(self, ports: Ports, rig: Rig, calibration: Calibration, folder: Path) -> None:
        self._heartbeat = Heartbeat(folder, calibration)
        self.driver = Driver(Servos(ports, rig, calibration, relax=0))
        self._loop = ControlLoop(self.driver, StopLatch(folder), 0.0, self._on_tick)
        self._held: tuple[list[float], float] = ([], 0.0)
        self._thread = threading.Thread(target=self._loop.run, daemon=True)
        self._thread.start()

    def hold(self, angles: Floats, seconds: float = 10.0) -> None:
        """Go to `angles` (n,), in radians from rest, and stay there for `seconds`."""
        if angles.shape != (len(self.driver.names),) or not np.isfinite(angles).all():
            raise AnimafaceError("a pose needs one finite angle for each servo")
        self._held = angles.tolist(), time.monotonic() + seconds

    def move(self, angles: Floats) -> Floats:
        """`hold`, then wait for the last pulse of the move. Returns the angles within limits."""
        self.hold(angles)
        goal = self.driver.outputs.envelope.towards(angles)
        deadline = time.monotonic() + ARRIVAL_SECONDS
        while self.driver.mode != "following" or abs(self.driver.position - goal).max() > 1e-4:
            if self.driver.mode == "stopped":
                raise AnimafaceError("the emergency stop is engaged; release it, and start again")
            if time.monotonic() > deadline:
                raise AnimafaceError(f"{self.driver.fault or 'no motion'}; run `animaface doctor`")
            time.sleep(FRAME / 4)
        return goal

    def close(self, *, park: bool = True) -> None:
        """Ease to rest unless `park` is false, then switch off."""
        self._loop.close(park=park)
        self._thread.join()
        self._heartbeat.close()

    def _on_tick(self, _: Command | None) -> None:
        if self.driver.mode != "fault":
            self._heartbeat.beat()
        angles, until = self._held
        if time.monotonic() < until:
            self._loop.submit(self.driver.names, angles)


@contextmanager
def real_watchdog(calibration: Calibration) -> Iterator[None]:
    """Keep a watchdog in another process, which outlasts this one just long enough to cut power."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_watch, args=[calibration, theirs])
    process.start()
    theirs.close()
    try:
        ours.recv()
        yield
    finally:
        ours.close()
        process.join()


@contextmanager
def real_servos(rig: Rig) -> Iterator[DirectServos]:
    """The servos of a built head that has a saved calibration."""
    calibration = load_calibration(rig, real=True)
    with real_watchdog(calibration):
        servos = DirectServos(RealPorts(calibration.i2c_bus), rig, calibration, real_state_folder())
        try:
            yield servos
        finally:
            servos.close()


def _watch(calibration: Calibration, parent: Connection) -> None:
    for stop_signal in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop_signal, signal.SIG_IGN)
    ports = RealPorts(calibration.i2c_bus, calibration.power_pin)
    watchdog = Watchdog(ports, calibration, real_state_folder())
    parent.send("watching")
    watchdog.run(parent.poll, lambda _: None)

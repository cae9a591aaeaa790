import errno

import numpy as np
import pytest

from animaface.hardware.calibration import nominal_calibration
from animaface.hardware.driver import Driver
from animaface.hardware.inbox import Command
from animaface.hardware.limiter import SHORTEST_TICK
from animaface.hardware.servos import Servos
from animaface.hardware.sim.bench import Bench
from animaface.hardware.steppers import Steppers
from animaface.rig import load_rig


class FlakyBench(Bench):
    """A bench on a made-up clock, whose transactions fail whenever `failing()` says so."""

    def __init__(self, rig, wiring):
        self.now = 0.0
        self.failing = lambda: False
        self.transactions = 0
        super().__init__(rig, wiring, lambda: self.now)

    def i2c(self, *arguments):
        self._maybe_fail()
        return super().i2c(*arguments)

    def usb(self, *arguments):
        self._maybe_fail()
        return super().usb(*arguments)

    def _maybe_fail(self):
        self.transactions += 1
        if self.failing():
            raise OSError(errno.EREMOTEIO, "Remote I/O error")


class Rigged:
    """One driver on a bench, ticked at the fastest rate that the loop allows."""

    def __init__(self, rig, kind, calibration=None, built_as=None):
        self.rig = rig
        self.calibration = calibration or nominal_calibration(rig)
        self.bench = FlakyBench(rig, built_as or self.calibration)
        self.kind = kind
        self.restart()

    def restart(self):
        arguments = self.bench, self.rig, self.calibration
        self.driver = Driver(
            Servos(*arguments, 2.0) if self.kind == "servos" else Steppers(*arguments)
        )

    def tick(self, commands=(), stopped=False):
        self.bench.now += SHORTEST_TICK
        self.driver.tick(self.bench.now, list(commands), stopped=stopped)

    def run(self, ticks, target=None, stopped=False):
        everyone = list(range(len(self.driver.names)))
        commands = [] if target is None else [Command(0, everyone, np.asarray(target), None)]
        for _ in range(ticks):
            self.tick(commands, stopped)

    def start(self):
        for _ in range(1000):
            self.tick()
            if self.driver.mode != "starting":
                return self
        raise AssertionError("the driver never started")


@pytest.fixture(scope="session")
def rig():
    return load_rig()


@pytest.fixture
def rigged(rig):
    return lambda kind, **wiring: Rigged(rig, kind, **wiring)

import os

import pytest
from msgspec.structs import replace

from animaface.errors import AnimafaceError
from animaface.hardware.calibration import PowerPin, nominal_calibration
from animaface.hardware.latch import StopLatch
from animaface.hardware.watchdog import Heartbeat, Watchdog


@pytest.fixture
def watched(rigged, rig, tmp_path):
    calibration = replace(nominal_calibration(rig), power_pin=PowerPin("/dev/gpiochip0", 17))
    servos = rigged("servos", calibration=calibration)
    watchdog = Watchdog(servos.bench, calibration, tmp_path)
    watchdog.watch(0.0)
    assert not servos.bench.powered
    heartbeat = Heartbeat(tmp_path, calibration)
    heartbeat.beat()
    watchdog.watch(0.1)
    servos.start()
    assert servos.bench.powered and servos.bench.pulses_us().all()
    yield servos, watchdog
    heartbeat.close()


def test_a_silent_driver_loses_pulses_and_power(watched):
    servos, watchdog = watched
    watchdog.watch(0.5)
    assert servos.bench.powered
    watchdog.watch(0.7)
    assert not servos.bench.powered and not servos.bench.pulses_us().any()


def test_the_stop_cuts_power_even_when_the_bus_is_dead_and_then_retries(watched, tmp_path):
    servos, watchdog = watched
    servos.bench.failing = lambda: True
    StopLatch(tmp_path).set(True)
    watchdog.watch(0.2)
    assert not servos.bench.powered and "0x40" in watchdog.fault
    servos.bench.failing = lambda: False
    watchdog.watch(0.22)
    assert not servos.bench.pulses_us().any() and not watchdog.fault


def test_the_stop_outlasts_a_restart(watched, tmp_path):
    servos, _ = watched
    StopLatch(tmp_path).set(True)
    restarted = Watchdog(servos.bench, servos.calibration, tmp_path)
    os.utime(next(tmp_path.glob("servo-bus-*")), (1, 1))
    restarted.watch(1.0)
    assert restarted.driver_alive and not servos.bench.powered


def test_two_programs_cannot_drive_one_bus(watched, tmp_path):
    with pytest.raises(AnimafaceError, match="another program"):
        Heartbeat(tmp_path, watched[0].calibration)

import errno
import os
from pathlib import Path

import pytest
from msgspec.structs import replace

from animaface.errors import AnimafaceError
from animaface.hardware.calibration import PowerPin, nominal_calibration
from animaface.hardware.driver import Driver
from animaface.hardware.latch import StopLatch
from animaface.hardware.watchdog import Heartbeat, Permit, Watchdog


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
    os.utime(next(tmp_path.glob("servo-bus-?")), (1, 1))
    restarted.watch(1.0)
    assert restarted.driver_alive and not servos.bench.powered


def test_two_programs_cannot_drive_one_bus(watched, tmp_path):
    with pytest.raises(AnimafaceError, match="another program"):
        Heartbeat(tmp_path, watched[0].calibration)


def test_the_permit_lasts_only_while_the_watchdog_lives_and_gives_power(rigged, tmp_path):
    servos = rigged("servos")
    permit, heartbeat = (kind(tmp_path, servos.calibration) for kind in (Permit, Heartbeat))
    watchdog = Watchdog(servos.bench, servos.calibration, tmp_path)
    for now, beats in enumerate([False, True, False, True], 1):
        if beats:
            os.utime(next(tmp_path.glob("servo-bus-?")), (now, now))
        watchdog.watch(now)
        assert permit.is_given() == beats
    del watchdog
    assert not permit.is_given()
    heartbeat.close()


def test_a_driver_waits_for_power_and_then_starts_where_the_last_one_was(rigged):
    servos = rigged("servos").start()
    servos.run(30, servos.driver.outputs.envelope.upper)
    pulses = servos.bench.pulses_us()
    servos.driver = Driver(servos.driver.outputs, servos.driver.position)
    for _ in range(30):
        servos.driver.tick(0, [], stopped=False, powered=False)
    assert servos.driver.mode == "starting" and not servos.bench.pulses_us().any()
    servos.run(1 + len(pulses))
    assert (servos.bench.pulses_us() == pulses).all()


def test_a_stop_that_the_disk_refuses_still_cuts_the_power(watched, monkeypatch):
    servos, watchdog = watched

    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "touch", refuse)
    with pytest.raises(OSError, match="No space"):
        watchdog.latch.set(True)
    watchdog.watch(0.2)
    assert not servos.bench.powered

import numpy as np
import pytest

from animaface.errors import AnimafaceError
from animaface.hardware.sim.tic import LOW_VOLTAGE, SimulatedTic

ONE_STEP = np.radians(0.25)


def neck_angles(neck):
    return neck.bench.angles()[len(neck.rig.servos) :]


def freshly_powered(rigged):
    neck = rigged("steppers")
    for serial, tic in neck.bench.controllers.items():
        neck.bench.controllers[serial] = SimulatedTic(tic.shaft + 37)
    return neck


def test_the_neck_homes_comes_to_rest_and_follows(rigged):
    neck = freshly_powered(rigged).start()
    np.testing.assert_allclose(neck_angles(neck), 0, atol=ONE_STEP)
    neck.run(60, [0.2, -0.1, 0.05])
    np.testing.assert_allclose(neck_angles(neck), [0.2, -0.1, 0.05], atol=ONE_STEP)


def test_a_dead_switch_ends_homing_at_the_deadline(rigged):
    neck = freshly_powered(rigged)
    serial, tic = list(neck.bench.controllers.items())[1]
    tic.switch_works = False
    with pytest.raises(AnimafaceError, match=f"Tic {serial} .* homing switch"):
        neck.start()
    neck.bench.now += 0.3
    neck.bench.angles()
    assert tic.velocity == 0


def test_the_stop_decelerates_and_holds(rigged):
    neck = rigged("steppers").start()
    neck.run(8, [0.7, 0, 0])
    yaw = neck.bench.controllers[neck.calibration.steppers["neck_yaw"].serial]
    speeds = []
    for _ in range(20):
        neck.run(1, [0.7, 0, 0], stopped=True)
        speeds.append(yaw.velocity)
    assert speeds[0] > speeds[1] > 0 == speeds[-1]
    assert 0.02 < neck_angles(neck)[0] < 0.7
    neck.run(150, [0.1, 0, 0])
    assert neck_angles(neck)[0] == pytest.approx(0.1, abs=ONE_STEP)


def test_a_lost_position_holds_the_neck_instead_of_homing_by_surprise(rigged):
    neck = rigged("steppers").start()
    neck.run(40, [0.2, 0, 0])
    next(iter(neck.bench.controllers.values())).brown_out()
    neck.run(100, [0.2, 0, 0])
    assert "lost its position" in neck.driver.fault
    assert neck_angles(neck)[0] == pytest.approx(0.2, abs=ONE_STEP)


def test_a_stall_past_the_tics_timeout_is_recovered_from(rigged):
    neck = rigged("steppers").start()
    neck.bench.now += 2
    neck.run(90, [0.2, 0, 0])
    assert neck.driver.faults == 1
    assert neck_angles(neck)[0] == pytest.approx(0.2, abs=ONE_STEP)


def test_a_missing_motor_supply_is_named(rigged):
    neck = rigged("steppers")
    next(iter(neck.bench.controllers.values())).errors |= LOW_VOLTAGE
    assert "low_voltage" in neck.start().driver.fault

"""A stand-in for the maker works through the guide, seeing only how the simulated build moves."""

import math
import time

import numpy as np
import pytest
from msgspec.structs import replace

from animaface.bring_up.guide import Guide, Step
from animaface.bring_up.session import imperfect_wiring
from animaface.errors import AnimafaceError
from animaface.hardware.calibration import Board, load_calibration
from animaface.hardware.sim.bench import Bench
from animaface.rig import load_rig

RIG = """format: 1
servos:
  jaw: {region: mouth, degrees: [0, 12], follows: {jawOpen: 30}}
"""


def open_guide(rig, wiring, folder):
    bench = Bench(rig, wiring, time.monotonic)
    return bench, Guide(bench, rig, i2c_bus=1, power_pin=None, results=folder, state_folder=folder)


@pytest.fixture
def jaw(tmp_path):
    (tmp_path / "rig.yaml").write_text(RIG)
    rig = load_rig(tmp_path)
    wiring = imperfect_wiring(rig, 0)
    built = replace(wiring.servos["jaw"], board=0x42, channel=5, direction=-1, rest_us=1440)
    wiring = replace(wiring, boards=(Board(0x42, 26.2e6),), servos={"jaw": built})
    bench, guide = open_guide(rig, wiring, tmp_path)
    yield rig, bench, guide
    guide.close()


def seen_degrees(bench):
    time.sleep(0.15)
    return math.degrees(bench.angles()[0])


def test_the_guide_finds_channel_direction_rest_limits_and_clock(jaw):
    rig, bench, guide = jaw
    assert guide.boards == [0x42] and not bench.pulses_us().any()
    guide.take(Step("start", "jaw", board=0x42, channel=5))
    guide.take(Step("jog", "jaw", degrees=seen_degrees(bench)))
    guide.take(Step("confirm", "jaw"))
    guide.take(Step("jog", "jaw", degrees=-3))
    assert seen_degrees(bench) > 2
    guide.take(Step("confirm", "jaw"))
    guide.take(Step("jog", "jaw", degrees=9))  # The maker stops short of the designed 12.
    guide.take(Step("confirm", "jaw"))
    guide.take(Step("jog", "jaw", degrees=-10))
    assert seen_degrees(bench) == pytest.approx(0, abs=0.6)
    guide.take(Step("confirm", "jaw"))
    assert not bench.pulses_us().any()
    with pytest.raises(AnimafaceError, match="bringup"):
        load_calibration(rig, real=True)

    _, resumed = open_guide(rig, imperfect_wiring(rig, 0), rig.folder)
    assert resumed.findings == guide.findings
    guide.take(Step("measure", board=0x42, hertz=26.2e6 / 4096 / 122))
    guide.take(Step("save"))
    found = load_calibration(rig, real=True)
    servo = found.servos["jaw"]
    assert found.boards[0].oscillator_hz == pytest.approx(26.2e6)
    assert (servo.board, servo.channel, servo.direction) == (0x42, 5, -1)
    assert servo.rest_us == pytest.approx(1440, abs=6)
    np.testing.assert_allclose(np.degrees(servo.angles), [0, 9], atol=0.6)


def test_nothing_is_saved_early_and_nothing_moves_while_stopped(jaw):
    _, bench, guide = jaw
    with pytest.raises(AnimafaceError, match="still to do: jaw"):
        guide.take(Step("save"))
    guide.latch.set(True)
    with pytest.raises(AnimafaceError, match="emergency stop"):
        guide.take(Step("start", "jaw", board=0x42, channel=5))
    assert not bench.pulses_us().any()


def test_the_necks_directions_and_rest_are_found(tmp_path):
    rig = load_rig()
    wiring = imperfect_wiring(rig, 0)
    for number, (name, stepper) in enumerate(wiring.steppers.items()):
        sign = -1 if number == 1 else 1
        wiring.steppers[name] = replace(stepper, direction=sign, rest_steps=sign * (30 + number))
    bench, guide = open_guide(rig, wiring, tmp_path)
    for name, stepper in wiring.steppers.items():
        guide.take(Step("start", name, serial=stepper.serial))
        guide.take(Step("jog", name, degrees=2 * stepper.direction))
        guide.take(Step("confirm", name))
    guide.take(Step("home"))
    for name in wiring.steppers:
        guide.take(Step("jog", name, degrees=-math.degrees(bench.angles()[rig.names.index(name)])))
    guide.take(Step("level"))
    assert guide.findings.steppers == wiring.steppers
    hints = guide.state()["hints"]
    assert hints["jaw"] == "the jaw opens" and hints["neck_yaw"] == "the head turns to its left"

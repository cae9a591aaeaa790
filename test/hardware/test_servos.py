import itertools

import numpy as np
import pytest
from msgspec.structs import replace

from animaface.errors import AnimafaceError
from animaface.hardware.calibration import Board, nominal_calibration
from animaface.hardware.inbox import Inbox
from animaface.hardware.limiter import SHORTEST_TICK

ONE_COUNT = np.radians(0.45)


def halfway(rig):
    return rig.head.mechanism.limit(np.array([servo.upper / 2 for servo in rig.servos]))


def test_outputs_start_off_then_come_on_one_at_a_time(rigged):
    servos = rigged("servos").start()
    servos.restart()  # The boards still pulse, as after a killed driver.
    powered = []
    while servos.driver.mode == "starting":
        servos.tick()
        powered.append(np.count_nonzero(servos.bench.pulses_us()))
    assert powered[:-1] == list(range(len(servos.rig.servos) + 1))


def test_a_frame_is_one_block_write_a_board_at_50_hz(rigged):
    servos = rigged("servos").start()
    before = servos.bench.transactions
    servos.tick()
    assert servos.bench.transactions - before == len(servos.calibration.boards)
    assert [board.registers[0xFE] for board in servos.bench.boards.values()] == [121, 121]


@pytest.mark.parametrize("oscillator_hz", [23e6, 25e6, 27e6])
def test_angles_are_true_for_any_oscillator_and_direction(rigged, rig, oscillator_hz):
    nominal = nominal_calibration(rig)
    mirrored = {
        name: replace(
            s,
            direction=-1,
            rest_us=3000 - s.rest_us,
            min_us=3000 - s.max_us,
            max_us=3000 - s.min_us,
        )
        for name, s in nominal.servos.items()
    }
    boards = tuple(Board(board.address, oscillator_hz) for board in nominal.boards)
    servos = rigged("servos", calibration=replace(nominal, boards=boards, servos=mirrored)).start()
    servos.run(40, 0.8 * halfway(rig))
    reached = servos.bench.angles()[: len(rig.servos)]
    np.testing.assert_allclose(reached, 0.8 * halfway(rig), atol=ONE_COUNT)


def test_a_units_own_limits_narrow_the_designs(rigged, rig):
    calibration = nominal_calibration(rig)
    jaw = calibration.servos["jaw"]
    calibration.servos["jaw"] = replace(jaw, max_us=jaw.rest_us + 50)
    servos = rigged("servos", calibration=calibration).start()
    servos.run(30, np.full(len(rig.servos), 9.0))
    assert 44 < servos.bench.pulses_us()[rig.names.index("jaw")] - jaw.rest_us <= 50


def test_stale_commands_ease_to_rest_and_then_the_servos_relax(rigged, rig):
    servos = rigged("servos").start()
    servos.run(30, halfway(rig))
    servos.run(18)
    assert servos.driver.mode == "resting"
    assert 0 < np.abs(servos.driver.position).max() < np.abs(halfway(rig)).max()
    servos.run(30)
    assert servos.bench.pulses_us().all()
    servos.run(70)
    assert not servos.bench.pulses_us().any()
    assert np.abs(servos.bench.angles()).max() < ONE_COUNT
    servos.run(1, halfway(rig))
    assert servos.bench.pulses_us().any()


def test_the_stop_cuts_pulses_in_one_tick_and_resumes_without_a_jump(rigged, rig):
    servos = rigged("servos").start()
    servos.run(30, halfway(rig))
    held = servos.bench.pulses_us()
    servos.run(1, halfway(rig), stopped=True)
    assert not servos.bench.pulses_us().any()
    servos.run(len(rig.servos) + 1, 0 * halfway(rig))
    np.testing.assert_array_equal(servos.bench.pulses_us(), held)


def test_one_bus_error_is_retried_and_a_lasting_one_is_reported_and_outlived(rigged, rig):
    servos = rigged("servos").start()
    servos.bench.failing = itertools.cycle([True, False]).__next__
    servos.run(20, halfway(rig))
    assert servos.driver.faults == 0
    servos.bench.failing = lambda: True
    servos.run(5, halfway(rig))
    assert servos.driver.mode == "fault"
    assert "0x40" in servos.driver.fault
    servos.bench.failing = lambda: False
    servos.run(25, halfway(rig))
    assert servos.driver.mode == "following"


def test_a_board_reset_by_a_brown_out_is_set_up_again(rigged, rig):
    servos = rigged("servos").start()
    servos.run(30, halfway(rig))
    held = servos.bench.pulses_us()
    servos.bench.boards[0x41].power_up()
    servos.run(45, halfway(rig))
    assert servos.driver.faults == 1
    np.testing.assert_array_equal(servos.bench.pulses_us(), held)


def bad_command(random, names):
    """Names, angles and lead, each sometimes wrong."""
    chosen = [names[i] for i in random.permutation(len(names))[: random.integers(len(names) + 1)]]
    angles = random.normal(size=len(chosen)) * 10.0 ** random.integers(-1, 4)
    lead = random.uniform(-0.1, 0.1)
    match random.integers(8):
        case 0:
            angles[:1] = random.choice([np.nan, np.inf, -np.inf, 1e308])
        case 1:
            chosen[:1] = ["elbow"]
        case 2:
            lead = random.choice([-1e9, -3, 5, 1e9, np.nan])
        case 3:
            angles = angles[1:]
    return chosen, angles.tolist(), lead


@pytest.mark.parametrize("kind", ["servos", "steppers"])
def test_no_byte_leaves_the_limits_over_100_000_bad_commands_and_bus_faults(rigged, rig, kind):
    random = np.random.default_rng(5)
    test = rigged(kind).start()
    group = getattr(rig, kind)
    wiring = [getattr(test.calibration, kind)[each.name] for each in group]
    inbox, written, shafts, refused = Inbox(test.driver.names, 0.05), [], [], 0

    def on_the_wire():
        """Decoded from the devices' own state; a servo without pulses stays where it was."""
        if kind == "steppers":
            targets = [test.bench.controllers[each.serial].target for each in wiring]
            return [
                np.nan if t is None else (t - w.rest_steps) / w.steps_per_radian
                for t, w in zip(targets, wiring, strict=True)
            ]
        pulses = test.bench.pulses_us()
        return [
            (p - w.rest_us) / w.us_per_radian if p else np.nan
            for p, w in zip(pulses, wiring, strict=True)
        ]

    sent = 0
    while sent < 100_000:
        for _ in range(random.choice([0, 1, 3, 400], p=[0.3, 0.4, 0.2, 0.1])):
            sent += 1
            try:
                inbox.add(*bad_command(random, test.driver.names), test.bench.now, None)
            except AnimafaceError:
                refused += 1
        failure_rate = 0.8 if random.random() < 0.01 else 0
        test.bench.failing = lambda rate=failure_rate: random.random() < rate
        test.tick(inbox.take_due(test.bench.now))
        written.append(on_the_wire())
        shafts.append(test.bench.angles()[len(rig.servos) :])

    written = np.array(written)
    lower, upper, speed = np.array([(a.lower, a.upper, a.max_speed) for a in group]).T
    matrix, bound = rig.coupled_limits(group)
    assert refused > 30_000 and test.driver.faults > 3
    assert np.all(np.nanmax(written, axis=0) - np.nanmin(written, axis=0) > 0.5 * (upper - lower))
    assert not np.any((written < lower - 1e-9) | (written > upper + 1e-9))
    whole = written[np.isfinite(written).all(axis=1)]
    assert np.all(whole @ matrix.T <= bound + 1e-9)
    # A servo goes at full speed to each pulse; a Tic paces itself, by the limits sent to it.
    paced = written if kind == "servos" else shafts
    assert not np.any(np.abs(np.diff(paced, axis=0)) > speed * SHORTEST_TICK + ONE_COUNT)

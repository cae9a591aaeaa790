"""Short forms of benchmarks/faults.py, which alone measures how long recovery takes."""

import math
import subprocess
from pathlib import Path

import pytest
from rosbags.highlevel import AnyReader

import faults

pytestmark = pytest.mark.usefixtures("ros")


def assert_recovered(outcome):
    assert all(map(math.isfinite, outcome.recovery.values())), outcome.recovery
    assert outcome.broken_limits == 0 and "Traceback" not in outcome.errors


def test_every_killed_node_is_restarted_and_motion_resumes_within_the_limits(tmp_path):
    outcome = faults.kills(tmp_path, pause=0.5, rounds=4)
    assert_recovered(outcome)
    assert outcome.status == 0 and outcome.errors.count("starting it again") == 13
    frames = outcome.session.rows("face")
    assert (frames["index"][1:] > frames["index"][:-1]).all()
    assert abs(frames["index"][-1] / 30 - (frames["stamp"][-1] - frames["stamp"][0])) < 1
    with AnyReader([tmp_path / "bag"]) as bag:  # Of two files, since the recorder died too
        assert sum(1 for _ in bag.messages()) >= bag.message_count > len(frames)


def test_clock_steps_a_slow_viewer_a_starved_cpu_and_a_full_disk_are_outlived(tmp_path):
    outcome = faults.host(tmp_path, pause=0.5, steps=(-3600,))
    assert_recovered(outcome)
    assert "starting it again" not in outcome.errors
    assert outcome.status == 1 and "recording stopped" in outcome.errors


def test_sound_devices_that_disappear_are_taken_up_again(tmp_path):
    outcome = faults.devices(tmp_path, "viewer:=off", pause=1.5)
    assert_recovered(outcome)
    assert "the microphone 'pulse' has gone" in outcome.errors
    assert "the speaker 'pulse' has gone" in outcome.errors


def test_two_machines_rest_through_a_partition_and_then_go_on(tmp_path):
    allowed = subprocess.run(["unshare", "--map-root-user", "--net", "true"]).returncode == 0
    if not (allowed and Path("/dev/net/tun").exists()):
        pytest.skip("this system allows no network namespace with a tunnel")
    outcome = faults.network(tmp_path, pause=0.5, cuts=(2,))
    assert_recovered(outcome)
    arrivals = outcome.session.rows("servos/state")["arrival"]
    assert (arrivals[1:] - arrivals[:-1]).max() > 1.9  # The link was the only way between them.

"""The real subject, on byte-level simulated boards and a camera that reports the servos' angles."""

import time
from contextlib import closing

import numpy as np
import pytest

from animaface.calibration.robot import LiveCamera, RobotSubject
from animaface.errors import AnimafaceError
from animaface.hardware.calibration import nominal_calibration
from animaface.hardware.direct import DirectServos
from animaface.hardware.sim.bench import Bench
from animaface.rig import load_rig

RIG = "{format: 1, servos: {jaw: {region: mouth, degrees: [0, 40], follows: {jawOpen: 40}}}}"
DELAY = 0.03


def shots(bench):
    while True:
        angles = bench.angles()
        time.sleep(DELAY)
        yield time.monotonic(), angles


def test_pictures_wait_for_the_servos_and_a_film_follows_the_motion(tmp_path):
    (tmp_path / "rig.yaml").write_text(RIG)
    rig = load_rig(tmp_path)
    wiring = nominal_calibration(rig)
    bench = Bench(rig, wiring, time.monotonic)
    with (
        closing(DirectServos(bench, rig, wiring, tmp_path)) as servos,
        closing(LiveCamera(shots(bench), DELAY)) as camera,
    ):
        subject = RobotSubject(servos, camera, "", settle=0.2)
        for angle in (0.6, 0.1):
            assert subject.photograph(np.array([angle])) == pytest.approx([angle], abs=0.01)
        times, seen = zip(*subject.film(lambda now: np.array([0.1 + 0.3 * now]), 1.5), strict=True)
    assert np.all(np.diff(times) > 0)
    assert np.polyfit(times, np.ravel(seen), 1)[0] == pytest.approx(0.3, abs=0.06)


def test_a_failing_camera_is_reported():
    def unplugged():
        yield time.monotonic(), np.zeros(1)
        raise AnimafaceError("unplugged")

    with pytest.raises(AnimafaceError, match="unplugged"):
        LiveCamera(unplugged(), 0).after(time.monotonic() + 1)

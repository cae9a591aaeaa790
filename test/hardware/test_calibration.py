from dataclasses import replace

import pytest

from animaface.doctor import examine_wiring
from animaface.errors import AnimafaceError
from animaface.hardware.calibration import load_calibration, nominal_calibration


@pytest.fixture
def unit(rig, tmp_path):
    unit = replace(rig, folder=tmp_path)
    nominal_calibration(unit).save(tmp_path)
    return unit


def test_real_hardware_is_refused_without_a_saved_calibration(rig):
    with pytest.raises(AnimafaceError, match="animaface bringup"):
        load_calibration(rig, real=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_calibration_reads_back_however_an_editor_saved_it(unit, encoding):
    path = unit.folder / "calibration.yaml"
    path.write_text(path.read_text().replace("\n", "\r\n"), encoding=encoding)
    assert load_calibration(unit, real=True) == nominal_calibration(unit)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("channel: 1,", "channel: 0,", "share a channel"),
        ("channel: 1,", "channel: 16,", "channel"),
        ("  jaw:", "  chin:", "disagree on chin, jaw"),
        ("lag_s", "lag", "did you mean 'lag_s'"),
        ("lag_s: 0.05", "lag_s: .nan", "lag_s"),
        ("lag_s: 0.05", "lag_s: 0.05\nlag_s: 0.1", "twice"),
        ("direction: 1", "direction: 2", "direction"),
        ("format: 1", "format: 2", "format 2"),
    ],
)
def test_a_wrong_edit_is_named(unit, old, new, message):
    path = unit.folder / "calibration.yaml"
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(AnimafaceError, match=message):
        load_calibration(unit, real=True)


def test_the_doctor_names_a_missing_board_and_tic_and_moves_nothing(rigged):
    test = rigged("servos")
    assert all(finding.passed for finding in examine_wiring(test.bench, test.calibration))
    assert not test.bench.pulses_us().any()
    del test.bench.boards[0x41], test.bench.controllers["00000002"]
    failed = {
        f.subject: f.detail for f in examine_wiring(test.bench, test.calibration) if not f.passed
    }
    assert failed.keys() == {"servo boards", "neck_left"}
    assert "no PCA9685 at 0x41 (found: 0x40)" in failed["servo boards"]

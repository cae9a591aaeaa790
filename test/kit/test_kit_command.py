"""What `animaface kit` refuses, and the heads of earlier releases."""

import shutil

import numpy as np
import pytest
import yaml

from animaface.cli.main import main
from animaface.design.anatomy import Anatomy
from animaface.design.parts.screws import Screw
from animaface.design.restore import restored_layout
from animaface.design.settings import settings, using
from animaface.errors import AnimafaceError
from animaface.face.shape import load_shape, mean_head
from animaface.head import load_head
from animaface.mechanism.spatial import Z
from animaface.paths import STOCK_HEAD


@pytest.fixture
def head(tmp_path):
    return shutil.copytree(STOCK_HEAD, tmp_path / "head")


@pytest.fixture
def refusal(head, capsys):
    def run(*options):
        before = set(head.parent.iterdir())
        assert main(["kit", str(head), "-o", str(head.parent / "kit"), *options]) == 1
        assert set(head.parent.iterdir()) == before
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run


def edit(head, change):
    stored = yaml.safe_load((head / "head.yaml").read_text())
    change(stored)
    (head / "head.yaml").write_text(yaml.safe_dump(stored))


def test_a_failed_design(head, refusal):
    (head / "head.yaml").unlink()
    assert "a design that failed" in refusal()


@pytest.mark.parametrize(
    "change",
    [
        lambda stored: stored["mechanism"]["servos"][-1].update(upper=2.0),
        lambda stored: stored.update(eye_distance=70),
    ],
)
def test_an_edited_head(head, refusal, change):
    edit(head, change)
    assert "edited after" in refusal()


def test_an_edited_solid(head, refusal):
    stored = dict(np.load(head / "solids.npz"))
    stored["vertices"][0] += 1
    np.savez(head / "solids.npz", **stored)
    assert "edited after" in refusal()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--servo", "mg90"], "did you mean 'mg90s'"),
        (["--clearance", "0.5"], "0.1 to 0.2"),
        (["--clearance", "nan"], "0.1 to 0.2"),
        (["--bed", "0"], "out of range"),
    ],
)
def test_a_bad_option(refusal, options, cause):
    assert cause in refusal(*options)


def test_a_folder_that_is_no_kit(head, refusal):
    (head.parent / "kit").mkdir()
    (head.parent / "kit" / "notes.txt").write_text("mine")
    assert "is not a kit" in refusal()
    assert (head.parent / "kit" / "notes.txt").read_text() == "mine"


def test_a_head_of_the_first_release_is_accepted_unless_its_skin_changed(head):
    edit(head, lambda stored: [stored.pop(key) for key in ("servo", "meshes")])
    first = load_head(head)
    first.check_unedited()
    assert first.servo == "sg90"
    layout = restored_layout(first.mechanism, Anatomy(load_shape(head)))
    assert layout["corner"].shares.min() == 1
    with pytest.raises(AnimafaceError, match="not what this mechanism was designed for"):
        restored_layout(first.mechanism, Anatomy(mean_head(66)))


def test_a_first_heads_neck_is_slowed_unless_its_owner_chose(head):
    def as_released(stored):
        del stored["meshes"]
        for motor, rate in zip(stored["mechanism"]["steppers"], (26.18, 26.18, 5.0), strict=True):
            motor["max_acceleration"] = rate

    edit(head, as_released)
    today = load_head().mechanism.steppers[0].max_acceleration
    rates = [motor.max_acceleration for motor in load_head(head).mechanism.steppers]
    assert rates == [today, today, 5.0]


def test_the_settings_reach_the_parts_and_are_restored():
    with using("MG90S", 0.2):
        assert settings().servo.body[2] == 28.5
        assert Screw(0 * Z, Z, 8, 3).holes()[1].flat == 1.2
    assert settings().servo.body[2] == 26.4

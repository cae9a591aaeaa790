import json
import shutil
import time
from dataclasses import replace

import numpy as np
import pytest

from animaface.cli.main import main
from animaface.design import pipeline
from animaface.design.algorithm import assemble, design_mechanism, smallest_size
from animaface.design.anatomy import Anatomy
from animaface.design.outcome import Fault
from animaface.design.portrait import Fit
from animaface.design.refinement import Refinement
from animaface.errors import AnimafaceError
from animaface.face import arkit
from animaface.face.shape import mean_head
from animaface.head import load_head
from animaface.mapping import load_mapping
from animaface.paths import STOCK_HEAD


def write(shape, out, overwrite=False, progress=lambda *_: None):
    fit = Fit(shape, np.zeros((8, 8, 3), np.uint8))
    return pipeline.write_head(
        fit, out, overwrite=overwrite, progress=progress, began=time.monotonic()
    )


@pytest.fixture(scope="module")
def crammed():
    """The template forced into a head far too small for it."""
    return assemble(Refinement(Anatomy(mean_head(44))))


@pytest.fixture
def failing(monkeypatch, crammed):
    monkeypatch.setattr(pipeline, "design_mechanism", lambda *_: crammed)
    monkeypatch.setattr(pipeline, "smallest_size", lambda *_: 54.0)


def test_a_small_awkward_head_is_designed_and_moves(tmp_path):
    shares, out = [], tmp_path / "head"
    shape = mean_head(59, pointed_chin=0.7, flat_skull=0.6)
    report = write(shape, out, progress=lambda _, share: shares.append(share))
    assert report.success
    assert any(step.actions for step in report.history)
    assert shares[-1] == 1
    stored = json.loads((out / "report.json").read_text())
    assert stored["travel_mm"]["jaw"] >= 25 * 59 / 68
    head = load_head(out)
    opened = load_mapping(head)(np.eye(52)[arkit.index("jawOpen")])
    assert head.mechanism.forward(head.mechanism.limit(opened)).jaw > 0.1


def test_a_portrait_becomes_a_head_beside_a_bad_input(tmp_path, corpora, capsys):
    portrait, missing = corpora / "portraits" / "grace_hopper.jpg", tmp_path / "missing.jpg"
    assert main(["design", str(missing), str(portrait), "-o", str(tmp_path / "heads")]) == 1
    assert "missing.jpg is not a file" in capsys.readouterr().err
    assert [path.name for path in (tmp_path / "heads").iterdir()] == ["grace_hopper"]
    assert len(load_head(tmp_path / "heads" / "grace_hopper").mechanism.servos) == 19


def test_a_failed_design_names_the_parts_and_is_no_head(tmp_path, failing):
    report = write(mean_head(44), tmp_path / "head")
    assert not report.success
    assert report.faults[0].overlap_mm3 > 10
    assert report.faults[0].parts[0] in report.message
    assert "54 mm" in report.message
    with pytest.raises(AnimafaceError, match="failed"):
        load_head(tmp_path / "head")
    pipeline.check_output(tmp_path / "head", overwrite=False)


def test_a_failed_design_never_replaces_a_head(tmp_path, failing):
    shutil.copytree(STOCK_HEAD, tmp_path / "head")
    assert "unchanged" in write(mean_head(44), tmp_path / "head", overwrite=True).message
    assert load_head(tmp_path / "head").eye_distance == 68


@pytest.mark.parametrize(("least", "found"), [(53, (53, 54)), (67, (67, 68)), (500, (None,))])
def test_the_smallest_size_is_one_that_passed(monkeypatch, crammed, least, found):
    def design(shape, *_):
        return replace(crammed, faults=crammed.faults * (shape.eye_distance < least))

    monkeypatch.setattr("animaface.design.algorithm.design_mechanism", design)
    assert smallest_size(mean_head(44)) in found


def test_an_interrupted_design_leaves_nothing(tmp_path, failing):
    def cancel(stage, _):
        if stage == "done":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write(mean_head(44), tmp_path / "head", progress=cancel)
    assert not list(tmp_path.iterdir())


def test_nothing_is_overwritten_unasked_and_only_heads_when_asked(tmp_path):
    shutil.copytree(STOCK_HEAD, tmp_path / "head")
    with pytest.raises(AnimafaceError, match="a head already"):
        pipeline.design_head(tmp_path / "any.jpg", tmp_path / "head")
    with pytest.raises(AnimafaceError, match="is not a head"):
        pipeline.design_head(tmp_path / "any.jpg", tmp_path, overwrite=True)


@pytest.mark.parametrize("size", [0.068, 6.8, 1e9, float("nan")])
def test_an_impossible_size_is_refused(tmp_path, size):
    with pytest.raises(AnimafaceError, match="out of range"):
        pipeline.design_head(tmp_path / "any.jpg", tmp_path / "head", eye_distance=size)


def test_a_servo_that_fails_its_trial_assembly_gets_another_seat():
    seats = []

    def trial(_, design):
        seats.append({plan.name: plan.points for plan in design.mechanism.plan.linkages})
        return [Fault(("servo_lid_lower_right",), "cannot be put in its place")] * (len(seats) < 2)

    assert not design_mechanism(mean_head(68), trial=trial).faults
    assert seats[0]["lid_lower_right"] != seats[-1]["lid_lower_right"]

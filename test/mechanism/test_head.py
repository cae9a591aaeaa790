import shutil

import pytest
import yaml

from animaface.errors import AnimafaceError
from animaface.head import load_head
from animaface.paths import STOCK_HEAD


def edited(folder, change):
    stored = yaml.safe_load((STOCK_HEAD / "head.yaml").read_text())
    change(stored)
    (folder / "head.yaml").write_text(yaml.safe_dump(stored))
    return folder


def test_a_folder_that_is_no_head_is_named(tmp_path):
    with pytest.raises(AnimafaceError, match="not a head"):
        load_head(tmp_path)


def test_a_failed_design_does_not_load(tmp_path):
    shutil.copy(STOCK_HEAD / "report.json", tmp_path)
    with pytest.raises(AnimafaceError, match="failed"):
        load_head(tmp_path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda head: head.update(format=2), "format 2"),
        (lambda head: head["mechanism"]["servos"][0].update(lower=0.1), "rest pose"),
        (lambda head: head["mechanism"]["servos"][0].update(upper=float("nan")), "limits"),
        (lambda head: head["mechanism"]["servos"][0].update(max_speed=0), "max_speed"),
        (lambda head: head["mechanism"]["couplings"][0]["corners"].reverse(), "rest pose"),
        (lambda head: head["mechanism"]["linkages"].pop(), "jaw"),
        (lambda head: head["mechanism"]["linkages"][0]["points"].pop("normal"), "normal"),
        (lambda head: head["mechanism"]["neck"]["crank"].pop("tip"), "tip"),
        (lambda head: head["mechanism"]["servos"][-1].update(upper=3.0), "verified"),
    ],
)
def test_a_damaged_head_is_refused_with_the_cause(tmp_path, change, cause):
    with pytest.raises(AnimafaceError, match=cause):
        load_head(edited(tmp_path, change))


def test_a_head_that_was_only_saved_again_loads(tmp_path):
    assert load_head(edited(tmp_path, lambda head: None)).eye_distance == 68

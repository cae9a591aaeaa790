"""The final check must catch each kind of fault when one is planted in the stock head."""

import numpy as np
import pytest
import trimesh

from animaface.design.anatomy import Anatomy
from animaface.design.performance import performance
from animaface.design.verification import Inspection, check_poses
from animaface.face.shape import load_shape
from animaface.head import Solid, load_head
from animaface.mechanism.spatial import apply

HEAD = load_head()
MECHANISM = HEAD.mechanism
SOLIDS = {solid.name: solid for solid in HEAD.solids()}
EXTREMES = check_poses(MECHANISM, 0)


@pytest.fixture(scope="module")
def anatomy():
    return Anatomy(load_shape(HEAD.folder))


def cube(centre, size=1.0):
    mesh = trimesh.creation.box([size] * 3).apply_translation(centre)
    return Solid("cube", MECHANISM.body_names.index("head"), mesh.vertices, mesh.faces, np.ones(3))


def test_the_stock_head_is_clear_between_the_checked_levels():
    poses = np.random.default_rng(7).uniform(MECHANISM.lower, MECHANISM.upper, (120, 22))
    inspection = Inspection(MECHANISM, list(SOLIDS.values()))
    assert [*inspection.overlaps(MECHANISM.limit(poses)), *inspection.floating()] == []


def test_the_stock_head_has_human_travel(anatomy):
    done, faults = performance(MECHANISM, anatomy)
    assert faults == []
    assert all(done.travel_mm[name] >= mm for name, mm in done.human_travel_mm.items())


def test_an_overlap_only_at_a_combined_pose_is_found():
    both = MECHANISM.upper * np.isin(MECHANISM.names, ["jaw", "lip_lower"])
    lip = SOLIDS["contact_lip_lower"]
    tip = apply(MECHANISM.transforms(both)[lip.body], lip.vertices[lip.vertices[:, 0].argmax()])
    inspection = Inspection(MECHANISM, [lip, cube(tip)])
    assert list(inspection.overlaps(np.diag(MECHANISM.upper))) == []
    (fault,) = inspection.overlaps(check_poses(MECHANISM, 100))
    assert fault.parts == ("contact_lip_lower", "cube")
    assert 0.1 < fault.overlap_mm3 < 1


def test_a_part_wholly_inside_another_is_found():
    servo = SOLIDS["servo_jaw"]
    inside = cube(trimesh.Trimesh(servo.vertices, servo.faces).center_mass, 2)
    (fault,) = Inspection(MECHANISM, [servo, inside]).overlaps(EXTREMES)
    assert fault.overlap_mm3 == pytest.approx(8, abs=0.01)


def test_a_floating_part_is_found():
    solids = [SOLIDS["frame_head"], SOLIDS["servo_jaw"], SOLIDS["rod_jaw"]]
    assert [fault.parts for fault in Inspection(MECHANISM, solids).floating()] == [("rod_jaw",)]


def test_a_part_in_two_pieces_is_found():
    one, two = cube([0, 0, 0]), cube([5, 0, 0])
    both = one._replace(
        vertices=np.vstack([one.vertices, two.vertices]),
        faces=np.vstack([one.faces, two.faces + 8]),
    )
    assert [str(f) for f in Inspection(MECHANISM, [both]).broken()] == [
        "cube is in 2 closed pieces, not one"
    ]


@pytest.mark.parametrize("centre", [(-80, 0, 300), (-110, 0, -122)])
def test_a_servo_beyond_or_below_the_skull_is_found(anatomy, centre):
    solids = [
        SOLIDS["skull_cranium"],
        SOLIDS["skull_jaw"],
        cube(centre)._replace(name="servo_lost"),
    ]
    assert [f.parts for f in Inspection(MECHANISM, solids).outside(anatomy.cavity)] == [
        ("servo_lost",)
    ]

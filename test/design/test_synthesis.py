"""The pieces of Algorithm 1: the sphere fit, Eq. 1, translation vectors, Eq. 2 and reseating."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.optimize import minimize

from animaface.design.anatomy import Anatomy, fit_sphere
from animaface.design.collisions import conflicts, conflicts_of
from animaface.design.module import Linked, Module, coarse_layout
from animaface.design.parts.blocks import Part, box, disc, plate, strut
from animaface.design.refinement import Refinement, least_move
from animaface.design.synthesis import Synthesis, synthesise
from animaface.face.shape import mean_head
from animaface.mechanism.spatial import X, Y, Z, unit


@pytest.fixture(scope="module")
def anatomy():
    return Anatomy(mean_head())


@pytest.fixture(scope="module")
def layout(anatomy):
    return coarse_layout(anatomy)


def obstacle(anatomy, block):
    return Module("obstacle", anatomy, [Part("obstacle", "head", (0, 0, 0), [block])], paired=True)


def test_sphere_fit_finds_a_centre_away_from_its_guess():
    points = np.array([2.0, 30, -1]) + 15 * unit(np.random.default_rng(0).normal(size=(30, 3)))
    centre, radius = fit_sphere(points, np.array([0.0, 34, 0]))
    assert [*centre, radius] == pytest.approx([2, 30, -1, 15], abs=0.01)


@pytest.mark.parametrize(
    "block",
    [box(X, X + Y, Z, 4, 6, 8), disc(X, 5 * Z, 2), plate(X, 9 * Y, Z, 5, 3), strut(X, 9 * Y, 2)],
)
def test_a_block_fits_its_own_hole_and_distance_field(block):
    assert abs(block.distance(block.vertices())).max() < 1e-9
    assert (block.solid() - block.hole()).volume() < 1e-6
    assert block.solid().volume() > 0.75 * block.hole().volume()


@pytest.mark.parametrize("name", ["brow", "corner", "lip_lower"])
def test_the_inner_loop_has_exact_gradients(layout, name):
    problem, rng = Synthesis(layout[name], layout[name].numbers), np.random.default_rng(0)
    point = problem.start + rng.normal(size=problem.start.shape) * 0.02
    _, gradient = problem.loss(point)
    for way in rng.normal(size=(5, len(point))) * 1e-6:
        change = (problem.loss(point + way)[0] - problem.loss(point - way)[0]) / 2
        assert gradient @ way == pytest.approx(change, rel=1e-4)


def test_the_inner_loop_lowers_the_loss_and_keeps_to_the_amplitude_limit(layout):
    start = layout["corner"].with_shares(np.full(5, 0.8))
    result = synthesise(start, start.numbers)
    before, after = (Synthesis(module, start.numbers) for module in (start, result))
    assert after.loss(after.start)[0] < before.loss(before.start)[0]
    assert result.shares == pytest.approx(0.8)


@given(
    arrays(float, (4, 3), elements=st.floats(-1, 1)), arrays(float, 4, elements=st.floats(-1, 3))
)
def test_the_qp_matches_a_general_solver(tilts, depths):
    normals = unit(tilts + 2 * Z)
    constraint = {"type": "ineq", "fun": lambda move: normals @ move - depths}
    expected = minimize(lambda move: move @ move, 9 * Z, constraints=constraint, tol=1e-12).x
    assert least_move(normals, depths) == pytest.approx(expected, abs=1e-3)


def test_the_qp_reports_contradictory_contacts():
    assert least_move(np.array([X, -X]), np.ones(2)) is None


def test_the_template_is_clear_in_the_mean_head(layout):
    assert conflicts(layout.values()) == []


def test_a_translation_vector_parts_a_servo_from_an_obstacle(anatomy, layout):
    module = layout["brow"]
    servo = next(part for part in module.parts if part.name == "servo_brow_outer").blocks[0]
    up = servo.axes[:, 2]
    under = servo.centre - up * (servo.half[2] + 0.5)
    found = conflicts_of(module, [obstacle(anatomy, box(under, up, servo.axes[:, 0], 3, 4, 4))])
    assert [conflict.depth for conflict in found] == pytest.approx([1.0], abs=0.02)
    assert found[0].normal == pytest.approx(up, abs=0.01)


def test_a_part_wholly_outside_the_skull_is_a_collision(layout):
    brow = layout["brow"]
    outside = Linked.of(brow.recipe, {**brow.numbers, "z": 200.0}, brow.shares)
    assert ("servo_brow_inner", "skull") in [c.parts for c in conflicts_of(outside, [])]


def test_a_servo_with_something_in_its_place_is_reseated(anatomy):
    refinement = Refinement(anatomy)
    servo = next(part for part in refinement.layout["jaw"].parts if part.name == "servo_jaw")
    refinement.layout["obstacle"] = obstacle(anatomy, servo.blocks[0])
    assert any(refinement.step() for _ in range(4))
    assert refinement.history[0].actions["jaw"].startswith("reseated")
    assert conflicts(refinement.layout.values()) == []

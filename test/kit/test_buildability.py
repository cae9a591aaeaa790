"""The kit's checks, on shapes whose answers are known."""

from itertools import product

import numpy as np
import pytest
import trimesh
from hypothesis import given
from hypothesis import strategies as st
from manifold3d import Manifold

from animaface.design.parts.screws import Screw
from animaface.design.skull import as_manifold
from animaface.design.solids import as_mesh
from animaface.errors import AnimafaceError
from animaface.head import Solid
from animaface.kit.bench import Bench
from animaface.kit.escape import Escape
from animaface.kit.labels import engraved
from animaface.kit.printing import laid
from animaface.kit.records import Piece
from animaface.kit.tools import tool_for
from animaface.kit.walls import thin_walls, without_slivers
from animaface.mechanism.spatial import Z


def block(size, at=(0, 0, 0)):
    return Manifold.cube(size, center=True).translate(at)


def solid(shape):
    return Solid("thing", 0, *as_mesh(shape), np.ones(3))


def bench_of(shape):
    bench = Bench({"thing": solid(shape)})
    bench.hold(["thing"])
    return bench


@given(st.floats(0.2, 1.6), st.tuples(*[st.floats(0, 180)] * 3))
def test_a_fin_is_found_if_it_is_thin(thickness, turn):
    shape = (block((10, 10, 4)) + block((6, thickness, 8), (0, 0, 3))).rotate(turn)
    found = thin_walls(shape).thickness
    if abs(thickness - 0.8) > 0.01:
        assert bool(len(found)) == (thickness < 0.8)
    assert found == pytest.approx(thickness, abs=0.01)


def test_a_knife_edge_is_blunted_and_little_else_is_lost():
    wedge = block((30, 20, 2)).trim_by_plane((0.2, 0, 1), 0)
    blunt = without_slivers(wedge, 2.5)
    assert len(thin_walls(wedge).points) and not len(thin_walls(blunt).points)
    assert blunt.volume() > 0.85 * wedge.volume()


def test_a_label_leaves_sound_walls_or_is_left_out():
    marked = engraved(block((30, 6, 3)), "link", 88)
    assert 5 < 540 - marked.volume() < 9
    assert not len(thin_walls(marked).points)
    assert engraved(block((30, 20, 1)), "link", 88) is None


def test_a_table_is_laid_on_its_top_and_a_long_bar_across_the_bed():
    table = block((40, 40, 3), (0, 0, 15)) + block((4, 4, 30))
    piece = laid(Piece("table", *as_mesh(table.rotate((20, 50, 0)))), 256)
    assert as_manifold(piece.vertices, piece.faces).slice(0.1).area() == pytest.approx(1600, 0.01)
    assert laid(Piece("bar", *as_mesh(block((320, 10, 10)))), 256).vertices.max() < 256
    with pytest.raises(AnimafaceError, match="bar needs a bed of"):
        laid(Piece("bar", *as_mesh(block((500, 10, 10)))), 256)


def test_a_part_that_would_need_no_supports_on_its_edge_still_gets_a_foot():
    tube = block((30, 12, 12)) - block((32, 8, 8))
    blunted = tube.trim_by_plane((0, 1, 1), 0.05 - 6 * np.sqrt(2))
    piece = laid(Piece("tube", *as_mesh(blunted)), 256)
    assert as_manifold(piece.vertices, piece.faces).slice(0.05).area() > 50


def test_a_part_that_stands_on_supports_is_tilted_to_need_fewer():
    def overhang(vertices, faces):
        mesh = trimesh.Trimesh(vertices, faces)
        return mesh.area_faces[mesh.face_normals[:, 2] < -np.cos(np.radians(35))].sum()

    holes = [block(np.roll((102, 80, 80), turn)) for turn in range(3)]
    cage = block((100, 100, 100)) - sum(holes, Manifold())
    balls = [Manifold.sphere(12, 16).translate(at) for at in product((-45, 45), repeat=3)]
    vertices, faces = as_mesh(sum(balls, cage))
    piece = laid(Piece("cage", vertices, faces), 256)
    assert overhang(piece.vertices, piece.faces) < overhang(vertices, faces) / 3


@pytest.mark.parametrize(("door", "free"), [(9, False), (11, True)])
def test_a_cube_leaves_a_box_only_through_a_door_that_it_fits(door, free):
    room = block((44, 24, 24)) - block((40, 20, 20)) - block((door, door, 10), (14, 0, 10))
    ways = [
        search(Escape(bench_of(room), solid(block((10, 10, 10))), [], 6000))
        for search in (Escape.sliding, Escape.threading)
    ]
    assert any(ways) == free


def test_a_rod_that_must_be_tilted_is_threaded_out():
    room = block((64, 30, 64)) - block((60, 26, 60)) - block((14, 14, 10), (0, 0, 30))
    bench, rod = bench_of(room), solid(block((40, 2, 2)))
    assert Escape(bench, rod, [], 3000).sliding() is None
    assert Escape(bench, rod, list(np.eye(3)), 40_000).threading().tilts


@pytest.mark.parametrize(
    ("roof", "kind"),
    [
        (block((4, 4, 2), (60, 0, 40)), "driver"),
        (block((8, 8, 2), (0, 0, 40)), "ball-end driver"),
        (block((200, 200, 2), (0, 0, 25)), "L-key"),
        (block((200, 200, 2), (0, 0, 12)), None),
    ],
)
def test_the_handiest_tool_that_fits_is_named(roof, kind):
    tool = tool_for(bench_of(roof), "screw", Screw(0 * Z, -Z, 6, 2))
    assert (tool and tool.kind) == kind

import numpy as np
import pytest
import trimesh
from manifold3d import Manifold

from animaface.design.skull import as_manifold
from animaface.face.shape import mean_head
from animaface.head import load_head
from animaface.kit.mask import Mask, arrays
from animaface.kit.mould_features import find_pads
from animaface.kit.moulds import caught_volume, moulds
from animaface.mechanism.spatial import X

HEAD = load_head()
SOLIDS = HEAD.solids()


@pytest.fixture(scope="module")
def made():
    return moulds(HEAD, SOLIDS)


@pytest.fixture(scope="module")
def pieces(made):
    return [as_manifold(piece.vertices, piece.faces) for piece in made.pieces]


def undercut_area(solid):
    """What faces +x beyond the solid's outline: 0 if no line along x meets it twice."""
    mesh = trimesh.Trimesh(*arrays(solid), process=False)
    facing = (mesh.face_normals[:, 0].clip(0) * mesh.area_faces).sum()
    return facing - solid.rotate((0, 90, 0)).project().area()


def test_each_piece_is_closed_fits_the_bed_and_needs_no_supports(made):
    for piece in made.pieces:
        mesh = trimesh.Trimesh(piece.vertices, piece.faces)
        assert mesh.is_volume
        assert mesh.body_count == 1
        assert mesh.extents.max() < 256
        depth = mesh.triangles_center @ piece.down
        steep = (mesh.face_normals @ piece.down > np.cos(np.radians(40))) & (
            depth < depth.max() - 0.1
        )
        assert mesh.area_faces[steep].sum() < 300


def test_the_core_lifts_out_and_the_keys_hold_it_until_then(pieces):
    outer, core = pieces
    assert caught_volume(core, outer) < 1
    for shift in ((0.4, 0, 0), (0, 0.4, 0), (0, -0.4, 0), (0, 0, 0.4), (0, 0, -0.4)):
        assert (core.translate(shift) ^ outer).volume() > 5
    assert undercut_area(core) < 8 * 10  # the rings that snap round eight pads


def test_no_film_closes_the_mould_above_the_skins_edge(made, pieces):
    skin = trimesh.Trimesh(*arrays(made.skin), process=False)
    edge = skin.triangles[..., 0].max(1) < skin.bounds[0, 0] + 0.03
    points, areas = skin.triangles_center[edge], skin.area_faces[edge]
    covered = [bool(pieces[0].ray_cast(at - X, at + 0.1 * X)) for at in points]
    assert areas.sum() > 1000
    assert areas[covered].sum() < 0.01 * areas.sum()


def test_a_ball_in_a_closed_cup_is_caught():
    assert caught_volume(Manifold.sphere(9), Manifold.sphere(20) - Manifold.sphere(10)) > 100


def test_the_skin_is_the_gap_between_the_pieces(made, pieces):
    assert 150 < made.skin.volume() / 1000 < made.silicone_ml < 260
    assert all((made.skin ^ piece).volume() < 0.005 * made.skin.volume() for piece in pieces)
    assert made.skin.genus() == 6  # eyes, nostrils, mouth and pinhole


def test_the_skin_clears_the_mechanism_and_grips_each_pad(made):
    for solid in SOLIDS:
        part = as_manifold(solid.vertices, solid.faces)
        assert (made.skin ^ part).volume() < 10 + 0.002 * part.surface_area(), solid.name
    for centre, _ in find_pads(HEAD, SOLIDS):
        shell = (Manifold.sphere(3.2, 24) - Manifold.sphere(2.6, 24)).translate(centre.tolist())
        behind = shell.trim_by_plane((-X).tolist(), -centre[0])
        assert (made.skin ^ behind).volume() > 0.3 * behind.volume()


def test_a_large_awkward_head_gives_a_core_without_undercuts_that_fits_the_bed():
    mask = Mask(mean_head(80, pointed_chin=1, narrow_face=0.5))
    assert np.ptp(arrays(mask.outside)[0], axis=0).max() < 240
    assert undercut_area(mask.inside) < 1
    assert undercut_area(mask.outside) < 600  # nostrils, lids and lips, which silicone peels from

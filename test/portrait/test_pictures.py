from dataclasses import replace

import numpy as np
import pytest
from PIL import ExifTags, Image

from animaface.design.portrait import fit_head
from animaface.design.portrait.picture import read_picture
from animaface.errors import AnimafaceError
from animaface.face.shape import Colours, HeadShape, mean_head
from animaface.twin.canvas import Camera, Canvas
from animaface.twin.face import face_parts

COLOURS = Colours((0.55, 0.38, 0.28), (0.6, 0.2, 0.25), (0.08, 0.06, 0.05), (0.2, 0.35, 0.6))


def render(shape=None, **view):
    with Canvas(face_parts(shape or replace(mean_head(), colours=COLOURS)), 480, 480) as canvas:
        return Image.fromarray(canvas.draw(Camera(**view)))


@pytest.fixture
def fit(tracker_model, tmp_path):
    def fit(picture, name="face.png", options=None, **arguments):
        picture.save(tmp_path / name, **(options or {}))
        return fit_head(tmp_path / name, **arguments).shape

    return fit


@pytest.fixture(scope="module")
def portrait():
    return render()


def apart(first, second):
    """The mean distance between two heads' face vertices."""
    return np.linalg.norm(first.vertices - second.vertices, axis=1)[
        first.vertices[:, 0] > -20
    ].mean()


def test_size_and_colours_come_out_as_asked_and_pictured(fit, portrait):
    shape = fit(portrait, eye_distance=60)
    assert shape.eye_distance == 60 and apart(shape, mean_head(60)) < 3
    for part in ("skin", "lips", "brows", "iris"):
        assert np.allclose(getattr(shape.colours, part), getattr(COLOURS, part), atol=0.13), part


def test_proportions_are_kept(fit):
    long, short = (fit(render(mean_head(short_face=amount))) for amount in (-1, 1))
    truth = (
        mean_head(short_face=1).landmarks["chin"][2] - mean_head(short_face=-1).landmarks["chin"][2]
    )
    assert short.landmarks["chin"][2] - long.landmarks["chin"][2] > truth / 2


def test_a_stylised_face_keeps_proportions_that_no_person_has(fit):
    vertices = mean_head().vertices.copy()
    vertices[:, 2] -= 0.35 * np.minimum(vertices[:, 2] + 12, 0)
    squashed = HeadShape(vertices, 68)
    fitted = fit(render(squashed))
    for name in ("chin", "lip_seam"):
        assert fitted.landmarks[name][2] == pytest.approx(squashed.landmarks[name][2], abs=6)


def test_pictures_as_users_save_them_give_the_same_head(fit, portrait):
    sideways = Image.Exif()
    sideways[ExifTags.Base.Orientation] = 6
    cut_out = portrait.convert("RGBA")
    cut_out.putalpha(
        Image.fromarray(np.any(np.array(portrait) != portrait.getpixel((0, 0)), -1)).convert("L")
    )
    crowd = Image.new("RGB", (4000, 3000), (90, 110, 70))
    crowd.paste(portrait, (2900, 400))
    clean = fit(portrait)
    for name, picture, options in (
        ("phone.jpg", portrait.rotate(90), {"exif": sideways}),
        ("phone.HEIC", portrait, {}),
        ("alpha.png", cut_out, {}),
        ("scan.png", Image.fromarray(np.array(portrait.convert("L"), np.uint16) * 257), {}),
        ("print.jpg", portrait.convert("CMYK"), {}),
        ("upside down.png", portrait.rotate(180), {}),
        ("small face.jpg", crowd, {}),
        ("turned.png", render(yaw=0.3, pitch=0.1), {}),
    ):
        assert apart(fit(picture, name, options), clean) < 2, name


def test_several_faces_are_listed_and_can_be_chosen(fit, portrait):
    pair = Image.fromarray(np.hstack([render(mean_head()), portrait]))
    with pytest.raises(
        AnimafaceError, match=r"2 faces.*--face N.*1 is 2\d% across.*2 is 7\d% across"
    ):
        fit(pair)
    assert np.allclose(fit(pair, face=2).colours.skin, COLOURS.skin, atol=0.1)
    for wrong in (0, 3):
        with pytest.raises(AnimafaceError, match="2 faces"):
            fit(pair, face=wrong)


@pytest.mark.parametrize("yaw", [1.15, 1.57])
def test_a_profile_is_named(fit, yaw):
    with pytest.raises(AnimafaceError, match="profile"):
        fit(render(yaw=yaw, target=(-40, 0, -45)))


@pytest.mark.parametrize("size", [(300, 200), (1, 1), (3000, 2)])
def test_no_face_is_named(fit, size):
    with pytest.raises(AnimafaceError, match="no face"):
        fit(Image.effect_noise(size, 60))


def test_unreadable_files_are_named(tmp_path, portrait):
    portrait.save(tmp_path / "whole.jpg")
    for content in (b"", b"not a picture", (tmp_path / "whole.jpg").read_bytes()[:3000]):
        (tmp_path / "bad.jpg").write_bytes(content)
        with pytest.raises(AnimafaceError, match="cannot read"):
            read_picture(tmp_path / "bad.jpg")
    Image.new("1", (12_000, 11_000)).save(tmp_path / "huge.png")
    with pytest.raises(AnimafaceError, match="megapixels"):
        read_picture(tmp_path / "huge.png")
    with pytest.raises(AnimafaceError, match="not a file"):
        fit_head(tmp_path / "absent.jpg")


@pytest.mark.parametrize("name", ["cartoon_lorelei", "renoir", "london_062_smile"])
def test_hard_real_portraits_give_a_plausible_head_at_rest(corpora, name):
    points = fit_head(corpora / "portraits" / f"{name}.jpg").shape.landmarks
    assert 20 < points["mouth_corner_left"][1] < 33
    assert abs(points["mouth_corner_left"][2] - points["lip_seam"][2]) < 5
    assert -150 < points["chin_bottom"][2] < -95

"""Where pictures come from, and following one face through them."""

import threading
import time
from contextlib import closing
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

from animaface.errors import AnimafaceError
from animaface.forecast import camera
from animaface.forecast.follower import Follower

ORANGE = np.array([250, 120, 30], np.uint8)


@pytest.mark.parametrize(
    ("encoding", "pixels", "colour"),
    [
        ("rgb8", [250, 120, 30] * 2, ORANGE),
        ("bgr8", [30, 120, 250] * 2, ORANGE),
        ("bgra8", [30, 120, 250, 255] * 2, ORANGE),
        ("mono8", [90] * 2, [90] * 3),
        ("yuv422_yuy2", [144, 69, 144, 192], ORANGE),
        ("yuv422", [69, 144, 192, 144], ORANGE),
    ],
)
def test_images_are_read_in_each_encoding_with_padded_rows(encoding, pixels, colour):
    row = bytes(pixels * 3 + [0] * 5)
    picture = camera.decode_image(memoryview(row * 4), encoding, 4, 6, len(row))
    assert picture.shape == (4, 6, 3)
    assert np.abs(picture.astype(int) - colour).max() <= 4


@pytest.mark.parametrize(("encoding", "size"), [("32FC1", 48), ("rgb8", 47)])
def test_a_broken_image_is_refused(encoding, size):
    with pytest.raises(AnimafaceError):
        camera.decode_image(memoryview(bytes(size)), encoding, 4, 4, 12)


def test_an_unplugged_camera_is_reported_and_taken_up_again(tmp_path):
    def plugged_in():
        yield 0.0, "picture"
        raise AnimafaceError("unplugged")

    attempts, warnings = (
        [plugged_in(), camera.device_pictures(tmp_path / "video0"), plugged_in()],
        [],
    )
    pictures = camera.reconnecting(iter(attempts).__next__, lambda _: False, warnings.append)
    assert len(list(islice(pictures, 2))) == 2
    assert warnings[0] == "unplugged" and "plug it in" in warnings[1]
    assert camera.device_path("2") == Path("/dev/video2") and not camera.device_path("2.mp4")


def test_a_video_is_played_at_its_own_times_and_again(film, tmp_path):
    times = [0, 0.04, 0.15, 0.2]
    video = film(tmp_path / "uneven.mp4", [(t, np.zeros((16, 16, 3), np.uint8)) for t in times])
    start = time.time() + 1
    played = list(islice(camera.played(video, start, lambda _: False, repeat=True), 8))
    stamps = np.array([stamp for stamp, _ in played]) - start
    assert stamps[:4] == pytest.approx(times, abs=1e-3) and (np.diff(stamps) > 0).all()
    assert not list(camera.played(video, start - 60, threading.Event().wait, repeat=False))


def scene(*placed):
    picture = np.full((480, 800, 3), (84, 99, 115), np.uint8)
    for face, left in placed:
        picture[100 : 100 + len(face), left : left + len(face)] = face
    return picture


def follow(pictures):
    with closing(Follower()) as follower:
        return [follower.see(number / 30, picture) for number, picture in enumerate(pictures)]


def test_a_small_face_is_found_and_kept_as_it_crosses_the_picture(smiling):
    small = smiling(0)[::2, ::2]
    seen = follow([scene((small, 60))] * 20 + [scene((small, x)) for x in range(60, 660, 10)])[19:]
    assert all(seen) and len({each.identity for each in seen}) == 1
    bearings = [each.position[1] / each.position[0] for each in seen]
    assert bearings[0] > 0.4 and bearings[-1] < -0.4 and (np.diff(bearings) < 0.005).all()


def test_a_newcomer_is_ignored_until_the_partner_leaves_and_is_then_someone_else(smiling):
    first, second = (smiling(0).repeat(3, 0).repeat(3, 1)[::2, ::2], 20), (smiling(1), 520)
    seen = follow([scene(first)] * 5 + [scene(first, second)] * 10 + [scene(second)] * 30)
    assert {each.identity for each in seen[:15]} == {1} and seen[14].position[1] > 0
    assert seen[-1].identity > 1 and seen[-1].position[1] < 0


def test_a_cut_to_another_face_in_the_same_place_changes_the_identity(smiling):
    seen = follow([smiling(0)] * 3 + [smiling(1)] * 3 + [(smiling(0) * 0.7).astype(np.uint8)] * 3)
    assert [each.identity for each in seen] == [1] * 6 + [2] * 3

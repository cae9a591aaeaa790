"""The graph with a camera, on real ROS 2."""

import signal
import subprocess
import sys

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy.io import wavfile

from animaface.cli.main import main
from animaface.face.arkit import index

# Another package's camera driver: best effort, blue first, and a clock of its own.
DRIVER = """
import array, sys, time, numpy, rclpy
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import Image
rclpy.init()
node = rclpy.create_node("driver")
publisher = node.create_publisher(Image, sys.argv[1], qos_profile_sensor_data)
data = array.array("B", numpy.load(sys.argv[2])[..., ::-1].tobytes())
while not time.sleep(1 / 15):
    publisher.publish(Image(height=240, width=240, encoding="bgr8", step=720, data=data))
"""


def silence(folder, seconds):
    wavfile.write(folder / "silence.wav", 16_000, np.zeros((seconds * 16_000, 2), np.int16))
    return f"audio:={folder / 'silence.wav'}"


def test_the_robot_turns_to_its_partner_shares_a_smile_and_eases_back(
    start_graph, read_bag, film, smiling, tmp_path
):
    beside = ((0, 0), (0, 160), (0, 0))
    pictures = [(k / 15, np.pad(smiling((k / 15 - 3) / 0.5), beside, "edge")) for k in range(68)]
    video, bag = film(tmp_path / "partner.mp4", pictures), tmp_path / "bag"
    given = [f"camera:={video}", silence(tmp_path, 8), f"record:={bag}", "expressiveness:=0"]
    assert start_graph(*given, "viewer:=off").finish()[0] == 0
    messages = read_bag(bag)
    faces = np.array([[*frame.weights, *frame.head] for frame in messages["face"]])
    smile, yaw = faces[:, index("mouthSmileLeft")], faces[:, index("headYaw")]
    assert smile[:80].max() < 0.1 and smile[100:150].max() > 0.4 and smile[-20:].max() < 0.1
    assert yaw[60:130].mean() > 0.1 and abs(yaw[-1]) < 0.04
    assert np.abs(np.diff(smile)).max() < 0.45 and np.abs(np.diff(yaw)).max() < 0.04
    assert any(len(each.forecast) == 24 * 174 for each in messages["humans/faces/partner/forecast"])
    assert not any("image" in topic for topic in messages)


def test_the_page_shows_a_face_from_another_nodes_topic(start_graph, browser, smiling, tmp_path):
    np.save(tmp_path / "face.npy", smiling(0))
    graph = start_graph("camera:=topic:webcam/image_raw")
    topic = f"/{graph.namespace}/webcam/image_raw"
    driver = subprocess.Popen([sys.executable, "-c", DRIVER, topic, tmp_path / "face.npy"])
    page = browser.new_page(viewport={"width": 760, "height": 420})
    try:
        page.goto(graph.url())
        expect(page.locator("#partner-face output")).to_contain_text("lag", timeout=90_000)
        driver.kill()
        expect(page.locator("#partner-face output")).to_have_text("No face", timeout=60_000)
    finally:
        page.close()
        driver.kill()
    assert graph.finish(signal.SIGINT)[0] == 0


def test_a_missing_camera_does_not_stop_the_conversation(start_graph, tracker_model, tmp_path):
    graph = start_graph("camera:=/dev/v4l/unplugged", silence(tmp_path, 1), "viewer:=off")
    status, errors = graph.finish()
    assert status == 0 and "plug it in" in errors


@pytest.mark.parametrize(
    ("camera", "cause"),
    [("typo.mp4", "no video at"), ("topic:1 x", "topic's name"), (__file__, "")],
)
def test_a_bad_camera_is_refused_before_anything_starts(ros, camera, cause, capsys):
    assert main(["run", f"camera:={camera}"])
    assert cause in (errors := capsys.readouterr().err) and errors.count("\n") == 1

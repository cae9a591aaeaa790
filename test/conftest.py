import os
import shutil
import signal
from collections import defaultdict
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright
from scipy.io import wavfile

from animaface.audio.files import read_sound
from animaface.bags.reader import Bag
from animaface.face.tracker_model import FILE_NAME
from animaface.graph.ros_install import ensure_ros
from animaface.paths import SAMPLE_CONVERSATION, models_folder
from running_graph import Graph

os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
if os.environ.get("ROS_DISTRO") == "humble":
    os.environ["ROS_LOCALHOST_ONLY"] = "1"
# A run started with `&` ignores Ctrl-C, and so would every command that its tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if {"ros", "browser"} & set(item.fixturenames):
            item.add_marker(pytest.mark.real_time)


@pytest.fixture(scope="session")
def corpora():
    """The folder of public corpora that `ANIMAFACE_DATA` names."""
    if not os.environ.get("ANIMAFACE_DATA"):
        pytest.skip("set ANIMAFACE_DATA to the folder of corpora")
    return Path(os.environ["ANIMAFACE_DATA"])


@pytest.fixture(scope="session")
def ros():
    """ROS 2 with the interfaces compiled, in a domain that other runs are unlikely to share."""
    ensure_ros()
    os.environ["ROS_DOMAIN_ID"] = str(1 + os.getpid() % 59)


@pytest.fixture(scope="module")
def start_graph(ros):
    graphs = []

    def start(*arguments, **options):
        graphs.append(Graph(*arguments, **options))
        return graphs[-1]

    yield start
    for graph in graphs:
        graph.stop()


@pytest.fixture(scope="session")
def read_bag():
    """A function from a bag to its messages by relative topic."""

    def read(folder):
        messages = defaultdict(list)
        for message in Bag(folder).messages():
            messages[message.topic.lstrip("/")].append(message.decode())
        return messages

    return read


@pytest.fixture(scope="session")
def short_conversation(tmp_path_factory):
    """Six seconds of the sample: the robot speaks for the first half, its partner for the rest."""
    sound = read_sound(SAMPLE_CONVERSATION)
    robot, partner = (voice[np.argmax(np.abs(voice) > 0.05) :][:40_000] for voice in sound.T)
    both = np.column_stack([np.pad(robot, (4000, 52_000)), np.pad(partner, (54_000, 2000))])
    path = tmp_path_factory.mktemp("sound") / "short talk é.wav"
    wavfile.write(path, 16_000, both)
    return path


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    quiet = ["--disable-background-networking", "--disable-quic", "--enable-unsafe-swiftshader"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=quiet)


@pytest.fixture(scope="session")
def tracker_model():
    """The face tracker's model, which the tests never download."""
    if not (path := models_folder() / FILE_NAME).exists():
        pytest.skip(f"needs {path}")
    return path

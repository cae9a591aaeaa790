"""A recorded conversation through the real graph again."""

import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

from animaface.bags.reader import Bag
from animaface.cli.main import main
from animaface.face.arkit import index
from running_graph import wait_until

FIRST_RELEASE = Path(__file__).parents[1] / "bags" / "format_1"
MARKER = "=1+1 <b>é</b>"


def commands(bag):
    return [
        np.array([each.decode().position for each in Bag(bag).messages([f"{group}/command"])])
        for group in ("servos", "steppers")
    ]


@pytest.fixture(scope="module")
def original(start_graph, tmp_path_factory):
    """Part of the sample, while someone looks, gestures and marks through the services."""
    folder = tmp_path_factory.mktemp("replay")
    (folder / "quiet.yaml").write_text("mixer: {listening_motion: 0.5}")
    bag, settings = folder / "bag", ("seed:=5", "style:=lively", f"params:={folder}/quiet.yaml")
    graph = start_graph(f"record:={bag}", "viewer:=off", *settings)
    wait_until(lambda: (bag / "metadata.yaml").exists() and Bag(bag).has("face"))
    asks = ["gesture", "shake"], ["look", "1", "1", "0"], ["expression", "browDownLeft=0.9"]
    do = [sys.executable, "-m", "animaface", "do"]
    own = ["--namespace", graph.namespace]
    callers = [subprocess.Popen([*do, *ask, *own]) for ask in (*asks, ["mark", MARKER])]
    assert not any(caller.wait() for caller in callers)
    time.sleep(1)
    assert graph.finish(signal.SIGINT)[0] == 0
    return bag


@pytest.fixture(scope="module")
def replayed(start_graph, original):
    """The replay is held up for longer than any queue lasts, and is recorded without sound."""
    bag = original.with_name("again")
    graph = start_graph(
        original, f"record:={bag}", "keep:=robot_only", "viewer:=off", verb="replay"
    )
    wait_until(lambda: (bag / "metadata.yaml").exists() and Bag(bag).has("face"))
    (mixer := graph.nodes()["mixer"]).suspend()
    time.sleep(1)
    mixer.resume()
    assert graph.finish()[0] == 0
    return bag


def assert_same_commands(first, second):
    for one, other in zip(commands(first), commands(second), strict=True):
        # Ctrl-C reaches the nodes in any order, so the last frame may be in one bag alone.
        common = min(len(one), len(other))
        assert abs(len(one) - len(other)) <= 3 and common > 50
        np.testing.assert_array_equal(one[:common], other[:common])


def test_a_replay_gives_the_very_same_commands_and_keeps_the_markers(original, replayed):
    faces = [each.decode() for each in Bag(replayed).messages(["face"])]
    assert max(face.weights[index("browDownLeft")] for face in faces) > 0.5
    assert_same_commands(original, replayed)
    assert [each.decode().data for each in Bag(replayed).messages(["markers"])] == [MARKER]


def test_a_bag_without_voices_holds_nobody_and_still_replays(start_graph, replayed, capsys):
    held = {topic.type.split("/")[-1] for topic in Bag(replayed).topics.values()}
    assert not held & {"AudioChunk", "Image", "LiveSpeech", "PartnerFace", "FaceForecast"}
    bag = replayed.with_name("third")
    assert start_graph(replayed, f"record:={bag}", "viewer:=off", verb="replay").finish()[0] == 0
    assert_same_commands(replayed, bag)
    assert main(["replay", str(replayed), "seed:=1"]) == 1
    assert "holds no voices" in capsys.readouterr().err


def test_a_bag_of_the_first_release_replays_with_another_seed(start_graph, tmp_path):
    arguments = f"record:={tmp_path / 'bag'}", "viewer:=off", "seed:=9"
    assert start_graph(FIRST_RELEASE, *arguments, verb="replay").finish() == (0, "")
    (before, _), (after, _) = commands(FIRST_RELEASE), commands(tmp_path / "bag")
    assert before.shape == after.shape and np.ptp(after, axis=0).max() > np.radians(5)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([__file__], "not a bag"),
        ([FIRST_RELEASE, "camera:=on"], "no face and no pictures"),
        ([FIRST_RELEASE, "robot_topic:=robot/voise"], "did you mean 'robot/voice'"),
        ([FIRST_RELEASE, "hardware:=real"], "does not move without"),
    ],
)
def test_what_cannot_be_replayed_is_one_line(arguments, cause, capsys):
    assert main(["replay", *map(str, arguments)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line

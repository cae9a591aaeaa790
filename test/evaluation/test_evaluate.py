"""Bags whose delays, losses and errors are known, because they were put there."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from animaface.audio.chunks import frame_chunks
from animaface.bags.joints import JointDecoder
from animaface.bags.reader import Bag
from animaface.cli.main import main
from animaface.face import arkit
from animaface.talking.live import TalkingHead

FORMAT_1 = Path(__file__).parents[1] / "bags" / "format_1"
LIMITS = {"limits": json.dumps({"jaw": [0, 2], "brow": [-0.2, 0.2]})}
NAMES = ["jaw", "brow"]
FRAMES = 236


@pytest.fixture(scope="module")
def faces(voices):
    return TalkingHead().push(voices[0], 0 * voices[0]).values[:FRAMES]


@pytest.fixture
def conversation(voices, faces):
    """The brow is asked beyond its limit for 30 frames, and its joint reads 0.01 rad high."""

    def rows(late=0.0, lost=(), clock=lambda frame: 0, nudge=None):
        for frame, (first, samples) in enumerate(frame_chunks([voices[0]])):
            if frame >= FRAMES:
                break
            now = frame / 30 + clock(frame)
            shown = {"header": {"stamp": now + 0.2}, "captured": now}
            chunk = shown | {"first_sample": first, "sample_rate": 16_000}
            yield now + 0.034, "partner/voice", "AudioChunk", chunk | {"samples": 0 * samples}
            yield now + 0.036, "robot/voice", "AudioChunk", chunk | {"samples": samples}
            face = shown | {"index": frame, "weights": faces[frame, :52], "head": faces[frame, 52:]}
            yield now + 0.136, "face/conversation", "FaceFrame", face
            yield now + 0.139, "face", "FaceFrame", face
            jaw = float(faces[frame, arkit.index("jawOpen")]) + 0.01 * (frame == nudge)
            brow = 0.3 * (60 <= frame < 90)
            wanted = shown | {"name": NAMES, "position": [jaw, brow]}
            yield now + 0.143, "servos/command", "JointState", wanted
            if frame not in lost:
                state = {"header": {"stamp": now + 0.16}, "command_stamp": now + 0.2}
                state |= {"mode": "following", "name": NAMES, "position": [jaw, min(brow, 0.2)]}
                yield now + 0.161, "servos/state", "DriverState", state
            joints = {"header": {"stamp": now + 0.2 + late}, "position": [jaw, brow + 0.01]}
            yield now + 0.2 + late, "joint_states", "JointState", joints | {"name": NAMES}

    return rows


def test_each_score_is_what_was_put_there(write_bag, conversation, scores):
    marker = 2.034, "markers", "String", {"data": "stimulus A"}
    found = scores(write_bag([*conversation(lost=(100, 101, 102, 150)), marker], metadata=LIMITS))
    assert found["lip_sync"]["offset_ms"] == pytest.approx(0, abs=4)
    assert found["lip_sync"]["expected_lips_correlation"] > 0.9
    frames = found["frames"]
    assert (frames["missed_by_face"], frames["missed_by_servos"]) == (0, 4)
    assert frames["longest_gap_ms"] == pytest.approx(100)
    assert frames["delivered_percent"] == pytest.approx(100 - 400 / frames["due"])
    stages = {"audio_capture": 34, "audio_playback": 2, "talking_head": 100, "mixer": 3}
    for stage, took in (
        stages | {"mapping": 4, "servo_driver": 17, "sound_to_servos": 160}
    ).items():
        assert found["latency"][f"{stage}_median_ms"] == pytest.approx(took, abs=0.01)
    limits = found["limits"]
    assert limits["at_limit_percent"] == limits["held_back_percent"] == pytest.approx(3000 / 232)
    assert (limits["most_at_limit"], limits["beyond_limit"]) == ("brow", 0)
    assert found["tracking"]["worst_joint_rms_deg"] == pytest.approx(np.degrees(0.01), abs=1e-3)
    assert found["markers"] == [{"time_s": 2.0, "text": "stimulus A"}]


@pytest.mark.parametrize("late", [-0.12, 0.065, 1.0])
def test_a_late_jaw_is_found_late(write_bag, conversation, scores, late):
    found = scores(write_bag(conversation(late)))
    assert found["lip_sync"]["offset_ms"] == pytest.approx(1000 * late, abs=5)
    lag = found["tracking"]["jaw_lag_ms"]
    assert lag == pytest.approx(1000 * late, abs=1) if late < 0.5 else lag is None


@pytest.mark.parametrize("step", [-3.0, 3e7])
def test_a_step_of_the_clock_changes_no_score(write_bag, conversation, scores, step):
    found = scores(write_bag(conversation(clock=lambda frame: step * (frame > 180))))
    assert found["frames"]["delivered_percent"] == 100
    assert found["lip_sync"]["offset_ms"] == pytest.approx(0, abs=5)
    assert found["latency"]["mixer_median_ms"] == pytest.approx(3, abs=0.01)


@pytest.mark.parametrize("step", [-3.0, 3600.0])
def test_nor_does_one_that_the_recorders_own_times_do_not_share(
    write_bag, conversation, scores, step
):
    stepped = conversation(clock=lambda frame: step * (frame > 100))
    rows = ((steady[0], *row[1:]) for steady, row in zip(conversation(), stepped, strict=True))
    found, plain = scores(write_bag(rows)), scores(write_bag(conversation()))
    assert found["lip_sync"]["offset_ms"] == pytest.approx(0, abs=4)
    for section in ("frames", "latency", "tracking"):
        assert found[section] == pytest.approx(plain[section], abs=0.5)
    assert f"{step:+.1f} s" in found["notes"][0]


def test_a_microphones_jitter_loses_no_frame(write_bag, conversation, scores):
    rows = list(conversation())
    for number, (_, _, _, chunk) in enumerate(row for row in rows if row[1] == "robot/voice"):
        chunk["header"] = {"stamp": chunk["header"]["stamp"] + 0.02 * (number % 3 == 0)}
    assert scores(write_bag(row for row in rows if row[0] > 1))["frames"]["missed_by_face"] == 0
    lacking = [row for row in rows if row[1] != "face" or row[3]["index"] != 99]
    assert scores(write_bag(lacking))["frames"]["missed_by_face"] == 1


def test_what_cannot_be_had_is_absent_with_the_reason(write_bag, conversation, scores, voices):
    rows = list(conversation())
    found = scores(write_bag(row for row in rows if row[2] != "AudioChunk"))
    assert found["frames"]["delivered_percent"] == 100
    assert "no voice" in found["absent"]["lip_sync.offset_ms"]
    assert "--head" in found["absent"]["limits.at_limit_percent"]
    sections = ("lip_sync", "frames", "latency", "limits", "tracking", "forecast")
    nulls = {f"{name}.{key}" for name in sections for key, v in found[name].items() if v is None}
    assert nulls == set(found["absent"])

    for _, topic, _, fields in rows:
        if topic == "robot/voice":
            fields["samples"] = voices[1][fields["first_sample"] :][: len(fields["samples"])]
    assert "chance" in scores(write_bag(rows))["absent"]["lip_sync.offset_ms"]


def test_forecasts_are_scored_against_the_same_persons_next_frames(write_bag, scores):
    def rows():
        for frame in range(120):
            # The face drifts 0.1 mm a frame, each forecast is 1 mm off, and the person changes.
            face = np.full(174, 0.1 * frame + 50 * (frame >= 60))
            ahead = face + 0.1 * np.arange(1, 25)[:, None] + 1
            fields = {"header": {"stamp": frame / 30}, "landmarks": face}
            fields["forecast"] = [] if 60 <= frame < 63 else ahead.ravel()
            yield frame / 30, "humans/faces/partner/forecast", "FaceForecast", fields

    found = scores(write_bag(rows()))["forecast"]
    assert found["mse_mm2"] == found["mouth_mse_mm2"] == pytest.approx(1, abs=1e-4)
    still = np.mean((0.1 * np.arange(1, 25)) ** 2)
    assert found["holding_still_mse_mm2"] == pytest.approx(still, abs=1e-4)


def test_two_bags_commands_are_compared_frame_by_frame(write_bag, conversation, scores):
    first = write_bag(conversation(), "first")
    later = write_bag(conversation(clock=lambda _: 500), "later")
    assert scores(first, later)["commands"]["same"] is True
    changed = scores(first, write_bag(conversation(nudge=45)))["commands"]
    assert (changed["same"], changed["frames_that_differ"]) == (False, 1)
    assert changed["first_difference_s"] == 1.5
    assert changed["largest_difference_deg"] == pytest.approx(np.degrees(0.01), abs=1e-4)
    half = write_bag(row for row in conversation() if row[0] < 4)
    assert scores(first, half)["commands"]["same"] is False


def test_a_reference_gives_the_talking_head_scores(
    write_bag, conversation, scores, faces, tmp_path
):
    bag, table = write_bag(conversation()), tmp_path / "reference.csv"
    truth = np.column_stack([np.arange(FRAMES) / 30, faces])
    truth[:, 1 + arkit.index("tongueOut")] += 0.52
    np.savetxt(table, truth, delimiter=",", header=",".join(["time", *arkit.CHANNELS]), comments="")
    found = scores(bag, "--reference", table)["reference"]
    assert found["mse"] == pytest.approx(0.52**2 / 52, rel=1e-3)
    assert found["lip_gap_correlation"] == pytest.approx(1) and found["pdd_rad"] < 1e-5
    assert scores(bag, "--reference", bag)["reference"]["lve_mm"] == 0

    columns = truth[:, [0, 1 + arkit.index("jawOpen")]]
    np.savetxt(table, columns, delimiter=",", header="time,jawOpen", comments="")
    found = scores(bag, "--reference", table)
    assert found["reference"]["lip_gap_correlation"] > 0.9
    assert "headYaw" in found["absent"]["reference.pdd_rad"]


def test_a_bag_of_the_first_release_is_scored_without_ros():
    blocked = "import sys; sys.modules.update(rclpy=None, animaface_interfaces=None, scipy=None);"
    code = blocked + "from animaface.cli.main import main; sys.exit(main())"
    command = [sys.executable, "-c", code, "evaluate", FORMAT_1, "--head", "stock"]
    table = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    rows = {line[:36].strip(): line[36:].strip() for line in table.splitlines()}
    assert rows["delivered, %"] == "100.00" and rows["sound to servos"].startswith("156.")
    assert float(rows["loudness correlation"]) > 0.6


def test_the_quick_decoder_of_joints_agrees_with_the_plain_one():
    for topic in ("joint_states", "servos/state", "steppers/state", "steppers/command"):
        decode = JointDecoder()
        for message in Bag(FORMAT_1).messages([topic]):
            quick, plain = vars(decode(message)), vars(message.decode())
            for field in plain.keys() - {"velocity", "effort"}:
                assert np.array_equal(quick[field], plain[field])


def test_the_page_shows_plots_and_keeps_a_markers_text_as_text(
    write_bag, conversation, browser, tmp_path, capsys
):
    text = "<img src=x onerror=alert(1)> $body \x1b[2J"
    bag = write_bag([*conversation(), (3, "markers", "String", {"data": text})], metadata=LIMITS)
    assert main(["evaluate", str(bag), str(FORMAT_1), "-o", str(tmp_path / "scores.html")]) == 0
    assert "\x1b" not in capsys.readouterr().out
    page = browser.new_page()
    page.goto((tmp_path / "scores.html").as_uri())
    assert page.locator("svg polyline").count() > 15 and page.locator("img").count() == 0
    assert page.locator(".marker title").first.text_content() == text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--topic", "joint_state=x"], "did you mean 'joint_states'"),
        (["--topic", "joint_states=/joint_state"], "did you mean 'joint_states'"),
        (["--jaw", "jaws"], "did you mean 'jaw'"),
        (["-o", "scores.pdf"], ".html"),
        (["--reference", "missing.csv"], "check the path"),
    ],
)
def test_a_slip_is_named(capsys, arguments, cause):
    assert main(["evaluate", str(FORMAT_1), *arguments]) == 1
    assert cause in capsys.readouterr().err

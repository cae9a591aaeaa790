"""The whole graph, as separate processes on real ROS 2."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import psutil
import pytest
from mcap.reader import make_reader
from rosbags.highlevel import AnyReader
from scipy.io import wavfile

from animaface.bags.media import seconds
from animaface.cli.main import main
from animaface.face.arkit import index
from animaface.rig import load_rig
from running_graph import Devices, SoundServer, wait_until

PROBE = Path(__file__).with_name("probe.py")


@pytest.fixture(scope="module")
def recording(start_graph, short_conversation, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bags") / "on"
    graph = start_graph(
        f"audio:={short_conversation}", f"record:={folder}", "viewer:=off", "seed:=3"
    )
    assert graph.finish() == (0, "")
    return folder


@pytest.fixture(scope="module")
def bag(recording, read_bag):
    return read_bag(recording)


def test_the_jaw_moves_while_the_robot_speaks_and_rests_while_it_listens(bag):
    start = seconds(bag["robot/voice"][0].header.stamp)
    times = np.array([seconds(state.header.stamp) - start for state in bag["joint_states"]])
    angles = np.array([state.position for state in bag["joint_states"]])
    rig = load_rig()
    angles = angles[:, : len(rig.names)]
    jaw = angles[:, rig.names.index("jaw")]
    assert np.ptp(jaw[(times > 0.3) & (times < 2.7)]) > np.radians(5)
    # A listener may smile, for which the mapping eases the jaw a little.
    smile = np.zeros(55)
    for side in ("mouthSmileLeft", "mouthSmileRight"):
        smile[index(side)] = max(frame.weights[index(side)] for frame in bag["face"])
    eased = rig.servo_mapping()(smile)[rig.names.index("jaw")]
    assert not any(frame.weights[index("jawOpen")] for frame in bag["face"][102:174])
    assert np.abs(jaw[(times > 3.4) & (times < 5.8)]).max() < abs(eased) + np.radians(0.5)
    assert np.ptp(angles[:, len(rig.servos) :]) > np.radians(1)
    np.testing.assert_allclose(angles[-1], 0, atol=np.radians(0.5))


def test_every_frame_is_commanded_exactly_as_animate_gives_it(bag, short_conversation, tmp_path):
    assert (
        main(["animate", str(short_conversation), "-o", str(tmp_path / "a.csv"), "--seed=3"]) == 0
    )
    offline = np.loadtxt(tmp_path / "a.csv", delimiter=",", skiprows=1)
    assert len(offline) == 180
    commands = zip(bag["servos/command"], bag["steppers/command"], strict=True)
    live = np.array([[*servos.position, *steppers.position] for servos, steppers in commands])
    np.testing.assert_allclose(live[:180], offline[:, 56:], atol=1e-3)


def test_frames_are_stamped_with_the_time_of_their_sound(bag):
    start = seconds(bag["robot/voice"][0].header.stamp)
    stamps = [seconds(frame.header.stamp) - start for frame in bag["face"]]
    np.testing.assert_allclose(stamps, np.arange(len(stamps)) / 30, atol=0.015)


def test_every_node_reports_diagnostics_and_the_bag_describes_itself(bag, recording):
    names = {
        status.name.split("/")[-1] for report in bag["diagnostics"] for status in report.status
    }
    assert names >= {"audio_capture", "talking_head", "mixer", "servo_driver", "sim_devices"}
    with next(recording.glob("*.mcap")).open("rb") as file:
        schemas = {
            each.name: each.data for each in make_reader(file).get_summary().schemas.values()
        }
    assert b"MSG: builtin_interfaces/Time" in schemas["animaface_interfaces/msg/FaceFrame"]


def test_the_stop_latches_and_sigkill_leaves_the_servos_off_and_the_bag_whole(
    start_graph, tmp_path
):
    graph = start_graph(f"record:={tmp_path / 'bag'}")
    devices = Devices(graph)
    wait_until(lambda: devices.pulsing() > 8)
    for node in graph.nodes().values():
        listening = [c.laddr for c in node.net_connections() if c.status == psutil.CONN_LISTEN]
        discovery = [c.laddr for c in node.net_connections("udp") if c.laddr.port < 32768]
        assert {address.ip for address in listening + discovery} == {"127.0.0.1"}

    call = [sys.executable, PROBE, graph.namespace, "call"]
    subprocess.run([*call, "emergency_stop"], check=True)
    wait_until(lambda: devices.pulsing() == 0)
    time.sleep(1)
    assert devices.pulsing() == 0
    subprocess.run([*call, "emergency_stop/release"], check=True)
    wait_until(lambda: devices.pulsing() > 8)

    nodes, killed_at = graph.nodes(), time.time()
    for process in (psutil.Process(graph.process.pid), nodes["servo_driver"], nodes["recorder"]):
        process.kill()
    wait_until(lambda: devices.pulsing() == 0)
    devices.ports.close()
    wait_until(lambda: not graph.nodes())

    with next((tmp_path / "bag").glob("*.mcap")).open("rb") as file:
        times = [message.log_time for *_, message in make_reader(file).iter_messages()]
    assert killed_at - times[-1] * 1e-9 < 1
    with AnyReader([tmp_path / "bag"]) as bag:
        decoded = [bag.deserialize(data, about.msgtype) for about, _, data in bag.messages()]
    assert len(decoded) == len(times)


@pytest.mark.parametrize("stop_signal", [signal.SIGINT, signal.SIGKILL])
def test_ending_the_runner_parks_the_head_and_leaves_no_process(start_graph, stop_signal):
    graph = start_graph("viewer:=off")
    devices = Devices(graph)
    wait_until(lambda: devices.pulsing() == 16)
    graph.process.send_signal(stop_signal)
    wait_until(lambda: devices.pulsing() == 0)
    devices.ports.close()
    wait_until(lambda: not graph.nodes())
    assert graph.finish() == (0 if stop_signal == signal.SIGINT else -signal.SIGKILL, "")


@pytest.mark.parametrize(
    ("argument", "cause"),
    [
        ("audio:=nowhere.wav", "no sound file"),
        (f"audio:={__file__}", "cannot decode"),
        ("adio:=mic", "did you mean 'audio'"),
        ("audio=mic", "name:=value"),
        ("hardware:=real", "does not move without"),
        ("hardware:=rael", "did you mean 'real'"),
        ("speaker:=no such device", "cannot open the speaker"),
        ("head:=/", "not a head"),
        ("record:=/", "exists already"),
        ("seed:=x", "seed cannot be 'x'"),
        ("style:=lifely", "did you mean 'lively'"),
        ("machine:=robot", "add network:=on"),
        ("namespace:=a b", "no ROS namespace"),
    ],
)
def test_a_bad_argument_stops_the_graph_with_one_line(argument, cause, capsys):
    assert main(["run", argument]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_security_is_never_silently_left_off(monkeypatch, capsys):
    if os.environ.get("ROS_DISTRO"):
        pytest.skip("an installed ROS 2 has security")
    monkeypatch.setenv("ROS_SECURITY_ENABLE", "true")
    assert main(["run", "viewer:=off", f"namespace:=secure_{os.getpid()}"]) == 1
    assert "built without security" in capsys.readouterr().err


def test_a_forked_child_does_not_hang_on_the_decoders_that_we_left(short_conversation):
    code = "check_voices(Path(sys.argv[1])); in_child(gc.collect)"
    imports = "import gc, sys; from pathlib import Path; from animaface.audio.voices import *; "
    imports += "from animaface.graph.child import in_child; gc.disable(); "
    subprocess.run(
        [sys.executable, "-c", imports + code, short_conversation], check=True, timeout=60
    )


def test_a_node_that_fails_at_start_stops_the_graph_with_one_line(start_graph):
    status, errors = start_graph("record:=/proc/bag", "viewer:=off").finish()
    (line,) = errors.splitlines()
    assert status == 1 and "cannot record to /proc/bag" in line


@pytest.fixture
def sound_server(tmp_path_factory):
    with SoundServer(tmp_path_factory.mktemp("pulse")) as server:
        yield server.environment


def test_microphone_and_speaker_run_through_portaudio(
    start_graph, sound_server, short_conversation, read_bag, tmp_path
):
    devices = ["microphone:=pulse", "speaker:=pulse"]
    graph = start_graph(
        "audio:=mic", *devices, f"record:={tmp_path / 'bag'}", "viewer:=off", env=sound_server
    )
    server = f"--server={sound_server['PULSE_SERVER']}"
    record = [
        "parec",
        server,
        "--device=speaker.monitor",
        "--format=float32le",
        "--channels=1",
        "--rate=16000",
    ]
    with (
        (tmp_path / "heard").open("wb") as heard,
        subprocess.Popen([*record, "--latency-msec=50"], stdout=heard) as ear,
    ):
        subprocess.run(
            [sys.executable, PROBE, graph.namespace, "speak", short_conversation, "1.5"], check=True
        )
        subprocess.run(
            ["paplay", server, "--device=room", "--latency-msec=50", short_conversation], check=True
        )
        ear.terminate()
    status, errors = graph.finish(signal.SIGINT)
    assert status == 0 and "did you mean 'browInnerUp'" in errors

    bag = read_bag(tmp_path / "bag")
    said = np.concatenate([chunk.samples for chunk in bag["robot/voice"]])
    heard = np.fromfile(tmp_path / "heard", np.float32)
    assert 0.7 < np.sum(heard**2) / np.sum(said**2) < 1.1
    spoken = [frame for frame in bag["face"] if frame.utterance == 7]
    assert 30 < len(spoken) < 75  # Of the file's 180 frames: the rest was cancelled.
    assert max(frame.weights[index("jawOpen")] for frame in spoken) > 0.1
    assert max(frame.weights[index("browInnerUp")] for frame in bag["face"]) > 0.99
    listening = [frame for frame in bag["face"] if frame.partner_speaking > 0.5]
    assert len(listening) > 60
    assert max(frame.weights[index("jawOpen")] for frame in listening) < 0.05


def test_a_puppeteers_voice_moves_the_jaw(
    start_graph, sound_server, short_conversation, read_bag, tmp_path
):
    arguments = ["audio:=mic", "mic_role:=robot", "microphone:=pulse", "viewer:=off"]
    graph = start_graph(*arguments, f"record:={tmp_path / 'bag'}", env=sound_server)
    devices = Devices(graph)
    wait_until(lambda: devices.pulsing() == 16)
    devices.ports.close()
    server = f"--server={sound_server['PULSE_SERVER']}"
    play = ["paplay", server, "--device=room", "--latency-msec=50"]
    subprocess.run([*play, short_conversation], check=True)
    wavfile.write(tmp_path / "loud.wav", 16_000, np.sign(np.sin(np.arange(8000) / 9, dtype="f")))
    subprocess.run([*play, tmp_path / "loud.wav"], check=True)
    status, errors = graph.finish(signal.SIGINT)
    assert status == 0 and "the microphone clips" in errors
    jaw = load_rig().names.index("jaw")
    assert max(
        state.position[jaw] for state in read_bag(tmp_path / "bag")["joint_states"]
    ) > np.radians(5)


def test_an_absent_microphone_is_named(start_graph):
    status, errors = start_graph("audio:=mic", "microphone:=no such device").finish()
    (line,) = errors.splitlines()
    assert status == 1 and "cannot open the microphone" in line

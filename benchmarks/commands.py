"""Every command, service and launch file, on a small input and on a large one.

    python benchmarks/commands.py DATA [NAME ...]

It prints CPU seconds of the whole process tree, wall seconds, and the largest process's peak
memory. NAME picks the cases that start with it. Those of `ros2 launch` need it on the PATH.
"""

import argparse
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

from animaface.cli.main import build_parser
from animaface.graph.network import node_environment
from animaface.graph.ros_install import ensure_ros
from animaface.paths import STOCK_HEAD
from command_inputs import call, clips, fresh, tiled, video, with_steps

ANIMAFACE = [sys.executable, "-m", "animaface"]
NAMESPACE = "timing"
LIVE = ["viewer:=off", f"namespace:={NAMESPACE}"]
CASES = {}
# A process of its own, since a child's peak memory starts from its parent's.
TIMER = """
import os, subprocess, sys, time
began = time.monotonic()
_, status, used = os.wait4(subprocess.Popen(sys.argv[1:], stdout=sys.stderr).pid, 0)
print(status, used.ru_utime + used.ru_stime, time.monotonic() - began, used.ru_maxrss / 1000)
"""


def case(name, unit, *sizes):
    """Register a function from the data and a size to the command that is timed."""
    return lambda command: CASES.setdefault(name, (unit, sizes, command))[2]


def measure(command):
    """CPU seconds, wall seconds and megabytes."""
    timed = subprocess.run([sys.executable, "-c", TIMER, *map(str, command)], capture_output=True)
    status, *figures = map(float, timed.stdout.split()[-4:])
    if status and "doctor" not in command:  # It fails on a machine without a robot.
        sys.exit(timed.stderr.decode())
    return figures


@cache
def bag(data, seconds):
    """The call's recording, which `run` leaves if it was timed first."""
    if not (path := Path(f"bag_{seconds}").absolute()).exists():
        measure(run(data, seconds))
    return path


@case("animate to CSV", "s", 3, 3600)
def animate_csv(data, seconds):
    return [*ANIMAFACE, "animate", call(data, seconds), "-o", fresh(".csv")]


@case("animate to MP4", "s", 3, 60)
def animate_mp4(data, seconds):
    return [*ANIMAFACE, "animate", call(data, seconds), "-o", fresh(".mp4")]


@case("scene to MP4", "lines", 1, 10)
def scene(_, lines):
    rows = (f"{'AB'[line % 2]}: This is line {line}." for line in range(lines))
    (script := fresh(".txt")).write_text("\n".join(rows))
    return [*ANIMAFACE, "scene", script, "-o", fresh(".mp4")]


@case("forecast", "s", 3, 120)
def forecast(data, seconds):
    return [*ANIMAFACE, "forecast", video(data, seconds), "-o", fresh(".npz")]


@case("design", "megapixels", 1, 48)
def design(data, megapixels):
    picture = Image.open(data / "portraits/grace_hopper.jpg")
    scale = (megapixels * 1e6 / picture.width / picture.height) ** 0.5
    picture.resize([round(side * scale) for side in picture.size]).save(path := fresh(".jpg"))
    return [*ANIMAFACE, "design", path, "-o", fresh()]


@case("pose", "head", 1)
def pose(*_):
    return [*ANIMAFACE, "pose", STOCK_HEAD, "jaw=1", "-o", fresh(".glb")]


@case("urdf", "head", 1)
def urdf(*_):
    return [*ANIMAFACE, "urdf", STOCK_HEAD, "-o", fresh()]


@case("kit", "head", 1)
def kit(*_):
    return [*ANIMAFACE, "kit", STOCK_HEAD, "-o", fresh()]


@case("doctor", "machine", 1)
def doctor(*_):
    return [*ANIMAFACE, "doctor"]


@case("calibrate", "poses", 250, 2500)
def calibrate(_, poses):
    return [*ANIMAFACE, "calibrate", shutil.copytree(STOCK_HEAD, fresh()), "--commands", poses]


@case("corpus", "clips", 4, 40)
def corpus(data, count):
    return [*ANIMAFACE, "corpus", *clips(data, count), "-o", fresh(), "--jobs", 1]


@case("train forecast", "steps", 20, 200)
def train_forecast(data, steps):
    options = ["--settings", with_steps("forecast.yaml", steps), "-o", fresh(".npz")]
    return [*ANIMAFACE, "train", "forecast", *clips(data, 4), *options]


@case("train talking", "steps", 2, 20)
def train_talking(data, steps):
    options = ["--recipe", with_steps("talking_training.yaml", steps), "--only", "live"]
    options += ["--meetings", data / "listening/ami_events.csv.gz", "-o", fresh()]
    return [*ANIMAFACE, "train", "talking", *clips(data, 4), *options]


@case("run", "s", 3, 30)
def run(data, seconds):
    return [*ANIMAFACE, "run", f"audio:={call(data, seconds)}", f"record:=bag_{seconds}", *LIVE]


@case("evaluate", "s", 30, 3600)
def evaluate(data, seconds):
    return [*ANIMAFACE, "evaluate", tiled(bag(data, 30), 30, seconds // 30), "-o", fresh(".html")]


@case("replay", "s", 3, 30)
def replay(data, seconds):
    return [*ANIMAFACE, "replay", bag(data, seconds), *LIVE]


def launch(name):
    return ["ros2", "launch", Path(__file__).parents[1] / f"launch/{name}.launch.py"]


@case("launch conversation", "s", 3, 30)
def launch_conversation(data, seconds):
    return [*launch("conversation"), f"audio:={call(data, seconds)}", *LIVE]


@case("launch dialogue", "s", 3, 30)
def launch_scene(data, seconds):
    (script := fresh(".txt")).write_text(f"A: [{call(data, seconds)}]")
    return [*launch("dialogue"), f"script:={script}", *LIVE]


@case("launch replay", "s", 3, 30)
def launch_replay(data, seconds):
    return [*launch("replay"), f"bag:={bag(data, seconds)}", *LIVE]


def row(name, size, cpu=None, wall=None, memory=None):
    figures = (
        f"{x:.{3 if x < 1000 else 4}g}" if x is not None else "" for x in (cpu, wall, memory)
    )
    print(f"| {name} | {size} | {' | '.join(figures)} |", flush=True)


def time_help():
    commands = next(each for each in build_parser()._actions if each.choices).choices
    best = [min(measure([*ANIMAFACE, name, "--help"]) for _ in range(3)) for name in commands]
    row("--help", f"slowest of {len(best)}", *np.max(best, axis=0))


@contextmanager
def serving(command):
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    try:
        yield
    finally:
        process.send_signal(signal.SIGINT)
        process.wait()


def time_services(data):
    """Round trips from a node of our own, then the commands that address a running robot."""
    os.environ.update(node_environment(network=False))
    import rclpy
    from animaface_interfaces import srv
    from geometry_msgs.msg import Point
    from std_srvs.srv import Trigger

    rclpy.init()
    node = rclpy.create_node("timer", namespace=NAMESPACE)

    def round_trips(name, kind, requests):
        client, took = node.create_client(kind, name), []
        assert client.wait_for_service(60)
        for fields in requests:
            began, answer = time.monotonic(), client.call_async(kind.Request(**fields))
            rclpy.spin_until_future_complete(node, answer)
            took.append(time.monotonic() - began)
            assert answer.result().success, answer.result().message
        row(f"service {name}", f"median of {len(took)}", wall=np.median(took))

    with serving([*ANIMAFACE, "run", "audio:=browser", f"namespace:={NAMESPACE}"]):
        for name, kind, fields in (
            ("look_at", srv.LookAt, {"point": Point(x=1.0)}),
            ("set_expression", srv.SetExpression, {"names": ["jawOpen"], "values": [0.5]}),
            ("play_gesture", srv.PlayGesture, {"name": "nod"}),
            ("stop_speaking", Trigger, {}),
            ("emergency_stop", Trigger, {}),
            ("emergency_stop/release", Trigger, {}),
        ):
            round_trips(name, kind, [fields] * 100)
        for size, words in (
            ("a gesture", ["do", "gesture", "nod"]),
            ("3 s", ["say", "--sound", call(data, 3)]),
            ("30 s", ["say", "--sound", call(data, 30)]),
        ):
            row(words[0], size, *measure([*ANIMAFACE, *words, "--namespace", NAMESPACE]))
    designer = launch("design") if shutil.which("ros2") else [*ANIMAFACE, "run", "--design"]
    with serving([*designer, f"output:={fresh()}", f"namespace:={NAMESPACE}"]):
        round_trips("design", srv.Design, [{"portrait": str(data / "portraits/grace_hopper.jpg")}])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=lambda text: Path(text).absolute())
    parser.add_argument("names", nargs="*", default=[""])
    args = parser.parse_args()
    wanted = tuple(args.names)
    ensure_ros()
    print("| Command | Input | CPU, s | Wall, s | Memory, MB |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        # `estop` must not stop a real robot.
        os.environ |= {"XDG_STATE_HOME": scratch}
        if "help".startswith(wanted):
            time_help()
        for name, (unit, sizes, command) in CASES.items():
            if name.startswith(wanted) and (shutil.which("ros2") or not name.startswith("launch")):
                for size in sizes:
                    row(name, f"{size:,} {unit}", *measure(command(args.data, size)))
        if "estop".startswith(wanted):
            row("estop", "", *measure([*ANIMAFACE, "estop"]))
        if "services".startswith(wanted):
            time_services(args.data)


if __name__ == "__main__":
    main()

"""Frame delivery, latency, lip timing, CPU, memory and start-up of the whole graph.

    python benchmarks/live_graph.py [SOUND] [name:=value ...]

It runs `animaface run` with the recorder on and a page's connection open, and reads the bag.
"""

import argparse
import asyncio
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from pathlib import Path

import aiohttp
import numpy as np
import psutil
from rosbags.highlevel import AnyReader

from animaface.paths import SAMPLE_CONVERSATION
from animaface.rates import FRAME_RATE
from animaface.talking.live import LOOK_AHEAD

NAMESPACE = "/benchmark"
WARM_UP_SECONDS = 6


def seconds(stamp) -> float:
    return stamp.sec + stamp.nanosec * 1e-9


async def watch_like_a_page(url: str) -> None:
    async with aiohttp.ClientSession() as session, session.ws_connect(f"{url}live") as socket:
        async for _ in socket:
            pass


def sample_usage(runner: subprocess.Popen) -> list[tuple[float, dict[str, tuple]]]:
    """Each process's CPU seconds, resident and proportional memory, every two seconds."""
    time.sleep(WARM_UP_SECONDS)
    parent = psutil.Process(runner.pid)
    processes = {child.cmdline()[0].split()[0].split(".")[-1]: child for child in parent.children()}
    processes["animaface run"] = parent
    samples = []
    try:
        while all(process.status() != psutil.STATUS_ZOMBIE for process in processes.values()):
            usage = {}
            for name, process in processes.items():
                memory = process.memory_full_info()
                usage[name] = (sum(process.cpu_times()[:2]), memory.rss, memory.pss)
            samples.append((time.monotonic(), usage))
            time.sleep(2)
    except psutil.Error:
        pass
    return samples[:-1]


def read_bag(folder: Path, *, times_only: bool = False) -> dict[str, list]:
    """Each topic's messages, or the times at which they were received."""
    messages = defaultdict(list)
    with AnyReader([folder]) as bag:
        for connection, received, data in bag.messages():
            topic = connection.topic.removeprefix(f"{NAMESPACE}/")
            messages[topic].append(
                received * 1e-9 if times_only else bag.deserialize(data, connection.msgtype)
            )
    return messages


def track(messages: list, name: str) -> tuple[np.ndarray, np.ndarray]:
    """One joint's stamps and angles."""
    rows = [(seconds(m.header.stamp), m.position[list(m.name).index(name)]) for m in messages]
    return tuple(np.array(rows).T)


def report_timing(bag: dict[str, list], started: float) -> None:
    captured = {seconds(frame.header.stamp): seconds(frame.captured) for frame in bag["face"]}
    heard = sum(len(chunk.samples) for chunk in bag["partner/voice"]) / 16_000
    expected = int((heard - LOOK_AHEAD) * FRAME_RATE) + 1
    for group in ("servos", "steppers"):
        latencies = [
            seconds(state.header.stamp) - captured[seconds(state.command_stamp)]
            for state in bag[f"{group}/state"]
            if state.command_stamp.sec and state.mode == "following"
        ]
        median, high = 1000 * np.percentile(latencies, [50, 95])
        print(f"{group}: {len(latencies)} of {expected} frames ({len(latencies) / expected:.2%});")
        print(f"  sound to command: median {median:.0f} ms, 95th percentile {high:.0f} ms")
    print(f"look-ahead: {1000 * LOOK_AHEAD:.0f} ms")

    times, wanted = track(bag["servos/command"], "jaw")
    shown = track(bag["joint_states"], "jaw")
    lags = np.arange(-0.1, 0.1, 0.001)
    fits = [np.corrcoef(wanted, np.interp(times + lag, *shown))[0, 1] for lag in lags]
    print(f"simulated jaw behind the sound by {1000 * lags[np.argmax(fits)]:+.0f} ms")
    moved = next(m for m in bag["joint_states"] if np.abs(m.position).max() > np.radians(1))
    print(
        f"first motion (1 degree) {seconds(moved.header.stamp) - started:.1f} s after the command"
    )


def report_usage(samples: list) -> None:
    (began, first), (ended, last) = samples[0], samples[-1]
    rows = {
        name: ((last[name][0] - first[name][0]) / (ended - began), *np.divide(last[name][1:], 1e6))
        for name in last
    }
    rows["all"] = tuple(np.sum(list(rows.values()), axis=0))
    print(f"{'process':16}{'cores':>7}{'RSS MB':>8}{'PSS MB':>8}")
    for name, (cores, resident, proportional) in rows.items():
        print(f"{name:16}{cores:7.3f}{resident:8.0f}{proportional:8.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sound", nargs="?", type=Path, default=SAMPLE_CONVERSATION)
    parser.add_argument("arguments", nargs="*")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bag = Path(scratch, "bag")
        command = [
            sys.executable,
            "-m",
            "animaface",
            "run",
            f"audio:={args.sound}",
            *args.arguments,
        ]
        started = time.time()
        runner = subprocess.Popen(
            [*command, f"record:={bag}", f"namespace:={NAMESPACE}"],
            stdout=subprocess.PIPE,
            text=True,
        )
        page = watch_like_a_page(next(line for line in runner.stdout if "http" in line).split()[-1])
        threading.Thread(target=asyncio.run, args=[page], daemon=True).start()
        samples = sample_usage(runner)
        if runner.wait():
            sys.exit("the graph failed")
        report_timing(read_bag(bag), started)
        report_usage(samples)


if __name__ == "__main__":
    main()

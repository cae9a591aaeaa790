"""Frame delivery, latency, lip timing, CPU, memory and start-up of the whole graph.

    python benchmarks/live_graph.py [SOUND] [name:=value ...] [--minutes N] [--bag FOLDER]

It runs `animaface run` with the recorder on and a page's connection open, and scores the bag.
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
from scipy.io import wavfile

from animaface.audio.files import read_sound
from animaface.bags.reader import Bag
from animaface.evaluation.report.table import as_text
from animaface.evaluation.scoring import evaluate
from animaface.paths import SAMPLE_CONVERSATION
from animaface.rates import SAMPLE_RATE

NAMESPACE = "/benchmark"
WARM_UP_SECONDS = 6


async def watch_like_a_page(url: str) -> None:
    async with aiohttp.ClientSession() as session, session.ws_connect(f"{url}live") as socket:
        async for _ in socket:
            pass


def sample_usage(runner: subprocess.Popen, every: float) -> list[tuple[float, dict[str, tuple]]]:
    """Each process's CPU seconds, resident and proportional memory, again and again."""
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
            time.sleep(every)
    except psutil.Error:
        pass
    return samples[:-1]


def read_bag(folder: Path, *, times_only: bool = False) -> dict[str, list]:
    """Each topic's messages, or the times at which they were received."""
    messages = defaultdict(list)
    for each in Bag(folder).messages():
        messages[each.topic].append(each.time * 1e-9 if times_only else each.decode())
    return messages


def report_scores(bag: Path, started: float) -> None:
    scored = evaluate(bag)
    print(as_text([scored], {}))
    session = scored.session
    curves = (session.curve("joint_states", name) for name in session.tracks("servos/state"))
    moved = min(
        times[np.abs(angles) > np.radians(1)].min(initial=np.inf) for times, angles in curves
    )
    print(f"first motion (1 degree) {session.origin + moved - started:.1f} s after the command")


def report_usage(samples: list) -> None:
    (began, first), (ended, last) = samples[0], samples[-1]
    settled = samples[len(samples) // 6][1]
    rows = {
        name: (
            (last[name][0] - first[name][0]) / (ended - began),
            *np.divide([*last[name][1:], last[name][1] - settled[name][1]], 1e6),
        )
        for name in last
    }
    rows["all"] = tuple(np.sum(list(rows.values()), axis=0))
    print(
        f"{'process':16}{'cores':>7}{'RSS MB':>8}{'PSS MB':>8}  RSS gained in the last five sixths"
    )
    for name, (cores, resident, proportional, gained) in rows.items():
        print(f"{name:16}{cores:7.3f}{resident:8.0f}{proportional:8.0f}{gained:+8.1f}")


def repeated(sound: Path, minutes: float, path: Path) -> Path:
    """A WAV file of that length, in which `sound` plays again and again."""
    once = (read_sound(sound).clip(-1, 1) * 32767).astype(np.int16)
    wavfile.write(
        path, SAMPLE_RATE, np.resize(once, (round(minutes * 60 * SAMPLE_RATE), once.shape[1]))
    )
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sound", nargs="?", type=Path, default=SAMPLE_CONVERSATION)
    parser.add_argument("arguments", nargs="*")
    parser.add_argument("--minutes", type=float, help="repeat the sound for so long, as a soak")
    parser.add_argument("--bag", type=Path, help="keep the bag here")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bag = args.bag or Path(scratch, "bag")
        if args.minutes:
            args.sound = repeated(args.sound, args.minutes, Path(scratch, "long.wav"))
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
        samples = sample_usage(runner, every=max(2, (args.minutes or 0) / 3))
        if runner.wait():
            sys.exit("the graph failed")
        report_scores(bag, started)
        report_usage(samples)


if __name__ == "__main__":
    main()

"""The forecaster's speed, its false smiles, and its delay in closed loop on the twin.

    python benchmarks/forecast_live.py DATA [--only speed|false|loop]

DATA holds talking/test and models/ict_head.npz. The loop is `animaface run` itself.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from scipy.io import wavfile

from animaface.bags.media import seconds
from animaface.corpus.recordings import VIDEO_SUFFIXES, find_files
from animaface.forecast.coexpression import CoExpression
from animaface.forecast.forecaster import load_forecaster
from animaface.forecast.history import HISTORY
from animaface.forecast.landmarks import EXPRESSIONS
from animaface.forecast.partner import Partner
from animaface.forecast.study.takes import load_takes
from animaface.head import load_head
from animaface.rates import FRAME_RATE, SAMPLE_RATE
from forecast_partner import HOLDS, SECONDS_EACH, write_partner
from live_graph import read_bag, report_usage, sample_usage

VISIBLE = 0.1  # The weight from which a smile counts
CONTACTS = {"smile": "mouth_corner_left", "brow_raise": "brow_peak_left"}
SHARED_MM = 1.5
ACTED = ("_ANG_", "_DIS_", "_FEA_", "_HAP_", "_SAD_")  # CREMA-D's emotions


def report_speed(forecaster, take):
    history, voice, durations = take.faces[:HISTORY], take.voice[:HISTORY], []
    for _ in range(1000):
        began = time.thread_time()
        forecaster(history, voice, np.zeros(len(EXPRESSIONS)))
        durations.append(time.thread_time() - began)
    median, high = 1000 * np.percentile(durations, [50, 99])
    print(f"one forecast: median {median:.2f} ms of CPU, 99th percentile {high:.2f} ms")


def report_false(forecaster, takes, lead):
    onsets, frames = np.zeros(len(EXPRESSIONS), int), 0
    for take in takes:
        partner, answer = Partner(forecaster), CoExpression("anticipate")
        for frame, face in enumerate(take.faces):
            list(partner.see(frame / FRAME_RATE, 1, face))
            if forecast := partner.forecast(take.voice[partner.frames.start : frame + 1]):
                before = answer.shown
                answer.step(frame / FRAME_RATE, forecast.expressions, lead, speaking=0)
                onsets += (answer.shown > VISIBLE) & (before <= VISIBLE)
                frames += 1
    print(
        f"neutral speech, {frames / FRAME_RATE / 60:.2f} min of {len({t.person for t in takes})} "
        f"people: {onsets[0]} false smiles and {onsets[1]} brow raises"
    )


def run_graph(video, sound, mode, folder, namespace):
    """The bag's messages by topic, and the processes' usage."""
    bag = folder / mode
    # The random brows, smiles and glances of listening would hide the shared ones.
    words = {"camera": video, "audio": sound, "coexpression": mode, "expressiveness": 0}
    words |= {"record": bag, "namespace": namespace}
    command = [sys.executable, "-m", "animaface", "run", *(f"{k}:={v}" for k, v in words.items())]
    runner = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    usage = sample_usage(runner)
    if runner.wait():
        sys.exit("the graph failed")
    return read_bag(bag), usage


def delays(bag, events):
    """Seconds from the partner's half height to that of the twin's skin; NaN if not shared."""
    mechanism = load_head(None).mechanism
    states, start = bag["joint_states"], seconds(bag["partner/voice"][0].header.stamp)
    times = np.array([seconds(state.header.stamp) for state in states]) - start
    angles = np.array([state.position[: len(mechanism.servos)] for state in states])
    contacts, found = mechanism.forward(angles).contacts, []
    for name, begin, rise in events:
        during = (times > begin - 0.2) & (times < begin + rise + HOLDS[name])
        path = contacts[during, mechanism.contact_names.index(CONTACTS[name])]
        moved = np.maximum.accumulate(np.linalg.norm(path - path[0], axis=1))
        half = np.interp(moved[-1] / 2, moved, times[during])
        found.append(half - begin - rise / 2 if moved[-1] > SHARED_MM else np.nan)
    return np.array(found)


def report_loop(data, namespace):
    people = sorted(folder for folder in (data / "talking/test").iterdir() if folder.is_dir())
    videos = [neutral_videos([person])[0] for person in people]
    with tempfile.TemporaryDirectory() as scratch:
        video, sound = Path(scratch, "partner.mp4"), Path(scratch, "silence.wav")
        events = write_partner(videos, data / "models/ict_head.npz", video)
        duration = SECONDS_EACH * len(videos)
        wavfile.write(sound, SAMPLE_RATE, np.zeros((int(duration * SAMPLE_RATE), 2), np.int16))
        for mode in ("mirror", "anticipate"):
            bag, usage = run_graph(video, sound, mode, Path(scratch), namespace)
            leads = [
                each.lead for each in bag["humans/faces/partner/forecast"] if len(each.forecast)
            ]
            print(
                f"\n{mode}: {len(bag['humans/faces/partner/face']) / duration:.1f} pictures and "
                f"{len(bag['face']) / duration:.1f} robot frames a second; "
                f"measured lag {1000 * np.median(leads):.0f} ms"
            )
            late = 1000 * delays(bag, events)
            for name in EXPRESSIONS:
                own = late[[event.expression == name for event in events]]
                print(f"  {name}: mean delay {np.nanmean(own):.0f} ms; each {own.round()}")
    report_usage(usage)


def neutral_videos(sources):
    videos = find_files(sources, VIDEO_SUFFIXES)
    return [video for video in videos if not any(tag in video.name for tag in ACTED)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", choices=("speed", "false", "loop"))
    parser.add_argument("--speech", type=Path, nargs="+", help="other videos of neutral speech")
    parser.add_argument("--model", type=Path, help="another forecaster, for speed and false smiles")
    parser.add_argument("--lead", type=float, default=0.15, help="seconds, for false smiles")
    parser.add_argument("--namespace", default="benchmark")
    args = parser.parse_args()
    forecaster = load_forecaster(args.model)
    takes = load_takes(neutral_videos(args.speech or [args.data / "talking/test"]))
    if args.only in (None, "speed"):
        report_speed(forecaster, takes[0])
    if args.only in (None, "false"):
        report_false(forecaster, takes, args.lead)
    if args.only in (None, "loop"):
        report_loop(args.data, args.namespace)


if __name__ == "__main__":
    main()

"""The live model's speed on one core, in CPU time, and its memory over an hour of sound.

OPENBLAS_NUM_THREADS=1 python benchmarks/talking_speed.py [SOUND]
"""

import argparse
import resource
import time
from itertools import pairwise
from pathlib import Path

import numpy as np

from animaface.audio.files import read_sound
from animaface.face import arkit
from animaface.paths import ASSETS
from animaface.rates import FRAME_RATE, SAMPLE_RATE
from animaface.talking.live import TalkingHead

REPEATS = 5


def times_real_time(voices, chunk):
    cuts = [*np.arange(0, voices.shape[1], chunk).astype(int), voices.shape[1]]
    chunks = [tuple(voices[:, start:stop]) for start, stop in pairwise(cuts)]
    head, began = TalkingHead(), time.process_time()
    for robot, partner in chunks:
        head.push(robot, partner)
    return voices.shape[1] / SAMPLE_RATE / (time.process_time() - began)


def main():
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("sound", type=Path, nargs="?", default=ASSETS / "sample_conversation.flac")
    voices = np.pad(read_sound(parser.parse_args().sound).T, ((0, 1), (0, 0)))[:2]
    for name, chunk in (("frame by frame", SAMPLE_RATE / FRAME_RATE), ("file", voices.shape[1])):
        speeds = [times_real_time(voices, chunk) for _ in range(REPEATS)]
        print(
            f"{name}: {np.median(speeds):.0f}x real time ({min(speeds):.0f} to {max(speeds):.0f})"
        )

    head, peaks, jaws = TalkingHead(), [], []
    for _ in range(3600 * SAMPLE_RATE // voices.shape[1] + 1):
        jaws.append(head.push(*voices).values[:, arkit.index("jawOpen")].mean())
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
    print(f"peak memory: {peaks[1]:.1f} MB at the start of an hour, {peaks[-1]:.1f} MB at its end")
    print(f"mean jaw weight: {jaws[1]:.4f} at the start, {jaws[-1]:.4f} at the end")


if __name__ == "__main__":
    main()

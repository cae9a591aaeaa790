"""Check ROS, sound, camera, buses and wiring, and say what to fix. Nothing moves."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("head", nargs="?", type=Path, help="a built head, to check its wiring")
    parser.add_argument("--i2c-bus", type=int, help="list the servo boards on this bus")


def run(args: argparse.Namespace) -> int:
    from animaface.doctor import examine

    status = 0
    for finding in examine(args.head, args.i2c_bus):
        verdict = "ok" if finding.passed else "FIX" if finding.needed else "none"
        print(f"{verdict:6}{finding.subject:16}{finding.detail}", flush=True)
        status |= verdict == "FIX"
    return status

"""Run the live model over a sound file, into a CSV of motion or an MP4 of the twin."""

import argparse
from pathlib import Path

from animaface.errors import AnimafaceError
from animaface.graph.arguments import TALKING


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sound", type=Path, help="the robot alone, or robot left and partner right")
    parser.add_argument("-o", "--output", type=Path, required=True, help="a .csv or .mp4 file")
    parser.add_argument("--head", type=Path, help="a head's folder (default: the stock head)")
    for each in TALKING:
        parser.add_argument(f"--{each.name}", default=each.default, help=each.description)


def run(args: argparse.Namespace) -> None:
    from animaface.animation import animate, write_csv
    from animaface.graph.parameters import talking_settings
    from animaface.rig import load_rig
    from animaface.storage import replacing

    kind = args.output.suffix.lower()
    if kind not in (".csv", ".mp4") or args.output.is_dir():
        raise AnimafaceError(f"cannot write {args.output}; name a .csv or .mp4 file")
    if args.output.exists() and args.sound.exists() and args.output.samefile(args.sound):
        raise AnimafaceError(f"{args.output} is the input; choose another name for the output")
    rig = load_rig(args.head)
    stretches = animate(args.sound, rig, talking_settings(vars(args)))
    with replacing(args.output) as draft:
        if kind == ".csv":
            write_csv(stretches, rig, draft)
        else:
            from animaface.film import write_mp4

            write_mp4([stretches], [rig], draft)

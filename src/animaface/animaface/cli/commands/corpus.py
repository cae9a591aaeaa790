"""Turn videos and face captures into training data for the talking head.

Reads videos of one or two people, Live Link Face takes, and the folders of MEAD, GRID and CREMA-D.
Run it again to resume, or to add recordings.
"""

import argparse
import os
from pathlib import Path

from animaface.errors import AnimafaceError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sources", nargs="+", type=Path, metavar="SOURCE", help="file or folder")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="CORPUS")
    parser.add_argument(
        "--jobs", type=int, default=min(os.cpu_count() or 1, 8), help="recordings at a time"
    )
    parser.add_argument(
        "--keep-timing", action="store_true", help="leave sound-picture offsets uncorrected"
    )


def run(args: argparse.Namespace) -> None:
    from animaface.corpus.build import build_corpus

    if args.jobs < 1:
        raise AnimafaceError("--jobs must be 1 or more")
    made = build_corpus(args.sources, args.output, jobs=args.jobs, synchronise=not args.keep_timing)
    print(
        f"{args.output}: {made.clips} clips of {made.people} people, "
        f"{made.seconds / 60:.1f} minutes; {made.skipped} recordings skipped"
    )

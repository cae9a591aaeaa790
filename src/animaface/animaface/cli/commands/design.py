"""Design a head from a portrait or a head mesh.

Writes a head folder with the verified mechanism, its mapping and a report page. With several
inputs, HEAD gets one folder for each, named after the file.
"""

import argparse
import sys
from pathlib import Path

from animaface.errors import AnimafaceError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "sources",
        nargs="+",
        type=Path,
        metavar="PORTRAIT_OR_MESH",
        help="a picture, or an OBJ, STL, PLY or GLB",
    )
    add("-o", "--output", type=Path, required=True, metavar="HEAD", help="the folder to write")
    add(
        "--eye-distance", type=float, default=68.0, metavar="MM", help="sets the size (default: 68)"
    )
    add("--face", type=int, metavar="N", help="which of several faces, from 1 at the left")
    add("--landmarks", type=Path, metavar="FILE", help="a mesh's landmarks, if they cannot be seen")
    add("--overwrite", action="store_true", help="replace an existing head, with its calibration")


def run(args: argparse.Namespace) -> int:
    if len(args.sources) == 1:
        return 0 if _design(args.sources[0], args.output, args) else 1
    names = [source.stem for source in args.sources]
    if twice := [name for name in names if names.count(name) > 1]:
        raise AnimafaceError(f"two inputs would both make the head '{twice[0]}'; rename one")
    made = 0
    for source in args.sources:
        try:
            made += _design(source, args.output / source.stem, args)
        except AnimafaceError as error:
            print(f"animaface: {error}", file=sys.stderr)
    print(f"{made} of {len(names)} heads designed")
    return 0 if made == len(names) else 1


def _design(source: Path, out: Path, args: argparse.Namespace) -> bool:
    from tqdm import tqdm

    from animaface.design.pipeline import design_head

    layout = "{desc:<52.52} {bar} {elapsed}"
    with tqdm(total=1.0, bar_format=layout, leave=False, disable=None) as bar:
        stages = {"fitting the face", "done"}

        def show(stage: str, share: float) -> None:
            if not bar.disable:
                bar.n = max(bar.n, share)
                bar.set_description_str(f"{source.name[:18]}: {stage}")
            elif stage not in stages:  # a log gets each stage once
                stages.add(stage)
                print(f"{source.name}: {stage}", flush=True)

        report = design_head(
            source,
            out,
            eye_distance=args.eye_distance,
            face=args.face,
            landmarks=args.landmarks,
            overwrite=args.overwrite,
            progress=show,
        )
    if not report.success:
        print(f"animaface: {source}: {report.message}", file=sys.stderr)
        return False
    travel = ", ".join(
        f"{name.replace('_', ' ')} {mm:.1f}" for name, mm in report.travel_mm.items()
    )
    print(f"{out}: designed in {report.seconds:.0f} s; {report.message}\n  travel in mm: {travel}")
    return True

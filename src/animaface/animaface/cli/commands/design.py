"""Design a head from a portrait or a head mesh.

Writes a head folder with the verified mechanism, its mapping and a report page. With a folder or
several inputs, HEAD gets one folder for each, named after the file. They are designed in parallel,
a bad one is reported and skipped, and the same command resumes an interrupted run.
"""

import argparse
import os
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from animaface.errors import AnimafaceError
from animaface.graph import ONE_THREAD

if TYPE_CHECKING:
    from animaface.design.outcome import Report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "sources",
        nargs="+",
        type=Path,
        metavar="PORTRAIT_OR_MESH",
        help="a picture; an OBJ, STL, PLY or GLB; or a folder of them",
    )
    add("-o", "--output", type=Path, required=True, metavar="HEAD", help="the folder to write")
    add(
        "--eye-distance", type=float, default=68.0, metavar="MM", help="sets the size (default: 68)"
    )
    add("--face", type=int, metavar="N", help="which of several faces, from 1 at the left")
    add("--landmarks", type=Path, metavar="FILE", help="a mesh's landmarks, if they cannot be seen")
    add("--servo", metavar="NAME", help="the servos to make room for: sg90 or mg90s")
    add("--for-kit", action="store_true", help="slower: move parts until they can be assembled")
    add("--overwrite", action="store_true", help="replace an existing head, with its calibration")
    where = parser.add_mutually_exclusive_group().add_argument
    where("--jobs", type=int, metavar="N", help="designs at once (default: one a core, in memory)")
    where("--cluster", metavar="ADDRESS", help="a Dask scheduler, such as tcp://HOST:8786")


def run(args: argparse.Namespace) -> int:
    os.environ.update(ONE_THREAD)
    from animaface.design.settings import using

    if args.jobs is not None and args.jobs < 1:
        raise AnimafaceError(f"--jobs cannot be {args.jobs}; give 1 or more")
    with using(args.servo):
        if len(args.sources) > 1 or args.sources[0].is_dir():
            return 0 if _design_many(args) else 1
        if args.cluster:
            raise AnimafaceError("--cluster is for a folder or several inputs; leave it out")
        return 0 if _design_one(args.sources[0], args) else 1


def _design_one(source: Path, args: argparse.Namespace) -> bool:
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
            args.output,
            eye_distance=args.eye_distance,
            face=args.face,
            landmarks=args.landmarks,
            overwrite=args.overwrite,
            for_kit=args.for_kit,
            progress=show,
        )
    _tell(source, args.output, report)
    return report.success


def _design_many(args: argparse.Namespace) -> bool:
    from contextlib import closing

    from tqdm import tqdm

    from animaface.design.batch.inputs import find_sources
    from animaface.design.batch.local import affordable_jobs, on_this_machine
    from animaface.design.batch.run import design_batch
    from animaface.design.batch.work import Options
    from animaface.design.pipeline import check_eye_distance

    check_eye_distance(args.eye_distance)
    sources = find_sources(args.sources)
    workers = partial(on_this_machine, jobs=args.jobs or affordable_jobs())
    if args.cluster:
        from animaface.design.batch.cluster import on_cluster

        workers = partial(on_cluster, address=args.cluster)
    options = Options(args.eye_distance, args.face, args.landmarks, args.servo, args.for_kit)
    batch = design_batch(sources, args.output, options, workers, overwrite=args.overwrite)
    failed, earlier = [], 0
    with closing(batch):
        for outcome in tqdm(batch, total=len(sources), unit="head", leave=False, disable=None):
            if not outcome.success:
                failed.append(outcome.source.name)
            elif outcome.earlier:
                earlier += 1
                continue
            with tqdm.external_write_mode():
                _tell(outcome.source, args.output / outcome.source.stem, outcome.report)
    summary = f"{len(sources) - len(failed)} of {len(sources)} heads designed"
    summary += f", {earlier} of them by an earlier run" if earlier else ""
    print(summary + (f"; not {', '.join(sorted(failed))}" if failed else ""))
    return not failed


def _tell(source: Path, out: Path, report: "Report | str") -> None:
    if isinstance(report, str) or not report.success:
        why = report if isinstance(report, str) else report.message
        print(f"animaface: {why if str(source) in why else f'{source}: {why}'}", file=sys.stderr)
        return
    travel = ", ".join(
        f"{name.replace('_', ' ')} {mm:.1f}" for name, mm in report.travel_mm.items()
    )
    print(f"{out}: designed in {report.seconds:.0f} s; {report.message}")
    print(f"  travel in mm: {travel}", flush=True)

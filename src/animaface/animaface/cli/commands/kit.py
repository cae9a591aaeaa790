"""Write everything that it takes to build a head: parts, moulds, lists and a guide.

DIR gets print/*.stl, plates/*.3mf, bom.csv, wiring.svg, head.urdf, head.xml and guide.html. Where
PrusaSlicer is installed, the plates are also sliced for their print time and filament.
"""

import argparse
import sys
from contextlib import nullcontext
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "head", nargs="?", type=Path, metavar="HEAD", help="a head folder (default: the stock head)"
    )
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="the folder to write")
    add("--servo", metavar="NAME", help="sg90 or mg90s (default: what the head was designed for)")
    add("--clearance", type=float, metavar="MM", help="on each side of a pin, 0.1 to 0.2 (0.15)")
    add("--bed", type=float, metavar="MM", help="the printer's width, depth and height (256)")
    add("--no-slice", action="store_true", help="leave out the print time and filament")


def run(args: argparse.Namespace) -> None:
    from animaface.head import load_head
    from animaface.kit.folder import GUIDE_FILE, add_estimates, write_kit
    from animaface.kit.slicer import Slicer, slicer_program

    def tell(stage: str) -> None:
        if sys.stderr.isatty():
            print(f"{stage}...", file=sys.stderr)

    head, out, program = load_head(args.head), args.output, slicer_program()
    options = {name: getattr(args, name) for name in ("servo", "clearance", "bed")}
    with Slicer(program) if program and not args.no_slice else nullcontext() as slicer:
        kit, summary = write_kit(head, out, **options, tell=tell, slicer=slicer)
        print(
            f"{out}: {len(kit.pieces)} printed parts on {len(kit.plates)} plates; {summary.solids} "
            f"solids, clear at {summary.poses_checked} poses. Start with {out / GUIDE_FILE}"
        )
        if not slicer:
            if not args.no_slice:
                print("Install prusa-slicer to get the print time and filament.")
            return
        print(
            "The kit is complete. Waiting for the slicer's figures; Ctrl-C skips them.", flush=True
        )
        estimates = slicer.estimates()
    add_estimates(kit, summary, estimates, out)
    for label, moulds in (("Head and neck", False), ("Moulds", True)):
        own = [estimates[p.name] for p in kit.plates if (p.profile == "mould") == moulds]
        hours, grams = map(sum, zip(*own, strict=True))
        print(f"{label}: {hours:.1f} h, {grams:.0f} g of filament")

"""Table I: five ways to lay out a mechanism, on portraits and on hard heads.

    python benchmarks/design.py DATA_FOLDER RESULTS.jsonl

Every method starts from the same layout, and gets the same frame, skull and final check. Results
are appended as they come, so a second run goes on where the first stopped, then prints the table.
"""

import argparse
import json
import time
from functools import cache
from pathlib import Path
from statistics import mean, median

from animaface.design.algorithm import Design, assemble, design_mechanism
from animaface.design.anatomy import Anatomy
from animaface.design.refinement import Refinement
from animaface.face.shape import HeadShape
from design_baselines import BASELINES
from design_heads import hard_heads, portraits

OURS = "animaface"


def run(method: str, shape: HeadShape, checked: dict[str, tuple[Design, float]]) -> dict:
    """One design, from a head's shape to the end of the final check.

    Baselines often end in the same layout. `checked` keeps its check, and the time that it took.
    """
    began = time.process_time()
    if method == OURS:
        design = design_mechanism(shape)
    else:
        refinement = Refinement(Anatomy(shape))
        BASELINES[method](refinement)
        key = repr([(m.numbers, m.shares.tolist()) for m in refinement.synthesised()])
        laid_out = time.process_time()
        if key in checked:
            began -= checked[key][1]
        else:
            checked[key] = assemble(refinement), time.process_time() - laid_out
        design = checked[key][0]
    travel, human = design.performance.travel_mm, design.performance.human_travel_mm
    return {
        "success": not design.faults,
        "seconds": time.process_time() - began,
        "travel": mean(min(travel[name] / human[name], 1) for name in human),
        "overlap": sum(fault.overlap_mm3 for fault in design.faults),
        "faults": [str(fault) for fault in design.faults[:3]],
    }


def table(rows: list[dict]) -> str:
    """Time and travel are over a method's successes, and overlap over all heads, as in Table I."""
    lines = [
        "| Method | Portraits | Hard heads | Time (s) | Travel | Overlap (mm³) |",
        "|---" * 6 + "|",
    ]
    for method in (*BASELINES, OURS):
        own = [row for row in rows if row["method"] == method]
        won = [row for row in own if row["success"]]
        groups = [[row["success"] for row in own if row["hard"] == hard] for hard in (False, True)]
        cells = [f"{sum(group)} of {len(group)}" for group in groups]
        cells += [f"{median(row['seconds'] for row in won):.1f}" if won else "-"]
        cells += [f"{mean(row['travel'] for row in won):.0%}" if won else "-"]
        cells += [f"{mean(row['overlap'] for row in own):.0f}" if own else "-"]
        lines.append(f"| {method} | {' | '.join(cells)} |")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("results", type=Path)
    parser.add_argument(
        "--method", nargs="+", choices=[OURS, *BASELINES], default=[OURS, *BASELINES]
    )
    args = parser.parse_args()
    args.results.touch()
    rows = [json.loads(line) for line in args.results.read_text().splitlines()]
    hard = hard_heads(args.data)
    for name, make in (hard | portraits(args.data)).items():
        shape, checked = cache(make), {}
        for method in args.method:
            if not any((row["head"], row["method"]) == (name, method) for row in rows):
                rows.append(
                    {
                        "head": name,
                        "hard": name in hard,
                        "method": method,
                        **run(method, shape(), checked),
                    }
                )
                with args.results.open("a") as file:
                    print(json.dumps(rows[-1]), file=file)
                print(name, method, *rows[-1]["faults"][:1] or ["passed"], sep=": ", flush=True)
    print(table(rows))


if __name__ == "__main__":
    main()

"""The timing of the live model's nods, in the meetings that its training left out.

python benchmarks/talking_listening.py DATA
"""

import argparse
from pathlib import Path

from animaface.corpus.meetings import read_meetings
from animaface.evaluation.nods import score_nods
from animaface.talking.network import SHIPPED_MODEL, load_model
from animaface.talking.training.recipe import load_recipe


def main():
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", type=Path, default=SHIPPED_MODEL)
    args = parser.parse_args()
    held_out = load_recipe().nods.held_out
    meetings = read_meetings(args.data / "listening/ami_events.csv.gz")
    unseen = [one for one in meetings if one.meeting.startswith(held_out)]
    print(f"{len({one.meeting for one in unseen})} meetings, {len(unseen)} attendances")
    for name, hears in (("both voices", True), ("the others' voices only", False)):
        rate, ours, random = score_nods(load_model(args.model), unseen, hear_own_voice=hears)
        print(f"{name}: {rate:.2f} a minute, {ours:.1%} against {random:.1%}: {ours / random:.2f}x")


if __name__ == "__main__":
    main()

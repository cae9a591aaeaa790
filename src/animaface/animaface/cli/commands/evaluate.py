"""Score a recorded conversation, or compare two.

Lip sync, missed frames, latency, limits, tracking and forecasts, from any rosbag2 recording and
without ROS. A score that the bag cannot give is shown as absent, with the reason.
"""

import argparse
from pathlib import Path

from animaface.errors import AnimafaceError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bag", type=Path, help="a bag's folder, or a .mcap or .db3 file")
    parser.add_argument("other", type=Path, nargs="?", help="a second bag, to compare with it")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    parser.add_argument("-o", "--output", type=Path, metavar="PAGE.html", help="a page of plots")
    parser.add_argument(
        "--reference", type=Path, help="a face that spoke the same sound: a CSV, a video or a bag"
    )
    parser.add_argument("--head", help="a head's folder or 'stock', for a bag without its limits")
    parser.add_argument("--namespace", help="which robot, in a bag of several")
    parser.add_argument(
        "--topic",
        action="append",
        default=[],
        metavar="OURS=YOURS",
        help="the bag's name for one of our topics, as in robot/voice=/tts/audio",
    )
    parser.add_argument("--jaw", metavar="JOINT", help="the joint that opens the mouth")
    parser.add_argument(
        "--track", action="store_true", help="run the tracker and forecaster on the bag's pictures"
    )


def run(args: argparse.Namespace) -> None:
    import json

    from animaface.evaluation.comparison import compare_commands
    from animaface.evaluation.report.page import as_page
    from animaface.evaluation.report.table import as_text
    from animaface.evaluation.scoring import FORMAT, Options, evaluate, sections_as_json
    from animaface.storage import replacing

    if args.output and (args.output.suffix.lower() != ".html" or args.output.is_dir()):
        raise AnimafaceError(f"cannot write {args.output}; name an .html file")
    reference = None
    if args.reference:
        from animaface.evaluation.reference import load_reference

        reference = load_reference(args.reference)
    topics, limits = dict(map(_renaming, args.topic)), _limits(args.head) if args.head else {}
    options = Options(args.namespace, topics, args.jaw, limits, reference, args.track)
    results = [evaluate(bag, options) for bag in (args.bag, args.other) if bag]
    shared = {"commands": compare_commands(*(r.session for r in results))} if args.other else {}
    if args.output:
        with replacing(args.output) as draft:
            draft.write_text(as_page(results, shared), encoding="utf-8", errors="replace")
    bags = [each.as_json() for each in results]
    scores = {"format": FORMAT, **sections_as_json(shared), "bags": bags} if shared else bags[0]
    text = json.dumps(scores, indent=2) if args.json else as_text(results, shared)
    print(f"{text}\n", end="")  # In one write, so that `| head` breaks no pipe


def _renaming(text: str) -> tuple[str, str]:
    ours, equals, yours = text.partition("=")
    if not equals:
        raise AnimafaceError(f"cannot read --topic {text}; write it as in joint_states={text}")
    return ours.strip("/:"), yours


def _limits(head: str) -> dict[str, tuple[float, float]]:
    from animaface.rig import load_rig

    rig = load_rig(None if head == "stock" else Path(head))
    return {each.name: (each.lower, each.upper) for each in rig.servos + rig.steppers}

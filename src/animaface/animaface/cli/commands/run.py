"""Run the live graph, where `ros2 launch` is not installed."""

import argparse

from animaface.graph import arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("arguments", nargs="*", metavar="name:=value", help="see below")
    parser.add_argument("--design", action="store_true", help="run the design service instead")
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "launch arguments:\n" + "\n".join(
        f"  {f'{each.name}:={each.default}':22}{each.description}"
        for each in arguments.CONVERSATION
    )


def run(args: argparse.Namespace) -> int:
    from animaface.graph.conversation import plan_conversation
    from animaface.graph.design import plan_design
    from animaface.graph.ros_install import ensure_ros
    from animaface.graph.runner import run_plan

    plan = (plan_design if args.design else plan_conversation)(arguments.split(args.arguments))
    ensure_ros()
    return run_plan(plan)

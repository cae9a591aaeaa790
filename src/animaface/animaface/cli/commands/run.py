"""Run the live graph, where `ros2 launch` is not installed."""

import argparse
import os

from animaface.cli.launch_arguments import add_launch_arguments
from animaface.graph import ONE_THREAD, arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--design", action="store_true", help="run the design service instead")
    add_launch_arguments(parser, arguments.CONVERSATION)


def run(args: argparse.Namespace) -> int:
    os.environ.update(ONE_THREAD)
    from animaface.graph.conversation import plan_conversation
    from animaface.graph.design import plan_design
    from animaface.graph.runner import run_plans

    return run_plans(
        (plan_design if args.design else plan_conversation)(arguments.split(args.arguments))
    )

"""Feed a bag's inputs through the graph again, where `ros2 launch` is not installed."""

import argparse
import os

from animaface.cli.launch_arguments import add_launch_arguments
from animaface.graph import ONE_THREAD, arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bag", help="a rosbag2 folder, or one of its files")
    add_launch_arguments(parser, arguments.REPLAY[1:])


def run(args: argparse.Namespace) -> int:
    os.environ.update(ONE_THREAD)
    from animaface.graph.replay import plan_replay
    from animaface.graph.runner import run_plans

    bag = args.bag.removeprefix("bag:=")
    return run_plans(plan_replay(arguments.split(args.arguments) | {"bag": bag}))

"""The options of commands that address a running robot."""

import argparse


def add_robot_options(parser: argparse.ArgumentParser) -> None:
    """--namespace and --network, as in the launch arguments."""
    parser.add_argument("--namespace", default="", help="the robot's namespace")
    parser.add_argument("--network", action="store_true", help="look for it on other machines too")

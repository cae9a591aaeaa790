"""Make a running robot speak text or a sound file, and wait until it has. Ctrl-C stops it."""

import argparse
from pathlib import Path

from animaface.cli.robot_options import add_robot_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("text", nargs="?", help="the words, in quotes")
    what.add_argument("--sound", type=Path, help="a sound file to speak instead")
    add_robot_options(parser)


def run(args: argparse.Namespace) -> None:
    from animaface.control import send_control

    what = {"sound": str(args.sound.absolute())} if args.sound else {"text": args.text}
    send_control({"action": "say", **what}, args.namespace, network=args.network)

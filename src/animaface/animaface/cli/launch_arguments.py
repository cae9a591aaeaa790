"""`name:=value` words on the command line, as `ros2 launch` takes them."""

import argparse
from collections.abc import Iterable

from animaface.graph.arguments import Argument


def add_launch_arguments(parser: argparse.ArgumentParser, known: Iterable[Argument]) -> None:
    """Collect the words in `arguments`, and list the `known` ones under the help."""
    parser.add_argument("arguments", nargs="*", metavar="name:=value", help="see below")
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    rows = [f"  {f'{each.name}:={each.default}':21} {each.description}" for each in known]
    parser.epilog = "\n".join(["launch arguments:", *rows])

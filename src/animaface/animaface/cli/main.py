"""Find the subcommand, run it, and turn what the user can fix into one line."""

import argparse
import importlib
import io
import pkgutil
import sys
from collections.abc import Sequence

from animaface.cli import commands
from animaface.errors import AnimafaceError

EXIT_INTERRUPTED = 130
OPTIONAL_LIBRARIES = {
    **dict.fromkeys(
        ["matplotlib", "safetensors", "soxr", "threadpoolctl", "torch", "transformers"],
        "install animaface with the extra [train]",
    ),
    "distributed": "install animaface with the extra [cluster]",
    "mediapipe": "it has no build for 64-bit Arm Linux, so do this step on a PC",
}


def build_parser() -> argparse.ArgumentParser:
    """A parser with one subcommand for each module in `commands`."""
    parser = argparse.ArgumentParser(
        prog="animaface", description="Design an animatronic head, and make it talk and listen."
    )
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for found in pkgutil.iter_modules(commands.__path__):
        module = importlib.import_module(f"{commands.__name__}.{found.name}")
        about = module.__doc__ or ""
        command = subparsers.add_parser(found.name, help=about.split("\n")[0], description=about)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Users' names, in any locale
    args = build_parser().parse_args(argv)
    try:
        return args.run(args) or 0
    except (AnimafaceError, OSError) as error:
        print(f"animaface: {error}", file=sys.stderr)
        return 1
    except ModuleNotFoundError as error:
        if error.name not in OPTIONAL_LIBRARIES:
            raise
        print(
            f"animaface: this needs {error.name}; {OPTIONAL_LIBRARIES[error.name]}", file=sys.stderr
        )
        return 1
    except MemoryError:
        print("animaface: out of memory; give a smaller input, or free some", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED

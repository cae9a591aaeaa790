"""Play a scripted dialogue between two robots, live or into an MP4."""

import argparse
import os
from pathlib import Path

from animaface.cli.launch_arguments import add_launch_arguments
from animaface.errors import AnimafaceError
from animaface.graph import ONE_THREAD, arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("script", help="a text file of 'Name: line' rows, or 'example'")
    parser.add_argument(
        "-o", "--output", type=Path, help="an .mp4 to write, instead of playing live"
    )
    add_launch_arguments(parser, arguments.SCENE[1:])


def run(args: argparse.Namespace) -> int:
    os.environ.update(ONE_THREAD)
    given = arguments.split(args.arguments) | {"script": args.script}
    if args.output:
        _film(arguments.resolve(arguments.SCENE, given), args.output)
        return 0
    from animaface.graph.runner import run_plans
    from animaface.graph.scene import plan_scene

    return run_plans(plan_scene(given))


def _film(settings: dict[str, str], output: Path) -> None:
    import tempfile

    from animaface.animation import animate
    from animaface.film import write_mp4
    from animaface.graph.scene import ROLES, record_script
    from animaface.graph.stages import find_rig
    from animaface.storage import replacing
    from animaface.talking.settings import TalkingSettings

    if output.suffix.lower() != ".mp4" or output.is_dir():
        raise AnimafaceError(f"cannot write {output}; name an .mp4 file")
    rigs = [find_rig(settings[f"{role}_head"]) for role in ROLES]
    with tempfile.TemporaryDirectory() as scratch, replacing(output) as draft:
        sounds = record_script(settings, Path(scratch))
        parts = [animate(sounds[side], rigs[side], TalkingSettings(seed=side)) for side in (0, 1)]
        write_mp4(parts, rigs, draft)

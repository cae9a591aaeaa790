"""Write a head's URDF, its MuJoCo model and their meshes.

DIR gets head.urdf, head.xml and meshes/. The URDF names its meshes by file:// URIs, which RViz
finds wherever animaface is installed; write it again if you move the folder.
"""

import argparse
from pathlib import Path

from animaface.errors import AnimafaceError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "head", nargs="?", type=Path, metavar="HEAD", help="a head folder (default: the stock head)"
    )
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="the folder to write")
    add(
        "--meshes", metavar="URI", help="what the URDF calls meshes/, such as package://NAME/meshes"
    )


def run(args: argparse.Namespace) -> None:
    from animaface.head import load_head
    from animaface.kit.mjcf import MJCF_FILE, write_mjcf
    from animaface.kit.urdf import MESHES, URDF_FILE, write_urdf
    from animaface.storage import replacing

    head, out = load_head(args.head), args.output.resolve()
    ours = {URDF_FILE, MJCF_FILE, MESHES}
    if out.exists() and (
        out.is_file() or {path.name for path in out.iterdir()} not in (set(), ours)
    ):
        raise AnimafaceError(f"{args.output} holds something else; name a new or empty folder")
    if Path.cwd().is_relative_to(out):
        raise AnimafaceError(f"cannot replace {out} from inside it; change to another folder")
    solids = head.solids()
    with replacing(out) as draft:
        write_urdf(head, solids, draft, (args.meshes or (out / MESHES).as_uri()).rstrip("/"))
        write_mjcf(head, solids, draft)
    print(f"{args.output}: {URDF_FILE}, {MJCF_FILE} and {len(solids)} meshes")

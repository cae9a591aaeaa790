"""Whole kits of the stock head, a portrait and a compact head, checked from their files.

With --heads, every head folder in a folder gets the kit's checks instead, and no files.
"""

import argparse
import json
import re
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import psutil
import trimesh

from animaface.design.pipeline import write_head
from animaface.design.portrait import Fit
from animaface.design.skull import as_manifold
from animaface.errors import AnimafaceError
from animaface.head import load_head
from animaface.kit.assembly import assemble, faults
from animaface.kit.order import plan
from animaface.kit.slicer import slicer_program
from animaface.paths import STOCK_HEAD
from design_heads import hard_heads, portraits

SAMPLES = 20_000  # on each part, at random, and none of those that the kit itself tests


def thinnest_wall(mesh: trimesh.Trimesh) -> float:
    """The least distance through the part between faces within 30° of parallel, up to 1 mm."""
    solid = as_manifold(mesh.vertices, mesh.faces)
    points, faces = trimesh.sample.sample_surface(mesh, SAMPLES, seed=1)
    least = 1.0
    for point, normal in zip(points, mesh.face_normals[faces], strict=True):
        hits = solid.ray_cast((point - normal * 1e-3).tolist(), (point - normal).tolist())
        if hits and normal @ hits[0].normal < -np.cos(np.radians(30)):
            least = min(least, hits[0].distance)
    return least


def needs_repair(paths: list[Path]) -> int:
    said = subprocess.run([slicer_program(), "--info", *paths], capture_output=True, text=True)
    parts = said.stdout.split(".stl]")[1:]
    mended = "fixed|removed|reversed|degenerate|backwards|open_edges|manifold = no"
    return len(paths) - sum("manifold = yes" in p and not re.search(mended, p) for p in parts)


def row(name: str, head: Path, out: Path) -> str:
    command = [sys.executable, "-m", "animaface", "kit", str(head), "-o", str(out)]
    with psutil.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        seconds = [sum(process.cpu_times()[:2]) for line in process.stdout if "complete" in line]
    if process.returncode:
        return f"| {name} | refused |"
    paths = sorted((out / "print").glob("*.stl"))
    meshes = [trimesh.load_mesh(path) for path in paths]
    sliced = json.loads((out / "kit.json").read_text())["slicer"]
    totals = [
        np.sum([list(p.values()) for n, p in sliced.items() if ("mould" in n) == mould], axis=0)
        for mould in (False, True)
    ]
    cells = [
        name,
        f"{seconds[0]:.0f}",
        f"{sum(mesh.is_volume for mesh in meshes) - needs_repair(paths)} of {len(paths)}",
        f"{min(map(thinnest_wall, meshes)):.2f}",
        f"{max(mesh.extents.max() for mesh in meshes):.0f}",
        *(f"{hours:.1f} h, {grams:.0f} g" for hours, grams in totals),
    ]
    return f"| {' | '.join(cells)} |"


def check(folder: Path) -> str:
    began = time.process_time()
    try:
        assembly = assemble(load_head(folder))
        if found := faults(assembly)[0]:
            return f"refused: {found[0]}"
        plan(assembly)
    except AnimafaceError as error:
        return f"refused: {error}"
    return f"passed in {time.process_time() - began:.0f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the corpora or, with --heads, a folder of heads")
    parser.add_argument("out", type=Path, nargs="?", help="for the heads and their kits")
    parser.add_argument("--heads", action="store_true")
    args = parser.parse_args()
    if args.heads:
        for path in sorted(args.data.glob("*/head.yaml")):
            print(path.parent.name, check(path.parent), flush=True)
        return
    shapes = hard_heads(args.data) | portraits(args.data)
    print("| Head | CPU (s) | No repair | Thinnest wall | Longest side | Head and neck | Moulds |")
    print("|---" * 7 + "|")
    for name in ("stock", "grace_hopper", "57_mean"):
        head = STOCK_HEAD if name == "stock" else args.out / name
        if not head.exists():
            fit = Fit(shapes[name](), np.zeros((8, 8, 3), np.uint8))
            write_head(fit, head, overwrite=False, progress=lambda *_: None, began=time.monotonic())
        print(row(name, head, args.out / f"{name}_kit"), flush=True)


if __name__ == "__main__":
    main()

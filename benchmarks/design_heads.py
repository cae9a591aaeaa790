"""The heads of the design benchmark. The hard ones were fixed before the designer was tuned."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from animaface.design.portrait import fit_head
from animaface.design.portrait.scans import MODES, Scans
from animaface.face.shape import HeadShape, mean_head

Maker = Callable[[], HeadShape]
EXTREME = 3.0  # standard deviations along one identity mode


def portraits(data: Path) -> dict[str, Maker]:
    """Every portrait of a single face, at the default size."""
    files = sorted((data / "portraits").glob("*.jpg"))
    return {
        path.stem: lambda path=path: fit_head(path).shape
        for path in files
        if not path.name.startswith("multi_")
    }


def hard_heads(data: Path) -> dict[str, Maker]:
    """Five compact heads at 57 mm between the eyes, and ten awkward ones at 62 mm."""
    scans = cache(lambda: Scans(data / "models" / "ict_head.npz"))

    def drawn(seed: int) -> Maker:
        return lambda: scans().shape(np.random.default_rng(seed).normal(size=MODES), 57)

    def extreme(mode: int, sign: int) -> Maker:
        return lambda: scans().shape(np.eye(MODES)[mode] * sign * EXTREME, 62)

    return {
        "57_mean": lambda: mean_head(57),
        "57_narrow": lambda: mean_head(57, narrow_face=0.5),
        "57_short": lambda: mean_head(57, short_face=0.5),
        "57_scan_1": drawn(1),
        "57_scan_2": drawn(2),
        "62_pointed_chin": lambda: mean_head(62, pointed_chin=1),
        "62_pointed_narrow": lambda: mean_head(62, pointed_chin=1, narrow_face=1),
        "62_flat_skull": lambda: mean_head(62, flat_skull=1),
        "62_flat_short": lambda: mean_head(62, flat_skull=1, short_face=1),
        "62_child": lambda: mean_head(62, child=1),
        "62_child_pointed": lambda: mean_head(62, child=1, pointed_chin=1),
        "62_scan_mode_0_low": extreme(0, -1),
        "62_scan_mode_0_high": extreme(0, 1),
        "62_scan_mode_1_low": extreme(1, -1),
        "62_scan_mode_1_high": extreme(1, 1),
    }

"""Design the stock head again: the mean head, through the same steps as any portrait."""

import shutil
import tempfile
import time
from pathlib import Path

import numpy as np

from animaface.design.pipeline import write_head
from animaface.design.portrait import Fit
from animaface.face.shape import mean_head
from animaface.paths import STOCK_HEAD

with tempfile.TemporaryDirectory() as scratch:
    folder, fit = Path(scratch) / "stock", Fit(mean_head(), np.zeros((8, 8, 3), np.uint8))
    report = write_head(
        fit, folder, overwrite=False, progress=lambda *_: None, began=time.monotonic()
    )
    if not report.success:
        raise SystemExit(report.message)
    # The page is large, and has no portrait to show.
    shutil.copytree(folder, STOCK_HEAD, ignore=shutil.ignore_patterns("*.html"), dirs_exist_ok=True)

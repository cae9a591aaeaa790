"""Track a face through a video, and forecast its next 24 frames at every frame.

Writes `landmarks` (T, 58, 3) in mm at 30 fps and `forecast` (T, 24, 58, 3), with NaN where there is
no face or no full second of history.
"""

import argparse
from pathlib import Path

from animaface.errors import AnimafaceError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("video", type=Path)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.npz")
    parser.add_argument("--model", type=Path, help="a retrained forecaster")


def run(args: argparse.Namespace) -> None:
    import numpy as np

    from animaface.forecast.forecaster import load_forecaster
    from animaface.forecast.offline import FORMAT, forecast_video
    from animaface.storage import save_arrays

    if args.output.suffix.lower() != ".npz" or args.output.is_dir():
        raise AnimafaceError(f"cannot write {args.output}; name an .npz file")
    if args.output.resolve() in (path.resolve() for path in (args.video, args.model) if path):
        raise AnimafaceError(f"{args.output} is an input; choose another name for the output")
    arrays = forecast_video(args.video, load_forecaster(args.model))
    save_arrays(args.output, arrays, version=FORMAT)
    faces, forecasts = (np.isfinite(arrays[name][..., 0, 0]) for name in ("landmarks", "forecast"))
    print(
        f"{args.output}: {len(faces)} frames, {faces.sum()} with a face, "
        f"{forecasts[:, 0].sum()} with a forecast"
    )

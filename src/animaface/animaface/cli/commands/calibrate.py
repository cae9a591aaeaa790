"""Watch a head try random commands, check its wiring, and train its mapping.

An interrupted run goes on where it stopped when the same command is given again.
"""

import argparse
from pathlib import Path

from animaface.errors import AnimafaceError

FEWEST, MOST = 250, 20_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("head", type=Path, help="a head's folder")
    parser.add_argument(
        "--hardware", choices=["sim", "real"], default="sim", help="sim is the twin (default)"
    )
    parser.add_argument(
        "--commands", type=int, default=3000, help="how many to try (default: 3000)"
    )
    parser.add_argument(
        "--fault",
        action="append",
        default=[],
        help="break the twin on purpose: dead:SERVO, reversed:SERVO or swapped:A,B; repeatable",
    )
    real = parser.add_argument_group("with --hardware real")
    real.add_argument("--camera", help="the camera that faces the head, as in 0 or /dev/video0")
    real.add_argument(
        "--camera-delay",
        type=float,
        default=40,
        metavar="MS",
        help="from exposure to arrival (default: 40)",
    )
    real.add_argument(
        "--settle",
        type=float,
        default=200,
        metavar="MS",
        help="the wait after each move (default: 200)",
    )


def run(args: argparse.Namespace) -> None:
    _check(args)
    from tqdm import tqdm

    from animaface.calibration.sessions import calibrate_robot, calibrate_twin
    from animaface.rig import load_rig

    rig = load_rig(args.head)
    with tqdm(total=args.commands, unit="picture", disable=None, leave=False) as bar:

        def progress(done: int) -> None:
            bar.update(done - bar.n)

        if args.hardware == "sim":
            outcome = calibrate_twin(rig, args.fault, args.commands, progress)
        else:
            times = args.camera_delay / 1000, args.settle / 1000
            outcome = calibrate_robot(rig, args.camera, *times, args.commands, progress)
    print(
        f"{outcome.pictures} pictures, of which {outcome.dropped} showed no face and were dropped"
    )
    print(f"The wiring is right, and the face lags by {1000 * outcome.lag_s:.0f} ms")
    if outcome.unseen:
        print(f"Left as rig.yaml has them: {', '.join(outcome.unseen)}")
    print(f"Trained in {outcome.training_s:.1f} s and saved as {outcome.mapping}")


def _check(args: argparse.Namespace) -> None:
    if not FEWEST <= args.commands <= MOST:
        raise AnimafaceError(f"--commands must be from {FEWEST} to {MOST}")
    if not (0 <= args.camera_delay <= 300 and 0 <= args.settle <= 5000):
        raise AnimafaceError("--camera-delay must be from 0 to 300 ms, and --settle up to 5000 ms")
    if args.hardware == "real" and args.fault:
        raise AnimafaceError("--fault breaks only the twin; leave it out with --hardware real")
    if args.hardware == "real" and args.camera is None:
        raise AnimafaceError("name the camera that faces the head, as in --camera /dev/video0")
    if args.hardware == "sim" and args.camera is not None:
        raise AnimafaceError("the twin renders its own pictures; add --hardware real for --camera")

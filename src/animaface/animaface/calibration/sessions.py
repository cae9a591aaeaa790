"""Setting up the twin or a robot for calibration, and keeping what was found."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing

import msgspec

from animaface.calibration.procedure import Outcome, calibrate
from animaface.calibration.robot import LiveCamera, RobotSubject
from animaface.calibration.simulated import SimulatedSubject
from animaface.errors import AnimafaceError
from animaface.forecast.camera import device_path, device_pictures
from animaface.hardware.calibration import load_calibration
from animaface.hardware.direct import real_servos
from animaface.mapping.network import ROBOT_FOLDER, TWIN_FOLDER
from animaface.rig import Rig
from animaface.twin import Twin

Progress = Callable[[int], object]


def calibrate_twin(rig: Rig, faults: Sequence[str], count: int, progress: Progress) -> Outcome:
    """Calibrate on rendered pictures. Nothing that concerns a built unit is touched."""
    if rig.head is None:
        raise AnimafaceError(f"{rig.folder} has no design, and so no twin; add --hardware real")
    with closing(SimulatedSubject(Twin(rig.head), faults)) as subject:
        return calibrate(rig, subject, rig.folder / TWIN_FOLDER, count, progress)


def calibrate_robot(
    rig: Rig, camera: str, delay: float, settle: float, count: int, progress: Progress
) -> Outcome:
    """Calibrate a built unit, and store its lag for the scheduler. Times are in seconds."""
    wiring, device = load_calibration(rig, real=True), device_path(camera)
    if device is None:
        raise AnimafaceError(f"'{camera}' is not a camera; give its number, or /dev/videoN")
    description = repr((wiring.boards, wiring.servos))
    with closing(LiveCamera(device_pictures(device, time.monotonic), delay)) as live:
        live.after(time.monotonic())  # No motor moves for a camera that does not work.
        with real_servos(rig) as servos:
            subject = RobotSubject(servos, live, description, settle)
            outcome = calibrate(rig, subject, rig.folder / ROBOT_FOLDER, count, progress)
    msgspec.structs.replace(wiring, lag_s=round(outcome.lag_s, 3)).save(rig.folder)
    return outcome

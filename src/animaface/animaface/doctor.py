"""Check the machine and the wiring without moving anything, and say what to fix."""

import importlib.util
import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from animaface.audio.devices import check_device
from animaface.errors import AnimafaceError
from animaface.graph.ros_install import ensure_ros
from animaface.hardware.calibration import Calibration, load_calibration
from animaface.hardware.latch import StopLatch
from animaface.hardware.pca9685 import find_boards
from animaface.hardware.ports import Ports, RealPorts
from animaface.hardware.tic import Error, Tic
from animaface.paths import real_state_folder
from animaface.rig import load_rig

# A Tic that nobody is driving shows these.
IDLE_ERRORS = Error.DEENERGIZED | Error.COMMAND_TIMEOUT | Error.SAFE_START


class Finding(NamedTuple):
    """One check. `needed` is false for what only some uses need, such as a camera."""

    subject: str
    passed: bool
    needed: bool
    detail: str


def examine(head: Path | None, i2c_bus: int | None) -> Iterator[Finding]:
    """The machine; then a bus, if one is named; then a built head's wiring, if one is named."""
    yield _check("ROS 2", _ros)
    yield _check("microphone", partial(check_device, "default", "input"), needed=False)
    yield _check("speaker", partial(check_device, "default", "output"), needed=False)
    yield _check("camera", partial(_devices, "video*", "plug a camera in", "video"), needed=False)
    yield _check("I²C buses", partial(_devices, "i2c-*", "enable I²C", "i2c"), needed=False)
    yield _check("emergency stop", _stop_released)
    if i2c_bus is not None:
        yield _check(f"I²C bus {i2c_bus}", partial(_boards, RealPorts(i2c_bus), []))
    if head is not None:
        rig = load_rig(head)
        try:
            calibration = load_calibration(rig, real=True)
        except AnimafaceError as error:
            yield Finding("calibration", False, True, str(error))
            return
        yield Finding("calibration", True, True, f"{calibration.lag_s} s lag")
        yield from examine_wiring(RealPorts(calibration.i2c_bus), calibration)


def examine_wiring(ports: Ports, calibration: Calibration) -> Iterator[Finding]:
    """Whether every board and Tic of a calibration answers, and is fit to run."""
    addresses = [board.address for board in calibration.boards]
    yield _check("servo boards", partial(_boards, ports, addresses))
    for name, stepper in calibration.steppers.items():
        yield _check(name, partial(_tic, Tic(ports, stepper.serial)))


def _check(subject: str, look: Callable[[], str], *, needed: bool = True) -> Finding:
    try:
        return Finding(subject, True, needed, look())
    except (AnimafaceError, OSError) as error:
        return Finding(subject, False, needed, getattr(error, "strerror", None) or str(error))


def _ros() -> str:
    ensure_ros()
    launcher = "ros2 launch" if importlib.util.find_spec("launch_ros") else "animaface run"
    return f"rclpy and the interfaces are there; start with `{launcher}`"


def _devices(pattern: str, cure: str, group: str) -> str:
    if not (devices := sorted(Path("/dev").glob(pattern))):
        raise AnimafaceError(f"no /dev/{pattern}; {cure}")
    if not any(os.access(device, os.R_OK | os.W_OK) for device in devices):
        raise AnimafaceError(
            f"no permission; run `sudo usermod -aG {group} $USER` and log in again"
        )
    return ", ".join(map(str, devices))


def _stop_released() -> str:
    if StopLatch(real_state_folder()).engaged:
        raise AnimafaceError("engaged; when it is safe, run `animaface estop --release`")
    return "released"


def _boards(ports: Ports, wanted: list[int]) -> str:
    found = find_boards(ports)
    listed = ", ".join(map(hex, found)) or "none"
    if not found or (set(wanted) - set(found)):
        missing = ", ".join(map(hex, sorted(set(wanted) - set(found)))) or "any address"
        raise AnimafaceError(
            f"no PCA9685 at {missing} (found: {listed}); check VCC, SDA, SCL and the address pads"
        )
    return f"PCA9685 at {listed}"


def _tic(tic: Tic) -> str:
    try:
        tic.check(ignoring=IDLE_ERRORS)
    except OSError as error:
        raise AnimafaceError(f"{error.strerror}; check its USB cable and motor supply") from error
    return f"Tic {tic.serial}"

"""Make sure that ROS 2 and animaface's compiled interfaces are there.

A sourced workspace is used as it is. With the ROS 2 wheels, the Python environment is itself an
ament prefix, so colcon builds the interfaces into it, once, and any script there can import them.
"""

import fcntl
import hashlib
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import numpy as np

from animaface.errors import AnimafaceError
from animaface.paths import PACKAGE

PREFIX = Path(sys.prefix)
SOURCES = PACKAGE / "interfaces"
BUILT_FROM = PREFIX / "share" / "animaface_interfaces" / "sources.sha256"


def ensure_ros() -> None:
    """Check or build the interfaces, and set the environment that nodes inherit."""
    if _using_wheels():
        if os.environ.get("ROS_SECURITY_ENABLE") == "true":
            raise AnimafaceError(
                "the ROS 2 wheels are built without security; use an installed ROS 2 for SROS 2"
            )
        for name in ("AMENT_PREFIX_PATH", "CMAKE_PREFIX_PATH"):
            os.environ[name] = os.pathsep.join(filter(None, [os.environ.get(name), str(PREFIX)]))
        with (PREFIX / "share" / "rclpy" / "package.xml").open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not BUILT_FROM.is_file() or BUILT_FROM.read_text() != _sources_digest():
                _build_interfaces()
    elif not importlib.util.find_spec("rclpy"):
        raise AnimafaceError(
            "ROS 2 is not installed; source its setup.bash, or on x86-64 Linux install "
            "animaface again with the extra [ros]"
        )
    elif not importlib.util.find_spec("animaface_interfaces"):
        raise AnimafaceError(
            "animaface_interfaces is not built; run `colcon build` in a workspace that holds "
            "the animaface repository, and source install/setup.bash"
        )


def _using_wheels() -> bool:
    rclpy = importlib.util.find_spec("rclpy")
    return bool(rclpy and rclpy.origin and Path(rclpy.origin).is_relative_to(PREFIX)) and bool(
        importlib.util.find_spec("ros_wheels_bootstrapper")
    )


def _sources_digest() -> str:
    files = sorted(path for path in SOURCES.rglob("*") if path.is_file())
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


def _build_interfaces() -> None:
    headers = Path(sysconfig.get_path("include"))
    if not (shutil.which("g++") and shutil.which("make") and (headers / "Python.h").is_file()):
        raise AnimafaceError(
            "compiling the ROS 2 interfaces needs a compiler and Python's headers; "
            "run: sudo apt install g++ make python3-dev"
        )
    print("Compiling the ROS 2 interfaces. This happens once and takes a minute.", flush=True)
    _repoint_includes(headers)
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(SOURCES, Path(scratch, "src"))
        command = [sys.executable, "-m", "colcon", "build", "--merge-install"]
        command += ["--install-base", str(PREFIX), "--cmake-args", "-DBUILD_TESTING=OFF"]
        command += [f"-DPython3_EXECUTABLE={sys.executable}"]
        path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
        build = subprocess.run(
            command, cwd=scratch, env={**os.environ, "PATH": path}, capture_output=True, text=True
        )
    if build.returncode:
        raise AnimafaceError(f"colcon could not build the ROS 2 interfaces:\n{build.stderr}")
    BUILT_FROM.write_text(_sources_digest())
    importlib.invalidate_caches()


def _repoint_includes(headers: Path) -> None:
    """The wheels' CMake files name include folders of the machine that built them."""
    includes = f'INTERFACE_INCLUDE_DIRECTORIES "{headers};{np.get_include()}"'
    for export in PREFIX.glob("share/*/cmake/*generator_pyExport.cmake"):
        text = export.read_text()
        export.write_text(re.sub(r'INTERFACE_INCLUDE_DIRECTORIES "[^"]*"', includes, text))


if __name__ == "__main__":
    try:
        ensure_ros()
    except AnimafaceError as error:
        sys.exit(f"animaface: {error}")

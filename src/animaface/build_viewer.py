"""The build step that pip and colcon share: fetch three.js from npm, and list the data files."""

import shutil
import subprocess
import sys
from pathlib import Path

from setuptools.command.build_py import build_py

PACKAGE = Path(__file__).resolve().parent / "animaface"
WEB = PACKAGE / "viewer" / "web"
THREE = "viewer/web/node_modules/three"
DATA_FILES = [
    "py.typed",
    "assets/**/*",
    "config/*",
    "interfaces/**/*",
    "design/report/*",
    "evaluation/report/*",
    "kit/guide/*",
    "viewer/web/*",
    f"{THREE}/LICENSE",
    f"{THREE}/build/three.core.js",
    f"{THREE}/build/three.module.js",
    f"{THREE}/examples/jsm/controls/OrbitControls.js",
]


def install_three() -> None:
    """Install exactly what package-lock.json names, unless it is there already."""
    lock, installed = WEB / "package-lock.json", WEB / "node_modules" / ".package-lock.json"
    if installed.exists() and installed.stat().st_mtime >= lock.stat().st_mtime:
        return
    if not (npm := shutil.which("npm")):
        sys.exit("animaface: the viewer's three.js comes from npm; run: sudo apt install npm")
    options = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"]
    subprocess.run([npm, "ci", *options], cwd=WEB, check=True)


class BuildWithViewer(build_py):
    """setuptools' own step, with the viewer's library in place before files are listed."""

    def finalize_options(self) -> None:
        install_three()
        self.distribution.package_data = {"animaface": DATA_FILES}
        super().finalize_options()

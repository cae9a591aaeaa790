"""The package as colcon builds it. pip uses pyproject.toml at the top of the repository."""

from pathlib import Path

from setuptools import find_packages, setup

from build_viewer import BuildWithViewer

NODES = [
    f"{path.stem} = animaface.nodes.{path.stem}:main"
    for path in Path("animaface/nodes").glob("*.py")
    if b"\ndef main(" in path.read_bytes()
]

setup(
    name="animaface",
    version="0.2.0",
    packages=find_packages(include=["animaface*"]),
    cmdclass={"build_py": BuildWithViewer},
    data_files=[
        ("share/ament_index/resource_index/packages", ["resource/animaface"]),
        ("share/animaface", ["package.xml"]),
        ("share/animaface/launch", [str(path) for path in Path("launch_files").glob("*.py")]),
        ("share/animaface/urdf", [str(path) for path in Path("urdf").glob("head.*")]),
        ("share/animaface/urdf/meshes", [str(path) for path in Path("urdf/meshes").glob("*")]),
    ],
    entry_points={"console_scripts": ["animaface = animaface.cli.main:main", *NODES]},
)

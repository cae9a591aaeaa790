"""The nodes that a `camera:=` argument adds to the conversation graph."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from animaface.corpus.pictures import read_pictures
from animaface.errors import AnimafaceError
from animaface.face.tracker_model import load_tracker_model
from animaface.forecast.camera import device_path
from animaface.paths import user_path

TOPIC = "topic:"


def camera_nodes(
    arguments: Mapping[str, str], head: Path, repeat: bool
) -> dict[str, dict[str, Any]]:
    """Each node's parameters. A device may be missing, since it can be plugged in later."""
    source = arguments["camera"]
    nodes: dict[str, dict[str, Any]] = {"face_tracker": {}}
    if source.startswith(TOPIC):
        nodes["face_tracker"]["topic"] = name = source.removeprefix(TOPIC)
        if not re.fullmatch(r"/?[A-Za-z_]\w*(/[A-Za-z_]\w*)*", name, re.ASCII):
            raise AnimafaceError(f"'{name}' is no topic's name; write camera:=topic:/my/image_raw")
    elif device_path(source) or arguments["machine"] == "brain":
        nodes["camera"] = {"source": source}
    else:
        nodes["camera"] = {"source": str(_video(source)), "repeat": repeat}
    if arguments["machine"] != "robot":
        load_tracker_model()
    nodes["forecaster"] = {
        "head": str(head),
        "coexpression": arguments["coexpression"],
        "camera_mount": arguments["camera_mount"],
        "voice": arguments["audio"] != "sample",
    }
    return nodes


def _video(source: str) -> Path:
    path = user_path(source)
    if not path.is_file():
        raise AnimafaceError(
            f"no video at {path}; give camera:= a file, a device such as /dev/video0, "
            "or topic:NAME for an Image topic"
        )
    if next(read_pictures(path), None) is None:
        raise AnimafaceError(f"{path.name} holds no picture; give a video")
    return path

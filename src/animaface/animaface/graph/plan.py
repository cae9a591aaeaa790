"""A graph that is ready to start: its nodes, their parameter file and their environment."""

import fcntl
import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import IO

from animaface.errors import AnimafaceError
from animaface.graph.network import node_environment
from animaface.graph.parameters import Parameters
from animaface.graph.supervision import Supervised
from animaface.paths import CACHE

STATE_PUBLISHER = "robot_state_publisher"
# With machine:=robot these run, and with machine:=brain all the others.
AT_THE_ROBOT = {
    *("audio_capture", "audio_playback", "camera"),
    *("servo_driver", "stepper_driver", "safety", "sim_devices", STATE_PUBLISHER),
}


class Plan:
    """Owns a scratch folder and the claim on a namespace, until it is closed or collected."""

    def __init__(self, kind: str, arguments: Mapping[str, str]) -> None:
        self.namespace = checked_namespace(arguments["namespace"])
        self._machine = arguments.get("machine", "all")
        halves = ("robot", "brain") if self._machine == "all" else (self._machine,)
        self._claims = [self._claim(kind, half) for half in halves]
        self._scratch = tempfile.TemporaryDirectory(prefix="animaface-")
        self.folder = Path(self._scratch.name)
        self.parameter_file = self.folder / "parameters.yaml"
        self.environment = node_environment(
            network=arguments["network"] == "on", two_machines=self._machine != "all"
        )
        self.nodes: list[Supervised] = []

    def full_names(self, nodes: Iterable[str]) -> list[str]:
        """Nodes' names with this plan's namespace."""
        return [f"{self.namespace.rstrip('/')}/{node}" for node in nodes]

    def set_nodes(self, nodes: Parameters) -> None:
        """Name the graph's nodes, each with the parameters that differ from its defaults."""
        self.nodes = [
            Supervised(name, installed_program(name) if name == STATE_PUBLISHER else None)
            for name in nodes
            if self._machine in ("all", "robot" if name in AT_THE_ROBOT else "brain")
        ]
        document = {
            node: {"ros__parameters": values}
            for node, values in zip(self.full_names(nodes), nodes.values(), strict=True)
            if values
        }
        # JSON is YAML in which all text is quoted, so a file named "on" or "1" stays text.
        self.parameter_file.write_text(json.dumps(document, ensure_ascii=False), encoding="utf-8")

    def close(self) -> None:
        """Remove the scratch folder and give up the namespace."""
        self._scratch.cleanup()
        for claim in self._claims:
            claim.close()

    def _claim(self, kind: str, half: str) -> IO:
        """Two graphs in one namespace would drive each other's motors."""
        domain = os.environ.get("ROS_DOMAIN_ID") or "0"
        (locks := CACHE / "locks").mkdir(parents=True, exist_ok=True)
        lock = (locks / f"{kind}-{half}-{domain}{self.namespace.replace('/', '.')}").open("w")
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise AnimafaceError(
                f"a {kind} graph already runs in the namespace {self.namespace}; "
                "stop it, or give this one namespace:=NAME"
            ) from None
        return lock


def installed_program(package: str) -> str | None:
    """The path of the executable that is named after a ROS package, if that is installed."""
    prefixes = filter(None, os.environ.get("AMENT_PREFIX_PATH", "").split(os.pathsep))
    folders = os.pathsep.join(str(Path(prefix, "lib", package)) for prefix in prefixes)
    return shutil.which(package, path=folders)


def checked_namespace(text: str) -> str:
    """A ROS namespace with its leading slash."""
    namespace = "/" + text.strip("/")
    if not re.fullmatch(r"/|(/[A-Za-z_]\w*)+", namespace, re.ASCII):
        raise AnimafaceError(f"'{text}' is no ROS namespace; use letters, digits and _")
    return namespace

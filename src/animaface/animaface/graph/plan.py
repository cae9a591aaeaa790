"""A graph that is ready to start: its nodes, their parameter file and their environment."""

import fcntl
import json
import os
import re
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from animaface.errors import AnimafaceError
from animaface.graph import ONE_THREAD
from animaface.graph.parameters import Parameters
from animaface.paths import CACHE, CONFIG


class Plan:
    """Owns a scratch folder and the claim on a namespace, until it is closed or collected."""

    def __init__(self, kind: str, arguments: Mapping[str, str]) -> None:
        self.namespace = checked_namespace(arguments["namespace"])
        self._claim(kind)
        self._scratch = tempfile.TemporaryDirectory(prefix="animaface-")
        self.folder = Path(self._scratch.name)
        self.parameter_file = self.folder / "parameters.yaml"
        self.environment = node_environment(network=arguments["network"] == "on")
        self.nodes: list[str] = []

    def full_names(self, nodes: Iterable[str]) -> list[str]:
        """Nodes' names with this plan's namespace."""
        return [f"{self.namespace.rstrip('/')}/{node}" for node in nodes]

    def set_nodes(self, nodes: Parameters) -> None:
        """Name the nodes to run, each with the parameters that differ from its defaults."""
        self.nodes = list(nodes)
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
        self._lock.close()

    def _claim(self, kind: str) -> None:
        """Two graphs in one namespace would drive each other's motors."""
        domain = os.environ.get("ROS_DOMAIN_ID") or "0"
        (locks := CACHE / "locks").mkdir(parents=True, exist_ok=True)
        self._lock = (locks / f"{kind}-{domain}{self.namespace.replace('/', '.')}").open("w")
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise AnimafaceError(
                f"a {kind} graph already runs in the namespace {self.namespace}; "
                "stop it, or give this one namespace:=NAME"
            ) from None


def checked_namespace(text: str) -> str:
    """A ROS namespace with its leading slash."""
    namespace = "/" + text.strip("/")
    if not re.fullmatch(r"/|(/[A-Za-z_]\w*)+", namespace, re.ASCII):
        raise AnimafaceError(f"'{text}' is no ROS namespace; use letters, digits and _")
    return namespace


def node_environment(*, network: bool) -> dict[str, str]:
    """What nodes need beyond the inherited environment."""
    environment = dict(ONE_THREAD)
    if network:
        return environment
    if os.environ.get("ROS_DISTRO") == "humble":
        return environment | {"ROS_LOCALHOST_ONLY": "1"}
    # Fast DDS 3 renamed the variable, and warns about the old name.
    library = "FASTRTPS" if os.environ.get("ROS_DISTRO") in ("iron", "jazzy") else "FASTDDS"
    return environment | {
        "ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST",
        "ROS_STATIC_PEERS": "",
        f"{library}_DEFAULT_PROFILES_FILE": str(CONFIG / "fastdds_loopback.xml"),
    }

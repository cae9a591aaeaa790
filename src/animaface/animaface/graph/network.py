"""The environment that keeps nodes on this machine, or lets them reach another."""

import os

from animaface.graph import ONE_THREAD
from animaface.paths import CACHE, CONFIG
from animaface.storage import replacing


def node_environment(*, network: bool, two_machines: bool = False) -> dict[str, str]:
    """What nodes need beyond the inherited environment. On a network, the user's own wins."""
    if network:
        profile = _profile("fastdds_network.xml") if two_machines else {}
        return ONE_THREAD | {key: path for key, path in profile.items() if key not in os.environ}
    if os.environ.get("ROS_DISTRO") == "humble":
        return ONE_THREAD | {"ROS_LOCALHOST_ONLY": "1"}
    local = {"ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST", "ROS_STATIC_PEERS": ""}
    return ONE_THREAD | local | _profile("fastdds_loopback.xml")


def _profile(name: str) -> dict[str, str]:
    """The files are for Fast DDS 3, which renamed both the variable and one element."""
    if os.environ.get("ROS_DISTRO") not in ("humble", "iron", "jazzy"):
        return {"FASTDDS_DEFAULT_PROFILES_FILE": str(CONFIG / name)}
    with replacing(CACHE / name) as draft:
        text = (CONFIG / name).read_text("utf-8")
        draft.write_text(text.replace("heartbeat_period", "heartbeatPeriod"), "utf-8")
    return {"FASTRTPS_DEFAULT_PROFILES_FILE": str(CACHE / name)}

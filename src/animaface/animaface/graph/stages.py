"""The groups of nodes that the conversation and its replay share, each with its parameters."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from animaface.errors import AnimafaceError
from animaface.gestures import load_gestures
from animaface.graph.arguments import TALKING
from animaface.graph.child import in_child
from animaface.graph.parameters import Parameters, convert, talking_settings, user_parameters
from animaface.graph.plan import STATE_PUBLISHER, Plan, installed_program
from animaface.paths import STOCK_HEAD, user_path
from animaface.rig import Rig, load_rig
from animaface.talking.live import LOOK_AHEAD

# For the wait on a whole chunk of sound and four hops between nodes.
PIPELINE_SECONDS = 0.035

Arguments = Mapping[str, str]


def find_rig(head: str) -> Rig:
    """The head that a `head:=` argument names."""
    return load_rig(None if head == "stock" else user_path(head))


def optional_path(text: str) -> Path | None:
    """An argument that names a file, if it is given."""
    return user_path(text) if text else None


def sound_delay(lag: float) -> float:
    """Seconds from publishing the robot's sound to hearing it, for actuators with this lag."""
    return LOOK_AHEAD + PIPELINE_SECONDS + lag


def chosen_speaker(arguments: Arguments) -> str:
    """The output device, or "off". Unless one is named, it is on when someone is in the room."""
    if arguments["speaker"] != "auto":
        return arguments["speaker"]
    in_room = arguments.get("audio") == "mic" or arguments["hardware"] == "real"
    return "default" if in_room else "off"


def motion_nodes(arguments: Arguments, rig: Rig) -> Parameters:
    """From the voices to the actuators' commands."""
    gestures = optional_path(arguments["gestures"])
    load_gestures(gestures)
    head = {"head": str(rig.folder)}
    return {
        "talking_head": msgspec.structs.asdict(talking_settings(arguments)),
        "mixer": {"gestures": str(gestures or "")},
        "mapping": head,
    } | ({"neck_ik": head} if rig.steppers else {})


def device_nodes(arguments: Arguments, rig: Rig, scratch: Path) -> Parameters:
    """From the commands to the devices, and the joints' frames where ROS can publish them."""
    devices = {"head": str(rig.folder), "simulation": str(scratch)}
    driver = devices | {"hardware": arguments["hardware"]}
    nodes: Parameters = {"servo_driver": driver, "safety": driver}
    if rig.steppers:
        nodes["stepper_driver"] = driver
    if arguments["hardware"] == "sim":
        nodes["sim_devices"] = devices
    if rig.head and installed_program(STATE_PUBLISHER):
        namespace = arguments["namespace"].strip("/")
        nodes[STATE_PUBLISHER] = {
            "robot_description": in_child(_robot_description, rig.folder, scratch),
            "publish_frequency": 60.0,
            # Two real drivers each publish half the joints, and the later half would be dropped.
            "ignore_timestamp": arguments["hardware"] == "real",
            "frame_prefix": namespace and f"{namespace}/",  # /tf is shared by all robots
        }
    return nodes


def viewer_node(arguments: Arguments, rig: Rig, **page: bool) -> Parameters:
    """The viewer, if it is on. `page` says what it plays and offers."""
    if arguments["viewer"] == "off":
        return {}
    port, valid = arguments["port"], Annotated[int, Meta(gt=0, lt=2**16)]
    return {
        "viewer": {
            "head": str(rig.folder),
            "port": 0 if port == "auto" else convert("port", port, valid),
            "gestures": str(optional_path(arguments["gestures"]) or ""),
            **page,
        }
    }


def recorder_node(arguments: Arguments, rig: Rig, nodes: Parameters) -> Parameters:
    """The recorder, if asked for. It stores what a replay must know of the other `nodes`."""
    if not arguments["record"]:
        return {}
    if (bag := user_path(arguments["record"])).exists():
        raise AnimafaceError(f"{bag} exists already; give record:= a new name")
    talking = talking_settings(arguments)
    settings = {
        "head": "stock" if rig.folder == STOCK_HEAD else str(rig.folder),
        **{name: str(getattr(talking, name)) for name, *_ in TALKING},
    }
    tuning = {key: value for key, value in nodes["mixer"].items() if isinstance(value, float)}
    return {
        "recorder": {
            "bag": str(bag),
            "head": str(rig.folder),
            "keep": arguments["keep"],
            "settings": json.dumps(settings | {"mixer": tuning}),
        }
    }


def with_user_parameters(arguments: Arguments, nodes: Parameters) -> Parameters:
    """`nodes` with the changes in the file that `params:=` names."""
    changes = user_parameters(user_path(arguments["params"])) if arguments["params"] else {}
    for name, values in nodes.items():
        # These must agree across nodes, or a watchdog might guard other devices than the driver's.
        if taken := values.keys() & changes.get(name, {}).keys():
            raise AnimafaceError(
                f"{name}.{min(taken)} is set by launch arguments; take it out of params:="
            )
    return {name: values | changes.get(name, {}) for name, values in nodes.items()}


def start_together(plans: list[Plan], graphs: list[Parameters], source: str) -> list[Plan]:
    """Give each plan its nodes. The `source` nodes send nothing until all of them are ready."""
    pairs = list(zip(plans, graphs, strict=True))
    everyone = [
        name for plan, nodes in pairs for name in plan.full_names(nodes.keys() - {STATE_PUBLISHER})
    ]
    for plan, nodes in pairs:
        nodes[source]["wait_for"] = " ".join(sorted(everyone))
        plan.set_nodes(nodes)
    return plans


def _robot_description(head: Path, scratch: Path) -> str:
    from animaface.head import load_head
    from animaface.kit.urdf import robot_description

    return robot_description(load_head(head), scratch)

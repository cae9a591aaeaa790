"""Two conversation graphs in two namespaces, each hearing the other's part of a scene."""

from collections.abc import Mapping
from pathlib import Path

from animaface.graph.arguments import SCENE, resolve
from animaface.graph.child import in_child
from animaface.graph.conversation import conversation_nodes
from animaface.graph.plan import Plan
from animaface.graph.stages import find_rig, start_together
from animaface.hardware.calibration import load_calibration
from animaface.paths import EXAMPLE_SCENE, user_path
from animaface.scene import read_script, record_scene

ROLES = ("first", "second")


def record_script(arguments: Mapping[str, str], folder: Path) -> list[Path]:
    """Each robot's recording of the script that `arguments` name."""
    script = EXAMPLE_SCENE if arguments["script"] == "example" else user_path(arguments["script"])
    voices = tuple(arguments[f"{role}_voice"] for role in ROLES)
    return in_child(record_scene, read_script(script), voices, folder)


def plan_scene(given: Mapping[str, str]) -> list[Plan]:
    """The first robot's viewer shows both. They start together, and end with the scene."""
    arguments = resolve(SCENE, given)
    rigs = [find_rig(arguments[f"{role}_head"]) for role in ROLES]
    real = [arguments[f"{role}_hardware"] == "real" for role in ROLES]
    lag = max(load_calibration(rigs[side], real=real[side]).lag_s for side in (0, 1))
    plans = [
        Plan("conversation", arguments | {"namespace": f"{arguments['namespace']}/{role}"})
        for role in ROLES
    ]
    sounds = record_script(arguments, plans[0].folder)
    graphs = []
    for side, (role, plan) in enumerate(zip(ROLES, plans, strict=True)):
        own = {
            "head": str(rigs[side].folder),
            "hardware": arguments[f"{role}_hardware"],
            "audio": str(sounds[side]),
            "seed": str(side),
            "namespace": plan.namespace,
            # One speaker, or one page, plays both voices.
            "speaker": "default" if any(real) and not side else "off",
            "viewer": "off" if side else arguments["viewer"],
            "port": arguments["port"],
        }
        nodes = conversation_nodes(own, plan.folder, lag)
        del nodes["dialogue"]
        if "viewer" in nodes:
            nodes["viewer"] |= {
                "other_namespace": plans[1].namespace,
                "other_head": str(rigs[1].folder),
            }
        graphs.append(nodes)
    return start_together(plans, graphs, "audio_capture")

"""The replay graph: a bag stands in for the microphone, the dialogue engine and the camera."""

from pathlib import Path

from animaface.audio.devices import check_device
from animaface.bags.inputs import Inputs, describe_inputs
from animaface.errors import AnimafaceError
from animaface.face.tracker_model import load_tracker_model
from animaface.graph import stages
from animaface.graph.arguments import (
    AS_RECORDED,
    BAG_CHOICES,
    CONVERSATION,
    REPLAY,
    TALKING,
    resolve,
)
from animaface.graph.child import in_child
from animaface.graph.parameters import Parameters
from animaface.graph.plan import Plan
from animaface.graph.stages import Arguments
from animaface.hardware.calibration import load_calibration
from animaface.paths import user_path
from animaface.rig import Rig


def plan_replay(given: Arguments) -> list[Plan]:
    """The nodes and parameters for these launch arguments."""
    arguments = resolve(REPLAY, given)
    if not arguments["bag"]:
        raise AnimafaceError("name the bag to replay, as in bag:=my_recording")
    bag = user_path(arguments["bag"])
    choices = {name: arguments[name] for name, *_ in BAG_CHOICES}
    inputs = in_child(describe_inputs, bag, *choices.values())
    arguments = _as_recorded(arguments, inputs)
    plan = Plan("conversation", arguments)
    rig = stages.find_rig(arguments["head"])
    lag = load_calibration(rig, real=arguments["hardware"] == "real").lag_s
    if (speaker := stages.chosen_speaker(arguments)) != "off":
        in_child(check_device, speaker, "output")

    source = {"bag": str(bag), **choices}
    nodes: Parameters = {"player": source | {"delay": stages.sound_delay(lag), "speaker": speaker}}
    nodes |= stages.motion_nodes(arguments, rig) | stages.device_nodes(arguments, rig, plan.folder)
    nodes["mixer"] |= source
    if not inputs.has_voices:
        del nodes["talking_head"]
    if arguments["camera"] != "off":
        nodes |= _sight_nodes(arguments, rig, inputs)
    plays = speaker == "off" and inputs.has_voices
    nodes |= stages.viewer_node(arguments, rig, play_robot=plays, play_partner=plays)
    nodes = stages.with_user_parameters(arguments, nodes)
    nodes["mixer"] = inputs.settings.mixer | nodes["mixer"]
    nodes |= stages.recorder_node(arguments, rig, nodes)
    return stages.start_together([plan], [nodes], "player")


def _as_recorded(arguments: Arguments, inputs: Inputs) -> dict[str, str]:
    """What the user left alone is as in the recording, or else as in a new conversation."""
    defaults, filled = resolve(CONVERSATION, {}), dict(arguments)
    for name in ("head", *(each.name for each in TALKING)):
        if arguments[name] == AS_RECORDED:
            filled[name] = recorded = getattr(inputs.settings, name) or defaults[name]
            names_file = name in ("head", "model") and recorded != defaults[name]
            if names_file and not Path(recorded).exists():
                raise AnimafaceError(
                    f"the bag was recorded with the {name} {recorded}, which is not here; "
                    f"give {name}:= its new place"
                )
        elif name != "head" and not inputs.has_voices:
            raise AnimafaceError(f"{name}:= can change nothing, since the bag holds no voices")
    return filled


def _sight_nodes(arguments: Arguments, rig: Rig, inputs: Inputs) -> Parameters:
    forecaster = {"head": str(rig.folder), "voice": inputs.has_voices}
    forecaster |= {name: arguments[name] for name in ("coexpression", "camera_mount")}
    if not inputs.has_pictures:
        return {"forecaster": forecaster}
    in_child(load_tracker_model)
    return {"forecaster": forecaster, "face_tracker": {}}

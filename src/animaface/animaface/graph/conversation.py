"""The conversation graph, described once for `ros2 launch` and `animaface run`.

Whatever can be checked is checked here, before any process starts.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from animaface.audio.devices import sound_device
from animaface.audio.voices import stream_voices
from animaface.errors import AnimafaceError
from animaface.graph.arguments import CONVERSATION, resolve
from animaface.graph.parameters import Parameters, convert, talking_settings, user_parameters
from animaface.graph.plan import Plan
from animaface.hardware.calibration import load_calibration
from animaface.paths import SAMPLE_CONVERSATION
from animaface.rig import load_rig
from animaface.talking.live import LOOK_AHEAD

# For the wait on a whole chunk of sound and four hops between nodes.
PIPELINE_SECONDS = 0.035


def plan_conversation(given: Mapping[str, str]) -> Plan:
    """The nodes and parameters for these launch arguments."""
    arguments = resolve(CONVERSATION, given)
    real = arguments["hardware"] == "real"
    rig = load_rig(None if arguments["head"] == "stock" else _path(arguments["head"]))
    # Sound is held back until the motion that belongs to it can be seen.
    delay = LOOK_AHEAD + PIPELINE_SECONDS + load_calibration(rig, real=real).lag_s
    nodes = _audio_nodes(arguments, delay)
    talking = msgspec.structs.asdict(talking_settings(arguments))
    changes = user_parameters(_path(arguments["params"])) if arguments["params"] else {}

    plan = Plan("conversation", arguments)
    head = {"head": str(rig.folder)}
    devices = head | {"simulation": str(plan.folder)}
    driver = devices | {"hardware": arguments["hardware"]}
    nodes |= {"talking_head": talking, "mixer": {}, "mapping": head}
    nodes |= {"servo_driver": driver, "safety": driver}
    if rig.steppers:
        nodes |= {"neck_ik": head, "stepper_driver": driver}
    if not real:
        nodes["sim_devices"] = devices
    if arguments["viewer"] == "on":
        nodes["viewer"] = head | _viewer(arguments, nodes)
    if arguments["record"]:
        nodes["recorder"] = {"bag": str(_new_folder(arguments["record"]))}
    nodes["audio_capture"]["wait_for"] = " ".join(set(nodes) - {"audio_capture"})
    plan.set_nodes({name: values | changes.get(name, {}) for name, values in nodes.items()})
    return plan


def _audio_nodes(arguments: Mapping[str, str], delay: float) -> Parameters:
    audio, speaker = arguments["audio"], arguments["speaker"]
    if speaker == "auto":
        speaker = "default" if audio == "mic" or arguments["hardware"] == "real" else "off"
    source: dict[str, object] = {"delay": delay}
    microphone = {name: arguments[name] for name in ("microphone", "mic_role")}
    if audio == "mic":
        with sound_device(arguments["microphone"], "input"):
            pass
    elif arguments["mic_role"] == "robot":
        raise AnimafaceError("mic_role:=robot needs a microphone; add audio:=mic")
    else:
        file = SAMPLE_CONVERSATION if audio == "sample" else _path(audio)
        next(stream_voices(file))
        # The sample repeats while there is a page to watch it on.
        source |= {"file": str(file), "repeat": audio == "sample" and arguments["viewer"] == "on"}
    nodes: Parameters = {"audio_capture": source | microphone}
    # A puppeteer is heard directly; playing the microphone back would howl.
    if arguments["mic_role"] == "partner":
        nodes["audio_playback"] = source | {"speaker": speaker}
        if speaker != "off":
            with sound_device(speaker, "output"):
                pass
    return nodes


def _viewer(arguments: Mapping[str, str], nodes: Parameters) -> dict[str, object]:
    """The page plays only what the room does not hear already."""
    plays = nodes.get("audio_playback", {}).get("speaker") == "off"
    port = arguments["port"]
    return {
        "port": 0
        if port == "auto"
        else convert("port", port, Annotated[int, Meta(gt=0, lt=2**16)]),
        "play_robot": plays,
        "play_partner": plays and arguments["audio"] != "mic",
    }


def _path(text: str) -> Path:
    """Shells leave `~` alone after `:=`."""
    return Path(text).expanduser().absolute()


def _new_folder(text: str) -> Path:
    if (path := _path(text)).exists():
        raise AnimafaceError(f"{path} exists already; give record:= a new name")
    return path

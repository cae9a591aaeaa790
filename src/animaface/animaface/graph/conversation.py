"""The conversation graph, described once for `ros2 launch` and `animaface run`.

Whatever can be checked is checked here, before any node starts.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from animaface.audio.devices import check_device
from animaface.audio.voices import check_voices
from animaface.dialogue.engine import prepare_engine
from animaface.dialogue.persona import load_persona
from animaface.errors import AnimafaceError
from animaface.forecast.wiring import camera_nodes
from animaface.gestures import load_gestures
from animaface.graph.arguments import CONVERSATION, DIALOGUE, resolve
from animaface.graph.child import in_child
from animaface.graph.parameters import Parameters, convert, talking_settings, user_parameters
from animaface.graph.plan import Plan
from animaface.hardware.calibration import load_calibration
from animaface.paths import SAMPLE_CONVERSATION, user_path
from animaface.rig import Rig, load_rig
from animaface.talking.live import LOOK_AHEAD

# For the wait on a whole chunk of sound and four hops between nodes.
PIPELINE_SECONDS = 0.035
LIVE_SOURCES = ("mic", "browser")


def plan_conversation(given: Mapping[str, str]) -> list[Plan]:
    """The nodes and parameters for these launch arguments."""
    plan = Plan("conversation", resolve(CONVERSATION, given))
    return start_together([plan], [conversation_nodes(given, plan.folder)])


def start_together(plans: list[Plan], graphs: list[Parameters]) -> list[Plan]:
    """Give each plan its nodes, with no sound flowing until every node of them all is ready."""
    pairs = list(zip(plans, graphs, strict=True))
    everyone = " ".join(name for plan, nodes in pairs for name in plan.full_names(nodes))
    for plan, nodes in pairs:
        nodes["audio_capture"]["wait_for"] = everyone
        plan.set_nodes(nodes)
    return plans


def conversation_nodes(given: Mapping[str, str], scratch: Path, least_lag: float = 0) -> Parameters:
    """Each node with its parameters. Sound waits for the actuators' lag, or for `least_lag`."""
    arguments = resolve(CONVERSATION, given)
    real = arguments["hardware"] == "real"
    rig = find_rig(arguments["head"])
    lag = max(load_calibration(rig, real=real).lag_s, least_lag)
    nodes = _audio_nodes(arguments, LOOK_AHEAD + PIPELINE_SECONDS + lag) | _dialogue_nodes(
        arguments
    )

    head = {"head": str(rig.folder)}
    devices = head | {"simulation": str(scratch)}
    driver = devices | {"hardware": arguments["hardware"]}
    gestures = _optional_path(arguments["gestures"])
    load_gestures(gestures)
    nodes["talking_head"] = msgspec.structs.asdict(talking_settings(arguments))
    nodes |= {"mixer": {"gestures": str(gestures or "")}, "mapping": head}
    nodes |= {"servo_driver": driver, "safety": driver}
    if rig.steppers:
        nodes |= {"neck_ik": head, "stepper_driver": driver}
    if not real:
        nodes["sim_devices"] = devices
    if arguments["camera"] != "off":
        repeat = nodes["audio_capture"].get("repeat", False)
        nodes |= in_child(camera_nodes, arguments, rig.folder, repeat)
    if arguments["viewer"] == "on":
        nodes["viewer"] = head | _viewer(arguments, nodes)
    if arguments["record"]:
        nodes["recorder"] = {"bag": str(_new_folder(arguments["record"]))}
    changes = user_parameters(user_path(arguments["params"])) if arguments["params"] else {}
    for name, values in nodes.items():
        # These must agree across nodes, or a watchdog might guard other devices than the driver's.
        if taken := values.keys() & changes.get(name, {}).keys():
            raise AnimafaceError(
                f"{name}.{min(taken)} is set by launch arguments; take it out of params:="
            )
    return {name: values | changes.get(name, {}) for name, values in nodes.items()}


def find_rig(head: str) -> Rig:
    """The head that a `head:=` argument names."""
    return load_rig(None if head == "stock" else user_path(head))


def _audio_nodes(arguments: Mapping[str, str], delay: float) -> Parameters:
    audio, speaker = arguments["audio"], arguments["speaker"]
    if speaker == "auto":
        speaker = "default" if audio == "mic" or arguments["hardware"] == "real" else "off"
    source: dict[str, object] = {"delay": delay}
    capture: dict[str, object] = {"mic_role": arguments["mic_role"]}
    if audio == "mic":
        in_child(check_device, arguments["microphone"], "input")
        capture["microphone"] = arguments["microphone"]
    elif audio == "browser":
        if arguments["viewer"] == "off":
            raise AnimafaceError("audio:=browser needs the viewer; leave out viewer:=off")
        capture["microphone"] = "browser"
    elif arguments["mic_role"] == "robot":
        raise AnimafaceError("mic_role:=robot needs a microphone; add audio:=mic")
    else:
        file = SAMPLE_CONVERSATION if audio == "sample" else user_path(audio)
        in_child(check_voices, file)
        # The sample repeats while there is a page to watch it on.
        source |= {"file": str(file), "repeat": audio == "sample" and arguments["viewer"] == "on"}
    nodes: Parameters = {"audio_capture": source | capture}
    # A puppeteer is heard directly; playing the microphone back would howl.
    if arguments["mic_role"] == "partner":
        nodes["audio_playback"] = source | {"speaker": speaker}
        if speaker != "off":
            in_child(check_device, speaker, "output")
    return nodes


def _dialogue_nodes(arguments: Mapping[str, str]) -> Parameters:
    engine, file, language, voice = (arguments[each.name] for each in DIALOGUE)
    if arguments["mic_role"] == "robot":
        if engine != "none":
            raise AnimafaceError("a puppeteer and an engine cannot both speak; use engine:=none")
        return {}
    persona = _optional_path(file)
    settings = load_persona(persona, language=language, voice=voice)
    if engine != "none":
        in_child(prepare_engine, engine, settings)
    return {
        "dialogue": {
            "engine": engine,
            "persona": str(persona or ""),
            "language": language,
            "voice": voice,
        }
    }


def _viewer(arguments: Mapping[str, str], nodes: Parameters) -> dict[str, object]:
    """The page plays only what the room does not hear already."""
    plays = nodes.get("audio_playback", {}).get("speaker") == "off"
    port = arguments["port"]
    return {
        "port": 0
        if port == "auto"
        else convert("port", port, Annotated[int, Meta(gt=0, lt=2**16)]),
        "play_robot": plays,
        "play_partner": plays and arguments["audio"] not in LIVE_SOURCES,
        "microphone": arguments["audio"] == "browser",
        "answers": arguments["engine"] != "none",
        "gestures": nodes["mixer"]["gestures"],
    }


def _optional_path(text: str) -> Path | None:
    return user_path(text) if text else None


def _new_folder(text: str) -> Path:
    if (path := user_path(text)).exists():
        raise AnimafaceError(f"{path} exists already; give record:= a new name")
    return path

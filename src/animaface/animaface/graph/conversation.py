"""The conversation graph, described once for `ros2 launch` and `animaface run`.

Whatever can be checked is checked here, before any node starts.
"""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from animaface.audio.devices import check_device
from animaface.audio.voices import check_voices
from animaface.dialogue.engine import prepare_engine
from animaface.dialogue.persona import load_persona
from animaface.errors import AnimafaceError
from animaface.forecast.wiring import camera_nodes
from animaface.graph import stages
from animaface.graph.arguments import CONVERSATION, DIALOGUE, resolve
from animaface.graph.child import in_child
from animaface.graph.parameters import Parameters, convert
from animaface.graph.plan import Plan
from animaface.graph.stages import Arguments
from animaface.hardware.calibration import load_calibration
from animaface.paths import SAMPLE_CONVERSATION, user_path

LIVE_SOURCES = ("mic", "browser")


def plan_conversation(given: Arguments) -> list[Plan]:
    """The nodes and parameters for these launch arguments."""
    plan = Plan("conversation", resolve(CONVERSATION, given))
    return stages.start_together([plan], [conversation_nodes(given, plan.folder)], "audio_capture")


def conversation_nodes(given: Arguments, scratch: Path, least_lag: float = 0) -> Parameters:
    """Each node with its parameters. Sound waits for the actuators' lag, or for `least_lag`."""
    arguments = resolve(CONVERSATION, given)
    rig = stages.find_rig(arguments["head"])
    real = arguments["hardware"] == "real" and arguments["machine"] != "brain"
    lag = max(load_calibration(rig, real=real).lag_s, least_lag)
    nodes = _audio_nodes(arguments, stages.sound_delay(lag) + _round_trip(arguments))
    nodes |= _dialogue_nodes(arguments) | stages.motion_nodes(arguments, rig)
    nodes |= stages.device_nodes(arguments, rig, scratch)
    if arguments["camera"] != "off":
        repeat = nodes["audio_capture"].get("repeat", False)
        nodes |= in_child(camera_nodes, arguments, rig.folder, repeat)
    # The page plays only what the room does not hear already.
    plays = nodes.get("audio_playback", {}).get("speaker") == "off"
    nodes |= stages.viewer_node(
        arguments,
        rig,
        play_robot=plays,
        play_partner=plays and arguments["audio"] not in LIVE_SOURCES,
        microphone=arguments["audio"] == "browser",
        answers=arguments["engine"] != "none",
    )
    nodes = stages.with_user_parameters(arguments, nodes)
    return nodes | stages.recorder_node(arguments, rig, nodes)


def _round_trip(arguments: Arguments) -> float:
    if arguments["machine"] == "all":
        return 0.0
    if arguments["network"] == "off":
        raise AnimafaceError(
            f"machine:={arguments['machine']} must reach the other machine; add network:=on"
        )
    return convert("round_trip", arguments["round_trip"], Annotated[float, Meta(ge=0, le=1)])


def _audio_nodes(arguments: Arguments, delay: float) -> Parameters:
    audio, speaker = arguments["audio"], stages.chosen_speaker(arguments)
    check = in_child if arguments["machine"] != "brain" else lambda *_: None
    source: dict[str, object] = {"delay": delay}
    capture: dict[str, object] = {"mic_role": arguments["mic_role"]}
    if audio == "mic":
        check(check_device, arguments["microphone"], "input")
        capture["microphone"] = arguments["microphone"]
    elif audio == "browser":
        if arguments["viewer"] == "off":
            raise AnimafaceError("audio:=browser needs the viewer; leave out viewer:=off")
        capture["microphone"] = "browser"
    elif arguments["mic_role"] == "robot":
        raise AnimafaceError("mic_role:=robot needs a microphone; add audio:=mic")
    else:
        file = SAMPLE_CONVERSATION if audio == "sample" else user_path(audio)
        check(check_voices, file)
        # The sample repeats while there is a page to watch it on.
        source |= {"file": str(file), "repeat": audio == "sample" and arguments["viewer"] == "on"}
    nodes: Parameters = {"audio_capture": source | capture}
    # A puppeteer is heard directly; playing the microphone back would howl.
    if arguments["mic_role"] == "partner":
        nodes["audio_playback"] = source | {"speaker": speaker}
        if speaker != "off":
            check(check_device, speaker, "output")
    return nodes


def _dialogue_nodes(arguments: Arguments) -> Parameters:
    engine, file, language, voice = (arguments[each.name] for each in DIALOGUE)
    if arguments["mic_role"] == "robot":
        if engine != "none":
            raise AnimafaceError("a puppeteer and an engine cannot both speak; use engine:=none")
        return {}
    if arguments["machine"] == "robot":
        return {"dialogue": {}}
    persona = stages.optional_path(file)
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

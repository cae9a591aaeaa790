"""Launch arguments, shared by `ros2 launch` and `animaface run`."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from animaface.errors import AnimafaceError, unknown_name


class Argument(NamedTuple):
    """One `name:=value`. With no `choices`, any text will do."""

    name: str
    default: str
    description: str
    choices: tuple[str, ...] = ()


NAMESPACE = Argument("namespace", "", "ROS namespace, so that two robots can run side by side")
NETWORK = Argument("network", "off", "on lets ROS 2 reach other machines", ("off", "on"))

TALKING = (
    Argument("seed", "0", "seed of blinks, glances and nods"),
    Argument("style", "natural", "natural, calm, lively or warm"),
    Argument("expressiveness", "1.0", "0 to 2: how much the brows, head and smile move"),
    Argument("ablation", "none", "none, speaker_only, no_neck, random_neck or mouth_only"),
    Argument("model", "", "a retrained talking model, in place of the shipped one"),
)
DIALOGUE = (
    Argument(
        "engine",
        "none",
        "what answers: none, local, doubao or openai",
        ("none", "local", "doubao", "openai"),
    ),
    Argument("persona", "", "a YAML file of changes to the persona and the engines' settings"),
    Argument("language", "", "the language's code, such as en or zh"),
    Argument("voice", "", "a Piper voice's name or .onnx file"),
)
VIEWER = Argument("viewer", "on", "serve the page that shows the twin", ("on", "off"))
PORT = Argument("port", "auto", "the viewer's port; auto takes 8765 or any free one")
HEAD = Argument("head", "stock", "a head's folder")
CONVERSATION = (
    HEAD,
    Argument("audio", "sample", "sample, mic, browser, or a file (robot left, partner right)"),
    Argument("microphone", "default", "part of an input device's name, or its number"),
    Argument("mic_role", "partner", "robot lets a puppeteer speak", ("partner", "robot")),
    Argument("speaker", "auto", "off, default, or a device; auto is on for mic or real hardware"),
    Argument("hardware", "sim", "simulated devices, or real ones", ("sim", "real")),
    VIEWER,
    PORT,
    Argument("record", "", "a new folder for a rosbag2 MCAP bag"),
    Argument(
        "keep",
        "everything",
        "in the bag: everything, no_sound, or robot_only (no words or faces either)",
        ("everything", "no_sound", "robot_only"),
    ),
    *TALKING,
    Argument("params", "", "a YAML file of node parameters"),
    Argument("camera", "off", "off, a device such as /dev/video0, a video file, or topic:NAME"),
    Argument(
        "camera_mount", "fixed", "what carries it", ("fixed", "head", "left_eye", "right_eye")
    ),
    Argument("coexpression", "anticipate", "sharing of smiles", ("anticipate", "mirror", "off")),
    *DIALOGUE,
    Argument("gestures", "", "a YAML file of more gestures"),
    NAMESPACE,
    NETWORK,
    Argument("machine", "all", "robot or brain runs half the nodes", ("all", "robot", "brain")),
    Argument("round_trip", "0.05", "seconds allowed for the way to the other machine and back"),
)
AS_RECORDED = "recorded"
BAG_CHOICES = (
    Argument("bag_namespace", "", "which robot to take from a bag of several"),
    Argument("robot_topic", "", "the topic of the robot's voice, in a bag from elsewhere"),
    Argument("partner_topic", "", "the topic of the partner's voice"),
    Argument("camera", "off", "on, or a topic of pictures, answers the partner's face anew"),
)
_SHARED = "speaker hardware viewer port record keep params camera_mount coexpression gestures"
REPLAY = (
    Argument("bag", "", "a rosbag2 folder, or one of its files"),
    *BAG_CHOICES,
    *(each._replace(default=AS_RECORDED) for each in (HEAD, *TALKING)),
    *(each for each in CONVERSATION if each.name in _SHARED.split()),
    NAMESPACE,
    NETWORK,
)
SCENE = (
    Argument("script", "example", "a text file of 'Name: line' rows"),
    Argument("first_head", "stock", "the head of the name that speaks first"),
    Argument("second_head", "stock", "the head of the other name"),
    Argument("first_hardware", "sim", "sim or real", ("sim", "real")),
    Argument("second_hardware", "sim", "sim or real", ("sim", "real")),
    Argument("first_voice", "en_US-john-medium", "a Piper voice's name or .onnx file"),
    Argument("second_voice", "en_US-ljspeech-medium", "a Piper voice's name or .onnx file"),
    VIEWER,
    PORT,
    NAMESPACE,
    NETWORK,
)
DESIGN = (Argument("output", "heads", "the only folder that is written to"), NAMESPACE, NETWORK)


def split(words: Iterable[str]) -> dict[str, str]:
    """`name:=value` words as a dictionary."""
    given = {}
    for word in words:
        name, separator, value = word.partition(":=")
        if not separator:
            raise AnimafaceError(f"cannot read '{word}'; write name:=value, as in audio:=talk.wav")
        given[name] = value
    return given


def resolve(arguments: Iterable[Argument], given: Mapping[str, str]) -> dict[str, str]:
    """Every argument's value. Unknown names and choices are refused."""
    known = {argument.name: argument for argument in arguments}
    for name, value in given.items():
        if name not in known:
            raise unknown_name("argument", name, known)
        if known[name].choices and value not in known[name].choices:
            raise unknown_name(f"{name} value", value, known[name].choices)
        if known[name].default and not value:
            raise AnimafaceError(f"{name}:= needs a value: {known[name].description}")
    return {name: given.get(name, argument.default) for name, argument in known.items()}

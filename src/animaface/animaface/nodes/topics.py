"""Every topic, with its type and quality of service, and every service. Names are relative."""

from dataclasses import dataclass, replace
from typing import Any

from animaface_interfaces.msg import (
    AudioChunk,
    DriverState,
    FaceForecast,
    FaceFrame,
    FaceOverlay,
    LiveSpeech,
    MixerRequest,
    PartnerFace,
)
from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import PointStamped
from rclpy.qos import DurabilityPolicy, QoSProfile
from sensor_msgs.msg import Image, JointState
from std_msgs.msg import Bool, Float32, String, UInt32

# All are reliable, which also serves subscribers that ask for best effort.
SOUND = QoSProfile(depth=60)  # Sample counts drive the model, so a stall must lose nothing
SPEECH = QoSProfile(depth=2000)  # A synthesiser sends a whole answer in one burst
MOTION = QoSProfile(depth=15)  # Drivers refuse what is older than half a second
EVENTS = QoSProfile(depth=32)
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
ROLL_CALL = QoSProfile(depth=32, durability=DurabilityPolicy.TRANSIENT_LOCAL)


@dataclass(frozen=True, eq=False)
class Topic:
    """A topic's name, message class and quality of service."""

    name: str
    type: Any
    qos: QoSProfile

    def under(self, prefix: str) -> "Topic":
        """The same topic of another robot, such as the one under "/second/"."""
        return replace(self, name=prefix + self.name)


PARTNER_VOICE = Topic("partner/voice", AudioChunk, SOUND)
ROBOT_VOICE = Topic("robot/voice", AudioChunk, SOUND)
SPEECH_TO_PLAY = Topic("speech", AudioChunk, SPEECH)
CANCEL_SPEECH = Topic("speech/cancel", UInt32, EVENTS)
VOLUME = Topic("speech/volume", Float32, EVENTS)
PARTNER_INPUT = Topic("partner/input", AudioChunk, SOUND)
TYPED_TEXT = Topic("partner/text", String, EVENTS)
PARTNER_WORDS = Topic("humans/voices/partner/speech", LiveSpeech, EVENTS)
PARTNER_SPEAKING = Topic("humans/voices/partner/is_speaking", Bool, EVENTS)
PICTURES = Topic("camera/image_raw", Image, QoSProfile(depth=1))
PARTNER_FACE = Topic("humans/faces/partner/face", PartnerFace, MOTION)
PARTNER_FORECAST = Topic("humans/faces/partner/forecast", FaceForecast, MOTION)
ROBOT_WORDS = Topic("robot/speech", LiveSpeech, EVENTS)
CONVERSATION_MOTION = Topic("face/conversation", FaceFrame, MOTION)
OVERLAY = Topic("face/overlay", FaceOverlay, EVENTS)
GAZE_TARGET = Topic("face/gaze_target", PointStamped, EVENTS)
MIXER_REQUESTS = Topic("face/requests", MixerRequest, QoSProfile(depth=200))
FACE = Topic("face", FaceFrame, MOTION)
SERVO_COMMANDS = Topic("servos/command", JointState, MOTION)
STEPPER_COMMANDS = Topic("steppers/command", JointState, MOTION)
SERVO_STATE = Topic("servos/state", DriverState, MOTION)
STEPPER_STATE = Topic("steppers/state", DriverState, MOTION)
JOINT_STATES = Topic("joint_states", JointState, MOTION)
STOPPED = Topic("emergency_stop/engaged", Bool, LATCHED)
MARKERS = Topic("markers", String, EVENTS)
READY = Topic("ready", String, ROLL_CALL)
DIAGNOSTICS = Topic("/diagnostics", DiagnosticArray, EVENTS)

# Services and actions
EMERGENCY_STOP, RELEASE_STOP = "emergency_stop", "emergency_stop/release"
SAY, STOP_SPEAKING, MARK = "say", "stop_speaking", "mark"
LOOK_AT, SET_EXPRESSION, PLAY_GESTURE = "look_at", "set_expression", "play_gesture"

ALL = [value for value in list(globals().values()) if isinstance(value, Topic)]
_RECORDED = [topic for topic in ALL if topic is not PICTURES]  # Nobody's picture is ever kept
_SILENT = [topic for topic in _RECORDED if topic.type is not AudioChunk]
# The robot's words go too, since they repeat what people have said.
_PERSONAL = (TYPED_TEXT, PARTNER_WORDS, ROBOT_WORDS, PARTNER_FACE, PARTNER_FORECAST)
KEPT = {
    "everything": _RECORDED,
    "no_sound": _SILENT,
    "robot_only": [topic for topic in _SILENT if topic not in _PERSONAL],
}

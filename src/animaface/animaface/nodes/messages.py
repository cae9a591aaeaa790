"""Between ROS messages and the library's floats and arrays."""

from array import array
from collections.abc import Sequence

import numpy as np
from animaface_interfaces.msg import AudioChunk, FaceFrame
from builtin_interfaces.msg import Time
from sensor_msgs.msg import JointState

from animaface.arrays import Floats
from animaface.audio.chunks import Chunk
from animaface.face import arkit


def to_stamp(seconds: float) -> Time:
    """Unix time as a stamp."""
    sec, nanosec = divmod(round(seconds * 1e9), 10**9)
    return Time(sec=sec, nanosec=nanosec)


def to_seconds(stamp: Time) -> float:
    """A stamp as Unix time."""
    return stamp.sec + stamp.nanosec * 1e-9


def audio_message(chunk: Chunk, sounds: float, captured: float, utterance: int = 0) -> AudioChunk:
    """One voice's chunk, which entered the graph at `captured` and is heard at `sounds`."""
    message = AudioChunk(
        captured=to_stamp(captured), first_sample=chunk.first_sample, utterance=utterance
    )
    message.header.stamp = to_stamp(sounds)
    message.samples = array("f", chunk.samples.astype(np.float32).tobytes())
    return message


def samples_of(message: AudioChunk) -> Floats:
    """The samples (n,), without a copy."""
    return np.frombuffer(message.samples, np.float32)


def face_of(message: FaceFrame) -> Floats:
    """The weights and head angles (55,)."""
    return np.concatenate([message.weights, message.head])


def set_face(message: FaceFrame, face: Floats) -> None:
    """Store weights and head angles (55,)."""
    message.weights, message.head = np.split(face.astype(np.float32), [len(arkit.BLENDSHAPES)])


def joint_message(stamp: Time, names: Sequence[str], angles: Floats) -> JointState:
    """Angles in radians from rest."""
    message = JointState(name=names, position=array("d", angles.tolist()))
    message.header.stamp = stamp
    return message

"""Between ROS messages and the library's floats and arrays."""

from array import array
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from animaface_interfaces.msg import AudioChunk, FaceFrame, MixerRequest
from builtin_interfaces.msg import Time
from sensor_msgs.msg import Image, JointState

from animaface.arrays import Floats
from animaface.audio.chunks import Chunk
from animaface.face import arkit
from animaface.nodes import topics

# The topics that ask something of the mixer, each with its message's request.
REQUEST_TOPICS: dict[topics.Topic, Callable[[Any], MixerRequest]] = {
    topics.OVERLAY: lambda overlay: MixerRequest(kind=MixerRequest.OVERLAY, overlay=overlay),
    topics.GAZE_TARGET: lambda to: MixerRequest(kind=MixerRequest.GAZE_TARGET, point=to.point),
    topics.CANCEL_SPEECH: lambda it: MixerRequest(kind=MixerRequest.CANCEL, utterance=it.data),
}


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


def image_message(picture: np.ndarray, taken: float) -> Image:
    """RGB (H, W, 3) from the camera, taken at this Unix time."""
    height, width = picture.shape[:2]
    image = Image(height=height, width=width, encoding="rgb8", step=3 * width)
    image.header.stamp, image.header.frame_id = to_stamp(taken), "camera"
    image.data = array("B", picture.tobytes())
    return image


def joint_message(stamp: Time, names: Sequence[str], angles: Floats) -> JointState:
    """Angles in radians from rest."""
    message = JointState(name=names, position=array("d", angles.tolist()))
    message.header.stamp = stamp
    return message

"""The partner's face to a forecast, a shared expression and a gaze target."""

from array import array
from pathlib import Path

import numpy as np
from animaface_interfaces.msg import AudioChunk, FaceForecast, FaceFrame, FaceOverlay, PartnerFace
from geometry_msgs.msg import PointStamped
from sensor_msgs.msg import JointState

from animaface.errors import AnimafaceError
from animaface.forecast.coexpression import NAMES, SOURCE
from animaface.forecast.forecaster import load_forecaster
from animaface.forecast.gaze import Gaze
from animaface.forecast.landmarks import landmarks_of
from animaface.forecast.responder import Responder
from animaface.forecast.sighting import Sighting
from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.messages import samples_of, to_seconds, to_stamp

RENEW_EVERY_FRAMES = 10


class ForecasterNode(GraphNode):
    """It only asks; the mixer decides."""

    def __init__(self) -> None:
        super().__init__("forecaster")
        model = self.setting("model", "A retrained forecaster; empty for the shipped one")
        mode = self.setting("coexpression", "anticipate, mirror or off")
        self._responder = Responder(load_forecaster(Path(model) if model else None), mode)
        self._gaze = Gaze(
            self.rig_setting(),
            self.setting("camera_mount", "fixed, head, left_eye or right_eye"),
            [
                self.setting(f"camera_{axis}", "mm from between the eyes, or from its eye's centre")
                for axis in ("forward", "left", "up")
            ],
            self.setting("camera_pitch", "Degrees by which the camera looks down"),
        )
        self._follows = self.setting("gaze", "Follow the partner with the eyes and neck")
        self._sent: list[float] = []
        self._overlays = self.publisher(topics.OVERLAY)
        self._targets = self.publisher(topics.GAZE_TARGET)
        self._forecasts = self.publisher(topics.PARTNER_FORECAST)
        self.subscribe(topics.PARTNER_FACE, self._on_partner)
        self.subscribe(topics.FACE, self._on_mixed)
        if self.setting("voice", "Whether the partner's voice belongs to the face that is seen"):
            self.subscribe(topics.PARTNER_VOICE, self._on_voice)
        if self._gaze.needs_joints:
            self.subscribe(topics.JOINT_STATES, self._on_joints)

    def _on_voice(self, chunk: AudioChunk) -> None:
        self._responder.hear(to_seconds(chunk.header.stamp), samples_of(chunk))

    def _on_joints(self, joints: JointState) -> None:
        self._gaze.moved(to_seconds(joints.header.stamp), joints.name, joints.position)

    def _on_partner(self, face: PartnerFace) -> None:
        if not face.identity:
            return
        if not np.isfinite(face.position).all():
            raise AnimafaceError("a face needs a finite position")
        time = to_seconds(face.header.stamp)
        seen = Sighting(
            face.identity, landmarks_of(face.landmarks), face.weights, 1000 * face.position
        )
        self._responder.see(time, seen)
        self._publish_answer()
        if self._follows:
            target = PointStamped()
            target.header.stamp = face.header.stamp
            metres = self._gaze.target(time, seen.position) / 1000
            target.point.x, target.point.y, target.point.z = metres.tolist()
            self._targets.publish(target)
        self._publish_forecast()

    def _on_mixed(self, frame: FaceFrame) -> None:
        self._responder.mixed(to_seconds(frame.header.stamp), frame.robot_speaking)
        renew = frame.index % RENEW_EVERY_FRAMES == 0
        self._publish_answer(renew=renew)
        if renew and self._responder.face is None:
            self._publish_forecast()

    def _publish_answer(self, *, renew: bool = False) -> None:
        """Zeros are renewed too, or the mixer would spend time fading each smile in."""
        weights = self._responder.answer.weights()
        if renew or weights != self._sent:
            self._sent = weights
            overlay = FaceOverlay(source=SOURCE, names=NAMES, values=weights, additive=True)
            self._overlays.publish(overlay)

    def _publish_forecast(self) -> None:
        responder = self._responder
        message = FaceForecast(lead=responder.lead)
        message.header.stamp = to_stamp(responder.instant)
        message.smile, message.brow_raise = responder.answer.shown.tolist()
        if responder.face is not None:
            message.landmarks = array("f", landmarks_of(responder.face).tobytes())
        if responder.forecast:
            message.forecast = array("f", responder.forecast.landmarks.tobytes())
        self._forecasts.publish(message)


def main() -> None:
    run_node(ForecasterNode)


if __name__ == "__main__":
    main()

"""The conversation's motion, gaze targets and overlays to one face."""

from animaface_interfaces.msg import FaceFrame, FaceOverlay
from geometry_msgs.msg import PointStamped

from animaface.errors import AnimafaceError
from animaface.mixer import Mixer
from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.messages import face_of, set_face


class MixerNode(GraphNode):
    """Publishes one face for each frame of the conversation's motion, with that frame's stamps."""

    def __init__(self) -> None:
        super().__init__("mixer")
        self._mixer = Mixer(self.setting("gaze_hold", "Seconds for which a gaze target is held"))
        self._face = self.publisher(topics.FACE)
        self.subscribe(topics.CONVERSATION_MOTION, self._on_motion)
        self.subscribe(topics.OVERLAY, self._on_overlay, needed=False)
        self.subscribe(topics.GAZE_TARGET, self._on_gaze, needed=False)
        self.subscribe(topics.CANCEL_SPEECH, lambda to: self._mixer.cancel(to.data), needed=False)

    def _on_motion(self, frame: FaceFrame) -> None:
        set_face(frame, self._mixer.mix(face_of(frame), frame.robot_speaking, frame.utterance))
        self._face.publish(frame)

    def _on_overlay(self, overlay: FaceOverlay) -> None:
        self._mixer.overlay(
            overlay.source,
            overlay.names,
            overlay.values,
            hold=overlay.hold,
            additive=overlay.additive,
            priority=overlay.priority,
        )

    def _on_gaze(self, target: PointStamped) -> None:
        if target.header.frame_id:
            raise AnimafaceError("give the point from between the eyes, with an empty frame_id")
        self._mixer.look_at(target.point.x, target.point.y, target.point.z)


def main() -> None:
    run_node(MixerNode)


if __name__ == "__main__":
    main()

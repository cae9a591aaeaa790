"""The conversation's motion, gestures, gaze targets and overlays to one face."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from animaface_interfaces.msg import FaceFrame, FaceOverlay
from animaface_interfaces.srv import LookAt, PlayGesture, SetExpression
from geometry_msgs.msg import PointStamped

from animaface.errors import AnimafaceError, unknown_name
from animaface.gestures import load_gestures
from animaface.mixer import Mixer
from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.messages import face_of, set_face

EXPRESSION_PRIORITY = 200


class MixerNode(GraphNode):
    """Publishes one face for each frame of the conversation's motion, with that frame's stamps."""

    def __init__(self) -> None:
        super().__init__("mixer")
        self._mixer = Mixer(self.setting("gaze_hold", "Seconds for which a gaze target is held"))
        file = self.setting("gestures", "A YAML file of more gestures")
        self._gestures = load_gestures(Path(file) if file else None)
        self._face = self.publisher(topics.FACE)
        self.subscribe(topics.CONVERSATION_MOTION, self._on_motion)
        self.subscribe(topics.OVERLAY, self._on_overlay, needed=False)
        self.subscribe(topics.GAZE_TARGET, self._on_gaze, needed=False)
        self.subscribe(topics.CANCEL_SPEECH, lambda to: self._mixer.cancel(to.data), needed=False)
        self._serve(LookAt, topics.LOOK_AT, self._look_at)
        self._serve(SetExpression, topics.SET_EXPRESSION, self._set_expression)
        self._serve(PlayGesture, topics.PLAY_GESTURE, self._play_gesture)

    def _serve(self, kind: Any, name: str, handle: Callable[[Any], None]) -> None:
        def answer(request: Any, response: Any) -> Any:
            try:
                handle(request)
                response.success = True
            except AnimafaceError as error:
                response.message = str(error)
            return response

        self.create_service(kind, name, answer)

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

    def _look_at(self, request: LookAt.Request) -> None:
        self._mixer.look_at(request.point.x, request.point.y, request.point.z, insist=request.hold)

    def _set_expression(self, request: SetExpression.Request) -> None:
        names, values, hold = request.names, request.values, request.hold
        self._mixer.overlay("expression", names, values, hold=hold, priority=EXPRESSION_PRIORITY)

    def _play_gesture(self, request: PlayGesture.Request) -> None:
        if request.name not in self._gestures:
            raise unknown_name("gesture", request.name, self._gestures)
        self._mixer.play(self._gestures[request.name])


def main() -> None:
    run_node(MixerNode)


if __name__ == "__main__":
    main()

"""The conversation's motion, gestures, gaze targets and overlays to one face."""

from array import array
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from animaface_interfaces.msg import FaceFrame, FaceOverlay, MixerRequest
from animaface_interfaces.srv import LookAt, PlayGesture, SetExpression

from animaface.errors import AnimafaceError, unknown_name
from animaface.face import arkit
from animaface.gestures import load_gestures
from animaface.mixer import Mixer
from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.messages import REQUEST_TOPICS, face_of, set_face

EXPRESSION_PRIORITY = 200


class MixerNode(GraphNode):
    """Publishes one face for each frame of the conversation's motion, with that frame's stamps."""

    def __init__(self) -> None:
        super().__init__("mixer")
        self._mixer = Mixer(
            self.setting("gaze_hold", "Seconds for which a gaze target is held"),
            self.setting("listening_motion", "0 to 1: the motion kept while the partner speaks"),
        )
        file = self.setting("gestures", "A YAML file of more gestures")
        self._gestures = load_gestures(Path(file) if file else None)
        self._recorded = None
        if bag := self.setting("bag", "In a replay, the bag whose requests are applied again"):
            from animaface.nodes.recorded import RecordedRequests, open_recording

            self._recorded = RecordedRequests(open_recording(self, bag))
        self._next_frame = 0
        self._face = self.publisher(topics.FACE)
        self._applied = self.publisher(topics.MIXER_REQUESTS)
        self.subscribe(topics.CONVERSATION_MOTION, self._on_motion)
        for topic in REQUEST_TOPICS:
            self.subscribe(topic, partial(self._on_request, topic), needed=False)
        self.serve(LookAt, topics.LOOK_AT, self._look_at)
        self.serve(SetExpression, topics.SET_EXPRESSION, self._set_expression)
        self.serve(PlayGesture, topics.PLAY_GESTURE, self._play_gesture)

    def _on_motion(self, frame: FaceFrame) -> None:
        for request in self._recorded.due(frame.index) if self._recorded else ():
            with suppress(AnimafaceError):  # It was refused then, too.
                self._apply(request)
        speaking = frame.robot_speaking
        face = self._mixer.mix(face_of(frame), speaking, frame.utterance, frame.partner_speaking)
        set_face(frame, face)
        self._face.publish(frame)
        self._next_frame = frame.index + 1

    def _apply(self, request: MixerRequest) -> None:
        mixer, overlay, point = self._mixer, request.overlay, request.point
        if request.kind == MixerRequest.OVERLAY:
            mixer.overlay(
                overlay.source,
                overlay.names,
                overlay.values,
                hold=overlay.hold,
                additive=overlay.additive,
                priority=overlay.priority,
            )
        elif request.kind == MixerRequest.GESTURE:
            mixer.play(np.array(request.frames).reshape(-1, len(arkit.CHANNELS)))
        elif request.kind == MixerRequest.CANCEL:
            mixer.cancel(request.utterance)
        else:
            insist = request.hold if request.kind == MixerRequest.LOOK_AT else None
            mixer.look_at(point.x, point.y, point.z, insist=insist)
        request.index = self._next_frame
        self._applied.publish(request)

    def _on_request(self, topic: topics.Topic, message: Any) -> None:
        if topic is topics.GAZE_TARGET and message.header.frame_id:
            raise AnimafaceError("give the point from between the eyes, with an empty frame_id")
        self._apply(REQUEST_TOPICS[topic](message))

    def _look_at(self, look: LookAt.Request) -> None:
        self._apply(MixerRequest(kind=MixerRequest.LOOK_AT, point=look.point, hold=look.hold))

    def _set_expression(self, asked: SetExpression.Request) -> None:
        overlay = FaceOverlay(source="expression", priority=EXPRESSION_PRIORITY)
        overlay.names, overlay.values, overlay.hold = asked.names, asked.values, asked.hold
        self._apply(MixerRequest(kind=MixerRequest.OVERLAY, overlay=overlay))

    def _play_gesture(self, asked: PlayGesture.Request) -> None:
        if asked.name not in self._gestures:
            raise unknown_name("gesture", asked.name, self._gestures)
        frames = array("f", self._gestures[asked.name].ravel().tolist())
        self._apply(MixerRequest(kind=MixerRequest.GESTURE, name=asked.name, frames=frames))


def main() -> None:
    run_node(MixerNode)


if __name__ == "__main__":
    main()

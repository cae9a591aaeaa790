"""The graph's topics to the page that shows the twin, and the page's controls to the graph."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any

from animaface_interfaces.msg import AudioChunk, DriverState, FaceForecast, FaceFrame, LiveSpeech
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from sensor_msgs.msg import JointState
from std_msgs.msg import String
from std_srvs.srv import Trigger

from animaface.arrays import Floats
from animaface.audio.chunks import PARTNER, ROBOT, Chunk
from animaface.control import Control
from animaface.errors import AnimafaceError
from animaface.forecast.landmarks import front_view
from animaface.gestures import load_gestures
from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.messages import audio_message, samples_of, to_seconds
from animaface.nodes.remote import Remote
from animaface.nodes.topics import Topic
from animaface.rig import Rig, load_rig
from animaface.viewer.controls import Controls
from animaface.viewer.live import LiveView, serve_views

STATUS_EVERY_FRAMES = 3
BROWSER_SECONDS = 10
FORECAST_EVERY_FRAMES = 8


class Feed:
    """One robot's topics into one view. `prefix` is "" for the node's own namespace."""

    def __init__(self, node: GraphNode, rig: Rig, prefix: str, controls: Controls | None) -> None:
        self.view = LiveView(rig, self._set_stop, controls)
        self._status: dict[str, object] = {}
        self._sound_to_face, self._states = 0.0, 0
        self._stop = node.create_client(Trigger, prefix + topics.EMERGENCY_STOP)
        self._release = node.create_client(Trigger, prefix + topics.RELEASE_STOP)
        node.subscribe(topics.JOINT_STATES.under(prefix), self._on_joints)
        node.subscribe(topics.FACE.under(prefix), self._on_face)
        node.subscribe(topics.SERVO_STATE.under(prefix), self._on_driver)

    def _set_stop(self, engage: bool) -> None:
        client = self._stop if engage else self._release
        if not client.service_is_ready():
            raise AnimafaceError("the safety node does not answer; cut the servos' power by hand")
        client.call_async(Trigger.Request())

    def _on_joints(self, joints: JointState) -> None:
        self.view.show_joints(to_seconds(joints.header.stamp), joints.name, joints.position)

    def _on_face(self, frame: FaceFrame) -> None:
        self._sound_to_face = to_seconds(frame.header.stamp) - to_seconds(frame.captured)
        self._status |= {"robot": frame.robot_speaking, "partner": frame.partner_speaking}

    def _on_driver(self, state: DriverState) -> None:
        self._status["mode"] = state.mode
        if shown := to_seconds(state.command_stamp):
            self._status["latency"] = to_seconds(state.header.stamp) - (shown - self._sound_to_face)
        self._states += 1
        if self._states % STATUS_EVERY_FRAMES == 0:
            self.view.tell("status", self._status)


class Viewer(GraphNode):
    """Serves the page on loopback. In a scene it shows the other robot too."""

    def __init__(self) -> None:
        super().__init__("viewer")
        other = self.setting("other_namespace", "A second robot to show beside this one")
        other_head = self.setting("other_head", "The second robot's head")
        controls = self._controls()
        views = [Feed(self, self.rig_setting(), "", None if other else controls).view]
        if other:
            views.append(Feed(self, load_rig(Path(other_head)), f"{other}/", None).view)
        self._view = view = views[0]
        if self.setting("play_robot", "Play the robot's voice in the page"):
            self.subscribe(topics.ROBOT_VOICE, partial(self._on_voice, ROBOT))
            self._listen(topics.VOLUME, lambda volume: view.tell("volume", volume.data))
            self._listen(topics.CANCEL_SPEECH, lambda _: view.tell("hush", None))
        if self.setting("play_partner", "Play the partner's voice in the page"):
            self.subscribe(topics.PARTNER_VOICE, partial(self._on_voice, PARTNER))
        self._listen(topics.ROBOT_WORDS, partial(self._on_words, "robot"))
        self._listen(topics.PARTNER_WORDS, partial(self._on_words, "partner"))
        self._listen(topics.PARTNER_FORECAST, self._on_forecast)
        self._listen(topics.DIAGNOSTICS, self._on_diagnostics)
        # After a restart, open pages find it where it was.
        port, last_port = self.setting("port", "0 takes 8765 or any free port"), self.memory.values
        self._server = serve_views(views, int(last_port[0]) or port)
        open_browser = self.setting("open_browser", "Open the page when started from a desktop")
        opened = self._server.show("Viewer", open_browser=open_browser and not last_port[0])
        last_port[0] = self._server.port
        self._wait_for_page_until = time.monotonic() + BROWSER_SECONDS * opened

    def is_ready(self) -> bool:
        page_is_coming = time.monotonic() < self._wait_for_page_until and not self._view.watched
        return super().is_ready() and not page_is_coming

    def close(self) -> None:
        self._server.close()

    def _listen(self, topic: Topic, handle: Callable[[Any], None]) -> None:
        self.subscribe(topic, handle, needed=False)

    def _controls(self) -> Controls:
        self._remote = Remote(self)
        self._typed = self.publisher(topics.TYPED_TEXT)
        self._microphone = self.publisher(topics.PARTNER_INPUT)
        gestures = self.setting("gestures", "A YAML file of more gestures")
        return Controls(
            list(load_gestures(Path(gestures) if gestures else None)),
            self.setting("answers", "Whether an engine answers typed text"),
            self._send,
            self._on_microphone
            if self.setting("microphone", "Offer the browser's microphone")
            else None,
        )

    def _send(self, control: Control) -> Future[str] | None:
        if control.action != "ask":
            return self._remote.send(control)
        self._typed.publish(String(data=control.text))
        return None

    def _on_microphone(self, samples: Floats, rate: int) -> None:
        message = audio_message(Chunk(0, samples), 0, 0)
        message.sample_rate = rate
        self._microphone.publish(message)

    def _on_voice(self, voice: int, chunk: AudioChunk) -> None:
        self._view.play(voice, to_seconds(chunk.header.stamp), samples_of(chunk))

    def _on_words(self, speaker: str, words: LiveSpeech) -> None:
        self._view.tell(
            "words", {"speaker": speaker, "text": words.incremental, "final": bool(words.final)}
        )

    def _on_forecast(self, face: FaceForecast) -> None:
        detail = {name: getattr(face, name) for name in ("lead", "smile", "brow_raise")}
        detail["tracked"] = front_view(face.landmarks).tolist()
        detail["forecast"] = front_view(face.forecast, FORECAST_EVERY_FRAMES).tolist()
        self._view.tell("partner", detail)

    def _on_diagnostics(self, report: DiagnosticArray) -> None:
        for status in report.status:
            if status.level != DiagnosticStatus.OK and status.hardware_id == self.hardware_id:
                self._view.tell("problem", f"{status.name}: {status.message}")


def main() -> None:
    run_node(Viewer)


if __name__ == "__main__":
    main()

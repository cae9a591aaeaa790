"""The graph's topics to the page that shows the twin."""

from functools import partial

from animaface_interfaces.msg import AudioChunk, DriverState, FaceFrame
from sensor_msgs.msg import JointState
from std_srvs.srv import Trigger

from animaface.audio.chunks import PARTNER, ROBOT
from animaface.errors import AnimafaceError
from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.messages import samples_of, to_seconds
from animaface.viewer.live import LiveView

STATUS_EVERY_FRAMES = 3


class Viewer(GraphNode):
    """Serves the page on loopback."""

    def __init__(self) -> None:
        super().__init__("viewer")
        port = self.setting("port", "The page's port; 0 takes 8765 or any free one")
        self._view = LiveView(self.rig_setting(), port, self._set_stop)
        self._status: dict[str, object] = {}
        self._sound_to_face = 0.0
        self._stop = self.create_client(Trigger, topics.EMERGENCY_STOP)
        self._release = self.create_client(Trigger, topics.RELEASE_STOP)
        self.subscribe(topics.JOINT_STATES, self._on_joints)
        self.subscribe(topics.FACE, self._on_face)
        self.subscribe(topics.SERVO_STATE, self._on_driver)
        if self.setting("play_robot", "Play the robot's voice in the page"):
            self.subscribe(topics.ROBOT_VOICE, partial(self._on_voice, ROBOT))
        if self.setting("play_partner", "Play the partner's voice in the page"):
            self.subscribe(topics.PARTNER_VOICE, partial(self._on_voice, PARTNER))
        open_browser = self.setting("open_browser", "Open the page when started from a desktop")
        self._view.server.show("Viewer", open_browser=open_browser)

    def close(self) -> None:
        self._view.server.close()

    def _set_stop(self, engage: bool) -> None:
        client = self._stop if engage else self._release
        if not client.service_is_ready():
            raise AnimafaceError("the safety node does not answer; cut the servos' power by hand")
        client.call_async(Trigger.Request())

    def _on_joints(self, joints: JointState) -> None:
        self._view.show_joints(to_seconds(joints.header.stamp), joints.name, joints.position)

    def _on_voice(self, voice: int, chunk: AudioChunk) -> None:
        self._view.play(voice, to_seconds(chunk.header.stamp), samples_of(chunk))

    def _on_face(self, frame: FaceFrame) -> None:
        self._sound_to_face = to_seconds(frame.header.stamp) - to_seconds(frame.captured)
        self._status |= {"robot": frame.robot_speaking, "partner": frame.partner_speaking}

    def _on_driver(self, state: DriverState) -> None:
        self._status["mode"] = state.mode
        if shown := to_seconds(state.command_stamp):
            captured = shown - self._sound_to_face
            self._status["latency"] = to_seconds(state.header.stamp) - captured
        if self.counts[f"{topics.SERVO_STATE.name} received"] % STATUS_EVERY_FRAMES == 0:
            self._view.show_status(self._status)


def main() -> None:
    run_node(Viewer)


if __name__ == "__main__":
    main()

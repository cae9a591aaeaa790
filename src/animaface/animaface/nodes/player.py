"""A bag's inputs, at the pace of its own samples. Its end is the graph's end."""

import itertools
import threading
import time
from typing import Any

from animaface_interfaces.msg import FaceFrame, PartnerFace
from rclpy.serialization import deserialize_message

from animaface.audio.chunks import Chunk
from animaface.audio.speaker import Speaker
from animaface.bags.inputs import PASSED_ON, BothVoices, Picture
from animaface.bags.reader import Message
from animaface.clocks import to_steady, to_unix
from animaface.forecast.camera import shrunk
from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.messages import audio_message, image_message, to_seconds, to_stamp
from animaface.nodes.recorded import open_recording
from animaface.nodes.roll_call import RollCall
from animaface.rates import FRAME_RATE, frame_at

# Frames sent but not yet commanded: the look-ahead's four, and fewer than any queue holds.
MOST_UNDER_WAY = 12
PATIENCE_SECONDS = 3.0


class Player(GraphNode):
    """When the graph falls behind it waits, since a dropped frame would change all later ones."""

    def __init__(self) -> None:
        super().__init__("player")
        self._delay = self.setting("delay", "Seconds from publishing sound to hearing it")
        device = self.setting("speaker", "off, default, part of a name, or a number")
        self._speaker = None if device == "off" else Speaker(device, self.warn)
        recording = open_recording(
            self, self.setting("bag", "A rosbag2 folder, or one of its files")
        )
        self._recording, self._sees = recording, bool(recording.faces or recording.pictures)
        self._roll_call = RollCall(self)
        # Only those: a node takes any publisher as a sign that its input is connected.
        sent = [topics.ROBOT_VOICE, topics.PARTNER_VOICE]
        sent += [topics.CONVERSATION_MOTION] * (not any(recording.voices))
        sent += [topics.PARTNER_FACE] * recording.faces + [topics.PICTURES] * bool(
            recording.pictures
        )
        sent += [topic for topic in topics.ALL if topic.name in PASSED_ON]
        self._out = {topic.name: self.publisher(topic) for topic in sent}
        self._under_way, self._commanded = 0, threading.Condition()
        self.subscribe(topics.SERVO_COMMANDS, self._on_command, raw=True)
        self._origin: float | None = None  # Of frame 0, on the steady clock
        self._shift = 0.0  # From the bag's stamps to ours
        self._thread = self.start_thread(self._play)

    def close(self) -> None:
        self._thread.join()
        if self._speaker:
            self._speaker.close()

    def _on_command(self, _: bytes) -> None:
        with self._commanded:
            self._under_way = max(self._under_way - 1, 0)
            self._commanded.notify()

    def _play(self) -> None:
        done = self.memory.values  # After a restart it goes on from where it was.
        if not (done[0] or self._roll_call.wait()):
            return
        for each in itertools.islice(self._recording.inputs(), int(done[0]), None):
            if self.finished.is_set():
                return
            done[0] += 1
            if isinstance(each, BothVoices):
                self._send_voices(each)
            elif isinstance(each, Picture):
                if self._origin is not None:
                    image = image_message(shrunk(each.pixels), each.time + self._shift)
                    self._publish(topics.PICTURES, image)
            else:
                self._send_message(each)
        self.memory.note_finished()
        self.finished.wait(self._delay + MOST_UNDER_WAY / FRAME_RATE)

    def _wait_for(self, frame: int, recorded: float) -> float:
        """Wait until the frame is due. Returns the Unix time that stands for `recorded`."""
        with self._commanded:
            if held_up := self._under_way >= MOST_UNDER_WAY:
                moves = self._commanded.wait(PATIENCE_SECONDS)
                self._under_way *= moves  # Frames that a dead node took will never come.
            self._under_way += 1
        ends = (frame + 1) / FRAME_RATE
        if self._origin is None or held_up:
            self._origin = time.monotonic() - ends
        self.finished.wait(self._origin + ends - time.monotonic())
        captured = to_unix(self._origin + frame / FRAME_RATE)
        self._shift = captured - recorded
        return captured

    def _send_voices(self, voices: BothVoices) -> None:
        captured = self._wait_for(frame_at(voices.first_sample), voices.time)
        sounds = captured + self._delay
        # The forecaster needs the partner's voice and face in step; a listener needs both voices.
        partner_sounds = voices.partner_time + self._shift if self._sees else sounds
        robot, partner = (
            Chunk(voices.first_sample, each) for each in (voices.robot, voices.partner)
        )
        self._publish(topics.PARTNER_VOICE, audio_message(partner, partner_sounds, captured))
        self._publish(topics.ROBOT_VOICE, audio_message(robot, sounds, captured, voices.utterance))
        if self._speaker:
            self._speaker.play(voices.robot + voices.partner, to_steady(sounds))

    def _send_message(self, message: Message) -> None:
        if message.topic == topics.CONVERSATION_MOTION.name:
            frame = deserialize_message(message.data, FaceFrame)
            captured = self._wait_for(frame.index, to_seconds(frame.captured))
            frame.captured, frame.header.stamp = (
                to_stamp(captured),
                to_stamp(captured + self._delay),
            )
            self._publish(topics.CONVERSATION_MOTION, frame)
        elif message.topic == topics.PARTNER_FACE.name:
            if self._origin is not None:
                face = deserialize_message(message.data, PartnerFace)
                face.header.stamp = to_stamp(to_seconds(face.header.stamp) + self._shift)
                self._publish(topics.PARTNER_FACE, face)
        else:
            self._out[message.topic].publish(message.data)

    def _publish(self, topic: topics.Topic, message: Any) -> None:
        self._out[topic.name].publish(message)


def main() -> None:
    run_node(Player)


if __name__ == "__main__":
    main()

"""Both voices to the conversation's motion."""

from collections import deque
from functools import partial

from animaface_interfaces.msg import AudioChunk, FaceFrame

from animaface.audio.chunks import PARTNER, ROBOT
from animaface.audio.pairing import Pairing
from animaface.errors import AnimafaceError
from animaface.graph.arguments import TALKING
from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.messages import samples_of, set_face, to_seconds, to_stamp
from animaface.rates import FRAME_RATE, SAMPLE_RATE, frame_at
from animaface.talking.live import TalkingHead
from animaface.talking.settings import TalkingSettings


class TalkingHeadNode(GraphNode):
    """Stamps each frame with the time at which the robot's sound of that instant is heard."""

    def __init__(self) -> None:
        super().__init__("talking_head")
        settings = {each.name: self.setting(each.name, each.description) for each in TALKING}
        self._model = TalkingHead(TalkingSettings(**settings))
        self._pairing: Pairing[AudioChunk] = Pairing()
        self._samples = 0
        self._heard: deque[tuple[float, AudioChunk]] = deque(maxlen=FRAME_RATE)
        self._motion = self.publisher(topics.CONVERSATION_MOTION)
        self.subscribe(topics.ROBOT_VOICE, partial(self._on_voice, ROBOT))
        self.subscribe(topics.PARTNER_VOICE, partial(self._on_voice, PARTNER))

    def _on_voice(self, voice: int, message: AudioChunk) -> None:
        if not (pair := self._pairing.add(voice, message.first_sample, message)):
            return
        robot, partner = pair
        if len(robot.samples) != len(partner.samples) or message.sample_rate != SAMPLE_RATE:
            raise AnimafaceError(f"the voices need chunks of equal length at {SAMPLE_RATE} Hz")
        self._heard.append((self._samples / SAMPLE_RATE, robot))
        self._samples += len(robot.samples)
        frames = self._model.push(samples_of(robot), samples_of(partner))
        for offset, (face, speaking) in enumerate(zip(frames.values, frames.speaking, strict=True)):
            frame = self._stamped_frame(frames.first + offset)
            frame.robot_speaking, frame.partner_speaking = speaking.tolist()
            set_face(frame, face)
            self._motion.publish(frame)

    def _stamped_frame(self, index: int) -> FaceFrame:
        """Counted back from the newest chunk, so a gap or a clock step leaves no frame stale."""
        instant = index / FRAME_RATE
        _, own = min(self._heard, key=lambda heard: abs(heard[0] - instant))
        start, newest = self._heard[-1]
        index = frame_at(newest.first_sample + round((instant - start) * SAMPLE_RATE))
        frame = FaceFrame(index=max(index, 0), utterance=own.utterance)
        frame.header.stamp = to_stamp(to_seconds(newest.header.stamp) + instant - start)
        frame.captured = to_stamp(to_seconds(newest.captured) + instant - start)
        return frame


def main() -> None:
    run_node(TalkingHeadNode)


if __name__ == "__main__":
    main()

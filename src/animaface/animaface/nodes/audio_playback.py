"""The robot's voice: published before it sounds, then played on time."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from animaface_interfaces.msg import AudioChunk
from std_msgs.msg import UInt32

from animaface.audio.chunks import ROBOT, Chunk
from animaface.audio.speaker import Speaker
from animaface.audio.speech_queue import SpeechQueue
from animaface.audio.voices import file_chunks
from animaface.clocks import to_steady
from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.messages import audio_message, samples_of, to_seconds
from animaface.rates import frame_at

NOTICEABLE_SECONDS = 0.1


class AudioPlayback(GraphNode):
    """Answers each chunk of the partner's voice with one of the robot's, so they never drift."""

    def __init__(self) -> None:
        super().__init__("audio_playback")
        self._file = self.setting("file", "A sound file whose left channel the robot speaks")
        self._repeat = self.setting("repeat", "Play the file again and again")
        device = self.setting("speaker", "off, default, part of a name, or a number")
        self._delay = self.setting("delay", "Seconds from publishing sound to hearing it")
        self._recording: Iterator[Chunk] | None = None
        self._speaker = (
            None if device == "off" else Speaker(device, self.warn, patient=self.memory.restarted)
        )
        self._speech = SpeechQueue()
        self._utterance = 0
        self._voice = self.publisher(topics.ROBOT_VOICE)
        self.subscribe(topics.PARTNER_VOICE, self._on_partner)
        self.subscribe(topics.SPEECH_TO_PLAY, self._on_speech, needed=False)
        self.subscribe(topics.CANCEL_SPEECH, self._on_cancel, needed=False)
        if speaker := self._speaker:
            self.subscribe(
                topics.VOLUME, lambda to: speaker.schedule.set_volume(to.data), needed=False
            )

    def error(self) -> str:
        return self._speaker.fault if self._speaker else ""

    def close(self) -> None:
        if self._speaker:
            self._speaker.close()

    def _on_speech(self, message: AudioChunk) -> None:
        self._speech.add(message.utterance, samples_of(message), message.sample_rate)

    def _on_cancel(self, message: UInt32) -> None:
        self._speech.cancel(message.data)
        if self._speaker and message.data == self._utterance:
            self._speaker.schedule.silence()

    def _on_partner(self, message: AudioChunk) -> None:
        partner, first = samples_of(message), message.first_sample
        if self._file and not self._recording:
            path = Path(self._file)
            self._recording = file_chunks(path, ROBOT, frame_at(first), repeat=self._repeat)
        recorded = (each.samples for each in self._recording or () if each.first_sample >= first)
        utterance, samples = self._speech.speak_over(next(recorded, np.zeros_like(partner)))
        self._utterance = utterance or self._utterance
        captured = to_seconds(message.captured)
        sounds = captured + self._delay
        self._voice.publish(audio_message(Chunk(first, samples), sounds, captured, utterance))
        if self._speaker:
            # A recorded partner is not in the room, so the speaker stands in.
            self._speaker.play(samples + partner if self._recording else samples, to_steady(sounds))
            if (late := self._speaker.schedule.late) > NOTICEABLE_SECONDS:
                self.warn(
                    f"the speaker is {late:.2f} s behind the lips; use a wired one, or less CPU"
                )
            self.counts["underruns"] = self._speaker.underruns


def main() -> None:
    run_node(AudioPlayback)


if __name__ == "__main__":
    main()

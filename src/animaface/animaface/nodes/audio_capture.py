"""The partner's voice, from a microphone, a page or a file. Its samples are the graph's clock."""

import itertools
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from animaface_interfaces.msg import AudioChunk

from animaface.audio.chunks import PARTNER, Chunk, frame_chunks, in_real_time
from animaface.audio.echo import EchoCanceller, HalfDuplex
from animaface.audio.microphone import Microphone
from animaface.audio.speech_queue import SpeechQueue
from animaface.audio.voices import file_chunks
from animaface.clocks import to_steady, to_unix
from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.messages import audio_message, samples_of, to_seconds
from animaface.nodes.roll_call import RollCall
from animaface.rates import FRAME_RATE, SAMPLE_RATE, frame_at

LONGEST_BACKLOG_SECONDS = 0.5


class AudioCapture(GraphNode):
    """Starts once the other nodes are ready. With a file, its end is the graph's end."""

    def __init__(self) -> None:
        super().__init__("audio_capture")
        self._file = self.setting(
            "file", "A sound file, paced in real time; empty for a microphone"
        )
        self._repeat = self.setting("repeat", "Play the file again and again")
        self._device = self.setting("microphone", "default, part of a name, a number, or browser")
        self._delay = self.setting("delay", "Seconds from reading a file's sound to hearing it")
        role = self.setting("mic_role", "Whose voice the microphone hears: partner or robot")
        cancel_echo = self.setting(
            "cancel_echo", "Take the robot's voice out of the microphone's sound"
        )
        half_duplex = self.setting("half_duplex", "Hear nothing while the robot speaks")
        self._roll_call = RollCall(self)
        self._partner = self.publisher(topics.PARTNER_VOICE)
        self._puppeteer = self.publisher(topics.ROBOT_VOICE) if role == "robot" else None
        self._microphone: Microphone | None = None
        in_room = not (self._file or self._puppeteer or self._device == "browser")
        self._echo = EchoCanceller() if cancel_echo and in_room else None
        self._gate = HalfDuplex() if half_duplex and not (self._file or self._puppeteer) else None
        if self._echo or self._gate:
            self.subscribe(topics.ROBOT_VOICE, self._on_robot, needed=False)
        if echo := self._echo:
            set_volume = echo.reference.set_volume
            self.subscribe(topics.VOLUME, lambda volume: set_volume(volume.data), needed=False)
        if self._device == "browser":
            self._input, self._input_lock = SpeechQueue(), threading.Lock()
            self.subscribe(topics.PARTNER_INPUT, self._on_input, needed=False)
        self._thread = self.start_thread(self._capture)

    def error(self) -> str:
        return self._microphone.fault if self._microphone else ""

    def close(self) -> None:
        self._thread.join()

    def _on_robot(self, chunk: AudioChunk) -> None:
        sounds = to_steady(to_seconds(chunk.header.stamp))
        if self._echo:
            self._echo.reference.write(samples_of(chunk), sounds)
        if self._gate:
            self._gate.played(samples_of(chunk), sounds)

    def _on_input(self, chunk: AudioChunk) -> None:
        with self._input_lock:
            if self._input.seconds < LONGEST_BACKLOG_SECONDS:
                self._input.add(0, samples_of(chunk), chunk.sample_rate)

    def _capture(self) -> None:
        # After a restart the count of samples goes on as if there had been no break.
        last_frame, last_time = sent = self.memory.values[:2]
        resumes = bool(last_time)
        if not (resumes or self._roll_call.wait()):
            return
        first = resumes * int(last_frame + 1 + (time.monotonic() - last_time) * FRAME_RATE)
        delay = self._delay if self._file else 0.0
        for began, chunk in self._chunks(first):
            if self.finished.is_set():
                return
            sent[:] = frame_at(chunk.first_sample), began
            if not self._file and np.mean(np.abs(chunk.samples) > 0.99) > 0.02:
                self.warn("the microphone clips; turn it down, or move it away from the speaker")
            captured = to_unix(began)
            if self._puppeteer:
                self._puppeteer.publish(audio_message(chunk, captured, captured))
            if self._puppeteer or (self._gate and self._gate.is_deaf(began)):
                chunk = chunk._replace(samples=np.zeros_like(chunk.samples))
            self._partner.publish(audio_message(chunk, captured + delay, captured))
            self.counts["chunks sent"] += 1
        self.memory.note_finished()
        self.finished.wait(delay)

    def _chunks(self, first_frame: int) -> Iterator[tuple[float, Chunk]]:
        if self._file:
            path = Path(self._file)
            return in_real_time(file_chunks(path, PARTNER, first_frame, repeat=self._repeat))
        if self._device == "browser":
            return self._from_page(first_frame)
        self._microphone = Microphone(self._device, self.warn, patient=first_frame > 0)
        return self._microphone.chunks(first_frame, self._echo)

    def _from_page(self, first_frame: int) -> Iterator[tuple[float, Chunk]]:
        """The clock runs whether or not a page is sending."""
        silence = frame_chunks(itertools.repeat(np.zeros(SAMPLE_RATE, np.float32)), first_frame)
        for began, chunk in in_real_time(silence):
            with self._input_lock:
                _, samples = self._input.speak_over(chunk.samples)
            yield began, chunk._replace(samples=samples)


def main() -> None:
    run_node(AudioCapture)


if __name__ == "__main__":
    main()

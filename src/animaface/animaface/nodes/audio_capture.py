"""The partner's voice, from a microphone, a page or a file. Its samples are the graph's clock."""

import itertools
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from animaface_interfaces.msg import AudioChunk
from std_msgs.msg import String

from animaface.audio.chunks import PARTNER, Chunk, frame_chunks, in_real_time
from animaface.audio.echo import EchoCanceller
from animaface.audio.microphone import listen
from animaface.audio.speech_queue import SpeechQueue
from animaface.audio.voices import file_chunks
from animaface.errors import AnimafaceError
from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.messages import audio_message, samples_of, to_seconds
from animaface.rates import SAMPLE_RATE

READY_SECONDS = 120
LONGEST_BACKLOG_SECONDS = 0.5


class AudioCapture(GraphNode):
    """Starts once the other nodes are ready. With a file, its end is the graph's end."""

    def __init__(self) -> None:
        super().__init__("audio_capture")
        self._file = self.setting(
            "file", "A sound file, paced in real time; empty for a microphone"
        )
        self._repeat = self.setting("repeat", "Play the file again and again")
        self._microphone = self.setting(
            "microphone", "default, part of a name, a number, or browser"
        )
        self._delay = self.setting("delay", "Seconds from reading a file's sound to hearing it")
        role = self.setting("mic_role", "Whose voice the microphone hears: partner or robot")
        cancel_echo = self.setting(
            "cancel_echo", "Take the robot's voice out of the microphone's sound"
        )
        self._awaited = set(
            self.setting("wait_for", "Nodes' full names, with spaces between").split()
        )
        self._partner = self.publisher(topics.PARTNER_VOICE)
        self._puppeteer = self.publisher(topics.ROBOT_VOICE) if role == "robot" else None
        for namespace in {name.rpartition("/")[0] for name in self._awaited}:
            self.subscribe(topics.READY.under(f"{namespace}/"), self._on_ready, needed=False)
        self._echo: EchoCanceller | None = None
        if self._microphone == "browser":
            self._input, self._input_lock = SpeechQueue(), threading.Lock()
            self.subscribe(topics.PARTNER_INPUT, self._on_input, needed=False)
        elif cancel_echo and not self._file and not self._puppeteer:
            self._echo = self._follow_speaker()
        self._thread = self.start_thread(self._capture)

    def close(self) -> None:
        self._thread.join()

    def _follow_speaker(self) -> EchoCanceller:
        echo = EchoCanceller()
        played = echo.reference

        def on_voice(chunk: AudioChunk) -> None:
            played.write(samples_of(chunk), to_seconds(chunk.header.stamp))

        self.subscribe(topics.ROBOT_VOICE, on_voice, needed=False)
        self.subscribe(topics.VOLUME, lambda volume: played.set_volume(volume.data), needed=False)
        return echo

    def _on_ready(self, message: String) -> None:
        self._awaited = self._awaited - {message.data}

    def _on_input(self, chunk: AudioChunk) -> None:
        with self._input_lock:
            if self._input.seconds < LONGEST_BACKLOG_SECONDS:
                self._input.add(0, samples_of(chunk), chunk.sample_rate)

    def _capture(self) -> None:
        deadline = time.monotonic() + READY_SECONDS
        while self._awaited:
            if self.finished.wait(0.005):
                return
            if time.monotonic() > deadline:
                raise AnimafaceError(
                    f"{', '.join(sorted(self._awaited))} did not get ready in {READY_SECONDS} s; "
                    "run `animaface doctor`"
                )
        delay = self._delay if self._file else 0.0
        for captured, chunk in self._chunks():
            if self.finished.is_set():
                return
            if not self._file and np.mean(np.abs(chunk.samples) > 0.99) > 0.02:
                self.warn("the microphone clips; turn it down, or move it away from the speaker")
            if self._puppeteer:
                self._puppeteer.publish(audio_message(chunk, captured, captured))
                chunk = chunk._replace(samples=np.zeros_like(chunk.samples))
            self._partner.publish(audio_message(chunk, captured + delay, captured))
            self.counts["chunks sent"] += 1
        self.finished.wait(delay)

    def _chunks(self) -> Iterator[tuple[float, Chunk]]:
        if self._file:
            return in_real_time(file_chunks(Path(self._file), PARTNER, repeat=self._repeat))
        return (
            self._from_page()
            if self._microphone == "browser"
            else listen(self._microphone, self._echo)
        )

    def _from_page(self) -> Iterator[tuple[float, Chunk]]:
        """The clock runs whether or not a page is sending."""
        silence = frame_chunks(itertools.repeat(np.zeros(SAMPLE_RATE, np.float32)))
        for captured, chunk in in_real_time(silence):
            with self._input_lock:
                _, samples = self._input.speak_over(chunk.samples)
            yield captured, chunk._replace(samples=samples)


def main() -> None:
    run_node(AudioCapture)


if __name__ == "__main__":
    main()

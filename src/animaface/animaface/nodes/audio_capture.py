"""The partner's voice, from a microphone or a file. Its samples are the graph's clock."""

import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from std_msgs.msg import String

from animaface.audio.chunks import PARTNER, Chunk, in_real_time
from animaface.audio.microphone import listen
from animaface.audio.voices import file_chunks
from animaface.errors import AnimafaceError
from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.messages import audio_message

READY_SECONDS = 60


class AudioCapture(GraphNode):
    """Starts once the other nodes are ready. With a file, its end is the graph's end."""

    def __init__(self) -> None:
        super().__init__("audio_capture")
        self._file = self.setting(
            "file", "A sound file, paced in real time; empty for a microphone"
        )
        self._repeat = self.setting("repeat", "Play the file again and again")
        self._microphone = self.setting("microphone", "default, part of a name, or a number")
        role = self.setting("mic_role", "Whose voice the microphone hears: partner or robot")
        self._delay = self.setting("delay", "Seconds from reading a file's sound to hearing it")
        self._awaited = set(
            self.setting("wait_for", "Nodes to wait for, with spaces between").split()
        )
        self._partner = self.publisher(topics.PARTNER_VOICE)
        self._puppeteer = self.publisher(topics.ROBOT_VOICE) if role == "robot" else None
        self.subscribe(topics.READY, self._on_ready)
        self._thread = self.start_thread(self._capture)

    def close(self) -> None:
        self._thread.join()

    def _on_ready(self, message: String) -> None:
        self._awaited = self._awaited - {message.data}

    def _capture(self) -> None:
        deadline = time.monotonic() + READY_SECONDS
        while self._awaited:
            if self.finished.wait(0.02):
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
            if self._puppeteer:
                self._puppeteer.publish(audio_message(chunk, captured, captured))
                chunk = chunk._replace(samples=np.zeros_like(chunk.samples))
            self._partner.publish(audio_message(chunk, captured + delay, captured))
            self.counts["chunks sent"] += 1
        self.finished.wait(delay)

    def _chunks(self) -> Iterator[tuple[float, Chunk]]:
        if self._file:
            return in_real_time(file_chunks(Path(self._file), PARTNER, repeat=self._repeat))
        return listen(self._microphone)


def main() -> None:
    run_node(AudioCapture)


if __name__ == "__main__":
    main()

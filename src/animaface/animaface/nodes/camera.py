"""Pictures from a camera or a video file. Losing them never ends the conversation."""

import threading
from functools import partial
from pathlib import Path

from animaface_interfaces.msg import AudioChunk

from animaface.errors import AnimafaceError
from animaface.forecast import camera
from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.messages import image_message, to_seconds
from animaface.rates import SAMPLE_RATE


class Camera(GraphNode):
    """Stamps each picture with the time at which it was taken. A file starts with the sound."""

    def __init__(self) -> None:
        super().__init__("camera")
        self._source = self.setting("source", "A Video4Linux device or its number, or a video file")
        self._repeat = self.setting("repeat", "Play the file again and again")
        self._lag = self.setting("lag", "Seconds from a device's exposure to its picture's arrival")
        self._start, self._started = 0.0, threading.Event()
        self._pictures = self.publisher(topics.PICTURES)
        if not camera.device_path(self._source):
            self._voice = self.subscribe(topics.PARTNER_VOICE, self._on_voice)
        self.start_thread(self._capture)

    def _on_voice(self, chunk: AudioChunk) -> None:
        if not self._started.is_set():
            self._start = to_seconds(chunk.header.stamp) - chunk.first_sample / SAMPLE_RATE
            self._started.set()

    def _capture(self) -> None:
        wait = self.finished.wait
        if device := camera.device_path(self._source):
            connect = partial(camera.device_pictures, device)
            self._publish(camera.reconnecting(connect, wait, self.warn), self._lag)
            return
        self._started.wait()
        try:
            self._publish(camera.played(Path(self._source), self._start, wait, repeat=self._repeat))
        except AnimafaceError as error:
            self.warn(str(error))
        wait()

    def _publish(self, pictures: camera.Pictures, lag: float = 0.0) -> None:
        for time, picture in pictures:
            if self.finished.is_set():
                return
            self._pictures.publish(image_message(camera.shrunk(picture), time - lag))
            self.counts["pictures sent"] += 1


def main() -> None:
    run_node(Camera)


if __name__ == "__main__":
    main()

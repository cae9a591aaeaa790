"""The graph's topics, but never the camera's pictures, into a rosbag2 MCAP bag."""

import json
import re
import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ament_index_python.packages import get_package_share_directory
from animaface_interfaces.srv import Mark
from std_msgs.msg import String

from animaface.bags.writer import BagWriter
from animaface.errors import AnimafaceError
from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node

FLUSH_SECONDS = 0.5
LINGER_SECONDS = 1.0  # At the end, to see the head park
ALWAYS_PUBLISHED = (topics.MIXER_REQUESTS, topics.FACE, topics.JOINT_STATES)
VOICES = (topics.PARTNER_VOICE, topics.ROBOT_VOICE)


def message_definition(package: str, name: str) -> str:
    """A message's `.msg` text, followed by that of each type in it, as rosbag2 stores them."""
    types = [(package, name)]
    texts: list[str] = []
    for package, name in types:
        text = Path(get_package_share_directory(package), "msg", f"{name}.msg").read_text("utf-8")
        texts.append(f"\n{'=' * 80}\nMSG: {package}/{name}\n{text}" if texts else text)
        for owner, nested in re.findall(r"^\s*(?:(\w+)/)?([A-Z]\w*)\S* +\w", text, re.MULTILINE):
            if (owner or package, nested) not in types:
                types.append((owner or package, nested))
    return "".join(texts)


class Recorder(GraphNode):
    """Writes messages as they arrive, without decoding them. A full disk ends only the bag."""

    def __init__(self) -> None:
        super().__init__("recorder")
        folder = Path(self.setting("bag", "The bag's folder, which must be new"))
        keep = self.setting("keep", "everything, no_sound or robot_only")
        rig = self.rig_setting()
        limits = {each.name: [each.lower, each.upper] for each in rig.servos + rig.steppers}
        settings = self.setting("settings", "What a replay needs to know, as JSON")
        metadata = {"settings": settings, "limits": json.dumps(limits), "keep": keep}
        # Times of recording follow the steady clock from the first life on, so they never step.
        epoch = self.memory.values
        self._bag = BagWriter(folder, metadata, resume=bool(epoch[0]))
        epoch[0] = epoch[0] or time.time_ns() - time.monotonic_ns()
        self._epoch = int(epoch[0])
        self._writing = threading.Lock()
        self._open, self._fault = True, ""
        for topic in topics.KEPT[keep]:
            package, name = topic.type.__module__.split(".")[0], topic.type.__name__
            channel = self._bag.add_topic(
                self.resolve_topic_name(topic.name),
                f"{package}/msg/{name}",
                message_definition(package, name),
            )
            write = partial(self._write, channel)
            self.subscribe(topic, write, needed=topic in ALWAYS_PUBLISHED + VOICES, raw=True)
        self._markers = self.publisher(topics.MARKERS)
        self.serve(Mark, topics.MARK, self._mark)
        self._store(self._bag.flush)
        self.every(FLUSH_SECONDS, partial(self._store, self._bag.flush))

    def error(self) -> str:
        return self._fault

    def close(self) -> None:
        time.sleep(LINGER_SECONDS)
        self._store(self._bag.close, last=True)
        if self._fault:
            raise AnimafaceError(self._fault)

    def _write(self, channel: int, data: bytes) -> None:
        with self._writing:
            if self._open:
                self._bag.write(channel, data, self._epoch + time.monotonic_ns())

    def _store(self, store: Callable[[], None], *, last: bool = False) -> None:
        with self._writing:
            try:
                if self._open:
                    store()
            except (OSError, AnimafaceError) as error:
                cause = getattr(error.__cause__ or error, "strerror", error)
                self._fault = (
                    f"recording stopped at {time.strftime('%X')}: {cause}; the bag is whole"
                )
                self.get_logger().error(self._fault)
            self._open &= not (last or self._fault)

    def _mark(self, request: Mark.Request) -> None:
        if self._fault:
            raise AnimafaceError(self._fault)
        self._markers.publish(String(data=request.text))


def main() -> None:
    run_node(Recorder)


if __name__ == "__main__":
    main()

"""Every topic of the graph but the camera's pictures, into a rosbag2 MCAP bag."""

import re
import threading
import time
from functools import partial
from pathlib import Path

from ament_index_python.packages import get_package_share_directory

from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node
from animaface.recording import BagWriter

PARKING_SECONDS = 1.0
ALWAYS_PUBLISHED = (topics.PARTNER_VOICE, topics.ROBOT_VOICE, topics.FACE, topics.JOINT_STATES)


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
    """Writes messages as they arrive, without decoding them."""

    def __init__(self) -> None:
        super().__init__("recorder")
        self._bag = BagWriter(Path(self.setting("bag", "The bag's folder, which must be new")))
        self._writing = threading.Lock()
        self._open = True
        for topic in topics.RECORDED:
            package, name = topic.type.__module__.split(".")[0], topic.type.__name__
            channel = self._bag.add_topic(
                self.resolve_topic_name(topic.name),
                f"{package}/msg/{name}",
                message_definition(package, name),
            )
            write = partial(self._write, channel)
            self.subscribe(topic, write, needed=topic in ALWAYS_PUBLISHED, raw=True)

    def close(self) -> None:
        time.sleep(PARKING_SECONDS)
        with self._writing:
            self._open = False
            self._bag.close()

    def _write(self, channel: int, data: bytes) -> None:
        with self._writing:
            if self._open:
                self._bag.write(channel, data, time.time_ns())


def main() -> None:
    run_node(Recorder)


if __name__ == "__main__":
    main()

"""Write a rosbag2 folder with one MCAP file, which carries its own message definitions."""

from collections import Counter
from pathlib import Path

import yaml
from mcap.writer import Writer

from animaface.errors import AnimafaceError

FLUSH_NANOSECONDS = 500_000_000
METADATA_VERSION = 5  # Humble's, which later releases read too
BAG_FORMAT = 1  # Of animaface's topics and messages


class BagWriter:
    """Flushes twice a second, so a killed recording keeps all but its last moments."""

    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True)
        except OSError as error:
            raise AnimafaceError(
                f"cannot record to {folder}: {error.strerror}; give record:= a new folder"
            ) from error
        self._path = folder / f"{folder.name}_0.mcap"
        self._file = self._path.open("wb")
        self._writer = Writer(self._file)
        self._writer.start(profile="ros2", library="animaface")
        self._writer.add_metadata("animaface", {"format": str(BAG_FORMAT)})
        self._schemas: dict[str, int] = {}
        self._topics: dict[int, dict[str, str]] = {}
        self._counts: Counter[int] = Counter()
        self._first = self._last = self._flushed = 0

    def add_topic(self, name: str, type_name: str, definition: str) -> int:
        """Register a topic with its type's full `.msg` text, and return its id."""
        if type_name not in self._schemas:
            schema = self._writer.register_schema(type_name, "ros2msg", definition.encode())
            self._schemas[type_name] = schema
        qos = {"offered_qos_profiles": ""}
        topic = self._writer.register_channel(name, "cdr", self._schemas[type_name], qos)
        self._topics[topic] = {
            "name": name,
            "type": type_name,
            "serialization_format": "cdr",
            **qos,
        }
        return topic

    def write(self, topic: int, data: bytes, received: int) -> None:
        """Append one serialised message, received at this Unix time in nanoseconds."""
        self._writer.add_message(topic, log_time=received, data=data, publish_time=received)
        self._counts[topic] += 1
        self._first, self._last = min(self._first or received, received), max(self._last, received)
        if abs(received - self._flushed) > FLUSH_NANOSECONDS:
            self._flushed = received
            self._writer.flush()

    def close(self) -> None:
        """Write the index and `metadata.yaml`."""
        self._writer.finish()
        self._file.close()
        extent = {
            "starting_time": {"nanoseconds_since_epoch": self._first},
            "duration": {"nanoseconds": self._last - self._first},
            "message_count": self._counts.total(),
        }
        information = {
            "version": METADATA_VERSION,
            "storage_identifier": "mcap",
            **extent,
            "topics_with_message_count": [
                {"topic_metadata": metadata, "message_count": self._counts[topic]}
                for topic, metadata in self._topics.items()
            ],
            "compression_format": "",
            "compression_mode": "",
            "relative_file_paths": [self._path.name],
            "files": [{"path": self._path.name, **extent}],
        }
        text = yaml.safe_dump({"rosbag2_bagfile_information": information}, sort_keys=False)
        self._path.with_name("metadata.yaml").write_text(text, encoding="utf-8")

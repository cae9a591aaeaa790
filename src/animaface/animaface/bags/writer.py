"""Write a rosbag2 folder of MCAP, which any reader can open at any moment."""

import io
import os
import struct
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

import yaml
from mcap.opcode import Opcode
from mcap.writer import MCAP0_MAGIC, Writer

from animaface.bags import BAG_FORMAT
from animaface.errors import AnimafaceError
from animaface.storage import replacing

METADATA_VERSION = 5  # Humble's, which later releases read too
FILE_NANOSECONDS = 3600 * 10**9  # A file's index is held in memory, and grows by 8 MB an hour
# The least that makes an MCAP file whole: the end of the data, and a footer with no summary.
_ENDING = struct.pack("<BQI BQQQI", Opcode.DATA_END, 4, 0, Opcode.FOOTER, 20, 0, 0, 0) + MCAP0_MAGIC


class _WholeFile(io.BytesIO):
    """Gathers bytes, and puts them on the disk in one write with an ending behind them."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._file = path.open("xb", buffering=0)
        self._stored = 0

    def tell(self) -> int:
        return self._stored + super().tell()

    def store(self, ending: bytes) -> None:
        """If the disk is full, the file is put back as it was."""
        data = self.getvalue()
        try:
            rest = memoryview(data + ending)
            self._file.seek(self._stored)
            while rest:
                rest = rest[self._file.write(rest) :]
        except OSError:
            self._file.truncate(self._stored + len(_ENDING))
            os.pwrite(self._file.fileno(), _ENDING, self._stored)
            raise
        self._stored += len(data)
        self.seek(0)
        self.truncate()


class BagWriter:
    """What was written before the last `flush` outlives a SIGKILL or a full disk."""

    def __init__(self, folder: Path, metadata: Mapping[str, str], *, resume: bool = False) -> None:
        """With `resume`, add a file to the bag that an earlier writer left in `folder`."""
        self._description, self._metadata = folder / "metadata.yaml", metadata
        self._definitions: dict[str, str] = {}
        self._begin_file(resume)

    def _begin_file(self, resume: bool) -> None:
        folder = self._description.parent
        self._earlier: dict = {"files": [], "topics_with_message_count": []}
        try:
            folder.mkdir(parents=True, exist_ok=resume)
            if self._description.exists():
                (self._earlier,) = yaml.safe_load(self._description.read_bytes()).values()
            self._name = f"{folder.name}_{len(list(folder.glob('*.mcap')))}.mcap"
            self._file = _WholeFile(folder / self._name)
        except OSError as error:
            raise AnimafaceError(
                f"cannot record to {folder}: {error.strerror}; give record:= a new folder"
            ) from error
        self._writer = Writer(self._file)
        self._writer.start(profile="ros2", library="animaface")
        self._writer.add_metadata("animaface", {"format": str(BAG_FORMAT), **self._metadata})
        self._schemas: dict[str, int] = {}
        self._topics: dict[int, dict[str, str]] = {}
        self._counts: Counter[int] = Counter()
        self._first = self._last = 0

    def add_topic(self, name: str, type_name: str, definition: str) -> int:
        """Register a topic with its type's full `.msg` text, and return its id."""
        if type_name not in self._schemas:
            schema = self._writer.register_schema(type_name, "ros2msg", definition.encode())
            self._schemas[type_name], self._definitions[type_name] = schema, definition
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
        """Append one serialised message, received at this Unix time in nanoseconds.

        Readers sort by that time, so it must never go back.
        """
        self._writer.add_message(topic, log_time=received, data=data, publish_time=received)
        self._counts[topic] += 1
        self._first, self._last = self._first or received, received

    def flush(self) -> None:
        """Put all that was written on the disk. After an `OSError`, write no more."""
        if self._last - self._first >= FILE_NANOSECONDS:
            self.close()
            topics = self._topics.values()
            self._begin_file(resume=True)
            for topic in topics:  # In the same order, so that they keep their ids
                self.add_topic(topic["name"], topic["type"], self._definitions[topic["type"]])
        self._store()

    def close(self) -> None:
        """Flush, and add the index."""
        self._store()
        self._writer.finish()
        self._file.store(b"")

    def _store(self) -> None:
        self._writer.flush()
        self._file.store(_ENDING)
        self._describe()

    def _describe(self) -> None:
        """`metadata.yaml`, of this file and any earlier ones."""
        if not self._first:
            return
        own = {"path": self._name, **_extent(self._first, self._last, self._counts.total())}
        files = [*self._earlier["files"], own]
        first = files[0]["starting_time"]["nanoseconds_since_epoch"]
        before = Counter(
            {
                each["topic_metadata"]["name"]: each["message_count"]
                for each in self._earlier["topics_with_message_count"]
            }
        )
        information = {
            "version": METADATA_VERSION,
            "storage_identifier": "mcap",
            **_extent(min(first, self._first), self._last, before.total() + self._counts.total()),
            "topics_with_message_count": [
                {"topic_metadata": about, "message_count": before[about["name"]] + self._counts[id]}
                for id, about in self._topics.items()
            ],
            "compression_format": "",
            "compression_mode": "",
            "relative_file_paths": [file["path"] for file in files],
            "files": files,
        }
        document = {"rosbag2_bagfile_information": information}
        with replacing(self._description) as draft:
            draft.write_text(yaml.dump(document, Dumper=yaml.CSafeDumper, sort_keys=False), "utf-8")


def _extent(first: int, last: int, messages: int) -> dict:
    return {
        "starting_time": {"nanoseconds_since_epoch": first},
        "duration": {"nanoseconds": last - first},
        "message_count": messages,
    }

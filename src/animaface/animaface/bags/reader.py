"""Any rosbag2 recording: MCAP or SQLite, compressed or split, whole or cut short."""

import re
import shutil
import tempfile
import weakref
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import zstandard

from animaface.bags import BAG_FORMAT, mcap_file, sqlite_file
from animaface.bags.definitions import decode
from animaface.bags.stored import Storage, Topic
from animaface.errors import AnimafaceError, unknown_name
from animaface.storage import load_yaml

_ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"
_FILE_NAME = re.compile(r"(?P<bag>[^.].*?)(?:_(?P<part>\d+))?\.(?:mcap|db3)(?P<packed>\.zstd)?")
_OUR_TOPICS = re.compile(r"(.*)/(?:(?:robot|partner)/voice|face|(?:servos|steppers)/state)")
_GLOBAL_TOPICS = ("/diagnostics",)


class Message(NamedTuple):
    """One recorded message."""

    topic: str
    time: int  # When it was recorded, in nanoseconds of Unix time
    data: bytes  # CDR, as a raw publisher takes it
    about: Topic

    def decode(self) -> Any:
        """An object with the message's fields."""
        return decode(self.about, self.data)


class Bag:
    """Streams a bag's messages, in memory that does not grow with its length.

    Topics in the robot's namespace go by relative names, such as `robot/voice`; the others keep
    their leading slash. `metadata` holds the MCAP metadata records by name.
    """

    def __init__(self, path: Path, namespace: str | None = None) -> None:
        """`path` is the folder or one of its files. Name `namespace` if it holds several robots."""
        self.path = path
        self._files = [self._open(file) for file in _files_of(path)]
        self.cut_short = any(file.cut_short for file in self._files)
        self.metadata = {key: value for file in self._files for key, value in file.metadata.items()}
        found = self.metadata.get("animaface", {}).get("format", "1")
        if not found.isdecimal() or int(found) > BAG_FORMAT:
            raise AnimafaceError(f"{path} has format {found}, which is too new; upgrade animaface")
        topics: dict[str, Topic] = {}
        for file in self._files:
            for name, topic in file.topics.items():
                before = topics[name].messages if name in topics else 0
                topics[name] = topic._replace(messages=before + topic.messages)
        self.namespace = self._choose_namespace(topics, namespace)
        self.topics = {self.relative(name): topic for name, topic in topics.items()}

    def relative(self, topic: str) -> str:
        """A topic's name as `topics` has it."""
        return topic if topic in _GLOBAL_TOPICS else topic.removeprefix(f"{self.namespace}/")

    def has(self, topic: str) -> bool:
        """Whether any message was recorded on `topic`."""
        return topic in self.topics and self.topics[topic].messages > 0

    def messages(self, topics: Collection[str] | None = None) -> Iterator[Message]:
        """Those on `topics`, or all, in the order of recording. Each call is a pass of its own."""
        for file in self._files:
            names = {name: self.relative(name) for name in file.topics}
            wanted = [name for name in names if topics is None or names[name] in topics]
            for name, time, data in file.rows(wanted):
                if data.startswith(_ZSTD_MAGIC):
                    data = self._unpack_message(data)
                yield Message(names[name], time, data, file.topics[name])

    def _open(self, path: Path) -> Storage:
        with path.open("rb") as file:
            start = file.read(16)
        if start.startswith(_ZSTD_MAGIC) and path.suffix == ".zstd":
            return self._open(self._unpack_file(path))
        if start.startswith(mcap_file.MAGIC) or (not start and path.suffix == ".mcap"):
            return mcap_file.McapFile(path)
        if start.startswith(sqlite_file.MAGIC):
            return sqlite_file.SqliteFile(path)
        if start.startswith(b"#ROSBAG"):
            raise AnimafaceError(f"{path} is a ROS 1 bag; convert it with `rosbags-convert`")
        raise AnimafaceError(f"{path} is not a bag; give a rosbag2 folder, or a .mcap or .db3 file")

    def _unpack_file(self, path: Path) -> Path:
        scratch = Path(tempfile.mkdtemp(prefix="animaface-bag-"))
        weakref.finalize(self, shutil.rmtree, scratch, ignore_errors=True)
        try:
            with path.open("rb") as packed, (scratch / path.stem).open("wb") as unpacked:
                zstandard.ZstdDecompressor().copy_stream(packed, unpacked)
        except zstandard.ZstdError as error:
            raise AnimafaceError(f"{path} is damaged ({error}); copy it again") from error
        return scratch / path.stem

    def _unpack_message(self, data: bytes) -> bytes:
        try:
            if zstandard.frame_content_size(data) > mcap_file.MAX_RECORD_BYTES:
                raise zstandard.ZstdError("a message is too large")
            return zstandard.decompress(data, max_output_size=mcap_file.MAX_RECORD_BYTES)
        except zstandard.ZstdError as error:
            raise AnimafaceError(f"{self.path} is damaged ({error}); copy it again") from error

    def _choose_namespace(self, topics: dict[str, Topic], wanted: str | None) -> str:
        if wanted is not None:
            wanted = f"/{wanted.strip('/')}".rstrip("/")
            if not any(name.startswith(f"{wanted}/") for name in topics):
                raise unknown_name("namespace", wanted, {name.rsplit("/", 1)[0] for name in topics})
            return wanted
        robots = {
            match[1]
            for name, topic in topics.items()
            if topic.messages
            and topic.type.startswith("animaface_interfaces/")
            and (match := _OUR_TOPICS.fullmatch(name))
            and not topic.type.endswith("PartnerFace")
        }
        if len(robots) > 1:
            listed = ", ".join(sorted(robot or "/" for robot in robots))
            raise AnimafaceError(f"{self.path} holds several robots ({listed}); name a namespace")
        return robots.pop() if robots else ""


class _Information(msgspec.Struct):
    relative_file_paths: list[str]


class _MetadataFile(msgspec.Struct):
    rosbag2_bagfile_information: _Information


def _files_of(path: Path) -> list[Path]:
    """A bag's files in order. A killed recorder leaves no `metadata.yaml`, or an empty one."""
    if path.name == "metadata.yaml":
        path = path.parent
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise AnimafaceError(f"no bag at {path}; check the path")
    if (listing := path / "metadata.yaml").is_file() and listing.stat().st_size:
        listed = load_yaml(listing, _MetadataFile).rosbag2_bagfile_information.relative_file_paths
        files = [path / Path(name).name for name in listed]
        if missing := [file.name for file in files if not file.is_file()]:
            raise AnimafaceError(f"{path} lacks {missing[0]}; copy the whole folder")
        return files
    names = [match for file in path.iterdir() if (match := _FILE_NAME.fullmatch(file.name))]
    if len({name["bag"] for name in names}) != 1:
        held = "several bags" if names else "no .mcap or .db3 file"
        raise AnimafaceError(f"{path} holds {held}; give one bag's folder or file")
    # A file that was being compressed when the recorder died is there twice.
    names.sort(key=lambda name: not name["packed"])
    parts = {int(name["part"] or 0): path / name[0] for name in names}
    return [parts[number] for number in sorted(parts)]

"""An MCAP file, read from front to back, so that it needs neither its index nor its end."""

import io
import struct
import zlib
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import IO

import lz4.frame
import zstandard
from mcap.data_stream import ReadDataStream
from mcap.exceptions import McapError
from mcap.opcode import Opcode
from mcap.reader import SeekingReader
from mcap.records import Channel, Chunk, Metadata, Schema

from animaface.bags.stored import Topic
from animaface.errors import AnimafaceError

MAGIC = b"\x89MCAP0\r\n"
MAX_RECORD_BYTES = 1_000_000_000
_RECORD = struct.Struct("<BQ")  # Opcode, length
_MESSAGE = struct.Struct("<H4xQ8x")  # Channel, log time
_DAMAGE = (McapError, ValueError, KeyError, RuntimeError, struct.error, zstandard.ZstdError)


class McapFile:
    """Frames the records itself: `mcap` hands a half-written one over as if it were whole."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._channels: dict[int, Channel] = {}
        self._schemas: dict[int, Schema] = {}
        self.metadata: dict[str, dict[str, str]] = {}
        self.topics: dict[str, Topic] = {}
        with path.open("rb") as file:
            file.seek(max(path.stat().st_size - len(MAGIC), len(MAGIC)))
            self.cut_short = file.read() != MAGIC
        try:
            counts = (not self.cut_short and self._read_summary()) or self._scan()
        except _DAMAGE as error:
            raise self._damaged(error) from error
        for number, channel in self._channels.items():
            if channel.message_encoding == "cdr" and channel.schema_id in self._schemas:
                schema, before = self._schemas[channel.schema_id], self.topics.get(channel.topic)
                count = counts.get(number, 0) + (before.messages if before else 0)
                self.topics[channel.topic] = Topic(
                    schema.name, count, schema.data.decode(errors="replace")
                )

    def rows(self, topics: Collection[str]) -> Iterator[tuple[str, int, bytes]]:
        names = {key: each.topic for key, each in self._channels.items() if each.topic in topics}
        try:
            for opcode, body in self._records():
                if opcode == Opcode.MESSAGE:
                    channel, time = _MESSAGE.unpack_from(body)
                    if channel in names:
                        yield names[channel], time, body[_MESSAGE.size :]
        except _DAMAGE as error:
            raise self._damaged(error) from error

    def _read_summary(self) -> dict[int, int]:
        """Messages by channel; none if the writer left the summary out."""
        with self._path.open("rb") as file:
            reader = SeekingReader(file, record_size_limit=MAX_RECORD_BYTES)
            summary = reader.get_summary()
            if not (summary and summary.statistics and summary.channels and summary.schemas):
                return {}
            self._channels, self._schemas = summary.channels, summary.schemas
            self.metadata = {each.name: each.metadata for each in reader.iter_metadata()}
            return summary.statistics.channel_message_counts

    def _scan(self) -> dict[int, int]:
        counts: Counter[int] = Counter()
        for opcode, body in self._records():
            if opcode == Opcode.MESSAGE:
                counts[_MESSAGE.unpack_from(body)[0]] += 1
            elif opcode == Opcode.CHANNEL:
                channel = Channel.read(_stream(body))
                self._channels[channel.id] = channel
            elif opcode == Opcode.SCHEMA:
                schema = Schema.read(_stream(body))
                self._schemas[schema.id] = schema
            elif opcode == Opcode.METADATA:
                record = Metadata.read(_stream(body))
                self.metadata[record.name] = record.metadata
        return counts

    def _records(self) -> Iterator[tuple[int, bytes]]:
        with self._path.open("rb") as file:
            file.seek(len(MAGIC))
            for opcode, body in _whole_records(file):
                if opcode == Opcode.CHUNK:
                    yield from _whole_records(io.BytesIO(_unpacked(Chunk.read(_stream(body)))))
                elif opcode == Opcode.DATA_END:
                    return
                else:
                    yield opcode, body
        if not self.cut_short:
            raise ValueError("a record runs past its end")

    def _damaged(self, error: Exception) -> AnimafaceError:
        return AnimafaceError(f"{self._path} is damaged ({error}); copy it again")


def _whole_records(file: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    """Up to the first incomplete record, or the zeros that a power cut leaves."""
    while len(start := file.read(_RECORD.size)) == _RECORD.size and start[0]:
        opcode, length = _RECORD.unpack(start)
        _check_size(length)
        if len(body := file.read(length)) < length:
            return
        yield opcode, body


def _unpacked(chunk: Chunk) -> bytes:
    size, data = chunk.uncompressed_size, chunk.data
    _check_size(size)
    if chunk.compression == "zstd":
        data = zstandard.ZstdDecompressor().stream_reader(data).read(size)
    elif chunk.compression == "lz4":
        data = lz4.frame.LZ4FrameDecompressor().decompress(data, size)
    if len(data) != size or chunk.uncompressed_crc not in (0, zlib.crc32(data)):
        raise ValueError("a chunk fails its checksum")
    return data


def _check_size(length: int) -> None:
    if length > MAX_RECORD_BYTES:
        raise ValueError(f"a record is over {MAX_RECORD_BYTES // 10**9} GB")


def _stream(body: bytes) -> ReadDataStream:
    return ReadDataStream(io.BytesIO(body))

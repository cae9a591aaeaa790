"""The binary frames of Doubao's realtime dialogue. Integers are 32-bit big-endian."""

import json
import struct
from enum import IntEnum
from typing import Any, NamedTuple

CLIENT_JSON, CLIENT_AUDIO, ERROR = 0x1, 0x2, 0xF
HAS_SEQUENCE, HAS_EVENT = 0x1, 0x4
JSON = 0x1


class Event(IntEnum):
    """The events that this client sends or heeds."""

    START_CONNECTION = 1
    FINISH_CONNECTION = 2
    CONNECTION_STARTED = 50
    CONNECTION_FAILED = 51
    START_SESSION = 100
    FINISH_SESSION = 102
    SESSION_STARTED = 150
    SESSION_FAILED = 153
    MICROPHONE = 200
    SAY_HELLO = 300
    SENTENCE_START = 350
    SPEECH = 352
    SPEECH_ENDED = 359
    END_TURN = 400
    RECOGNISED = 451
    TURN_ENDED = 459
    TEXT_QUERY = 501
    TRUNCATE = 513
    INTERRUPT = 515
    CHAT = 550
    QUERY_CONFIRMED = 553
    DIALOGUE_ERROR = 599


class Frame(NamedTuple):
    """A server's frame. `payload` is parsed JSON, or else bytes; `error` is a code, or 0."""

    event: int
    payload: Any
    error: int = 0


def encode(event: Event, payload: dict[str, Any] | bytes, session: str = "") -> bytes:
    """A client's frame: sound if `payload` is bytes, or else JSON."""
    kind, serialisation, body = CLIENT_AUDIO, 0, payload
    if not isinstance(body, bytes):
        kind, serialisation, body = CLIENT_JSON, JSON, json.dumps(payload).encode()
    header = bytes([0x11, kind << 4 | HAS_EVENT, serialisation << 4, 0]) + struct.pack(">I", event)
    fields = [session.encode(), body] if session else [body]
    return header + b"".join(struct.pack(">I", len(field)) + field for field in fields)


def decode(data: bytes) -> Frame:
    """A server's frame. The payload is its last field, whether or not an id comes before it."""
    kind, flags, offset = data[1] >> 4, data[1] & 0xF, 4 * (data[0] & 0xF)

    def integer(present: object = True) -> int:
        nonlocal offset
        if not present:
            return 0
        offset += 4
        return struct.unpack_from(">I", data, offset - 4)[0]

    error, _, event = (
        integer(kind == ERROR),
        integer(flags & HAS_SEQUENCE),
        integer(flags & HAS_EVENT),
    )
    payload = b""
    while offset < len(data):
        length = integer()
        payload, offset = data[offset : offset + length], offset + length
    return Frame(event, json.loads(payload or b"{}") if data[2] >> 4 == JSON else payload, error)

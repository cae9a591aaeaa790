"""`JointState` and `DriverState` messages, decoded without going over their names each time.

The names are most of the work of decoding a bag, and they never change.
"""

import struct
from typing import Any, NamedTuple

import numpy as np

from animaface.bags.reader import Message

_LITTLE_ENDIAN = b"\x00\x01"
_STAMP = struct.Struct("<iI")
_START = 4  # CDR aligns from the end of its own header
_REMEMBERED = 8


class _Layout(NamedTuple):
    """Where a decoded message's changing numbers were, and the bytes between them."""

    decoded: Any
    command: int | None
    fixed_from: int
    fixed: bytes
    size: int


class JointDecoder:
    """For one topic. Its results are valid until the next call, and have no velocity or effort."""

    def __init__(self) -> None:
        self._layouts: list[_Layout] = []

    def __call__(self, message: Message) -> Any:
        data = message.data
        for decoded, command, fixed_from, fixed, size in self._layouts:
            if len(data) == size and data.startswith(fixed, fixed_from):
                stamp = decoded.header.stamp
                stamp.sec, stamp.nanosec = _STAMP.unpack_from(data, _START)
                if command:
                    stamp = decoded.command_stamp
                    stamp.sec, stamp.nanosec = _STAMP.unpack_from(data, command)
                count = len(decoded.position)
                decoded.position = np.frombuffer(data, "<f8", count, fixed_from + len(fixed))
                return decoded
        decoded = message.decode()
        if data.startswith(_LITTLE_ENDIAN) and (layout := _layout(decoded, data)):
            self._layouts = [layout, *self._layouts][:_REMEMBERED]
        return decoded


def _layout(decoded: Any, data: bytes) -> _Layout | None:
    def after(at: int, text: str) -> int:
        return _aligned(at + 4 + len(text.encode()) + 1, 4)

    at = fixed_from = after(_START + _STAMP.size, decoded.header.frame_id)
    command = None
    if hasattr(decoded, "command_stamp"):
        command, fixed_from = at, at + _STAMP.size
        at = after(fixed_from, decoded.mode)
    at += 4
    for name in decoded.name:
        at = after(at, name)
    at = _aligned(at + 4, 8)
    if not len(decoded.position) or not data.startswith(decoded.position.tobytes(), at):
        return None
    decoded.velocity = decoded.effort = None
    return _Layout(decoded, command, fixed_from, data[fixed_from:at], len(data))


def _aligned(at: int, size: int) -> int:
    return at + (_START - at) % size

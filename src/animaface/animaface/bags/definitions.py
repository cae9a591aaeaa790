"""CDR bytes to objects with a message's fields, by the definition that the bag carries."""

import re
from functools import cache
from typing import Any

from rosbags.serde import SerdeError
from rosbags.typesys import (
    Stores,
    TypesysError,
    get_types_from_idl,
    get_types_from_msg,
    get_typestore,
)
from rosbags.typesys.store import Typestore

from animaface.bags.stored import Topic
from animaface.errors import AnimafaceError
from animaface.paths import PACKAGE

_IDL_HEADING = re.compile(r"^=+\nIDL: .*\n", re.MULTILINE)
_AUDIO_COMMON = {
    "AudioData": "uint8[] data",
    "AudioDataStamped": "std_msgs/Header header\naudio_common_msgs/AudioData audio",
    "AudioInfo": "uint8 channels\nuint32 sample_rate\nstring sample_format\n"
    "uint32 bitrate\nstring coding_format",
}


def decode(topic: Topic, data: bytes) -> Any:
    """One message. Arrays of numbers are read-only NumPy arrays."""
    try:
        return _typestore(topic.type, topic.definition).deserialize_cdr(data, topic.type)
    except (SerdeError, TypesysError, KeyError, IndexError) as error:
        raise AnimafaceError(
            f"cannot decode a {topic.type} in the bag ({' '.join(str(error).split())[:100]}); "
            "record it again as MCAP, which carries the message definitions"
        ) from error


@cache
def known_types() -> Typestore:
    """ROS 2's own types, ours and audio_common's, for bags that carry no definitions."""
    texts = {f"audio_common_msgs/msg/{name}": text for name, text in _AUDIO_COMMON.items()}
    for path in (PACKAGE / "interfaces" / "msg").glob("*.msg"):
        texts[f"animaface_interfaces/msg/{path.stem}"] = path.read_text("utf-8")
    store = get_typestore(Stores.ROS2_HUMBLE)
    for name, text in texts.items():
        store.register(get_types_from_msg(text, name))
    return store


@cache
def _typestore(name: str, definition: str) -> Typestore:
    if not definition:
        return known_types()
    types = {}
    if _IDL_HEADING.match(definition):
        for text in _IDL_HEADING.split(definition)[1:]:
            types.update(get_types_from_idl(text))
    else:
        types.update(get_types_from_msg(definition, name))
    store = get_typestore(Stores.EMPTY)
    store.register(types)
    return store

import json

import numpy as np
import pytest
from mcap.writer import Writer
from rosbags.interfaces import Nodetype
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from animaface.audio.files import read_sound
from animaface.bags.definitions import known_types
from animaface.cli.main import main
from animaface.paths import SAMPLE_CONVERSATION

START = 1_800_000_000


def built(store, name, given):
    """A message from a dictionary. Times are seconds from START, and what is left out is zero."""
    if name == "builtin_interfaces/msg/Time":
        nanoseconds = 0 if given is None else START * 10**9 + round(given * 1e9)
        return store.types[name](*divmod(nanoseconds, 10**9))
    values = {}
    for field, (kind, details) in store.fielddefs[name][1]:
        value = (given or {}).get(field)
        if kind == Nodetype.NAME:
            value = built(store, details, value)
        elif kind == Nodetype.BASE:
            value = value or ("" if details[0] == "string" else 0)
        elif details[0][1][0] != "string":
            value = np.asarray(np.zeros(details[1]) if value is None else value, details[0][1][0])
        values[field] = [] if value is None else value
    return store.types[name](**values)


@pytest.fixture
def write_bag(tmp_path):
    """A function from rows of (seconds, topic, type, fields) to an MCAP file."""

    def write(rows, name="bag", metadata=None, definitions=None):
        store = known_types()
        if definitions:
            store = get_typestore(Stores.ROS2_HUMBLE)
            for kind, text in definitions.items():
                store.register(get_types_from_msg(text, kind))
        kinds = {kind.rpartition("/")[2]: kind for kind in store.types}
        with (path := tmp_path / f"{name}.mcap").open("wb") as file:
            writer, channels = Writer(file), {}
            writer.start("ros2")
            writer.add_metadata("animaface", metadata or {})
            for time, topic, kind, fields in rows:
                if topic not in channels:
                    text = store.generate_msgdef(kinds[kind], ros_version=2)[0].encode()
                    schema = writer.register_schema(kinds[kind], "ros2msg", text)
                    channels[topic] = writer.register_channel(f"/{topic}", "cdr", schema)
                data = store.serialize_cdr(built(store, kinds[kind], fields), kinds[kind])
                time = START * 10**9 + round(time * 1e9)
                writer.add_message(channels[topic], time, bytes(data), time)
            writer.finish()
        return path

    return write


@pytest.fixture(scope="session")
def voices():
    """The sample's first eight seconds of the robot's voice, and eight of its partner's speech."""
    robot, partner = read_sound(SAMPLE_CONVERSATION).T
    return robot[:128_000].copy(), partner[np.argmax(np.abs(partner) > 0.05) :][:128_000].copy()


@pytest.fixture
def scores(capsys):
    """A function from the command's arguments to its JSON."""

    def run(*arguments):
        assert main(["evaluate", *map(str, arguments), "--json"]) == 0, capsys.readouterr().err
        return json.loads(capsys.readouterr().out)

    return run

import io
import shutil
import sqlite3
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from mcap.writer import CompressionType
from mcap.writer import Writer as McapWriter
from rosbags.highlevel import AnyReader
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer

from animaface.bags.definitions import known_types
from animaface.bags.reader import Bag
from animaface.errors import AnimafaceError

FORMAT_1 = Path(__file__).with_name("format_1")
ORIGINAL = list(Bag(FORMAT_1).messages())


def rows(messages):
    return [(each.topic, each.time, each.data) for each in messages]


def with_rosbags(folder, storage, mode=CompressionMode.NONE, prefix="", messages=ORIGINAL):
    writer = Writer(folder, version=8, storage_plugin=storage)
    writer.set_compression(mode, CompressionFormat.ZSTD)
    connections = {}
    with writer:
        for each in messages:
            name = each.topic if each.topic.startswith("/") else f"{prefix}/{each.topic}"
            if name not in connections:
                connections[name] = writer.add_connection(
                    name, each.about.type, typestore=known_types()
                )
            writer.write(connections[name], each.time, each.data)
    return folder


def with_mcap(messages=ORIGINAL, format_number="1", **options):
    writer = McapWriter(file := io.BytesIO(), **options)
    writer.start("ros2")
    writer.add_metadata("animaface", {"format": format_number})
    channels = {}
    for each in messages:
        if each.topic not in channels:
            text = each.about.definition.encode()
            schema = writer.register_schema(each.about.type, "ros2msg", text)
            name = "/" + each.topic.lstrip("/")
            channels[each.topic] = writer.register_channel(name, "cdr", schema)
        writer.add_message(channels[each.topic], each.time, each.data, each.time)
    writer.finish()
    return file.getvalue()


def test_a_bag_of_the_first_release_opens_whole():
    bag = Bag(FORMAT_1)
    assert bag.metadata == {"animaface": {"format": "1"}} and not bag.cut_short
    with AnyReader([FORMAT_1]) as peer:
        expected = [(bag.relative(each.topic), time, data) for each, time, data in peer.messages()]
    assert sorted(rows(bag.messages())) == sorted(expected)
    assert sum(topic.messages for topic in bag.topics.values()) == len(expected)
    faces = [each.decode() for each in bag.messages(["face"])]
    assert [face.index for face in faces] == list(range(len(faces))) and len(faces) > 60
    assert bag.has("/diagnostics") and not bag.has("speech")


@pytest.mark.parametrize("storage", list(StoragePlugin))
@pytest.mark.parametrize("mode", ["NONE", "FILE", "MESSAGE"])
def test_every_storage_and_compression_gives_the_same_messages(tmp_path, storage, mode):
    folder = with_rosbags(tmp_path / "bag", storage, CompressionMode[mode], "/lab/ada")
    folder = folder.rename(tmp_path / "my bag é #1?")
    bag = Bag(folder)
    assert bag.namespace == "/lab/ada" and rows(bag.messages()) == rows(ORIGINAL)
    assert next(bag.messages(["face"])).decode().weights.shape == (52,)
    (folder / "metadata.yaml").unlink()
    assert rows(Bag(next(folder.iterdir())).messages()) == rows(ORIGINAL)


@pytest.mark.parametrize(
    "options",
    [
        {"compression": CompressionType.LZ4},
        {"use_chunking": False},
        {"use_statistics": False, "repeat_channels": False},
    ],
)
def test_mcap_as_other_writers_lay_it_out(tmp_path, options):
    (path := tmp_path / "a.mcap").write_bytes(with_mcap(**options))
    bag = Bag(path)
    assert rows(bag.messages()) == rows(ORIGINAL)
    assert bag.topics["face"] == Bag(FORMAT_1).topics["face"]


def test_a_split_bag_is_read_in_order_past_its_tenth_file(tmp_path):
    for part, numbers in enumerate(np.array_split(np.arange(len(ORIGINAL)), 12)):
        (tmp_path / f"talk_{part}.mcap").write_bytes(with_mcap([ORIGINAL[n] for n in numbers]))
    bag = Bag(tmp_path)
    assert rows(bag.messages()) == rows(ORIGINAL)
    assert bag.topics["face"] == Bag(FORMAT_1).topics["face"]


WHOLE = {
    "chunks": with_mcap(chunk_size=8000),
    "plain": with_mcap(use_chunking=False),
}


@given(st.sampled_from(list(WHOLE)), st.floats(0, 0.999))
def test_a_file_cut_anywhere_gives_all_before_the_cut(tmp_path_factory, layout, share):
    path = tmp_path_factory.getbasetemp() / "cut.mcap"
    path.write_bytes(WHOLE[layout][: max(8, int(share * len(WHOLE[layout])))])
    bag = Bag(path)
    kept = rows(bag.messages())
    assert bag.cut_short and kept == rows(ORIGINAL[: len(kept)])
    assert len(kept) >= (share - 0.15) * len(ORIGINAL)


def test_a_humble_bag_without_definitions_and_with_its_log_unmerged(tmp_path):
    path = next(with_rosbags(tmp_path / "bag", StoragePlugin.SQLITE3).glob("*.db3"))
    recorder = sqlite3.connect(path)
    recorder.executescript(
        "DROP TABLE message_definitions; PRAGMA journal_mode = WAL;"
        "INSERT INTO messages (topic_id, timestamp, data) "
        "SELECT topic_id, timestamp, data FROM messages WHERE id = 1"
    )
    killed = shutil.copytree(path.parent, tmp_path / "killed")
    recorder.close()
    (killed / "metadata.yaml").unlink()
    bag = Bag(killed)
    assert bag.cut_short and rows(bag.messages()) == rows([*ORIGINAL, ORIGINAL[0]])
    assert next(bag.messages(["robot/voice"])).decode().sample_rate == 16_000


def test_two_robots_need_a_namespace(tmp_path):
    faces = [each for each in ORIGINAL if each.topic == "face"]
    both = [each._replace(topic=f"/{robot}/face") for each in faces for robot in ("ada", "bob")]
    (path := tmp_path / "two.mcap").write_bytes(with_mcap(both))
    with pytest.raises(AnimafaceError, match=r"several robots .*/ada, /bob"):
        Bag(path)
    with pytest.raises(AnimafaceError, match="did you mean '/bob'"):
        Bag(path, "bobb")
    assert set(Bag(path, "bob").topics) == {"face", "/ada/face"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"#ROSBAG V2.0\n", "ROS 1"),
        (b"time,jaw\n", "not a bag"),
        (with_mcap(format_number="99"), "upgrade animaface"),
        (WHOLE["chunks"][:9000] + b"\xff" * 40 + WHOLE["chunks"][9040:], "damaged"),
        (b"SQLite format 3\0" + b"\xff" * 200, "damaged"),
    ],
    ids=["ros1", "text", "newer", "mcap", "sqlite"],
)
def test_what_cannot_be_read_is_refused_with_the_cause(tmp_path, content, cause):
    (path := tmp_path / "a.mcap").write_bytes(content)
    with pytest.raises(AnimafaceError, match=cause):
        list(Bag(path).messages())


def test_a_missing_part_is_named(tmp_path):
    shutil.copy(FORMAT_1 / "metadata.yaml", tmp_path)
    with pytest.raises(AnimafaceError, match=r"lacks format_1_0\.mcap"):
        Bag(tmp_path)

import resource

import pytest
from mcap.reader import make_reader
from rosbags.highlevel import AnyReader

from animaface.bags.writer import FILE_NANOSECONDS, BagWriter

START = 10**18


def writer(folder, **options):
    bag = BagWriter(folder, {}, **options)
    return bag, bag.add_topic("/count", "std_msgs/msg/UInt8", "uint8 data")


def write(bag, topic, numbers):
    for number in numbers:
        bag.write(topic, bytes([0, 1, 0, 0, number]), START + number)


def counted(folder):
    """As `rosbags` reads it, once `mcap` has agreed."""
    with AnyReader([folder]) as bag:
        numbers = [bag.deserialize(data, about.msgtype).data for about, _, data in bag.messages()]
        assert bag.message_count == len(numbers)
    times = []
    for path in sorted(folder.glob("*.mcap")):
        with path.open("rb") as file:
            times += [message.log_time for *_, message in make_reader(file).iter_messages()]
    assert times == [START + number for number in numbers]
    return numbers


def test_a_bag_is_whole_after_each_flush_and_a_later_writer_adds_to_it(tmp_path):
    bag, topic = writer(tmp_path / "bag")
    for end in (10, 20):
        write(bag, topic, range(end - 10, end))
        bag.flush()
        assert counted(tmp_path / "bag") == list(range(end))
    bag, topic = writer(tmp_path / "bag", resume=True)
    write(bag, topic, range(20, 30))
    bag.close()
    assert counted(tmp_path / "bag") == list(range(30))


def test_a_write_that_does_not_fit_leaves_the_bag_as_it_was(tmp_path):
    bag, topic = writer(tmp_path / "bag")
    write(bag, topic, range(10))
    bag.flush()
    write(bag, topic, range(10, 200))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    size = (tmp_path / "bag" / "bag_0.mcap").stat().st_size
    resource.setrlimit(resource.RLIMIT_FSIZE, (size + 100, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            bag.flush()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert counted(tmp_path / "bag") == list(range(10))


def test_each_hour_has_a_file_of_its_own(tmp_path):
    bag, topic = writer(tmp_path / "bag")
    other = bag.add_topic("/other", "std_msgs/msg/Int8", "int8 data")
    for number in range(8):
        received = START + number * FILE_NANOSECONDS // 2
        bag.write((topic, other)[number % 2], bytes([0, 1, 0, 0, number]), received)
        bag.flush()
        with AnyReader([tmp_path / "bag"]) as read:
            found = [(about.topic, data[-1]) for about, _, data in read.messages()]
            assert read.message_count == number + 1
        assert found == [(("/count", "/other")[n % 2], n) for n in range(number + 1)]
    assert len(list(tmp_path.glob("bag/*.mcap"))) == 3

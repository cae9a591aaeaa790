"""The voices and pictures in any bag: ours, or one of audio_common's and a camera driver's."""

import itertools
import posixpath
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import av
import numpy as np

from animaface.arrays import Floats
from animaface.audio.resampler import Resampler
from animaface.bags.reader import Bag, Message
from animaface.errors import AnimafaceError, unknown_name
from animaface.forecast.camera import Pictures, decode_image
from animaface.rates import SAMPLE_RATE

ROBOT_VOICE, PARTNER_VOICE = "robot/voice", "partner/voice"
SOUND_TYPES = ("AudioChunk", "AudioData", "AudioDataStamped", "AudioStamped")
PICTURE_TYPES = ("Image", "CompressedImage")

_NOT_VOICES = ("speech", "partner/input")  # They come in bursts, and sound again as a voice
_JITTER, _CLOCK_STEP, _LONGEST_SILENCE = 0.1, 60.0, 3600.0  # Seconds
_MP3_DELAY = 1105  # Samples, of LAME and a decoder together
_CODECS = {"S8": "pcm_s8", "U8": "pcm_u8"} | {
    kind + order: f"pcm_{kind}{order}".lower()
    for kind in ("S16", "U16", "S24", "S32", "F32", "F64")
    for order in ("LE", "BE")
}


class Voices(NamedTuple):
    """The topic of each voice, if the bag has it."""

    robot: str | None
    partner: str | None


class Sound(NamedTuple):
    """Mono samples at 16 kHz, and the Unix times at which the first sounded and was recorded."""

    time: float
    samples: Floats
    recorded: float


def seconds(stamp: Any) -> float:
    """A decoded stamp as Unix time."""
    return stamp.sec + stamp.nanosec * 1e-9


def topics_of(bag: Bag, *types: str) -> list[str]:
    """The topics that hold messages of these types, which are named without their package."""
    named = {name: topic.type.rpartition("/")[2] for name, topic in bag.topics.items()}
    return [name for name, kind in named.items() if kind in types and bag.has(name)]


def named_topic(bag: Bag, name: str, *types: str) -> str:
    """The topic that a user means by `name`, with or without its leading slash."""
    if not (valid := topics_of(bag, *types)):
        raise AnimafaceError(f"{name}: {bag.path} holds no {' or '.join(types)} messages at all")
    for topic in (name, bag.relative(f"/{name.lstrip('/')}")):
        if topic in valid:
            return topic
    raise unknown_name(f"{types[0]} topic", name, valid)


def voice_topics(bag: Bag) -> list[str]:
    """Every topic that may be a voice. Of audio_capture's two copies, only the stamped one."""
    topics = topics_of(bag, *SOUND_TYPES)
    return [each for each in topics if each not in _NOT_VOICES and f"{each}_stamped" not in topics]


def find_voices(bag: Bag, robot: str | None = None, partner: str | None = None) -> Voices:
    """The named topics, or else ours. A lone voice is the robot's, as in a one-channel file."""
    topics = voice_topics(bag)
    robot, partner = (
        named_topic(bag, name, *SOUND_TYPES) if name else ours if ours in topics else None
        for name, ours in ((robot, ROBOT_VOICE), (partner, PARTNER_VOICE))
    )
    if robot or partner or not topics:
        return Voices(robot, partner)
    if len(topics) > 1:
        raise AnimafaceError(
            f"{bag.path} has several voices ({', '.join(topics)}); say whose is which"
        )
    return Voices(topics[0], None)


def sounds(bag: Bag, topic: str) -> Iterator[Sound]:
    """A voice piece by piece, with its channels mixed. Unstamped sound ends as it is recorded."""
    resampler = None
    for stamp, received, samples, rate in _pieces(bag, topic):
        if not 4000 <= rate <= 384_000:
            raise AnimafaceError(f"{topic} says that its sound is at {rate} Hz; check its source")
        time = stamp or received - len(samples) / rate
        if rate != SAMPLE_RATE:
            if resampler is None or resampler.source_rate != rate:
                resampler = Resampler(rate, SAMPLE_RATE)
            samples = resampler.push(samples)
        if len(samples):
            yield Sound(time, samples, received)


def voice_blocks(bag: Bag, voices: Voices) -> tuple[float, Iterator[Floats]]:
    """The Unix time of the first sample, and blocks (n, 2) of robot and partner from then on."""
    firsts = [
        sound.time for topic in voices if topic for sound in itertools.islice(sounds(bag, topic), 1)
    ]
    if not firsts:
        raise AnimafaceError(f"{bag.path} holds no sound; record the voices too")
    streams = [_unbroken(sounds(bag, topic), min(firsts)) if topic else () for topic in voices]

    def blocks() -> Iterator[Floats]:
        for pair in itertools.zip_longest(*streams, fillvalue=np.zeros(0, np.float32)):
            length = max(map(len, pair))
            yield np.column_stack([np.pad(each, (0, length - len(each))) for each in pair])

    return min(firsts), blocks()


def find_pictures(bag: Bag, topic: str | None = None) -> str | None:
    """The named topic, or else the only camera's. Depth pictures do not count."""
    if topic:
        return named_topic(bag, topic, *PICTURE_TYPES)
    topics = [each for each in topics_of(bag, *PICTURE_TYPES) if "depth" not in each.lower()]
    topics = [each for each in topics if f"{each}/compressed" not in topics]
    if len(topics) > 1:
        raise AnimafaceError(f"{bag.path} has several cameras ({', '.join(topics)}); name one")
    return topics[0] if topics else None


def pictures(bag: Bag, topic: str) -> Pictures:
    """RGB pictures (H, W, 3), each with the Unix time at which it was taken."""
    decoders = {b"\xff\xd8": "mjpeg", b"\x89P": "png"}
    for message in bag.messages([topic]):
        image = message.decode()
        time = seconds(image.header.stamp) or message.time * 1e-9
        if hasattr(image, "encoding"):
            size = image.height, image.width, image.step
            yield time, decode_image(image.data.data, image.encoding, *size)
            continue
        data = image.data.tobytes()
        if data[:2] not in decoders:
            raise AnimafaceError(f"{topic} holds '{image.format}' pictures; record JPEG or PNG")
        try:
            frames = _decoder(decoders[data[:2]]).decode(av.Packet(data))
        except av.FFmpegError:
            continue  # USB cameras now and then deliver half a picture.
        yield from ((time, frame.to_ndarray(format="rgb24")) for frame in frames)


def _unbroken(voice: Iterator[Sound], start: float) -> Iterator[Floats]:
    """Whole seconds from `start`, with silence where sound was lost or was not sent."""
    pending, end, least = np.zeros(0, np.float32), start, 0.0
    for time, samples, _ in voice:
        if least < time - end < _LONGEST_SILENCE:
            pending = np.pad(pending, (0, round((time - end) * SAMPLE_RATE)))
        elif -_CLOCK_STEP < time - end < 0:
            time = end  # Sent in a burst, so it follows on.
        pending = np.concatenate([pending, samples])
        end, least = time + len(samples) / SAMPLE_RATE, _JITTER
        while len(pending) >= SAMPLE_RATE:
            yield pending[:SAMPLE_RATE]
            pending = pending[SAMPLE_RATE:]
    yield pending


def _pieces(bag: Bag, topic: str) -> Iterator[tuple[float, float, Floats, int]]:
    """Each message's stamp (0 for none), time of recording, mono samples and their rate."""
    unpack = None
    for message in bag.messages([topic]):
        fields, received = message.decode(), message.time * 1e-9
        stamp = seconds(fields.header.stamp) if hasattr(fields, "header") else 0.0
        sound = getattr(fields, "audio", fields)
        if hasattr(fields, "samples") and hasattr(fields, "sample_rate"):
            yield stamp, received, fields.samples, fields.sample_rate
        elif getattr(getattr(sound, "data", None), "dtype", None) == np.uint8:
            unpack = unpack or _unpacker(bag, topic)
            samples, rate, delay = unpack(sound.data.tobytes())
            if len(samples):
                yield stamp and stamp - delay, received - delay, samples, rate
        elif hasattr(getattr(sound, "audio_data", None), "int16_data"):
            yield stamp, received, _typed_samples(sound), sound.info.rate
        else:
            raise AnimafaceError(f"{topic} has no fields that are known to hold sound")


def _typed_samples(sound: Any) -> Floats:
    """The PortAudio package that is also called audio_common has a field for each format."""
    for name, scale in (("float32", 1), ("int32", 2**31), ("int16", 2**15), ("int8", 2**7)):
        if len(values := getattr(sound.audio_data, f"{name}_data")):
            channels = max(sound.info.channels, 1)
            whole = values[: len(values) // channels * channels]
            return whole.reshape(-1, channels).mean(axis=1, dtype=np.float32) / scale
    return np.zeros(0, np.float32)


def _unpacker(bag: Bag, topic: str) -> Callable[[bytes], tuple[Floats, int, float]]:
    """A function from audio_capture's bytes to samples, their rate and the codec's delay in s."""
    name, rate, channels = _coding(bag, topic)
    codec = _decoder(name)
    if name.startswith("pcm"):
        codec.sample_rate, codec.layout = rate, f"{channels}c"
    to_float = av.AudioResampler(format="fltp")

    def unpack(data: bytes) -> tuple[Floats, int, float]:
        try:
            packets = codec.parse(data) if name == "mp3" else [av.Packet(data)]
            frames = [frame for packet in packets if data for frame in codec.decode(packet)]
            blocks = [each.to_ndarray() for frame in frames for each in to_float.resample(frame)]
        except (av.FFmpegError, ValueError) as error:
            raise AnimafaceError(f"cannot decode {topic} as {name} ({error})") from error
        if not blocks:
            return np.zeros(0, np.float32), 0, 0.0
        rate = frames[0].sample_rate
        return np.hstack(blocks).mean(axis=0), rate, (name == "mp3") * _MP3_DELAY / rate

    return unpack


def _coding(bag: Bag, topic: str) -> tuple[str, int, int]:
    """FFmpeg's name for the coding, the rate and the channels."""
    folder = posixpath.dirname(topic)
    beside = [each for each in topics_of(bag, "AudioInfo") if posixpath.dirname(each) == folder]
    if len(beside) == 1:
        info = next(bag.messages(beside)).decode()
        if (coding := getattr(info, "coding_format", "wave")) == "mp3":
            return "mp3", 0, 0
        if coding not in ("wave", "raw", ""):
            raise AnimafaceError(f"{topic} is coded as '{coding}'; record it as wave or mp3")
        if info.sample_format not in _CODECS:
            raise unknown_name("sample format", info.sample_format, _CODECS)
        if not 1 <= info.channels <= 8 or info.sample_rate > 384_000:
            raise AnimafaceError(f"{beside[0]} must give 1 to 8 channels, at up to 384 kHz")
        return _CODECS[info.sample_format], info.sample_rate, info.channels
    # audio_capture describes its sound only once, so a recorder that starts later misses that.
    first = list(itertools.islice(bag.messages([topic]), 200))
    data = [_bytes_of(message) for message in first]
    if len({each[:2] for each in data}) == 1 and b"\xff\xe2" <= data[0][:2] <= b"\xff\xfb":
        return "mp3", 0, 0
    lasts = sum(map(len, data[1:])) / (2 * SAMPLE_RATE)
    if abs((first[-1].time - first[0].time) * 1e-9 - lasts) < 0.1 * lasts:
        return "pcm_s16le", SAMPLE_RATE, 1
    raise AnimafaceError(
        f"{topic} is neither MP3 nor audio_capture's default of 16-bit mono at 16 kHz, "
        "and nothing says what it is; record its audio_info topic too"
    )


def _bytes_of(message: Message) -> bytes:
    fields = message.decode()
    return getattr(fields, "audio", fields).data.tobytes()


def _decoder(name: str) -> Any:
    return av.CodecContext.create(name, "r")

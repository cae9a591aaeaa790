"""What a replay takes from a bag, in the order in which it is sent."""

import heapq
import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from animaface.arrays import Floats
from animaface.audio.chunks import PARTNER, ROBOT, frame_chunks
from animaface.audio.pairing import Pairing
from animaface.bags import media
from animaface.bags.media import PARTNER_VOICE, ROBOT_VOICE, seconds
from animaface.bags.reader import Bag, Message
from animaface.errors import AnimafaceError
from animaface.rates import SAMPLE_RATE

MOTION, PARTNER_FACE = "face/conversation", "humans/faces/partner/face"
# Sent on as they are, for the viewer and for a new recording.
PASSED_ON = ("markers", "speech/volume", "robot/speech", "humans/voices/partner/speech")


class Settings(msgspec.Struct, frozen=True):
    """The launch arguments and mixer parameters of a recording. Empty means unknown."""

    head: str = ""
    seed: str = ""
    style: str = ""
    expressiveness: str = ""
    ablation: str = ""
    model: str = ""
    mixer: dict[str, float] = {}


class Inputs(NamedTuple):
    """What decides a replay's nodes."""

    settings: Settings
    has_voices: bool
    has_pictures: bool


class BothVoices(NamedTuple):
    """One frame of sound. Times are the bag's: its entry into the graph, the partner's stamp."""

    time: float
    partner_time: float
    first_sample: int
    robot: Floats
    partner: Floats
    utterance: int = 0


class Picture(NamedTuple):
    """RGB (H, W, 3), taken at `time`."""

    time: float
    pixels: np.ndarray


Input = BothVoices | Picture | Message


class Recording:
    """A bag, and the topics that stand in for the robot's senses.

    `camera` is "off", "on" for the tracked faces or else the only pictures, or a pictures' topic.
    """

    def __init__(self, path: Path, namespace: str, robot: str, partner: str, camera: str) -> None:
        self.bag = bag = Bag(path, namespace or None)
        self.voices = media.find_voices(bag, robot or None, partner or None)
        if not (any(self.voices) or bag.has(MOTION)):
            raise AnimafaceError(
                f"{path} holds neither sound nor {MOTION}, so nothing can be played"
            )
        self.faces = camera == "on" and bag.has(PARTNER_FACE)
        self.pictures = None
        if camera != "off" and not self.faces:
            self.pictures = media.find_pictures(bag, None if camera == "on" else camera)
            if not self.pictures:
                raise AnimafaceError(f"{path} holds no face and no pictures; leave out camera:=on")

    def settings(self) -> Settings:
        """As the recorder stored them."""
        stored = self.bag.metadata.get("animaface", {}).get("settings", "{}")
        try:
            return msgspec.json.decode(stored, type=Settings)
        except msgspec.DecodeError as error:
            raise AnimafaceError(f"{self.bag.path} has damaged settings ({error})") from error

    def inputs(self) -> Iterator[Input]:
        """The voices, or without them the conversation's motion, and all that goes with them."""
        others = [*PASSED_ON, *[PARTNER_FACE] * self.faces, *[MOTION] * (not any(self.voices))]
        streams: list[Iterator[Input]]
        if self.voices == (ROBOT_VOICE, PARTNER_VOICE) and all(
            self.bag.topics[voice].type.endswith("/AudioChunk") for voice in self.voices if voice
        ):
            streams = [self._as_sent(others)]
        else:
            streams = [self.bag.messages(others), *[self._regrouped()] * any(self.voices)]
        if self.pictures:
            streams.append(itertools.starmap(Picture, media.pictures(self.bag, self.pictures)))
        return heapq.merge(
            *streams, key=lambda each: each.time * (1e-9 if isinstance(each, Message) else 1)
        )

    def _as_sent(self, others: list[str]) -> Iterator[Input]:
        """The very chunks that the talking head had, whatever the clock did meanwhile."""
        pairing: Pairing = Pairing()
        for message in self.bag.messages([ROBOT_VOICE, PARTNER_VOICE, *others]):
            if message.topic in others:
                yield message
                continue
            chunk, voice = message.decode(), ROBOT if message.topic == ROBOT_VOICE else PARTNER
            if pair := pairing.add(voice, chunk.first_sample, chunk):
                robot, partner = pair
                times = seconds(robot.captured), seconds(partner.header.stamp)
                yield BothVoices(
                    *times, robot.first_sample, robot.samples, partner.samples, robot.utterance
                )

    def _regrouped(self) -> Iterator[Input]:
        start, blocks = media.voice_blocks(self.bag, self.voices)
        rest = np.zeros((SAMPLE_RATE // 2, 2), np.float32)
        for first, samples in frame_chunks(itertools.chain(blocks, [rest])):
            time = start + first / SAMPLE_RATE
            yield BothVoices(time, time, first, samples[:, ROBOT], samples[:, PARTNER])


def describe_inputs(path: Path, namespace: str, robot: str, partner: str, camera: str) -> Inputs:
    """Raise unless the start of the bag can be replayed."""
    recording = Recording(path, namespace, robot, partner, camera)
    next(recording.inputs(), None)
    return Inputs(recording.settings(), any(recording.voices), bool(recording.pictures))

"""More people from few: other head shapes, speeds and sentences, and made-up expressions."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats, Ints
from animaface.forecast.landmarks import (
    COORDINATES,
    EXPRESSIONS,
    FACE_SIZE,
    LANDMARKS,
    MOUTH,
    PARTS,
    POINTS,
    expressions_of,
    landmarks_of,
)
from animaface.forecast.study.windows import SPAN, Take
from animaface.rates import FRAME_RATE

# Seconds, as the least and most of a rise, a hold and a fall.
PHASES = {
    "smile": ((0.3, 0.9), (0.2, 3.0), (0.4, 1.2)),
    "brow_raise": ((0.15, 0.5), (0.1, 1.5), (0.2, 0.7)),
}
_RUN_ON_CHANCE, _SPLICE_FRAMES = 0.85, 4
_LONGEST_PIECE = 4 * FRAME_RATE
_SILENT_CHANCE, _OTHER_VOICE_CHANCE = 0.15, 0.1


def _mirror_order() -> list[int]:
    twins = dict(zip(PARTS["right_brow"], PARTS["left_brow"][::-1], strict=True))
    twins |= dict(zip(PARTS["right_eye"], (263, 387, 385, 362, 380, 373), strict=True))
    for part, turn in (("nose", 4), ("jaw", 10), ("outer_lips", 6), ("inner_lips", 4)):
        twins |= {point: PARTS[part][turn - at] for at, point in enumerate(PARTS[part])}
    twins |= {twin: point for point, twin in twins.items()}
    return [POINTS.index(twins[point]) for point in POINTS]


MIRROR = _mirror_order()


class Variation(NamedTuple):
    """A made-up take, with what is known of it because it was made up."""

    faces: Floats
    voice: Floats
    amounts: Floats
    """(frames, 2): how much of each expression was added, from 0 to 1."""
    rest: Floats
    """(frames, 2): what the tracker reads of each expression at rest."""


class Augmenter:
    """Draws variations of `takes`. `shapes` (2, 58, 3) are a full smile and brow raise in mm."""

    def __init__(self, takes: Sequence[Take], shapes: Floats, random: np.random.Generator) -> None:
        self._takes = [_from_neutral(take) for take in takes]
        self._shapes, self._random = shapes, random
        _, self._people, counts = np.unique(
            [take.person for take in takes], return_inverse=True, return_counts=True
        )
        # Between a vote for each person and one for each take.
        chances = counts[self._people] ** -0.5
        self._chances = chances / chances.sum()

    def draw(self, expression_chance: float) -> Variation:
        """One variation. Its landmarks are offsets from the neutral face."""
        random = self._random
        chosen = random.choice(len(self._takes), p=self._chances)
        frames = self._piece(chosen)
        if random.random() < _RUN_ON_CHANCE:
            same_person = np.flatnonzero(self._people == self._people[chosen])
            for other in random.choice(same_person, random.integers(1, 3)):
                frames = self._run_on(frames, self._piece(other))
        frames = self._change_speed(frames)
        faces, voice = np.split(frames, [FACE_SIZE], axis=1)
        landmarks = self._retarget(landmarks_of(faces))
        readings = self._vary_readings(expressions_of(faces))
        rest = np.sort(readings, axis=0)[random.integers(len(readings) // 3)].astype(np.float32)
        amounts = self._add_expressions(landmarks, readings, expression_chance)
        faces = np.hstack([landmarks.reshape(-1, COORDINATES), readings], dtype=np.float32)
        return Variation(faces, self._vary_voice(voice), amounts, np.tile(rest, (len(faces), 1)))

    def _piece(self, index: int) -> Floats:
        take = self._takes[index]
        start = self._random.integers(max(len(take.faces) - _LONGEST_PIECE, 0) + 1)
        piece = slice(start, start + _LONGEST_PIECE)
        return np.hstack([take.faces[piece], take.voice[piece]])

    def _run_on(self, first: Floats, second: Floats) -> Floats:
        """Join two sentences, or the network learns that speech ends when a corpus's clips do."""
        cuts = self._random.integers(-6, 4, 2)
        first = first[: max(_speech(first)[-1] + cuts[0], 2 * _SPLICE_FRAMES)]
        second = second[np.clip(_speech(second)[0] - cuts[1], 0, len(second) - _SPLICE_FRAMES) :]
        share = ease(np.linspace(0, 1, _SPLICE_FRAMES))[:, None]
        seam = first[-_SPLICE_FRAMES:] * (1 - share) + second[:_SPLICE_FRAMES] * share
        return np.vstack([first[:-_SPLICE_FRAMES], seam, second[_SPLICE_FRAMES:]], dtype=np.float32)

    def _change_speed(self, frames: Floats) -> Floats:
        count = max(round(len(frames) * np.exp(self._random.uniform(-0.25, 0.25))), SPAN)
        positions = np.linspace(0, len(frames) - 1.001, count, dtype=np.float32)
        before = positions.astype(int)
        return frames[before] + (positions % 1)[:, None] * (frames[before + 1] - frames[before])

    def _retarget(self, motion: Floats) -> Floats:
        """The same motion on a face of other proportions and habits, seen from another angle."""
        random = self._random
        if random.random() < 0.5:
            motion = motion[:, MIRROR] * np.array([1, -1, 1], np.float32)
        # Else the network learns when in a sentence these few people blink.
        upper = np.roll(motion[:, : MOUTH.start], random.integers(len(motion)), axis=0)
        motion = np.concatenate([upper, motion[:, MOUTH]], axis=1)
        sizes = [len(part) for part in PARTS.values()]
        gains = random.normal(0, 0.15, (len(sizes), 3)).repeat(sizes, axis=0)
        gains[: MOUTH.start] += random.normal(-0.2, 0.4)
        gains[MOUTH] += random.normal(0, 0.3)
        skew = np.eye(3) + random.normal(0, 0.15, (3, 3))
        motion = (motion * np.exp(gains).astype(np.float32)) @ skew.astype(np.float32)
        return motion.reshape(-1, LANDMARKS, 3)

    def _vary_readings(self, readings: Floats) -> Floats:
        """Some faces read as half smiling at rest, and their speech sways the reading more."""
        random = self._random
        odds = readings / (1 - readings + 1e-6) * np.exp(random.uniform(-1, 2.5, 2))
        rest = random.uniform(0, 0.5, 2) * (random.random(2) < 0.3)
        return rest + (1 - rest) * odds / (1 + odds)

    def _add_expressions(self, landmarks: Floats, readings: Floats, chance: float) -> Floats:
        """Change `landmarks` and the tracker's `readings` in place, and return the amounts."""
        random = self._random
        amounts = np.zeros_like(readings, np.float32)
        times = np.arange(len(landmarks)) / FRAME_RATE
        for column, name in enumerate(EXPRESSIONS):
            if random.random() < chance:
                rise, hold, fall = (random.uniform(*limits) for limits in PHASES[name])
                course = envelope(times - random.uniform(-1, times[-1] - 0.8), rise, hold, fall)
                amount = random.uniform(0.4, 1) * course ** np.exp(random.uniform(-0.4, 0.3))
                shape = self._retarget(self._shapes[column][None].astype(np.float32))
                landmarks += amount[:, None, None] * shape
                # The tracker's reading starts late and saturates.
                dead = random.uniform(-0.15, 0.2)
                read = ease((amount - dead) / random.uniform(0.6, 1.0)) - ease(np.array(-dead))
                read = read.clip(0) * random.uniform(*((0.7, 1.0), (0.3, 0.9))[column])
                readings[:, column] += (1 - readings[:, column]) * read * (amount > 0)
                amounts[:, column] = amount
        return amounts

    def _vary_voice(self, voice: Floats) -> Floats:
        """A camera may come with no sound, or with someone else's."""
        random, chance = self._random, self._random.random()
        if chance < _SILENT_CHANCE:
            return np.zeros_like(voice)
        shift = random.integers(-2, 3)
        if chance > 1 - _OTHER_VOICE_CHANCE:
            shift = random.integers(len(voice))
        noise = voice.max() * 10 ** random.uniform(-5, -2) * random.gamma(4, 0.25, voice.shape)
        tone = np.exp(random.normal(0, 0.7, voice.shape[1]))
        return ((np.roll(voice, shift, axis=0) + noise) * tone).astype(np.float32)


def ease(share: Floats) -> Floats:
    """From 0 to 1 along a smooth step."""
    share = share.clip(0, 1)
    return share * share * (3 - 2 * share)


def envelope(times: Floats, rise: float, hold: float, fall: float) -> Floats:
    """An expression's course from 0 to 1 and back, starting at time 0."""
    return ease(times / rise) - ease((times - rise - hold) / fall)


def _speech(frames: Floats) -> Ints:
    """The frames within 20 dB of the loudest; every frame if there is no sound."""
    power = frames[:, FACE_SIZE:].sum(axis=1)
    return np.flatnonzero(power >= power.max() / 100)


def _from_neutral(take: Take) -> Take:
    faces = take.faces.copy()
    faces[:, :COORDINATES] -= take.neutral.ravel()
    return take._replace(faces=faces)

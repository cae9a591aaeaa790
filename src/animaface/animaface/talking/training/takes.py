"""Stretches of one voice with what is known of each frame, and drawing excerpts from them."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from animaface.arrays import Floats
from animaface.corpus.clip import Clip
from animaface.rates import FRAME_RATE, SAMPLE_RATE
from animaface.talking.activity import first_sample, speech_activity

# Three frames are a whole number of samples, so cuts at multiples of three keep both aligned.
_CUT = 3
_SPEECH_RMS = 0.1


@dataclass(frozen=True, eq=False)
class Take:
    """One voice. `rows` are (frames, columns): `active`, and perhaps `motion`, `known`, others."""

    sound: Floats
    rows: dict[str, Floats] = field(repr=False)
    person: str = ""
    source: str = ""
    partner: "Take | None" = None

    @property
    def frames(self) -> int:
        return len(self.rows["active"])

    def with_rows(self, **rows: Floats) -> "Take":
        """This take with more known about its frames."""
        return replace(self, rows=self.rows | rows)


def voice_take(sound: Floats) -> Take:
    """A take of `sound` (n,) alone, brought to a standard level."""
    frames = len(sound) * FRAME_RATE // SAMPLE_RATE // _CUT * _CUT
    sound = sound[: first_sample(frames)]
    active = speech_activity(sound).astype(np.float32)[:, None]
    level = np.sqrt(np.mean(sound**2) / max(active.mean(), 0.1))
    return Take(sound * np.float32(_SPEECH_RMS / max(level, 1e-4)), {"active": active})


def clip_take(clip: Clip) -> Take:
    """A take of a corpus clip, with its real partner if it has one."""
    take = voice_take(clip.sound[:, 0])
    motion = clip.motion[: take.frames]
    known = np.broadcast_to(clip.known.astype(np.float32), motion.shape)
    partner = voice_take(clip.sound[:, 1]) if clip.sound[:, 1].any() else None
    rows = take.rows | {"motion": motion, "known": known}
    return Take(take.sound, rows, clip.person, clip.source, partner)


def fingerprint(takes: Iterable[Take], *rows: str) -> str:
    """A hash of the takes' sound and of the named rows."""
    digest = hashlib.sha256()
    for take in takes:
        for array in (take.sound, *(take.rows[name] for name in rows)):
            digest.update(array.tobytes())
    return digest.hexdigest()


class Pool:
    """Takes to draw from, each person in proportion to the square root of their minutes."""

    def __init__(
        self, takes: list[Take], person_weights: Mapping[str, float] | None = None
    ) -> None:
        self.takes = takes
        totals: Counter[str] = Counter()
        for take in takes:
            totals[take.person] += take.frames
        self.people = sorted(totals)
        weights = {name: (person_weights or {}).get(name, 1.0) for name in totals}
        chances = [
            take.frames * weights[take.person] / totals[take.person] ** 0.5 for take in takes
        ]
        self._limits = np.cumsum(chances) / sum(chances)
        self._by_person = {name: [t for t in takes if t.person == name] for name in self.people}

    def draw(self, rng: np.random.Generator, frames: int) -> Take:
        """`frames` frames of one person, joining several takes where one is too short."""
        take = self.takes[np.searchsorted(self._limits, rng.random())]
        # A stream has to be right from its first frame, so takes often start at their own.
        fresh = rng.random() < frames / take.frames / 2
        start = (
            0 if fresh else int(rng.integers(max(take.frames - frames // 2, _CUT) // _CUT)) * _CUT
        )
        pieces, others = [(take, start)], self._by_person[take.person]
        while sum(piece.frames - first for piece, first in pieces) < frames:
            pieces.append((others[rng.integers(len(others))], 0))
        partners = [(piece.partner, first) for piece, first in pieces if piece.partner]
        partner = _join(partners, frames) if len(partners) == len(pieces) else None
        return replace(_join(pieces, frames), partner=partner)


def _join(pieces: list[tuple[Take, int]], frames: int) -> Take:
    samples, first = first_sample(frames), pieces[0][0]
    sound = np.concatenate([take.sound[first_sample(at) :][:samples] for take, at in pieces])
    rows = {
        name: np.concatenate([take.rows[name][at : at + frames] for take, at in pieces])[:frames]
        for name in first.rows
    }
    return Take(sound[:samples], rows, first.person)

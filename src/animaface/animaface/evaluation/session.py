"""A bag's motion and timing as arrays, read in one pass. Times are seconds into the bag."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from animaface.arrays import Floats, Ints
from animaface.bags.joints import JointDecoder
from animaface.bags.media import seconds
from animaface.bags.reader import Bag, Message
from animaface.errors import AnimafaceError
from animaface.evaluation.clock_steps import find_offsets, without_steps
from animaface.evaluation.forecasts import ForecastErrors
from animaface.evaluation.section import AbsentError
from animaface.evaluation.sources import ROLES, Sources
from animaface.face import arkit

MODES = ("starting", "following", "resting", "stopped", "fault")
SAME_STAMP = 1e-4  # Seconds
FORECASTS = "humans/faces/partner/forecast"

Rows = np.ndarray
"""A record array with `arrival`, `stamp`, and the fields of its message type in `_FIELDS`."""

# For each type, its columns and how to read them.
_FIELDS: dict[str, tuple[tuple[str, ...], Callable[[Any], tuple[float, ...]]]] = {
    "AudioChunk": (
        ("captured", "first", "seconds", "utterance"),
        lambda m: (
            seconds(m.captured),
            m.first_sample / (m.sample_rate or np.nan),
            len(m.samples) / (m.sample_rate or np.nan),
            m.utterance,
        ),
    ),
    "FaceFrame": (("captured", "index"), lambda m: (seconds(m.captured), m.index)),
    "DriverState": (
        ("command", "mode"),
        lambda m: (
            seconds(m.command_stamp) or np.nan,
            MODES.index(m.mode) if m.mode in MODES else -1,
        ),
    ),
    "Bool": (("data",), lambda m: (m.data,)),
}
_STAMPS = ("stamp", "captured", "command")


class Track(NamedTuple):
    """One joint: its angles in radians, and the row of its topic that gave each."""

    rows: Ints
    angles: Floats


class Marker(NamedTuple):
    """An event that a researcher marked."""

    time_s: float
    text: str


class _Topic:
    """Grows with a topic's messages, at 8 bytes a number."""

    def __init__(self, kind: str) -> None:
        columns, self._read = _FIELDS.get(kind, ((), lambda _: ()))
        self._columns = ("arrival", "stamp", *columns)
        self._numbers = array("d")
        self._joints: dict[tuple[str, ...], array] = defaultdict(lambda: array("d"))
        self._decode = JointDecoder() if kind in ("JointState", "DriverState") else Message.decode
        self.count = 0

    def add(self, arrival: float, recorded: Message) -> Any:
        """Keep the message's numbers, and return it decoded."""
        message = self._decode(recorded)
        stamp = seconds(message.header.stamp) if hasattr(message, "header") else 0
        self._numbers.extend((arrival, stamp or arrival, *self._read(message)))
        if hasattr(message, "name") and len(message.name) == len(message.position):
            joints = self._joints[tuple(message.name)]
            joints.append(self.count)
            joints.frombytes(np.asarray(message.position, float).tobytes())
        self.count += 1
        return message

    def rows(self, origin: float) -> Rows:
        rows = np.frombuffer(self._numbers, [(name, float) for name in self._columns])
        for name in {"arrival", *_STAMPS} & set(self._columns):
            rows[name] -= origin
        return rows

    def tracks(self) -> dict[str, Track]:
        """Real hardware's drivers each publish their own joints, so messages differ in names."""
        parts = defaultdict(list)
        for names, numbers in self._joints.items():
            table = np.frombuffer(numbers).reshape(-1, 1 + len(names))
            rows = table[:, 0].astype(int)
            for name, angles in zip(names, table[:, 1:].T, strict=True):
                parts[name].append(Track(rows, angles))
        return {name: _joined(tracks) for name, tracks in parts.items()}


class Session:
    """Topics go by the names that our graph gives them, whatever the bag calls them."""

    def __init__(self, bag: Bag, sources: Sources) -> None:
        self.bag, self.sources = bag, sources
        self.forecasts = ForecastErrors()
        topics = {role: _Topic(ROLES[role]) for role in sources.topics}
        roles = {topic: role for role, topic in sources.topics.items()}
        faces, markers = array("f"), []
        first, last = np.inf, -np.inf
        for recorded in bag.messages():
            arrival = recorded.time * 1e-9
            first, last = min(first, arrival), max(last, arrival)
            if not (role := roles.get(recorded.topic)):
                continue
            try:
                message = topics[role].add(arrival, recorded)
                if role == "face":
                    faces.frombytes(np.concatenate([message.weights, message.head]).tobytes())
                elif role == FORECASTS:
                    self.forecasts.add(
                        seconds(message.header.stamp), message.landmarks, message.forecast
                    )
                elif role == "markers":
                    markers.append((arrival, message.data))
            except AttributeError as error:
                raise AnimafaceError(
                    f"{recorded.topic} is another package's {ROLES[role]}, with no field "
                    f"'{error.name}'; leave it out with --topic {role}="
                ) from error
        if first > last:
            raise AnimafaceError(f"{bag.path} holds no messages; was anything running?")
        self.origin, self.duration = first, last - first
        self.markers = [Marker(round(time - first, 3), text) for time, text in markers]
        self.faces: Floats = np.frombuffer(faces, np.float32).reshape(-1, len(arkit.CHANNELS))
        self._rows = {role: topic.rows(first) for role, topic in topics.items() if topic.count}
        self.clock_offsets = self._undo_clock_steps()
        self._tracks = {role: topic.tracks() for role, topic in topics.items()}

    def has(self, role: str) -> bool:
        """Whether the bag has messages in this role."""
        return role in self._rows

    def need(self, role: str) -> None:
        """Raise the reason, unless it has."""
        if not self.has(role):
            raise AbsentError(self.sources.why_not(role))

    def rows(self, role: str) -> Rows:
        """A row for each message, in the order of recording."""
        self.need(role)
        return self._rows[role]

    def tracks(self, role: str) -> Mapping[str, Track]:
        """The joints of a topic by name; none if the bag lacks it."""
        return self._tracks.get(role, {})

    def curve(self, role: str, joint: str) -> tuple[Floats, Floats]:
        """A joint's stamps, increasing, and its finite angles."""
        rows, angles = self.tracks(role)[joint]
        return onward(self.rows(role)["stamp"][rows], angles)

    def _undo_clock_steps(self) -> Floats:
        regular = [role for role in ("servos/state", "robot/voice", "face") if self.has(role)]
        if not regular:
            return np.zeros(1)
        offsets = find_offsets(self._rows[regular[0]]["stamp"], self._rows[regular[0]]["arrival"])
        for rows in self._rows.values():
            for name in set(_STAMPS) & set(rows.dtype.names or ()):
                rows[name] = without_steps(rows[name], rows["arrival"], offsets)
        return offsets

    def stepped_back(self) -> float:
        """The most seconds by which any topic's time of recording went back."""
        steps = (-np.diff(rows["arrival"]).min(initial=0) for rows in self._rows.values())
        return max(steps, default=0.0)


def onward(times: Floats, values: Floats) -> tuple[Floats, Floats]:
    """Without what is not finite, or repeats a stretch of time after the clock stepped back."""
    latest = np.maximum.accumulate(np.r_[-np.inf, times])[:-1]
    kept = (times > latest) & np.isfinite(values)
    return times[kept], values[kept]


def nearest(wanted: Floats, among: Floats, within: float = SAME_STAMP) -> Ints:
    """For each of `wanted`, the index of the nearest of `among`, or -1 if none is `within`."""
    order = np.argsort(among, kind="stable")[: np.count_nonzero(~np.isnan(among))]
    if not len(order):
        return np.full(len(wanted), -1)
    ranked = among[order]
    found = order[np.searchsorted((ranked[1:] + ranked[:-1]) / 2, wanted)]
    return np.where(np.abs(among[found] - wanted) <= within, found, -1)


def sampled(curve: tuple[Floats, Floats], times: Floats, longest_gap: float = 0.5) -> Floats:
    """A curve's values at `times`; NaN outside it, and where it has a gap."""
    known, values = curve
    if len(known) < 2:
        return np.full(len(times), np.nan)
    gaps = np.diff(known)[np.searchsorted(known, times).clip(1, len(known) - 1) - 1]
    return np.where(gaps <= longest_gap, np.interp(times, known, values, np.nan, np.nan), np.nan)


def _joined(tracks: list[Track]) -> Track:
    if len(tracks) == 1:
        return tracks[0]
    rows, angles = (np.concatenate(part) for part in zip(*tracks, strict=True))
    order = np.argsort(rows)
    return Track(rows[order], angles[order])

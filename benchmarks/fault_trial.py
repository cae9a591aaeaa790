"""Judge from its bag how a running graph took what was done to it."""

import signal
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from animaface.bags.reader import Bag
from animaface.evaluation.session import MODES, Session
from animaface.evaluation.sources import Sources
from animaface.hardware.limiter import SHORTEST_TICK
from animaface.rig import load_rig
from running_graph import Graph, wait_until

FOLLOWING_SECONDS = 0.25  # A longer wait between two commands is a break
LONGEST_SECONDS = 20
DRIVERS = ("servos/state", "steppers/state")
ROUNDING = np.radians(0.5)  # One count of a servo's pulse


class Outcome(NamedTuple):
    """For each fault, seconds from its end until both drivers follow commands for good."""

    recovery: dict[str, float]
    broken_limits: int
    status: int
    errors: str
    session: Session


class Trial:
    """A graph that records, and the times of what is done to it."""

    def __init__(self, graph: Graph, bag: Path, pause: float):
        self.graph, self.bag, self.pause = graph, bag, pause
        self._faults: dict[str, tuple[float, float]] = {}
        self._epoch = time.time() - time.monotonic()
        self._ended = 0.0
        wait_until(self._is_following)

    @contextmanager
    def fault(self, name: str) -> Iterator[None]:
        """Note when the block ends, then leave the graph alone until it has recovered."""
        began = self._epoch + time.monotonic()
        yield
        self._faults[name] = began, self._epoch + time.monotonic()
        time.sleep(max(self.pause, 1))
        with suppress(AssertionError):  # The outcome will show it.
            wait_until(self._is_following, LONGEST_SECONDS)

    def _is_following(self) -> bool:
        """Whether both drivers have followed for the last second that the bag holds."""
        time.sleep(0.5)
        if not (self.bag / "metadata.yaml").exists():
            return False
        bag, since = Bag(self.bag), (self._epoch + time.monotonic() - 1.5) * 1e9
        states = [each.decode() for each in bag.messages(DRIVERS) if each.time > since]
        commanded = Counter(state.name[0] for state in states if state.command_stamp.sec)
        following = all(state.mode == "following" for state in states)
        return following and len(commanded) == len(DRIVERS) and min(commanded.values()) > 27

    def judge_no_further(self) -> None:
        self._ended = self._epoch + time.monotonic() - 0.5  # The rest may never reach the bag.

    def outcome(self, *others: Graph) -> Outcome:
        """Stop the graph, after any `others` in its namespace."""
        ended = self._ended or self._epoch + time.monotonic()
        for other in others:
            other.stop()
        status, errors = self.graph.finish(signal.SIGTERM)
        bag = Bag(self.bag)
        session = Session(bag, Sources(bag, {}))
        ends = [*(began for began, _ in self._faults.values()), ended][1:]
        recovery = {
            name: _recovery(session, over - session.origin, end - session.origin)
            for (name, (_, over)), end in zip(self._faults.items(), ends, strict=True)
        }
        return Outcome(recovery, _broken_limits(session), status, errors, session)


def _recovery(session: Session, start: float, end: float) -> float:
    recorded = session.rows("joint_states")["arrival"]
    # A recorder that the next fault kills takes its last moment with it.
    latest, end = start, max(recorded[recorded < end].max(), end - 1)
    for driver in DRIVERS:
        rows = session.rows(driver)
        times = rows["arrival"][
            np.isfinite(rows["command"]) & (rows["mode"] == MODES.index("following"))
        ]
        times = np.r_[start, times[(times > start) & (times < end)], end]
        latest = times[1:][np.diff(times) > FOLLOWING_SECONDS].max(initial=latest)
    return np.inf if latest == end else latest - start


def _broken_limits(session: Session) -> int:
    """Writes and simulated positions beyond a position or coupled limit, and writes too fast."""
    rig, broken = load_rig(), 0
    topics = ("joint_states", *DRIVERS)
    arrivals = np.sort(np.concatenate([session.rows(topic)["arrival"] for topic in topics]))
    unrecorded = arrivals[:-1][np.diff(arrivals) > 0.1]
    for group, driver in zip((rig.servos, rig.steppers), DRIVERS, strict=True):
        lower, upper, speed = np.array([(a.lower, a.upper, a.max_speed) for a in group]).T
        matrix, bound = rig.coupled_limits(group)
        for topic in ("joint_states", driver):
            angles = np.column_stack([session.tracks(topic)[a.name].angles for a in group])
            broken += np.sum((angles < lower - ROUNDING) | (angles > upper + ROUNDING))
            broken += np.sum(angles @ matrix.T > bound + ROUNDING * np.abs(matrix).sum(axis=1))
        rows = session.rows(driver)
        seconds = np.maximum(np.diff(rows["stamp"]), np.diff(rows["arrival"])).clip(SHORTEST_TICK)
        if group is rig.servos:
            # A servo goes to each pulse at once, however long ago the last one was. One write may
            # go unreported as its driver dies, and any number while nothing is recorded.
            recorded = np.diff(np.searchsorted(unrecorded, rows["arrival"])) == 0
            seconds[recorded] = SHORTEST_TICK * (1 + (seconds[recorded] > 0.1))
        broken += np.sum(np.abs(np.diff(angles, axis=0)) > speed * seconds[:, None] + ROUNDING)
    return int(broken)

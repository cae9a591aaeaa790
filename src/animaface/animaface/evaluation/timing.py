"""How long each stage took, and which frames never came out of it."""

from collections.abc import Callable
from functools import partial

import numpy as np

from animaface.arrays import Floats
from animaface.evaluation.section import AbsentError, Plot, Section
from animaface.evaluation.session import FORECASTS, MODES, SAME_STAMP, Rows, Session, nearest
from animaface.rates import FRAME_RATE

FRAME = 1 / FRAME_RATE
GROUPS = ("servos", "steppers")
_IN_FLIGHT_SECONDS = 0.5  # When a recording ends, frames for its last sound are yet to come
_DISCOVERY_SECONDS = 2.0  # A recorder that joins a running graph finds its topics one by one
_OTHER_CLOCK_SECONDS = 30.0
_LONGEST_OUTAGE_SECONDS = 3600.0
_LONGEST_ANSWER_SECONDS = 30.0

Delays = tuple[Floats, Floats]
"""When each message came out of a stage, and the seconds that it had spent in it."""


def score_latency(session: Session) -> Section:
    """The median and 95th percentile of each stage, as the recorder saw messages arrive."""
    between = partial(_between, session)
    stages: dict[str, Callable[[], Delays]] = {
        "audio_capture": partial(_since, session, "partner/voice", "captured"),
        "audio_playback": partial(between, "partner/voice", "robot/voice", "captured"),
        "talking_head": partial(between, "robot/voice", "face/conversation", "captured", FRAME / 2),
        "mixer": partial(between, "face/conversation", "face", "stamp"),
        "mapping": partial(between, "face", "servos/command", "stamp"),
        "neck_ik": partial(between, "face", "steppers/command", "stamp"),
        "servo_driver": partial(_until_written, session, "servos", "servos/command", "arrival"),
        "stepper_driver": partial(
            _until_written, session, "steppers", "steppers/command", "arrival"
        ),
        "sound_to_servos": partial(_until_written, session, "servos", "face", "captured"),
        "sound_to_steppers": partial(_until_written, session, "steppers", "face", "captured"),
        "face_tracker": partial(_since, session, "humans/faces/partner/face", "stamp"),
        "forecaster": partial(_forecaster, session),
        "answer": partial(_answers, session),
    }
    section, lines = Section(), {}
    for name, measure in stages.items():
        with section.attempt(f"{name}_median_ms", f"{name}_p95_ms"):
            times, delays = measure()
            if not len(delays):
                raise AbsentError("no message was recorded on both sides of it")
            median, high = 1000 * np.percentile(delays, [50, 95])
            if abs(median) > 1000 * _OTHER_CLOCK_SECONDS:
                raise AbsentError("its stamps are not on the recorder's clock")
            section.put(**{f"{name}_median_ms": median, f"{name}_p95_ms": high})
            if name in ("talking_head", "sound_to_servos", "face_tracker"):
                lines[name.replace("_", " ")] = times, 1000 * delays
    if lines:
        section.plots.append(Plot("Latency, ms", lines))
    return section


def score_frames(session: Session) -> Section:
    """A frame is due for each thirtieth of a second of sound, and of any outage within it."""
    section, lines = Section(), {}
    stages = {"face": "face", **{group: f"{group}/state" for group in GROUPS}}
    keys = [f"missed_by_{name}" for name in stages]
    with section.attempt("due", "delivered_percent", *keys, "longest_gap_ms", "late_percent"):
        times, due = _due_frames(session)
        section.put(due=len(due))
        lost = []
        for name, role in stages.items():
            with section.attempt(f"missed_by_{name}"):
                rows = session.rows(role)
                stamps = rows["stamp"] if name == "face" else _written(rows)["command"]
                lost.append(nearest(due, stamps, FRAME / 2) < 0)
                section.put(**{f"missed_by_{name}": lost[-1].sum()})
                lines[name] = times, np.cumsum(lost[-1]).astype(float)
        if not lost:
            raise AbsentError("the bag has no face, servos/state or steppers/state")
        delivered = np.flatnonzero(np.r_[True, ~np.any(lost, axis=0), True])
        section.put(
            delivered_percent=100 * (len(delivered) - 2) / len(due),
            longest_gap_ms=1000 * FRAME * (np.diff(delivered).max() - 1),
        )
        section.plots.append(Plot("Frames missed so far", lines))
        written = _written(session.rows("servos/state"))
        if not len(written):
            raise AbsentError("no command reached the servos")
        section.put(late_percent=100 * np.mean(written["stamp"] - written["command"] > FRAME))
    return section


def _due_frames(session: Session) -> tuple[Floats, Floats]:
    """When each frame was due, and its stamp, or NaN. Sample counts outlast clock steps."""
    if session.has("robot/voice"):
        rows = session.rows("robot/voice")
        counted, unfinished = rows["first"], _IN_FLIGHT_SECONDS
    else:
        rows = session.rows("face")
        counted, unfinished = rows["index"] * FRAME, _IN_FLIGHT_SECONDS / 2
    steps = np.diff(counted)
    steps = np.where((steps > 0) & (steps < _LONGEST_OUTAGE_SECONDS), steps, FRAME)
    passed = np.r_[0, np.cumsum(steps)]
    start = _DISCOVERY_SECONDS if counted[0] else 0.0
    if not len(instants := np.arange(start, passed[-1] - unfinished, FRAME)):
        raise AbsentError("the recording is too short")
    piece = np.searchsorted(passed, instants + FRAME / 4, "right") - 1
    stamps = rows["stamp"][piece] + instants - passed[piece]
    if not session.has("face"):
        return stamps, stamps
    # A microphone's stamps jitter, so a frame that came is known by its number.
    faces = session.rows("face")
    found = nearest((counted[piece] + instants - passed[piece]) / FRAME, faces["index"], 0.5)
    came = (found >= 0) & (np.abs(faces["stamp"][found] - stamps) < 1)
    return stamps, np.where(came, faces["stamp"][found], np.nan) if came.any() else stamps


def _written(states: Rows) -> Rows:
    return states[(states["mode"] == MODES.index("following")) & np.isfinite(states["command"])]


def _since(session: Session, role: str, field: str) -> Delays:
    rows = session.rows(role)
    return rows["arrival"], rows["arrival"] - rows[field]


def _between(
    session: Session, source: str, target: str, key: str, within: float = SAME_STAMP
) -> Delays:
    before, after = session.rows(source), session.rows(target)
    cause = nearest(after[key], before[key], within)
    arrivals = after["arrival"][cause >= 0]
    return arrivals, arrivals - before["arrival"][cause[cause >= 0]]


def _until_written(session: Session, group: str, source: str, field: str) -> Delays:
    written, before = _written(session.rows(f"{group}/state")), session.rows(source)
    cause = nearest(written["command"], before["stamp"])
    written = written[cause >= 0]
    return written["arrival"], written["stamp"] - before[field][cause[cause >= 0]]


def _forecaster(session: Session) -> Delays:
    """A forecast shows the last frame that its picture completed."""
    faces, forecasts = session.rows("humans/faces/partner/face"), session.rows(FORECASTS)
    cause = nearest(forecasts["stamp"] + 0.49 * FRAME, faces["stamp"], 0.51 * FRAME)
    arrivals = forecasts["arrival"][cause >= 0]
    return arrivals, arrivals - faces["arrival"][cause[cause >= 0]]


def _answers(session: Session) -> Delays:
    """From when the partner was found to have finished, to the robot's next utterance."""
    partner, robot = session.rows("humans/voices/partner/is_speaking"), session.rows("robot/voice")
    begins = (np.diff(robot["utterance"], prepend=0) != 0) & (robot["utterance"] > 0)
    starts = robot["stamp"][begins]
    turn, first = np.unique(np.searchsorted(partner["arrival"], starts) - 1, return_index=True)
    delays = starts[first] - partner["arrival"][turn]
    answered = (turn >= 0) & (partner["data"][turn] == 0) & (delays < _LONGEST_ANSWER_SECONDS)
    if not answered.any():
        raise AbsentError("the robot answered nothing")
    return starts[first][answered], delays[answered]

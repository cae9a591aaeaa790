"""Every score of one bag."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
import numpy as np

from animaface.bags.media import PICTURE_TYPES, find_pictures, topics_of
from animaface.bags.reader import Bag
from animaface.errors import AnimafaceError, unknown_name
from animaface.evaluation.forecasts import ForecastErrors, score_forecasts
from animaface.evaluation.lip_sync import Curve, score_lip_sync
from animaface.evaluation.motors import Limits, score_limits, score_tracking
from animaface.evaluation.section import AbsentError, Section
from animaface.evaluation.session import FORECASTS, Session, onward
from animaface.evaluation.sources import Sources
from animaface.evaluation.timing import score_frames, score_latency
from animaface.face import arkit
from animaface.talking.lips import measure_weights

if TYPE_CHECKING:
    from animaface.evaluation.reference import Reference

FORMAT = 1  # Of the JSON
_MOUTHS = ("joint_states", "servos/command")


@dataclass(frozen=True)
class Options:
    """What a bag may not say for itself."""

    namespace: str | None = None
    topics: Mapping[str, str] = field(default_factory=dict)  # The bag's topic for one of ours
    jaw: str | None = None
    limits: Limits = field(default_factory=dict)
    reference: "Reference | None" = None
    track: bool = False  # Run the tracker over the bag's pictures


@dataclass(frozen=True)
class Evaluation:
    """A bag's scores by section, and what a reader of them should know."""

    session: Session
    sections: dict[str, Section]
    notes: list[str]

    def as_json(self) -> dict[str, Any]:
        """Each section's scores, with null for an absent one and its reason under `absent`."""
        session = self.session
        return {
            "format": FORMAT,
            "bag": str(session.bag.path),
            "duration_s": round(session.duration, 3),
            **sections_as_json(self.sections),
            "markers": [marker._asdict() for marker in session.markers],
            "topics": {name: topic.messages for name, topic in session.bag.topics.items()},
            "notes": self.notes,
        }


def sections_as_json(sections: Mapping[str, Section]) -> dict[str, Any]:
    """The sections' values by name, and `absent`."""
    absent = {
        f"{name}.{key}": reason
        for name, section in sections.items()
        for key, reason in section.absent.items()
    }
    return {name: section.values for name, section in sections.items()} | {"absent": absent}


def evaluate(path: Path, options: Options | None = None) -> Evaluation:
    """Read and score a bag."""
    options = options or Options()
    bag = Bag(path, options.namespace)
    session = Session(bag, Sources(bag, options.topics))
    notes = _notes(session)
    jaw = _jaw(session, options.jaw)
    mouth = _mouth(session, jaw, notes)
    forecasts: ForecastErrors | AbsentError = session.forecasts
    asked = options.track or bool(session.sources.camera)
    if asked or not any(map(session.has, (*_MOUTHS, "face", FORECASTS))):
        try:
            forecasts, mouth = _from_pictures(session, mouth, notes)
        except AnimafaceError as error:
            if asked:
                raise
            forecasts = AbsentError(str(error))
    elif not session.has(FORECASTS):
        cure = "; --track makes them from its pictures" * bool(topics_of(bag, *PICTURE_TYPES))
        forecasts = AbsentError(f"the bag has no forecasts{cure}")
    sections = {
        "lip_sync": score_lip_sync(session, mouth, notes),
        "frames": score_frames(session),
        "latency": score_latency(session),
        "limits": score_limits(session, options.limits or _recorded_limits(bag)),
        "tracking": score_tracking(session, jaw),
        "forecast": score_forecasts(forecasts),
    }
    if options.reference is not None:
        from animaface.evaluation.reference import score_reference

        sections["reference"] = score_reference(session, options.reference)
    return Evaluation(session, sections, notes)


def _from_pictures(
    session: Session, mouth: Curve | AbsentError, notes: list[str]
) -> tuple[ForecastErrors, Curve | AbsentError]:
    """The tracked face also stands in for a mouth that the bag lacks."""
    named = session.sources.camera
    if named == "" or not (camera := find_pictures(session.bag, named)):
        raise AnimafaceError("the bag has no pictures to track")
    from animaface.evaluation.watching import watch  # MediaPipe takes a second to load.

    forecasts, lips = watch(session, camera)
    notes.append(f"The forecasts were made now, from {camera} and without sound.")
    if isinstance(mouth, AbsentError) and len(lips[0]):
        notes.append(f"The mouth is that of the face in {camera}.")
        return forecasts, lips
    return forecasts, mouth


def _notes(session: Session) -> list[str]:
    renamed = session.sources.topics.items()
    notes = [f"{topic} is read as {role}." for role, topic in renamed if role != topic]
    if session.bag.cut_short:
        notes.append("The recording was cut short; all that it holds is scored.")
    if steps := [f"{offset:+.1f} s" for offset in session.clock_offsets[1:]]:
        notes.append(f"The clock was set by {', then '.join(steps)}, which is allowed for.")
    if (step := session.stepped_back()) > 0.5:
        notes.append(
            f"The clock stepped back {step:.1f} s; lip sync and tracking leave out what it repeats."
        )
    if session.has("joint_states") and session.has("servos/state"):
        written, joints = (session.rows(role)["stamp"] for role in ("servos/state", "joint_states"))
        if np.isin(written, joints).mean() > 0.9:  # Only a driver gives both the same stamp.
            notes.append("The joint states are the drivers' estimates: servos report nothing.")
    return notes


def _jaw(session: Session, named: str | None) -> str | None:
    joints = list(dict.fromkeys(name for role in _MOUTHS for name in session.tracks(role)))
    if named and named not in joints:
        raise unknown_name("joint", named, joints or ["(the bag has none)"])
    alike = [name for name in joints if "jaw" in name.lower()]
    return named or ("jaw" if "jaw" in joints else alike[0] if len(alike) == 1 else None)


def _mouth(session: Session, jaw: str | None, notes: list[str]) -> Curve | AbsentError:
    """The mouth's opening over time, from the record that is nearest to what people saw."""
    for role in _MOUTHS:
        if jaw and jaw in session.tracks(role) and len((curve := session.curve(role, jaw))[0]):
            if role != "joint_states":
                notes.append("Lip sync is that of the commands: the bag has no state of the jaw.")
            times, angles = curve
            # A jaw is mostly shut, whichever way its joint counts.
            low, middle, high = np.percentile(angles, [1, 50, 99])
            shut_at_zero = min(abs(low), abs(high)) < 0.1 * (high - low)
            opens_up = abs(high) >= abs(low) if shut_at_zero else high - middle >= middle - low
            return times, angles if opens_up else -angles
    if session.has("face"):
        notes.append("Lip sync is that of the face's weights: the bag has no jaw joint.")
        gap = measure_weights(session.faces[:, : len(arkit.BLENDSHAPES)])[:, 0]
        return onward(session.rows("face")["stamp"], gap)
    if any(map(session.has, _MOUTHS)):
        return AbsentError("no one joint is called jaw; name it with --jaw")
    return AbsentError(session.sources.why_not("joint_states"))


def _recorded_limits(bag: Bag) -> Limits:
    text = bag.metadata.get("animaface", {}).get("limits", "{}")
    try:
        return msgspec.json.decode(text, type=dict[str, tuple[float, float]])
    except msgspec.DecodeError as error:
        raise AnimafaceError(f"{bag.path} has damaged limits ({error}); give --head") from error

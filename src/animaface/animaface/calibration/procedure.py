"""The whole self-calibration (section IV-B), the same for the twin and for a robot."""

import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.calibration.capture import Capture
from animaface.calibration.diagnosis import DEAD, diagnose, effects
from animaface.calibration.lag import measure_lag
from animaface.calibration.reader import Reader
from animaface.calibration.subject import Subject
from animaface.errors import AnimafaceError
from animaface.face import arkit
from animaface.head import Head
from animaface.mapping.measures import REGIONS, human_effects
from animaface.mapping.network import MAPPING_FILE
from animaface.mapping.training import COMMANDS, sample_commands, train_mapping, twin_measures
from animaface.rig import Rig
from animaface.twin import Twin

CHECK_AT = 250
"""Commands after which the wiring is first judged, so that a fault costs little time."""
CAMERA_TRUST = {"brows": 0.8, "mouth": 0.8, "eyes": 0.2}
"""Silicone strays from its design more than a camera errs; rigid lids and eyeballs, less."""
VISIBLE = 1.0
"""Millimetres by which a servo must be able to move a measure for the camera to calibrate it."""


class Outcome(NamedTuple):
    """What a calibration found."""

    pictures: int
    dropped: int
    unseen: list[str]
    """Servos that move nothing that the camera measures."""
    lag_s: float
    training_s: float
    mapping: Path


def calibrate(
    rig: Rig,
    subject: Subject,
    folder: Path,
    count: int = COMMANDS,
    progress: Callable[[int], object] = lambda done: None,
) -> Outcome:
    """Capture, check the wiring, measure the lag, and store a new mapping in `folder`."""
    bounds, names = subject.bounds, np.array([servo.name for servo in rig.servos])
    commands = sample_commands(bounds, count)
    expected = _expected_effects(rig, commands)
    reach = np.linalg.norm(expected, axis=1) * (bounds.upper - bounds.lower)
    visible = np.flatnonzero(reach > VISIBLE).tolist()
    if not visible:
        raise AnimafaceError(
            f"no servo of {rig.folder} moves the brows, eyes or mouth; check its `follows`"
        )
    if rig.head is not None:
        visible = list(range(len(names)))
    # The gains in a rig.yaml are guesses, which may well be several times too large.
    least = DEAD if rig.head else DEAD / 3
    commands *= np.isin(np.arange(len(names)), visible)

    with closing(Reader(subject.photograph(np.zeros(len(names))))) as reader:
        capture = Capture(subject, reader, commands, folder)
        try:
            for stop in (min(CHECK_AT, count), count):
                while len(capture) < stop:
                    capture.take_next()
                    progress(len(capture))
                used, seen = capture.measures()
                found = effects(used, seen)
                if faults := diagnose(
                    names[visible].tolist(), found[visible], expected[visible], least
                ):
                    capture.discard()
                    raise AnimafaceError(
                        f"{'; '.join(map(str, faults))}. Repair that and calibrate again"
                    )
            widest = int(reach.argmax())
            lag = measure_lag(subject, reader, capture.rest, widest, found[widest])
            start = time.perf_counter()
            if rig.head is not None:
                seen = with_design(rig.head, used, seen)
            train_mapping(rig.servos, bounds, used, seen).save(folder)
            capture.discard()
        finally:
            capture.save()
    return Outcome(
        count,
        count - len(used),
        np.delete(names, visible).tolist(),
        lag,
        time.perf_counter() - start,
        folder / MAPPING_FILE,
    )


def with_design(head: Head, commands: Floats, seen: Floats) -> Floats:
    """The camera's measures (N, M), averaged with the design's by how far each can be trusted."""
    designed = twin_measures(Twin(head), commands)
    trust = np.array([CAMERA_TRUST[region] for region in REGIONS])
    return designed + trust * (seen - designed)


def _expected_effects(rig: Rig, commands: Floats) -> Floats:
    """(n, M), from the design, or else from the shapes that each servo is said to follow."""
    if rig.head is not None:
        return effects(commands, twin_measures(Twin(rig.head), commands))
    assert rig.follows is not None
    gains = rig.follows[: len(arkit.BLENDSHAPES)].T
    gains = gains * np.array([[servo.region != "neck"] for servo in rig.servos])
    return gains / np.maximum(np.sum(gains**2, axis=1, keepdims=True), 1e-12) @ human_effects()

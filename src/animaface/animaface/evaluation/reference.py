"""The talking-head scores of a bag's face, against a face that spoke the same sound."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from animaface.arrays import Bools, Floats
from animaface.audio.files import read_sound
from animaface.bags.reader import Bag
from animaface.corpus.clip import Clip
from animaface.corpus.neutral import find_neutral, remove_neutral
from animaface.corpus.recordings import VIDEO_SUFFIXES
from animaface.corpus.tables import read_table
from animaface.errors import AnimafaceError
from animaface.evaluation import metrics
from animaface.evaluation.section import AbsentError, Plot, Section
from animaface.evaluation.session import Session
from animaface.evaluation.sources import Sources
from animaface.face import arkit
from animaface.face.model import LIP_BORDER, LIP_SEAM, head_model, head_morphs
from animaface.rates import FRAME_RATE, frame_count
from animaface.talking.lips import measure_weights

KEYS = (
    *("frames", "lip_gap_correlation", "lip_width_correlation"),
    *("lve_mm", "mse", "fdd", "pdd_rad", "sid"),
)
_LONGEST_FRAMES = 24 * 3600 * FRAME_RATE


class Reference(NamedTuple):
    """Frames (n, 55) by number from the sound's start, and the channels (55,) that they give."""

    numbers: Floats
    motion: Floats
    known: Bools


def load_reference(path: Path) -> Reference:
    """From a CSV of weights, a video of one person, or another bag."""
    if not path.exists():
        raise AnimafaceError(f"no reference at {path}; check the path")
    video = path.suffix.lower() in VIDEO_SUFFIXES
    if not video and path.suffix.lower() not in (".csv", ".tsv", ".txt"):
        bag = Bag(path)
        session = Session(bag, Sources(bag, {}))
        known = np.ones(len(arkit.CHANNELS), bool)
        return Reference(session.rows("face")["index"], session.faces, known)
    try:
        if video:
            return _filmed(path)
        track = read_table(path, "")
    except AnimafaceError as error:
        raise AnimafaceError(f"the reference {path.name}: {error}") from error
    if (frames := round(track.time[-1] * FRAME_RATE) + 1) > _LONGEST_FRAMES:
        raise AnimafaceError(f"{path} lasts over a day; give seconds from the start of the sound")
    motion, _, seen = track.at_frames(0, frames)
    return Reference(np.flatnonzero(seen).astype(float), motion[seen], track.known)


def score_reference(session: Session, reference: Reference) -> Section:
    """Over the frames that both have. A score whose channels the reference lacks is absent."""
    section = Section()
    with section.attempt(*KEYS):
        frames = session.rows("face")
        _, ours, theirs = np.intersect1d(frames["index"], reference.numbers, return_indices=True)
        if len(ours) < FRAME_RATE:
            raise AbsentError("the reference and the bag share less than a second")
        motion, truth = session.faces[ours] * reference.known, reference.motion[theirs]
        section.put(frames=len(ours))

        def needs(*names: str) -> None:
            if lacking := [name for name in names if not reference.known[arkit.index(name)]]:
                raise AbsentError(f"the reference has no {lacking[0]}")

        lips, true_lips = measure_weights(session.faces[ours]), measure_weights(truth)
        times = frames["stamp"][ours]
        lines = {"robot": (times, lips[:, 0]), "reference": (times, true_lips[:, 0])}
        section.plots.append(Plot("Lip gap, mm", lines))
        with section.attempt("lip_gap_correlation", "lip_width_correlation", "lve_mm"):
            needs("jawOpen")
            rings = head_model().mouth_rings[[LIP_BORDER, LIP_SEAM]].ravel()
            shapes = head_morphs().expressions[:, rings]
            section.put(
                lip_gap_correlation=metrics.correlation(lips[:, 0], true_lips[:, 0]),
                lip_width_correlation=metrics.correlation(lips[:, 1], true_lips[:, 1]),
                lve_mm=metrics.lip_vertex_error(session.faces[ours], truth, shapes),
            )
        with section.attempt("mse", "sid"):
            needs(*arkit.EYES, *arkit.MOUTH, *arkit.BROWS)
            section.put(mse=metrics.mean_squared_error(motion, truth))
            if len(np.unique(truth, axis=0)) < FRAME_RATE:
                raise AbsentError("the reference hardly moves")
            section.put(sid=metrics.diversity(motion, truth))
        with section.attempt("fdd"):
            needs(*arkit.EYES, *arkit.BROWS)
            section.put(fdd=metrics.face_dynamic_deviation(motion, truth))
        needs(*arkit.HEAD_ANGLES)
        section.put(pdd_rad=metrics.pose_dynamic_deviation(motion, truth))
    return section


def _filmed(video: Path) -> Reference:
    """Tracked as `animaface corpus` would, with the person's resting face taken out."""
    from animaface.corpus.video import track_speaker  # MediaPipe takes a second to load.

    sound = read_sound(video).mean(axis=1, keepdims=True)
    if not (shots := track_speaker(video, "")):
        raise AnimafaceError("it shows no face; give a video of one person speaking")
    track = shots[0][0]
    motion, lips, seen = track.at_frames(0, frame_count(sound))
    clip = Clip(video.stem, "", sound, motion, lips, track.known)
    motion = remove_neutral(clip, find_neutral([clip])).motion
    return Reference(np.flatnonzero(seen).astype(float), motion[seen], track.known)

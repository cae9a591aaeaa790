"""Table III: mappings trained on one twin's calibration, then run on a twin that differs from it.

    python benchmarks/mapping.py DATA [--head HEAD]

Unseen people's weights pose an independent avatar, DATA/models/ict_head.npz. The error is the
distance, in the front view, between how its brows, lids, lips and chin move and how the twin's do.
Readings and trained baselines are cached.
"""

import argparse
import hashlib
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from mediapipe.tasks.python.vision import FaceLandmarksConnections as Contours
from tqdm import tqdm

from animaface.calibration.capture import Capture
from animaface.calibration.procedure import with_design
from animaface.calibration.reader import Reader, read_measures
from animaface.calibration.simulated import SIZE, LooseServos, SimulatedSubject
from animaface.corpus.build import build_corpus
from animaface.corpus.clip import load_corpus
from animaface.design.portrait.scans import Scans
from animaface.face.model import EYE_DISTANCE
from animaface.face.ties import SURFACE, landmark_ties
from animaface.head import HEAD_FILE, load_head
from animaface.mapping import measures
from animaface.mapping.forward import ForwardModel
from animaface.mapping.network import read_mapping
from animaface.mapping.training import (
    COMMANDS,
    sample_commands,
    servo_bounds,
    train_mapping,
    twin_measures,
)
from animaface.paths import CACHE
from animaface.twin import Twin, TwinPose
from animaface.twin.canvas import Camera, Canvas
from animaface.twin.skin import Silicone
from mapping_baselines import blendshape_methods, landmark_methods, pca_method
from mapping_sync import SyncNetwork, hear

OTHER_SKIN = Silicone(spread=1.25, grip=0.9)
PARTS = ("LEFT_EYEBROW", "RIGHT_EYEBROW", "LEFT_EYE", "RIGHT_EYE", "LIPS")
CHIN = [18, 200, 199, 175, 152]
SCORED = sorted(
    {
        end
        for part in PARTS
        for line in getattr(Contours, f"FACE_LANDMARKS_{part}")
        for end in (line.start, line.end)
    }
    | set(CHIN)
)


class Readings(NamedTuple):
    commands: np.ndarray
    features: np.ndarray
    rest: np.ndarray


class Avatar:
    """The scanned mean head, as a landmark method sees it: rendered, then tracked."""

    def __init__(self, scans):
        scale = EYE_DISTANCE / np.ptp(scans.eye_centres(scans.mean)[:, 1])
        self.effects = scale * scans.landmarks(scans.expressions)[..., 1:]
        self._canvas = Canvas(
            [scans.part(scans.mean, morphs=scans.expressions)], SIZE, SIZE, smooth=False
        )
        self._reader = Reader(self._draw(np.zeros(52)))

    def _draw(self, weights):
        return self._canvas.draw(Camera((20, 0, -30), 275, 550), TwinPose(weights, np.eye(4)[None]))

    def __call__(self, weights):
        return self._reader.features(self._draw(weights))[: 2 * SURFACE]


def cached(path, make):
    if not path.exists():
        np.savez(path, *make())
    return list(np.load(path).values())


def capture(head, store):
    subject = SimulatedSubject(Twin(head))
    commands = sample_commands(subject.bounds, COMMANDS)
    with closing(Reader(subject.photograph(0 * commands[0]))) as reader:
        session = Capture(subject, reader, commands, store)
        for _ in tqdm(range(len(session), COMMANDS), "capture", disable=None):
            session.take_next()
    readings = *session.readings(), session.rest
    session.discard()
    return readings


def skin_motion(twin, angles):
    """(frames, scored * 2): how the skin under the scored landmarks moves, at the default size."""
    ties = landmark_ties()
    morphs = np.einsum(
        "nk,mnkd->mnd", ties.weights[SCORED], twin.skin.morphs[:, ties.corners[SCORED]]
    )
    return twin.skin_weights(angles) @ morphs[..., 1:].reshape(len(morphs), -1) / twin.shape.scale


def best_commands(twin, wanted):
    """For each frame, the allowed angles with the least error on this very twin."""
    bounds = servo_bounds(twin.head)
    commands = sample_commands(bounds, 8000, seed=1)
    commands[::2] *= np.random.default_rng(1).random((4000, 1))
    model = ForwardModel(
        bounds, commands, skin_motion(twin, commands), np.full(wanted.shape[1], -np.inf)
    )
    best = twin.mechanism.limit(model.nearest(wanted, np.ones(wanted.shape[1])))
    # A pattern search on the twin itself removes the forward model's error.
    least = errors(skin_motion(twin, best), wanted)
    for step in np.repeat([0.08, 0.04, 0.02, 0.01], 2):
        for nudge in np.vstack([np.eye(best.shape[1]), -np.eye(best.shape[1])]) * step:
            trial = twin.mechanism.limit(best + nudge)
            error = errors(skin_motion(twin, trial), wanted)
            best, least = np.where((error < least)[:, None], trial, best), np.minimum(error, least)
    return [best]


def errors(moved, wanted):
    """Each frame's root-mean-square distance over the scored landmarks."""
    return np.sqrt(2 * np.mean((moved - wanted) ** 2, axis=1))


def frames_per_second(method, frames):
    """The best of five passes, one frame at a time, in CPU time."""
    passes = []
    for _ in range(5):
        start = time.process_time()
        for frame in frames:
            method(frame)
        passes.append(len(frames) / (time.process_time() - start))
    return max(passes)


def corpus(source, folder):
    build_corpus([source], folder, synchronise=False)
    return load_corpus(folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--head", type=Path)
    parser.add_argument("--work", type=Path, default=CACHE / "mapping_benchmark")
    args = parser.parse_args()
    torch.set_num_threads(1)
    head, shared = load_head(args.head), args.work
    train, test = (
        corpus(args.data / "talking" / part, shared / part) for part in ("train", "test")
    )
    store = shared / hashlib.sha256((head.folder / HEAD_FILE).read_bytes()).hexdigest()[:12]
    store.mkdir(parents=True, exist_ok=True)
    weights = np.concatenate([clip.motion[:, :52] for clip in test])
    ends = np.cumsum([len(clip.motion) for clip in test])[:-1]

    sync, sounds = SyncNetwork(train, shared / "sync.pt"), [hear(clip) for clip in test]
    avatar = Avatar(Scans(args.data / "models" / "ict_head.npz"))
    usual = np.concatenate([clip.motion[:, :52] for clip in train])[::100]
    usual, landmarks = cached(
        shared / "avatar.npz", lambda: ([avatar(w) for w in rows] for rows in (usual, weights))
    )
    readings = Readings(*cached(store / "readings.npz", lambda: capture(head, store)))
    servos, seen = head.mechanism.servos, read_measures(readings.features, readings.rest)

    extremes = np.array([np.nanmin(usual, axis=0), np.nanmax(usual, axis=0)])
    names = (
        "Landmarks, nearest neighbour",
        "Landmarks, range-normalised MLP",
        "Landmarks, rest-normalised MLP",
    )
    on_landmarks = dict(
        zip(names, landmark_methods(readings, avatar(0 * weights[0]), extremes, store), strict=True)
    )
    global_mlp, region_wise = blendshape_methods(readings, servos, store)
    ours = partial(train_mapping, servos, servo_bounds(head), readings.commands)
    on_weights = {
        "PCA-50 MLP (for FLAME)": pca_method(readings, avatar.effects.reshape(52, -1), store),
        "Blendshapes, global MLP": global_mlp,
        "Blendshapes, region-wise MLPs (paper)": region_wise,
        "animaface, from the camera alone": ours(seen),
        "animaface, calibrated": ours(with_design(head, readings.commands, seen)),
        "animaface, from geometry alone": read_mapping(head.folder),
    }

    twin = Twin(head, OTHER_SKIN)
    wanted = weights @ avatar.effects[:, SCORED].reshape(52, -1)
    (best,) = cached(store / "best.npz", lambda: best_commands(twin, wanted))
    floor = errors(skin_motion(twin, best), wanted).mean()

    def report(name, angles, rate="", *, loose=True):
        angles, play = twin.mechanism.limit(angles), LooseServos(len(servos))
        angles = np.array([play.settle(row) for row in angles]) if loose else angles
        error = errors(skin_motion(twin, angles), wanted).mean()
        named = dict(
            zip(measures.NAMES, twin_measures(twin, angles).T * 62 / EYE_DISTANCE, strict=True)
        )
        lips = np.stack(
            [named["lip_gap"], named["corner_outward_left"] + named["corner_outward_right"]], 1
        )
        distance, confidence = sync.scores(sounds, np.split(lips, ends))
        figures = " | ".join(
            f"{value:.2f}" for value in (error, error - floor, distance, confidence)
        )
        print(f"| {name} | {figures} | {rate} |")

    print(f"{len(weights)} frames of {len({clip.person for clip in test})} people\n")
    print("| Method | Error, mm | Above the best, mm | LSE-D | LSE-C | Frames a second |")
    print("|---|---|---|---|---|---|")
    report("A face that never moves", 0 * best, loose=False)
    for name, method in on_landmarks.items():
        rate = frames_per_second(lambda frame, method=method: method(avatar(frame)), weights[:10])
        report(name, np.array([method(frame) for frame in landmarks]), f"{rate:,.0f}")
    for name, method in on_weights.items():
        rate = frames_per_second(method, weights)
        report(name, np.array([method(frame) for frame in weights]), f"{rate:,.0f}")
    report("The best command, with no play", best, loose=False)
    distance, confidence = sync.scores(sounds, [clip.lips for clip in test])
    print(f"| The people's own lips | | | {distance:.2f} | {confidence:.2f} | |")


if __name__ == "__main__":
    main()

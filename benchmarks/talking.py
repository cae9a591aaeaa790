"""Lip sync and the paper's scores on people that no model was trained on.

    python benchmarks/talking.py DATA [--paper RUN/paper.npz] [--headaudio PACKAGE_FOLDER]

Weights are posed on an independent head, DATA/models/ict_head.npz, with nothing fitted to the test
people, and are compared with the lips that MediaPipe tracks, at zero lag.
"""

import argparse
from functools import partial
from pathlib import Path

import numpy as np

from animaface.corpus.build import build_corpus
from animaface.corpus.clip import load_corpus
from animaface.evaluation import metrics
from animaface.face import arkit
from animaface.mapping.measures import POINTS, skin_vertices
from animaface.paths import CACHE
from animaface.rates import SAMPLE_RATE, frame_count
from animaface.rig import load_rig
from animaface.talking.activity import resample
from animaface.talking.lips import measure_landmarks
from animaface.talking.live import LOOK_AHEAD, TalkingHead
from animaface.talking.settings import TalkingSettings
from animaface.twin import Twin
from talking_baselines import headaudio_features, loudness_features, with_read_out

OUTER_LIPS = [61, 40, 37, 0, 267, 270, 291, 321, 314, 17, 84, 91]
INNER_LIPS = [78, 81, 13, 311, 308, 402, 14, 178]
HELD_OUT_TAKE = "1114_3_16"


class StandardHead:
    """ICT-FaceKit's mean head at MediaPipe's landmarks, in mm."""

    def __init__(self, path):
        head = np.load(path)
        corners = head["triangles"][head["mp468_triangle"]]
        shares = 10 * head["mp468_barycentric"][..., None]
        order = [list(head["expression_names"]).index(name) for name in arkit.BLENDSHAPES]
        self.rest = (head["vertices"][corners] * shares).sum(axis=1)
        self.shapes = (head["expression"][order][:, corners] * shares).sum(axis=2)

    def lips(self, motion):
        return measure_landmarks(self.rest + np.tensordot(motion[:, :52], self.shapes, axes=1))


def twin_lips():
    """A function from motion to the gap and width of the stock twin's skin, through its servos."""
    rig = load_rig()
    twin, to_servos = Twin(rig.head), rig.servo_mapping()
    names = ("upper_lip", "lower_lip", "mouth_corner_left", "mouth_corner_right")
    morphs = twin.skin.morphs[:, [skin_vertices()[POINTS.index(name)] for name in names]]

    def lips(motion):
        moved = np.tensordot(twin.skin_weights(to_servos(motion)), morphs, axes=1)
        return np.column_stack([moved[:, 0, 2] - moved[:, 1, 2], moved[:, 2, 1] - moved[:, 3, 1]])

    return lips


def animate_live(model, sounds):
    for seed, sound in enumerate(sounds):
        padded = np.pad(sound, (0, round(LOOK_AHEAD * SAMPLE_RATE)))
        head = TalkingHead(TalkingSettings(seed=seed, model=model))
        yield head.push(padded, np.zeros_like(padded)).values[: frame_count(sound)]


def animate_paper(path, sounds):
    from animaface.talking.training.encoders import SpeechEncoder
    from animaface.talking.training.paper import load_paper_head
    from animaface.talking.training.takes import voice_take

    head = load_paper_head(path)
    encoder = SpeechEncoder(head.recipe.encoder)
    for sound in sounds:
        take = voice_take(sound)
        motion = head.animate(take.with_rows(features=next(encoder.encode([take.sound]))))
        yield resample(motion, np.arange(frame_count(sound)))


def lip_columns(clips, made):
    """Mean correlation of gap and of width, and the ratio of the mean openings."""
    pairs = [(lips, clip.lips) for clip, lips in zip(clips, made, strict=True)]
    gap, width = (
        np.mean([metrics.correlation(ours[:, k], real[:, k]) for ours, real in pairs])
        for k in (0, 1)
    )
    openings = [[np.ptp(np.percentile(lips[:, 0], [5, 95])) for lips in pair] for pair in pairs]
    return f"{gap:.3f} | {width:.3f} | {np.divide(*np.mean(openings, axis=0)):.2f}"


def paper_columns(clips, motions, lip_shapes):
    pairs = [(motion, clip.motion) for clip, motion in zip(clips, motions, strict=True)]
    everything = [np.concatenate(side) for side in zip(*pairs, strict=True)]
    return " | ".join(
        [
            f"{metrics.lip_vertex_error(*everything, lip_shapes):.2f}",
            f"{metrics.mean_squared_error(*everything):.4f}",
            f"{np.mean([metrics.pose_dynamic_deviation(*pair) for pair in pairs]):.4f}",
            f"{metrics.diversity(*everything):.2f}",
            f"{np.mean([metrics.face_dynamic_deviation(*pair) for pair in pairs]):.3f}",
        ]
    )


def best_lag_gap(clip, lips):
    frames = np.arange(len(lips))
    shifted = (resample(lips, frames + lag)[:, 0] for lag in np.arange(-7, 7.5, 0.5))
    return max(metrics.correlation(gap, clip.lips[:, 0]) for gap in shifted)


def corpus(source, folder):
    build_corpus([source], folder, synchronise=False)
    return load_corpus(folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default="", help="a talking.npz (default: the shipped one)")
    parser.add_argument("--paper", type=Path, help="a paper.npz")
    parser.add_argument("--headaudio", type=Path, help="the npm package's folder; adds baselines")
    parser.add_argument("--work", type=Path, default=CACHE / "talking_benchmark")
    args = parser.parse_args()

    head = StandardHead(args.data / "models/ict_head.npz")
    test = corpus(args.data / "talking/test", args.work / "test")
    mandarin = corpus(args.data / f"mandarin/{HELD_OUT_TAKE}.csv", args.work / "mandarin")
    methods = {}
    if args.headaudio:
        training = corpus(args.data / "talking/train", args.work / "train")
        methods["Loudness"] = with_read_out(loudness_features, training)
        methods["HeadAudio"] = with_read_out(partial(headaudio_features, args.headaudio), training)
    if args.paper:
        methods["Paper's model"] = partial(animate_paper, args.paper)
    methods["Live model"] = partial(animate_live, args.model)

    print("| Method | Lip gap | Width | Opening | LVE | MSE | PDD | SID | FDD |")
    print("|---" * 9 + "|")
    by_group = []
    for name, animate in methods.items():
        motions = list(animate([clip.sound[:, 0] for clip in test + mandarin]))
        lips = [head.lips(motion) for motion in motions]
        motions, lip_shapes = motions[: len(test)], head.shapes[:, OUTER_LIPS + INNER_LIPS]
        scores = lip_columns(test, lips[: len(test)]), paper_columns(test, motions, lip_shapes)
        print(f"| {name} | {' | '.join(scores)} |")
        made = list(zip(test + mandarin, lips, strict=True))
        groups = [
            [metrics.correlation(c.lips[:, 0], m[:, 0]) for c, m in made if "grid" in c.person],
            [metrics.correlation(c.lips[:, 0], m[:, 0]) for c, m in made if "crema" in c.person],
            [best_lag_gap(c, m) for c, m in made if "crema" in c.person],
            [best_lag_gap(c, m) for c, m in made if c.source == HELD_OUT_TAKE],
        ]
        by_group.append(f"| {name} | {' | '.join(f'{np.mean(group):.3f}' for group in groups)} |")
    print(f"| Live model, on the twin's skin | {lip_columns(test, map(twin_lips(), motions))} |")
    print("\n| Lip gap | GRID | CREMA-D | CREMA-D, best lag | Mandarin, best lag |")
    print("|---" * 5 + "|", *by_group, sep="\n")


if __name__ == "__main__":
    main()

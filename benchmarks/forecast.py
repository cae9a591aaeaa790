"""PAGF's Tables 2 and 3 and Figures 3 to 6, with our forecaster beside the paper's.

    python benchmarks/forecast.py --train DATA/talking/train --validate grid_s4 \\
        --test DATA/talking/test -o OUT

Networks already trained in OUT are reused. The test people are only ever scored.
"""

import argparse
import sys
from functools import cache
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from animaface.errors import AnimafaceError
from animaface.forecast.forecaster import load_forecaster
from animaface.forecast.study import baselines
from animaface.forecast.study.fitting import fit_expressions, fit_landmarks
from animaface.forecast.study.metrics import dynamic_threshold, score
from animaface.forecast.study.paper_training import NETWORKS, paper_method
from animaface.forecast.study.settings import load_settings
from animaface.forecast.study.takes import hold_out, load_takes
from animaface.forecast.study.twin_face import expression_shapes
from animaface.forecast.study.windows import Windows
from forecast_plots import plot_example, plot_trends

DECAY, PAGF, SHIPPED = "Decay to mean", "PAGF+Corr", "Ours, shipped"
ABLATIONS = {
    "Ours, same split": {},
    "  without voice": {"voice": False},
    "  with one peak": {"peaks": 1},
    "  without the jerk loss": {"jerk": 0.0},
}
DYNAMICS = {
    "Jerk ratio": "jerk_ratio",
    "AmpCorr": "amp_corr",
    "Lag": "lag",
    "Centred lag": "centred_lag",
}


def train_methods(training, validation, settings, folder):
    def stored(name):
        return folder / ("".join(filter(str.isalnum, name)).lower() + ".npz")

    @cache
    def expressions():
        return fit_expressions(training, expression_shapes(), settings.ours)

    methods = {
        "Copy last frame": baselines.copy_last,
        "Linear extrapolation": baselines.extrapolate,
        DECAY: baselines.decay_to_mean,
    }
    for name in NETWORKS:
        methods[name] = paper_method(name, training, validation, settings.paper, stored(name))
    for name, changes in ABLATIONS.items():
        if not stored(name).exists():
            ours = replace(settings.ours, **changes)
            fit_landmarks(training, expressions(), ours).save(stored(name))
        methods[name] = load_forecaster(stored(name)).landmarks
    return methods | {SHIPPED: load_forecaster().landmarks}


def by_person(values, people, chosen):
    return np.array([values[chosen & (people == one)].mean() for one in np.unique(people[chosen])])


def interval(values, over=None, digits=2):
    """The mean over people, or a ratio of two, with its 95% bootstrap interval over people."""
    over = np.ones_like(values) if over is None else over
    draws = np.random.default_rng(0).integers(len(values), size=(10_000, len(values)))
    low, high = np.percentile(values[draws].mean(1) / over[draws].mean(1), [2.5, 97.5])
    return f"{values.mean() / over.mean():.{digits}f} ({low:.{digits}f} to {high:.{digits}f})"


def table(title, rows):
    header = ["Method", *next(iter(rows.values()))]
    lines = [header, ["---"] * len(header), *([name, *row.values()] for name, row in rows.items())]
    return f"{title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)


def report(scores, people, dynamic):
    everything = np.ones_like(dynamic)

    def of(name, metric, chosen=everything):
        return by_person(scores[name][metric], people, chosen)

    distortion = {
        name: {
            "Global MSE": f"{of(name, 'mse').mean():.3f}",
            "Mouth MSE": f"{of(name, 'mouth_mse').mean():.3f}",
            "Global, of decay's": interval(of(name, "mse"), of(DECAY, "mse")),
            "Global, high-dynamic": f"{of(name, 'mse', dynamic).mean():.3f}",
            "Mouth, high-dynamic": f"{of(name, 'mouth_mse', dynamic).mean():.3f}",
        }
        for name in scores
    }
    dynamics = {
        name: {
            title: f"{of(name, metric, dynamic).mean():.2f} / {of(name, metric).mean():.2f}"
            for title, metric in DYNAMICS.items()
        }
        for name in scores
    }
    ours, paper = (of(name, "amp_corr", dynamic) for name in (SHIPPED, PAGF))
    jerks = [of(name, "jerk_ratio", dynamic) for name in (SHIPPED, PAGF)]
    pooled = {name: each["mse"].mean() for name, each in scores.items()}
    return "\n".join([
        f"{len(people)} windows of {len(set(people))} people; "
        f"{dynamic.sum()} of {len(ours)} people are high-dynamic.\n",
        table("Table 2: squared error over 24 frames, in mm^2", distortion),
        table("Table 3: high-dynamic windows / all windows; lags in frames", dynamics),
        f"Pooled over windows, shipped MSE is {pooled[SHIPPED] / pooled[DECAY]:.2f} of decay's, "
        f"and decay's is {pooled[DECAY] / pooled['Copy last frame']:.2f} of copy-last's.",
        f"AmpCorr: shipped {interval(ours)}, {PAGF} {interval(paper)}, "
        f"difference {interval(ours - paper)}.",
        f"Jerk ratio: shipped {interval(jerks[0])}, {PAGF} {interval(jerks[1])}, "
        f"nearer to 1 by {interval(np.abs(jerks[1] - 1) - np.abs(jerks[0] - 1))}.\n",
    ])  # fmt: skip


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--train", type=Path, nargs="+", required=True, help="videos or folders")
    parser.add_argument("--validate", nargs="+", required=True, help="training people to stop on")
    parser.add_argument("--test", type=Path, nargs="+", required=True, help="other people's videos")
    parser.add_argument("--settings", type=Path, help="a changed copy of config/forecast.yaml")
    parser.add_argument("-o", "--output", type=Path, required=True, help="a folder")
    args = parser.parse_args()

    settings, known, test = load_settings(args.settings), *map(load_takes, (args.train, args.test))
    if both := {take.person for take in known} & {take.person for take in test}:
        raise AnimafaceError(f"{', '.join(sorted(both))} cannot be in both --train and --test")
    training, validation = hold_out(known, args.validate)
    methods = train_methods(training, validation, settings, args.output)
    windows, paper = Windows(test), settings.paper
    scores = {name: score(method, windows) for name, method in methods.items()}
    gamma = dynamic_threshold(Windows(training), paper.control_horizon, paper.dynamic_percentile)
    dynamic = scores[DECAY]["true_amplitude_curve"].std(axis=1) > gamma
    if not dynamic.any():
        raise AnimafaceError("no test window is high-dynamic; add videos with more motion")
    text = f"Threshold {gamma:.2f} mm. " + report(scores, windows.people, dynamic)
    (args.output / "tables.md").write_text(text, encoding="utf-8")
    print(text)
    shown = ["Copy last frame", DECAY, "GRU Seq2Seq", PAGF, SHIPPED]
    plot_trends(
        {name: scores[name] for name in shown}, dynamic, args.output / "forecast_trends.png"
    )
    # The example is the window that moves most, whoever forecasts it best.
    example = windows[np.array([scores[DECAY]["true_amplitude_curve"].std(axis=1).argmax()])]
    plot_example(
        {name: methods[name] for name in shown}, example, args.output / "forecast_example.png"
    )


if __name__ == "__main__":
    try:
        main()
    except AnimafaceError as error:
        sys.exit(f"animaface: {error}")

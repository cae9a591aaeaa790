"""Plots like PAGF's Figures 3 to 6, for forecast.py."""

import numpy as np
from matplotlib.figure import Figure

from animaface.forecast.history import HORIZON
from animaface.forecast.landmarks import MOUTH, PARTS, POINTS, landmarks_of
from animaface.forecast.study.metrics import amplitudes

COLOURS = ["#8a8f98", "#e0a030", "#3b7dd8", "#d64545", "#1f9d6b"]
STEPS = np.arange(1, HORIZON + 1)
SHOWN_STEPS = (6, 12, 24)


def plot_trends(scores, dynamic, path):
    """Figures 3 and 4, and Figure 6's error as a mean, over the high-dynamic windows."""
    figure = Figure(figsize=(12, 3.6), layout="constrained")
    trend, spread, error = figure.subplots(1, 3)
    truth = next(iter(scores.values()))["true_amplitude_curve"][dynamic]
    trend.fill_between(STEPS, *np.percentile(truth, [25, 75], axis=0), color="black", alpha=0.08)
    trend.plot(STEPS, truth.mean(axis=0), "k--", label="Truth, with quartiles")
    for colour, (name, each) in zip(COLOURS, scores.items(), strict=True):
        trend.plot(STEPS, each["amplitude_curve"][dynamic].mean(axis=0), color=colour, label=name)
        error.plot(STEPS, each["mouth_error_curve"][dynamic].mean(axis=0), color=colour)
    correlations = [each["amp_corr"][dynamic] for each in scores.values()]
    names = [name.replace(" ", "\n").replace("+", "\n+") for name in scores]
    boxes = spread.boxplot(
        correlations, tick_labels=names, patch_artist=True, showfliers=False, medianprops={"c": "k"}
    )
    for box, colour in zip(boxes["boxes"], COLOURS, strict=True):
        box.set_facecolor(colour)
    trend.set(title="Mean amplitude from neutral", xlabel="Frames ahead", ylabel="mm")
    spread.set(title="AmpCorr of each window")
    error.set(title="Mouth and jaw error", xlabel="Frames ahead", ylabel="mm²")
    figure.legend(loc="outside lower center", ncols=6, frameon=False)
    figure.savefig(path, dpi=90)


def plot_example(methods, window, path):
    """Figures 5 and 6 for one window: mouths against the truth, then amplitude and error."""
    figure = Figure(figsize=(12, 5), layout="constrained")
    overlays, curves = figure.subfigures(1, 2, width_ratios=[2.2, 1])
    grid = overlays.subplots(len(SHOWN_STEPS), len(methods), sharex=True, sharey=True)
    size, error = curves.subplots(2, 1, sharex=True)
    truth = landmarks_of(window.future)
    size.plot(STEPS, amplitudes(truth, window.neutral)[0], "k--")
    for column, colour, (name, method) in zip(grid.T, COLOURS, methods.items(), strict=True):
        forecast = method(window.history, window.voice)
        size.plot(STEPS, amplitudes(forecast, window.neutral)[0], color=colour)
        error.plot(STEPS, np.square(forecast - truth)[0, :, MOUTH].mean(axis=(1, 2)), color=colour)
        column[0].set_title(name, color=colour, fontsize=10)
        for axes, step in zip(column, SHOWN_STEPS, strict=True):
            _draw_mouth(axes, truth[0, step - 1], color="black", linestyle="--", linewidth=0.8)
            _draw_mouth(axes, forecast[0, step - 1], color=colour, linewidth=1.4)
            axes.set(aspect="equal", xticks=[], yticks=[], xlim=(-42, 42), frame_on=False)
    for axes, step in zip(grid[:, 0], SHOWN_STEPS, strict=True):
        axes.set_ylabel(f"{step} frames ahead")
    size.set(title="Amplitude from neutral (truth dashed)", ylabel="mm")
    error.set(title="Mouth and jaw error", xlabel="Frames ahead", ylabel="mm²")
    figure.savefig(path, dpi=90)


def _draw_mouth(axes, landmarks, **style):
    for part in ("outer_lips", "inner_lips", "jaw"):
        points = PARTS[part][2:-2] if part == "jaw" else PARTS[part] + PARTS[part][:1]
        axes.plot(*landmarks[[POINTS.index(point) for point in points], 1:].T, **style)

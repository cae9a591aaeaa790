"""A line plot as SVG, of a size that does not grow with the bag."""

import math
from collections.abc import Sequence
from html import escape
from typing import Any

import numpy as np

from animaface.arrays import Floats
from animaface.evaluation.section import Plot
from animaface.evaluation.session import Marker

HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 200, 48, 14, 10, 24
MOST_MARKERS = 200


def figure(plot: Plot, markers: Sequence[Marker], width: int) -> str:
    """A `<figure>` with its legend. Markers are drawn where the x axis is the bag's time."""
    lines = {name: _finite(*line) for name, line in plot.lines.items()}
    lines = {name: line for name, line in lines.items() if len(line[0])}
    if not lines:
        return ""
    xs, ys = (np.concatenate(axis) for axis in zip(*lines.values(), strict=True))
    x_range = xs.min(), max(xs.max(), xs.min() + 1e-3)
    y_range = min(ys.min(), 0), max(ys.max(), 0) if ys.any() else 1

    def across(x: Floats | float) -> Any:
        return np.interp(x, x_range, (LEFT, width - RIGHT))

    def down(y: Floats | float) -> Any:
        return np.interp(y, y_range, (HEIGHT - BOTTOM, TOP))

    parts = []
    for tick in _ticks(*y_range, 4):
        y = down(tick)
        parts.append(f'<path class="grid" d="M{LEFT} {y:.1f}H{width - RIGHT}"/>')
        parts.append(f'<text x="{LEFT - 6}" y="{y + 4:.1f}" text-anchor="end">{tick:g}</text>')
    for tick in _ticks(*x_range, width // 90):
        parts.append(
            f'<text x="{across(tick):.1f}" y="{HEIGHT - 6}" text-anchor="middle">{tick:g}</text>'
        )
    for number, (x, y) in enumerate(lines.values()):
        points = " ".join(f"{a:.1f},{b:.1f}" for a, b in _outline(across(x), down(y)))
        parts.append(f'<polyline class="line{number}" points="{points}"/>')
    shown = [each for each in markers if x_range[0] <= each.time_s <= x_range[1]]
    for number, (time, text) in enumerate([] if plot.x_label else shown[:MOST_MARKERS]):
        x = across(time)
        parts.append(
            f'<g class="marker"><title>{escape(text)}</title>'
            f'<path d="M{x:.1f} {TOP}V{HEIGHT - BOTTOM}"/><text x="{x + 4:.1f}" '
            f'y="{TOP + 10 + 13 * (number % 3)}">{escape(text[:24])}</text></g>'
        )
    legend = "".join(
        f' <span class="line{number}">{escape(name)}</span>' for number, name in enumerate(lines)
    )
    return (
        f"<figure><figcaption><b>{escape(plot.title)}</b> by {plot.x_label or 'seconds'}{legend}"
        f'</figcaption><svg viewBox="0 0 {width} {HEIGHT}" role="img" '
        f'aria-label="{escape(plot.title)}">{"".join(parts)}</svg></figure>'
    )


def _finite(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    kept = np.flatnonzero(np.isfinite(x) & np.isfinite(y))
    kept = kept[np.argsort(x[kept], kind="stable")]
    return x[kept], y[kept]


def _outline(x: Floats, y: Floats) -> Floats:
    """Points (n, 2). Where several share a column of pixels, its lowest and highest stand in."""
    starts = np.flatnonzero(np.diff(np.floor(x), prepend=-1))
    if len(x) <= 2 * len(starts):
        return np.column_stack([x, y])
    extremes = np.column_stack([np.minimum.reduceat(y, starts), np.maximum.reduceat(y, starts)])
    return np.column_stack([np.repeat(x[starts], 2), extremes.ravel()])


def _ticks(low: float, high: float, most: int) -> Floats:
    power = 10.0 ** math.floor(math.log10((high - low) / most))
    step = next(each * power for each in (1, 2, 5, 10) if (high - low) / (each * power) <= most)
    return np.arange(math.ceil(low / step), math.floor(high / step) + 1) * step

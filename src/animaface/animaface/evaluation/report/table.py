"""The scores as rows of words, which the terminal and the page both show."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from animaface.evaluation.scoring import Evaluation
from animaface.evaluation.section import Section, Value

# A key's ending: its unit, and the decimals that mean something.
_UNITS = {
    "ms": ("ms", 1),
    "s": ("s", 2),
    "percent": ("%", 2),
    "deg": ("degrees", 2),
    "mm": ("mm", 2),
    "mm2": ("mm²", 3),
    "rad": ("rad", 4),
}
_CAPITALS = {"mse", "rms", "lve", "fdd", "pdd", "sid", "ik"}


class Row(NamedTuple):
    """One score of each bag and their difference, or else the reason that all of them lack it."""

    label: str
    cells: list[str]
    reason: str


def title(name: str) -> str:
    """A section's name in words."""
    return name.replace("_", " ").capitalize() + (
        ", ms: median (95th percentile)" if name == "latency" else ""
    )


def headings(evaluations: Sequence[Evaluation]) -> list[str]:
    """One for each bag, and one for the difference between two."""
    paths = [each.session.bag.path for each in evaluations]
    names = [path.absolute().name for path in paths]
    names = names if len(set(names)) == len(names) else [str(path) for path in paths]
    return names + ["difference"] * (len(names) == 2)


def grouped(
    evaluations: Sequence[Evaluation], shared: Mapping[str, Section]
) -> dict[str, list[Section]]:
    """Each section as every bag has it, after those that are about the bags together."""
    names = evaluations[0].sections
    return {name: [section] for name, section in shared.items()} | {
        name: [each.sections[name] for each in evaluations] for name in names
    }


def rows(sections: Sequence[Section]) -> Iterator[Row]:
    """Neighbours that are absent for one reason share a row."""
    keys = [key for key in sections[0].values if not key.endswith("_p95_ms")]
    every = [_row(key, sections) for key in keys]
    for reason, alike in groupby(every, key=lambda row: "" if row.cells else row.reason):
        group = list(alike)
        if not reason:
            yield from group
        else:
            labels = [row.label.partition(",")[0] for row in group]
            yield Row("all" if len(group) == len(every) else ", ".join(labels), [], reason)


def remarks(evaluation: Evaluation) -> list[str]:
    """The bag's length, its notes and its markers."""
    session = evaluation.session
    markers = [f"Marker at {time:.2f} s: {text}" for time, text in session.markers]
    return [f"{session.duration:.1f} s long.", *evaluation.notes, *markers]


def as_text(evaluations: Sequence[Evaluation], shared: Mapping[str, Section]) -> str:
    """The table for a terminal."""
    names = headings(evaluations)
    width = max(16, *map(len, names)) + 2
    lines = [" " * 36 + "".join(name.rjust(width) for name in names)]
    for name, sections in grouped(evaluations, shared).items():
        lines.append(title(name))
        for label, cells, reason in rows(sections):
            shown = "".join(cell.rjust(width) for cell in cells)
            lines.append(
                f"  {label:34}{shown}  {reason}" if cells else f"  {label}: absent, as {reason}"
            )
    lines.append("")
    for name, evaluation in zip(names, evaluations, strict=False):
        lines += [f"{name}: {remark}" for remark in remarks(evaluation)]
    # A bag's own text must not steer the terminal.
    return "\n".join(
        "".join(c if c.isprintable() else " " for c in line).rstrip() for line in lines
    )


def _row(key: str, sections: Sequence[Section]) -> Row:
    *words, ending = key.split("_")
    unit, decimals = _UNITS.get(ending, ("", 4 if "mse" in key else 3))
    words += [ending] * (not unit)
    if spread := words[-1] == "median":
        words, unit = words[:-1], ""
    label = " ".join(word.upper() if word in _CAPITALS else word for word in words)
    label += f", {unit}" * bool(unit)
    values = [section.values[key] for section in sections]
    reason = next((section.absent[key] for section in sections if key in section.absent), "")
    if all(value is None for value in values):
        return Row(label, [], reason)
    cells = [_shown(value, decimals) for value in values]
    for at, section in enumerate(sections):
        if spread and values[at] is not None:
            cells[at] += f" ({_shown(section.values[key.replace('median', 'p95')], decimals)})"
    if (
        len(values) == 2
        and isinstance(values[0], int | float)
        and isinstance(values[1], int | float)
    ):
        cells.append(_shown(values[1] - values[0], decimals, "+"))
    return Row(label, cells, reason)


def _shown(value: Value, decimals: int, sign: str = "") -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{round(value, decimals) + 0.0:{sign}.{decimals}f}"
    if isinstance(value, int):
        return f"{value:{sign},}"
    return "absent" if value is None else value

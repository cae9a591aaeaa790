"""One self-contained page of tables and plots, without scripts."""

from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from string import Template

from animaface.evaluation.report import table
from animaface.evaluation.report.svg import figure
from animaface.evaluation.scoring import Evaluation
from animaface.evaluation.section import Section

WIDTH = 1080


def as_page(evaluations: Sequence[Evaluation], shared: Mapping[str, Section]) -> str:
    """Each section's table, then its plots, with two bags' in two columns."""
    names = [escape(name) for name in table.headings(evaluations)]
    parts = [
        f"<li><b>{name}</b> {escape(remark)}</li>"
        for name, evaluation in zip(names, evaluations, strict=False)
        for remark in table.remarks(evaluation)
    ]
    parts = ["<ul>", *parts, "</ul>"]
    for name, sections in table.grouped(evaluations, shared).items():
        parts.append(f"<h2>{table.title(name)}</h2><table>")
        if len(sections) > 1:
            parts.append(f"<tr><th></th><th>{'</th><th>'.join(names)}</th></tr>")
        parts += [_row(row) for row in table.rows(sections)]
        parts.append('</table><div class="columns">')
        for section, evaluation in zip(sections, evaluations, strict=False):
            markers, width = evaluation.session.markers, WIDTH // len(sections)
            parts += ["<div>", *(figure(plot, markers, width) for plot in section.plots), "</div>"]
        parts.append("</div>")
    page = Template(Path(__file__).with_name("page.html").read_text("utf-8"))
    return page.substitute(name=" and ".join(names[: len(evaluations)]), body="\n".join(parts))


def _row(row: table.Row) -> str:
    cells = "".join(f"<td>{escape(cell)}</td>" for cell in row.cells)
    reason = row.reason if row.cells else f"absent, as {row.reason}"
    why = f'<td class="why" colspan="4">{escape(reason)}</td>' if reason else ""
    return f'<tr><th scope="row">{escape(row.label)}</th>{cells}{why}</tr>'

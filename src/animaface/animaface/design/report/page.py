"""The page's text, pictures and tables."""

import base64
import io
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from string import Template

from PIL import Image

from animaface.design.outcome import Report
from animaface.design.portrait import Fit
from animaface.design.report.scene import pack_scene
from animaface.head import Solid
from animaface.twin.canvas import Camera, Canvas
from animaface.twin.face import face_parts
from animaface.twin.parts import Picture

PAGE_FILE = "report.html"
HERE = Path(__file__).parent
PICTURE = 384


def write_report(
    folder: Path, report: Report, fit: Fit, solids: Sequence[Solid] = (), name: str = ""
) -> None:
    """Write `report.html` into `folder`, which holds the head and its mapping if it succeeded.

    For a failed design, the page shows `solids` at rest, with the parts at fault in red.
    """
    scale = fit.shape.scale
    with Canvas(face_parts(fit.shape), PICTURE, PICTURE) as canvas:
        front, side = (
            canvas.draw(Camera((x * scale, 0, -20 * scale), 320 * scale, 1200 * scale, yaw))
            for x, yaw in ((0, 0), (-50, 0.9))
        )
    page = Template((HERE / "page.html").read_text("utf-8")).substitute(
        name=escape(name or folder.name),
        verdict="Verified" if report.success else "Failed",
        message=escape(report.message),
        faults="".join(
            f"<li>{escape(str(f))}{f' ({f.overlap_mm3:.1f} mm³)' if f.overlap_mm3 else ''}</li>"
            for f in report.faults
        ),
        portrait=_jpeg(fit.portrait),
        front=_jpeg(front),
        side=_jpeg(side),
        figures=_rows(_figures(report)),
        travel=_rows(_travel(report)),
        history=_rows(_history(report)),
        scene=pack_scene(folder, report, fit.shape, solids),
        script=(HERE / "page.js").read_text("utf-8"),
    )
    (folder / PAGE_FILE).write_text(page, encoding="utf-8", errors="replace")


def _figures(report: Report) -> Iterable[tuple[str, ...]]:
    yield "Eye distance", f"{report.eye_distance:g} mm"
    if report.smallest_eye_distance:
        yield "Smallest eye distance that works", f"{report.smallest_eye_distance:g} mm"
    yield "Servos", str(len(report.actuators))
    yield "Parts", str(report.parts)
    yield "Poses checked", str(report.poses_checked)
    yield "Gaze, each way", f"{report.gaze_degrees:.0f}°"
    yield "Lid closure", f"{report.lid_closure:.0%}"
    yield "Least transmission angle", f"{report.least_transmission_degrees:.0f}°"
    yield "Largest share of stall torque", f"{report.largest_torque_share:.0%}"
    yield "Design time", f"{report.seconds:.1f} s"


def _travel(report: Report) -> Iterable[tuple[str, ...]]:
    for motion, travel in report.travel_mm.items():
        human = report.human_travel_mm.get(motion, travel)
        label = escape(motion.replace("_", " ").capitalize())
        yield label, f"{travel:.1f}", f"{human:.1f}", _bar(travel, human)


def _history(report: Report) -> Iterable[tuple[str, ...]]:
    most = max((step.collisions for step in report.history), default=0)
    for number, step in enumerate(report.history, start=1):
        actions = "; ".join(f"{linkage}: {action}" for linkage, action in step.actions.items())
        collisions = f"{_bar(step.collisions, most)} {step.collisions}"
        yield (
            str(number),
            collisions,
            f"{step.deepest_mm:.2f}",
            f"{step.amplitude:.0%}",
            escape(actions),
        )


def _bar(value: float, whole: float) -> str:
    return f'<progress value="{value:.3f}" max="{whole or 1:.3f}"></progress>'


def _rows(rows: Iterable[tuple[str, ...]]) -> str:
    return "\n".join(f"<tr><td>{'</td><td>'.join(cells)}</td></tr>" for cells in rows)


def _jpeg(picture: Picture) -> str:
    file = io.BytesIO()
    Image.fromarray(picture).save(file, "JPEG", quality=88)
    return f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"

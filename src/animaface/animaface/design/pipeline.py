"""`animaface design`, whole: one portrait or mesh becomes a head's folder."""

import time
from pathlib import Path

from animaface.design.algorithm import Design, Progress, design_mechanism, smallest_size
from animaface.design.outcome import Report
from animaface.design.portrait import Fit, fit_head
from animaface.design.report import write_report
from animaface.design.settings import settings
from animaface.errors import AnimafaceError
from animaface.face.model import EYE_DISTANCE
from animaface.face.shape import SKIN_FILE
from animaface.head import HEAD_FILE, Head
from animaface.kit.trial import assembly_faults
from animaface.mapping.training import write_mapping
from animaface.storage import replacing

EYE_DISTANCES = (30.0, 120.0)
_LISTED_FAULTS = 3


def check_eye_distance(eye_distance: float) -> None:
    if not EYE_DISTANCES[0] <= eye_distance <= EYE_DISTANCES[1]:
        raise AnimafaceError(
            f"an eye distance of {eye_distance:g} mm is out of range; "
            "give {:g} to {:g} millimetres".format(*EYE_DISTANCES)
        )


def check_output(out: Path, overwrite: bool) -> None:
    """Refuse an `out` that holds anything but a failed design, or a head that may be replaced."""
    if (out / HEAD_FILE).is_file():
        if not overwrite:
            raise AnimafaceError(f"{out} is a head already; choose another, or ask to overwrite it")
        if Path.cwd().is_relative_to(out.resolve()):
            raise AnimafaceError(f"cannot replace {out} from inside it; change to another folder")
    elif out.exists():
        leftovers = (SKIN_FILE, "report.json", "report.html")
        if not out.is_dir() or any(path.name not in leftovers for path in out.iterdir()):
            raise AnimafaceError(f"{out} exists and is not a head; name a new or empty folder")


def design_head(
    source: Path,
    out: Path,
    *,
    eye_distance: float = EYE_DISTANCE,
    face: int | None = None,
    landmarks: Path | None = None,
    overwrite: bool = False,
    for_kit: bool = False,
    progress: Progress | None = None,
) -> Report:
    """Design a head from a picture or a mesh, and write its folder whole or not at all.

    `progress` gets each stage and the share done, and may raise to cancel. A design that fails
    leaves only its report, and never replaces a head. `for_kit` also requires an order of assembly.
    """
    began, tell = time.monotonic(), progress or (lambda *_: None)
    check_eye_distance(eye_distance)
    check_output(out, overwrite)
    tell("fitting the face", 0.0)
    fit = fit_head(source, eye_distance, face, landmarks)
    return write_head(fit, out, overwrite=overwrite, progress=tell, began=began, for_kit=for_kit)


def write_head(
    fit: Fit, out: Path, *, overwrite: bool, progress: Progress, began: float, for_kit: bool = False
) -> Report:
    """The rest of `design_head`, once the shape is known. `began` is on the monotonic clock."""
    shape, trial = fit.shape, assembly_faults if for_kit else None
    design = design_mechanism(
        shape, lambda stage, share: progress(stage, 0.15 + 0.7 * share), trial
    )
    smallest = (
        smallest_size(shape, lambda stage, _: progress(stage, 0.85), trial)
        if design.faults
        else None
    )
    if design.faults and (out / HEAD_FILE).is_file():
        return _report(design, shape.eye_distance, smallest, began, f" {out} is unchanged.")
    with replacing(out.resolve()) as folder:
        folder.mkdir()
        shape.save(folder)
        if not design.faults:
            progress("training the mapping", 0.88)
            head = Head(folder, shape.eye_distance, design.mechanism, settings().default_servo)
            head.save(design.solids)
            write_mapping(head)
        progress("writing the report", 0.96)
        report = _report(design, shape.eye_distance, smallest, began)
        report.save(folder)
        write_report(folder, report, fit, design.solids, out.resolve().name)
        progress("done", 1.0)
        check_output(out, overwrite)  # another design may have finished there meanwhile
    return report


def _report(
    design: Design, size: float, smallest: float | None, began: float, note: str = ""
) -> Report:
    faults = design.faults
    message = f"{len(design.solids)} parts, clear at all {design.poses_checked} poses checked."
    if faults:
        message = f"The design failed at an eye distance of {size:g} mm: "
        message += "; ".join(map(str, faults[:_LISTED_FAULTS]))
        message += (
            f"; and {len(faults) - _LISTED_FAULTS} more. " if faults[_LISTED_FAULTS:] else ". "
        )
        message += (
            f"The smallest eye distance found to work is {smallest:g} mm."
            if smallest
            else "No larger size tried worked either; the shape leaves the parts no room."
        )
    return Report(
        success=not faults,
        message=message + note,
        seconds=round(time.monotonic() - began, 1),
        eye_distance=size,
        actuators=tuple(servo.name for servo in design.mechanism.servos),
        **design.performance._asdict(),
        parts=len(design.solids),
        poses_checked=design.poses_checked,
        faults=tuple(faults),
        smallest_eye_distance=smallest,
        history=design.history,
    )

"""`animaface kit`, whole: a head's folder becomes a kit's."""

import hashlib
from collections.abc import Callable
from pathlib import Path

import msgspec

from animaface.design.settings import settings, using
from animaface.errors import AnimafaceError
from animaface.head import Head
from animaface.kit.bom import bill, filament, write_bom
from animaface.kit.contents import Contents, contents
from animaface.kit.guide import guide_page, printing_table
from animaface.kit.mjcf import write_mjcf
from animaface.kit.printing import printing, write_3mf, write_stl
from animaface.kit.slicer import Estimate, Slicer
from animaface.kit.urdf import write_urdf
from animaface.kit.wiring import wiring_svg
from animaface.storage import Record, replacing

SUMMARY_FILE, GUIDE_FILE = "kit.json", "guide.html"
BEDS = (100.0, 2000.0)


class Summary(Record, frozen=True, kw_only=True):
    """The contents of `kit.json`."""

    format: int = 1
    servo: str
    clearance: float
    bed: float
    solids: int
    poses_checked: int
    silicone_ml: float
    slicer: dict[str, dict[str, float]]  # each plate's hours and grams; empty until it is sliced
    files: dict[str, str]  # digests, by which a later kit knows that it replaces nobody's work


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]


def _digests(folder: Path) -> dict[str, str]:
    return {
        path.relative_to(folder).as_posix(): _digest(path)
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path != folder / SUMMARY_FILE
    }


def check_output(out: Path) -> None:
    """Refuse an `out` that holds anything but a kit as it was written."""
    if not out.exists() or (
        out.is_dir() and not any(out.iterdir()) and out.resolve() != Path.cwd()
    ):
        return
    if out.is_dir() and Path.cwd().is_relative_to(out.resolve()):
        raise AnimafaceError(f"cannot replace {out} from inside it; name a new folder")
    try:
        ours = msgspec.json.decode((out / SUMMARY_FILE).read_bytes(), type=Summary).files
    except (OSError, msgspec.DecodeError) as error:
        raise AnimafaceError(
            f"{out} exists and is not a kit; name a new or empty folder"
        ) from error
    for name, digest in _digests(out).items():
        if ours.get(name) != digest:
            raise AnimafaceError(
                f"{out / name} was added or changed since that kit was made; move it away, "
                "or name another folder"
            )


def _write_summary(summary: Summary, folder: Path) -> None:
    with replacing(folder / SUMMARY_FILE) as draft:
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(summary)) + b"\n")


def _write(kit: Contents, folder: Path) -> None:
    head, solids = kit.assembly.head, list(kit.assembly.solids.values())
    for name in ("print", "plates"):
        (folder / name).mkdir(parents=True)
    for piece in kit.pieces:
        write_stl(piece, folder / "print" / f"{piece.name}.stl")
    for plate in kit.plates:
        write_3mf(plate, folder / "plates" / f"{plate.name}.3mf")
    others = [
        filament(kit.pieces),
        kit.load.spring.bom_line(),
        *kit.electrics.bom(),
        *kit.moulds.bom,
    ]
    bom = bill(kit.assembly, kit.leads, others)
    write_bom(bom, folder / "bom.csv")
    write_urdf(head, solids, folder)
    write_mjcf(head, solids, folder)
    (folder / "wiring.svg").write_text(wiring_svg(kit.electrics), encoding="utf-8")
    (folder / GUIDE_FILE).write_text(guide_page(kit, bom), encoding="utf-8", errors="replace")


def write_kit(
    head: Head,
    out: Path,
    *,
    servo: str | None = None,
    clearance: float | None = None,
    bed: float | None = None,
    tell: Callable[[str], None] = lambda _: None,
    slicer: Slicer | None = None,
) -> tuple[Contents, Summary]:
    """Write a head's kit, whole or not at all. `tell` gets each stage's name.

    A `slicer` is started on the plates, and not waited for.
    """
    bed = printing().bed if bed is None else bed
    if not BEDS[0] <= bed <= BEDS[1]:
        raise AnimafaceError(
            "a bed of {:g} mm is out of range; give {:g} to {:g}".format(bed, *BEDS)
        )
    with using(servo or head.servo, clearance):
        check_output(out)
        with replacing(out.resolve()) as folder:
            kit = contents(head, bed, tell, slicer)
            tell("writing the files and the guide")
            _write(kit, folder)
            summary = Summary(
                servo=settings().default_servo,
                clearance=settings().fit.clearance,
                bed=bed,
                solids=len(kit.assembly.solids),
                poses_checked=kit.poses_checked,
                silicone_ml=kit.moulds.silicone_ml,
                slicer={},
                files=_digests(folder),
            )
            _write_summary(summary, folder)
            check_output(out)
    return kit, summary


def add_estimates(
    kit: Contents, summary: Summary, estimates: dict[str, Estimate], out: Path
) -> None:
    """Put the slicer's figures in the guide and the summary of a kit that is written."""
    page = (out / GUIDE_FILE).read_text("utf-8")
    tables = printing_table(kit.plates, {}), printing_table(kit.plates, estimates)
    with replacing(out / GUIDE_FILE) as draft:
        draft.write_text(page.replace(*tables), encoding="utf-8")
    figures = {name: each._asdict() for name, each in estimates.items()}
    files = summary.files | {GUIDE_FILE: _digest(out / GUIDE_FILE)}
    _write_summary(msgspec.structs.replace(summary, slicer=figures, files=files), out)

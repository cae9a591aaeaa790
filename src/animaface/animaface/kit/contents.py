"""Everything that a kit holds, computed and checked before any file is written."""

from collections.abc import Callable
from dataclasses import dataclass

from animaface.design.settings import settings
from animaface.errors import AnimafaceError
from animaface.head import Head
from animaface.kit.assembly import Assembly, assemble, faults
from animaface.kit.coupon import coupon, horn_jig
from animaface.kit.electrics import Electrics, electrics
from animaface.kit.horns import Horn, horns
from animaface.kit.leads import Lead, leads
from animaface.kit.moulds import Moulds, moulds
from animaface.kit.neck_load import NeckLoad, check_neck
from animaface.kit.order import Step, plan
from animaface.kit.printing import Plate, laid, plates
from animaface.kit.records import Piece
from animaface.kit.slicer import Slicer
from animaface.mechanism.spatial import X

_LISTED_FAULTS = 3


@dataclass(frozen=True)
class Contents:
    assembly: Assembly
    poses_checked: int
    pieces: list[Piece]  # each laid on the bed
    plates: list[Plate]
    steps: dict[str, list[Step]]
    horns: dict[str, Horn]
    leads: dict[str, Lead]
    moulds: Moulds
    load: NeckLoad
    electrics: Electrics


def file_stem(assembly: Assembly, name: str) -> str:
    return f"{assembly.numbers[name]:02}_{name}"


def _verified(assembly: Assembly) -> int:
    found, tested = faults(assembly)
    if found:
        servo, head = settings().default_servo, assembly.head
        cure = "design it again" + f" with --servo {servo}" * (servo != head.servo)
        listed = "; ".join(map(str, found[:_LISTED_FAULTS]))
        raise AnimafaceError(f"{head.folder} cannot be built: {listed}; {cure}")
    return tested


def contents(
    head: Head, bed: float, tell: Callable[[str], None], slicer: Slicer | None
) -> Contents:
    """For the servos and clearance of the present settings. `tell` gets each stage's name."""
    head.check_unedited()
    tell("making the parts")
    assembly = assemble(head)
    solids, fitted = list(assembly.solids.values()), horns(assembly)
    pieces = [coupon(), horn_jig({name: horn.radius for name, horn in fitted.items()})]
    for name in assembly.numbers:
        solid = assembly.solids[name]
        down = -X if name.startswith("eyeball") else None  # supports must not scar what is seen
        pieces.append(Piece(file_stem(assembly, name), solid.vertices, solid.faces, down=down))
    pieces = [laid(piece, bed) for piece in pieces]
    load = check_neck(head, solids)
    tell("making the moulds")
    cast = moulds(head, solids)
    pieces += [laid(piece, bed) for piece in cast.pieces]
    beds = plates(pieces, bed)
    if slicer:
        slicer.start(beds, bed)
    tell("checking the parts")
    tested = _verified(assembly)
    tell("finding the order of assembly")
    steps, routes = plan(assembly), leads(assembly)
    return Contents(
        assembly, tested, pieces, beds, steps, fitted, routes, cast, load, electrics(head)
    )

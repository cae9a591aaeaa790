"""The bill of materials, counted from the assembly's solids."""

import csv
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from animaface.design.parts import neck
from animaface.design.parts.hardware import BALL, ROD_GRIP, SHANK_LENGTH, STANDOFF
from animaface.design.parts.screws import HEADS, Screw, pilot_radius
from animaface.design.settings import settings
from animaface.design.skull import as_manifold
from animaface.kit.assembly import Assembly
from animaface.kit.leads import Lead
from animaface.kit.mass import loads
from animaface.kit.records import BomLine, Piece
from animaface.kit.shells import MAGNET
from animaface.kit.tasks import DEVICES

_DEVICES = {
    "camera": "USB, with a pinhole lens; at most 10 mm across and 6 deep",
    "microphone": "at most 14 mm across and 3 deep",
    "speaker": "36 mm across and at most 8 deep, with an amplifier outside the head",
}
_PLA = 1.24  # g/ml
_USES = {"neck": "neck", "pin_": "joints", "skull": "skull", "crank": "cranks"}


def screw_name(screw: Screw) -> str:
    return "ball stud" if screw.rise else f"M{screw.size}x{screw.length:g} screw"


def rod_lengths(assembly: Assembly) -> dict[str, float]:
    """Each rod's length between its joints' centres, by its solid's name."""
    plan, lengths = assembly.head.mechanism.plan, {}
    for linkage in plan.linkages:
        ends = [("crank.tip", "joint"), ("inner.tip", "inner_joint"), ("outer.tip", "outer_joint")]
        own = [pair for pair in ends if pair[0] in linkage.points]
        for name, pair in zip(linkage.actuators, own, strict=False):
            lengths[f"rod_{name}"] = math.dist(*(linkage.points[end] for end in pair))
    span = math.dist(plan.neck.joint, plan.neck.crank["tip"])
    return lengths | dict.fromkeys(assembly.named("neck_rod_"), span)


def cut_length(span: float) -> float:
    """The threaded rod that gives `span` between centres."""
    return span - 2 * (SHANK_LENGTH - ROD_GRIP)


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for key, name in pairs:
        groups[key].append(name)
    return groups


def _use(screw: str) -> str:
    return next((use for word, use in _USES.items() if word in screw), "servos")


def _fasteners(assembly: Assembly) -> Iterator[BomLine]:
    screws = sorted(assembly.screws.items(), key=lambda item: (item[1].size, item[1].length))
    for item, names in _grouped((screw_name(screw), name) for name, screw in screws).items():
        screw = assembly.screws[names[0]]
        if screw.rise:
            kind = (
                f"{2 * BALL:g} mm ball with a hexagon socket, its centre {STANDOFF:g} mm above "
                f"its seat; M2 thread {screw.length:g} mm long"
            )
            yield BomLine("Linkages", "Ball stud", len(names), kind, "on horns and links")
        else:
            uses = ", ".join(sorted({_use(name) for name in names}))
            kind = f"button head, {HEADS[screw.size][2]:g} mm hexagon socket"
            yield BomLine("Fasteners", item, len(names), kind, uses)
    size = "neodymium disc, {:g} x {:g} mm".format(*MAGNET)
    yield BomLine("Fasteners", "Magnet", 2 * len(assembly.magnets), size, "half skull, half skin")


def _rods(assembly: Assembly) -> Iterator[BomLine]:
    spans = sorted(rod_lengths(assembly).items(), key=lambda item: item[1])
    for span, names in _grouped((f"{span:.1f}", name) for name, span in spans).items():
        kind = f"cut to {cut_length(float(span)):.1f} mm, for {span} mm between centres"
        yield BomLine("Linkages", "M2 threaded rod", len(names), kind, ", ".join(names))
    kind = (
        f"nylon, M2, snaps on a {2 * BALL:g} mm ball; {SHANK_LENGTH:g} mm from its centre to its "
        "end (shorten a longer one)"
    )
    count = sum(bool(screw.rise) for screw in assembly.screws.values())
    yield BomLine("Linkages", "Ball link", count, kind, "the rods' ends")


def _bought(assembly: Assembly, routes: Mapping[str, Lead]) -> Iterator[BomLine]:
    def count(start: str) -> int:
        return len(assembly.named(start))

    servo, size = settings().servo, "{:g} x {:g} x {:g} mm"
    kind = f"{settings().default_servo.upper()}, 180°, case {size.format(*servo.body)}"
    yield BomLine("Actuators", "Servo", count("servo_"), kind, "with its one-armed horn and screw")
    kind = f"{neck.NEMA_LENGTH:g} mm long, {loads().holding_torque:g} N m, 5 mm shaft with a flat"
    yield BomLine("Actuators", "NEMA 17 stepper motor", count("neck_motor_"), kind, "the neck")
    kind = f"6805, {size.format(*neck.BEARING)}"
    yield BomLine("Neck", "Ball bearing", count("neck_bearing"), kind, "under the stage")
    kind = f"subminiature, with a lever; {size.format(*neck.SWITCH)}, 2 mm holes 6.5 mm apart"
    yield BomLine("Neck", "Homing switch", count("neck_switch_"), kind, "one for each motor")
    yield BomLine("Neck", "Wood screw", 4, "4 mm, and a board 250 mm square", "the base's feet")
    for name in DEVICES:
        reach = f"{_DEVICES[name]}; leads of {routes[name].reach / 1000:.1f} m or more"
        yield BomLine("Electronics", name.title(), count(name), reach)
    servos = [(f"{lead.extension} mm", n) for n, lead in routes.items() if n not in DEVICES]
    for kind, names in _grouped(servos).items():
        yield BomLine("Electronics", "Servo extension lead", len(names), kind, "to the boards")
    yield BomLine("Fasteners", "Cable tie", 2 * len(routes), "2.5 mm", "leads to the frame")


def filament(pieces: Iterable[Piece]) -> BomLine:
    """Whole spools. Infill saves about as much as supports take; the moulds are mostly hollow."""
    volumes = [(p.group, as_manifold(p.vertices, p.faces).volume() / 1000) for p in pieces]
    grams = sum(ml * (0.2 if group == "mould" else 1.3) for group, ml in volumes) * _PLA
    return BomLine(
        "Printing", "PLA filament", math.ceil(grams / 1000), "1.75 mm", "the plates", "kg"
    )


def _tools() -> Iterator[BomLine]:
    keys = ", ".join(f"{key:g}" for *_, key in HEADS.values())
    drills = f"{2 * pilot_radius(2):.1f} and {2 + 2 * settings().fit.clearance:.1f} mm"
    yield BomLine(
        "Tools", "Hexagon drivers and L-keys", 1, f"{keys} mm, with ball ends", unit="set"
    )
    yield BomLine("Tools", "Drills and a pin vice", 1, drills, "horns; clearing holes", "set")
    yield BomLine("Tools", "Servo tester", 1, "with a 1500 µs setting", "centring the servos")
    yield BomLine("Tools", "Cyanoacrylate glue", 1, use="teeth, magnets and cranks")
    yield BomLine("Tools", "Hot glue gun", 1, use="camera, microphone, speaker and some servos")


def bill(
    assembly: Assembly, routes: Mapping[str, Lead], others: Iterable[BomLine]
) -> list[BomLine]:
    """Everything to buy, by group. `others` are the lines of the electrics, skin and filament."""
    lines = [
        *_bought(assembly, routes),
        *_rods(assembly),
        *_fasteners(assembly),
        *others,
        *_tools(),
    ]
    groups = [line.group for line in lines]
    return sorted(lines, key=lambda line: groups.index(line.group))


def write_bom(lines: Iterable[BomLine], path: Path) -> None:
    columns = ("item", "quantity", "unit", "specification", "use", "group")
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, columns)
        writer.writeheader()
        writer.writerows(line._asdict() | {"quantity": f"{line.quantity:g}"} for line in lines)

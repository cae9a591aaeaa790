"""The guide's page and tables."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from html import escape
from pathlib import Path
from string import Template

import numpy as np

from animaface.design.parts.screws import pilot_radius
from animaface.design.settings import settings
from animaface.kit.bom import cut_length, rod_lengths
from animaface.kit.contents import Contents
from animaface.kit.coupon import jig_holes
from animaface.kit.guide.pictures import Illustrator, plate_picture
from animaface.kit.guide.steps import steps_html
from animaface.kit.neck_load import POWER_CUT
from animaface.kit.printing import Plate, printing
from animaface.kit.records import BomLine
from animaface.kit.slicer import Estimate
from animaface.kit.wiring import wiring_svg


def _table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def row(cells: Sequence[object], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"

    return f"<table>{row(columns, 'th')}{''.join(row(cells, 'td') for cells in rows)}</table>"


def printing_table(plates: Sequence[Plate], estimates: Mapping[str, Estimate]) -> str:
    """Each plate's settings and, once it has been sliced, its time and filament."""
    rows = []
    for plate in plates:
        profile, found = printing().profiles[plate.profile], estimates.get(plate.name)
        shown = [
            profile[key]
            for key in ("layer_height", "extrusion_width", "perimeters", "fill_density")
        ]
        shown += ["yes" if profile["support_material"] else "no", profile["brim_width"]]
        shown += [f"{found.hours:.1f}", f"{found.grams:.0f}"] if found else ["not sliced", ""]
        rows.append([f"{plate.name}.3mf", *shown])
    settings = ("Layer (mm)", "Line (mm)", "Walls", "Infill", "Supports", "Brim (mm)")
    return _table(("Plate", *settings, "Hours", "PLA (g)"), rows)


def _plates(plates: Sequence[Plate]) -> str:
    figures = []
    for plate in plates:
        zoom, names = 1 + (len(plate.pieces) > 4), sorted(piece.name for piece in plate.pieces)
        figures.append(
            f'<figure class="zoom{zoom}"><img src="{plate_picture(plate.pieces, zoom)}" '
            f'alt="{plate.name}"><figcaption><b>{plate.name}</b>: {", ".join(names)}</figcaption>'
            "</figure>"
        )
    return "".join(figures)


def _horns(kit: Contents) -> str:
    holes, cards = jig_holes({name: horn.radius for name, horn in kit.horns.items()}), []
    for name, horn in kit.horns.items():
        way = "anticlockwise" if horn.degrees > 0 else "clockwise"
        takes = "a ball stud"
        if crank := kit.assembly.numbers.get(f"crank_{name}"):
            takes = f"part {crank}, glued on and held by an M2x4 screw"
        elif f"pin_{name}" in kit.assembly.screws and name.startswith("brow"):
            takes = "nothing yet"
        cards.append(
            f"<figure>{horn.drawing()}<figcaption><b>{escape(name)}</b><br>"
            f"{abs(horn.degrees):.0f}° {way}<br>Jig hole {holes[name]}, at {horn.radius:.2f} mm<br>"
            f"Takes {takes}</figcaption></figure>"
        )
    return "".join(cards)


def _rods(kit: Contents) -> str:
    rows = [
        (name, f"{cut_length(span):.1f}", f"{span:.1f}", _ends(kit, name))
        for name, span in rod_lengths(kit.assembly).items()
    ]
    return _table(("Rod", "Cut to (mm)", "Between centres (mm)", "Ends"), rows)


def _ends(kit: Contents, rod: str) -> str:
    stem, _, side = rod.replace("rod_", "link_").rpartition("_")
    eye = kit.assembly.numbers.get(f"{stem}_eye_{side}")
    return f"a ball link and part {eye}" if eye else "two ball links"


def _channels(kit: Contents) -> str:
    rows = [
        (servo, f"{board:#x}", channel, kit.leads[servo].extension)
        for servo, board, channel in kit.electrics.channels
    ]
    return _table(("Servo", "Board", "Channel", "Extension lead (mm)"), rows)


def guide_page(kit: Contents, bom: Sequence[BomLine]) -> str:
    """The whole page, with a `printing_table` that has no estimates yet."""
    assembly, fit = kit.assembly, settings().fit
    with closing(Illustrator(assembly.solids, assembly.screws)) as artist:
        steps = steps_html(kit, artist)
        whole = [name for name in assembly.solids if name != "cables"]
        bare = [name for name in whole if "skull" not in name and "magnet" not in name]
        view = np.array([1, 0.8, 0.25])
        covers = artist.lines(whole, [], view) + artist.lines(bare, [], view)
    lines = [(f"{b.quantity:g} {b.unit}", b.item, b.specification, b.use) for b in bom]
    return Template((Path(__file__).parent / "page.html").read_text("utf-8")).substitute(
        name=escape(assembly.head.folder.resolve().name),
        covers="".join(f'<img src="{cover}" alt="The finished head">' for cover in covers),
        solids=len(assembly.solids),
        poses=kit.poses_checked,
        servo=escape(settings().default_servo.upper()),
        clearance=f"{fit.clearance:g}",
        mark=round(fit.clearance * 100),
        pilot=f"{2 * pilot_radius(2):.1f}",
        bom=_table(("Quantity", "Item", "Specification", "For"), lines),
        printing=printing_table(kit.plates, {}),
        plates=_plates(kit.plates),
        unmarked=", ".join(map(str, sorted({assembly.numbers[n] for n in assembly.unmarked}))),
        horns=_horns(kit),
        rods=_rods(kit),
        steps=steps,
        skin="".join(f"<li>{escape(step)}</li>" for step in kit.moulds.steps),
        wiring=wiring_svg(kit.electrics),
        channels=_channels(kit),
        load=escape(f"{kit.load} {POWER_CUT}"),
    )

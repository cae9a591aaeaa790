"""Pieces laid on the bed, packed on plates, and written as STL and 3MF."""

import zipfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import quoteattr

import numpy as np
import trimesh
from scipy.spatial import ConvexHull

from animaface.errors import AnimafaceError
from animaface.kit.lying import downs
from animaface.kit.records import Piece
from animaface.mechanism.spatial import Z, basis, cross, rotation
from animaface.paths import CONFIG
from animaface.storage import Record, load_yaml

_EDGE = 1.0  # left free round the bed
_TURNS = rotation(Z, np.radians(np.arange(0, 180, 1.0)))
_3MF = "http://schemas.microsoft.com/3dmanufacturing"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
Options = dict[str, str | int | float]


class Printing(Record, frozen=True):
    """The contents of config/kit.yaml."""

    bed: float
    spacing: float
    printer: Options
    profiles: dict[str, Options]


@cache
def printing() -> Printing:
    return load_yaml(CONFIG / "kit.yaml", Printing, version=1)


class Plate(NamedTuple):
    """Pieces in their places on the bed."""

    name: str
    profile: str
    pieces: list[Piece]


def laid(piece: Piece, bed: float) -> Piece:
    """The piece on the bed with its corner at the origin, turned to take the least room."""
    vertices, least = piece.vertices.astype(float), np.inf
    stiff = _profile(piece) != "shell"  # a shell on its fewest supports would sway
    ways = downs(vertices, piece.faces, may_tilt=stiff) if piece.down is None else [piece.down]
    for down in ways:
        level = vertices @ basis(cross(down, np.array([0.3, 0.5, 0.8])), -down)
        outline = level[ConvexHull(level).vertices]
        sizes = np.ptp(outline @ _TURNS, axis=1)
        fits, least = sizes.max(1) <= bed - 2 * _EDGE, min(least, sizes.max(1).min())
        if fits.any():
            room = sizes[:, 1] * (sizes[:, 0] + 0.1)
            turned = level @ _TURNS[np.where(fits, room, np.inf).argmin()]
            return piece._replace(vertices=turned - turned.min(0), down=-Z)
    raise AnimafaceError(
        f"{piece.name} needs a bed of {np.ceil(least + 2 * _EDGE):.0f} mm, not {bed:g}; "
        "give --bed if your printer has one, or design the head with a smaller --eye-distance"
    )


def _profile(piece: Piece) -> str:
    if piece.group == "mould":
        return "mould"
    if "skull_" in piece.name:
        return "shell"
    return (
        "strong" if any(n in piece.name for n in ("frame_", "neck_base", "neck_stage")) else "fine"
    )


def _packed(pieces: Sequence[Piece], bed: float) -> list[list[Piece]]:
    """Rows of pieces, deepest first, each in the first row that has room."""
    gap = printing().spacing
    room = bed - gap  # a brim needs half the gap at each edge
    beds: list[list[Piece]] = []
    rows: list[list] = []  # each one's bed, front, depth and width so far
    for piece in sorted(pieces, key=lambda piece: -piece.vertices[:, 1].max()):
        width, depth, _ = piece.vertices.max(0)
        row = next((row for row in rows if row[3] + width <= room), None)
        if row is None:
            front = rows[-1][1] + rows[-1][2] + gap if rows else np.inf
            if front + depth > room:
                beds, front = [*beds, []], 0.0
            rows.append(row := [beds[-1], front, depth, 0.0])
        row[0].append(piece._replace(vertices=piece.vertices + np.array([row[3], row[1], 0])))
        row[3] += width + gap
    for placed in beds:
        shift = (bed - np.max([piece.vertices.max(0) for piece in placed], axis=0)) / 2 * [1, 1, 0]
        placed[:] = [piece._replace(vertices=piece.vertices + shift) for piece in placed]
    return beds


def plates(pieces: Sequence[Piece], bed: float) -> list[Plate]:
    """`laid` pieces on plates, in the order of printing. Those on a plate share a profile."""
    found: list[Plate] = []
    for group, profile, name in (
        ("coupon", "fine", "coupon"),
        ("head", "fine", "small_parts"),
        ("head", "strong", "frame"),
        ("head", "shell", "skull"),
        ("mould", "mould", "mould"),
    ):
        own = [piece for piece in pieces if (piece.group, _profile(piece)) == (group, profile)]
        for placed in _packed(own, bed):
            found.append(Plate(f"plate_{len(found) + 1}_{name}", profile, placed))
    return found


def write_stl(piece: Piece, path: Path) -> None:
    trimesh.Trimesh(piece.vertices, piece.faces, process=False).export(path)


def write_3mf(plate: Plate, path: Path) -> None:
    """The core 3MF format, which every slicer reads: one named object for each piece."""
    objects, items = [], []
    for number, piece in enumerate(plate.pieces, 1):
        vertices = "".join(
            f'<vertex x="{x:.5f}" y="{y:.5f}" z="{z:.5f}"/>' for x, y, z in piece.vertices.tolist()
        )
        triangles = "".join(
            f'<triangle v1="{a}" v2="{b}" v3="{c}"/>' for a, b, c in piece.faces.tolist()
        )
        objects.append(
            f'<object id="{number}" type="model" name={quoteattr(piece.name)}><mesh>'
            f"<vertices>{vertices}</vertices><triangles>{triangles}</triangles></mesh></object>"
        )
        items.append(f'<item objectid="{number}"/>')
    files = {
        "[Content_Types].xml": f'<Types xmlns="{_PACKAGE}/content-types"><Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default '
        'Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>'
        "</Types>",
        "_rels/.rels": f'<Relationships xmlns="{_PACKAGE}/relationships"><Relationship Id="model" '
        f'Target="/3D/3dmodel.model" Type="{_3MF}/2013/01/3dmodel"/></Relationships>',
        "3D/3dmodel.model": f'<model unit="millimeter" xmlns="{_3MF}/core/2015/02">'
        f"<resources>{''.join(objects)}</resources><build>{''.join(items)}</build></model>",
    }
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        for name, text in files.items():
            archive.writestr(name, f'<?xml version="1.0" encoding="UTF-8"?>\n{text}')

"""A layout's exact solids: both sides' parts, the fused frames and the skull."""

from collections.abc import Sequence

import numpy as np
from manifold3d import Manifold
from scipy.spatial import cKDTree

from animaface.arrays import Floats, Ints
from animaface.design.access import open_brackets
from animaface.design.frame import Strut, route
from animaface.design.module import Layout
from animaface.design.parts.blocks import Colour, union
from animaface.design.parts.hardware import FRAME
from animaface.design.skull import as_manifold, shells
from animaface.head import Solid
from animaface.mechanism.spatial import MIRROR, unit

BONE = (0.88, 0.86, 0.8)
_FINEST = 0.01  # slivers below this are merged away


def as_mesh(solid: Manifold) -> tuple[Floats, Ints]:
    """Vertices and faces that stay closed in single precision."""
    mesh = solid.simplify(_FINEST).to_mesh64()
    vertices, faces = np.array(mesh.vert_properties)[:, :3], np.array(mesh.tri_verts, np.int32)
    # Programs that weld close vertices would open the mesh where two of them coincide.
    for index in np.unique(cKDTree(vertices).query_pairs(_FINEST / 20, output_type="ndarray")):
        around = vertices[faces[(faces == index).any(1)]].mean((0, 1))
        vertices[index] += unit(around - vertices[index] + 1e-9) * _FINEST / 4
    return vertices.astype(np.float32), faces


def _both(solid: Manifold, paired: bool) -> list[Manifold]:
    return [solid, *[solid.mirror((0, 1, 0))] * paired]


def _frame(layout: Layout, carrier: str, struts: list[Strut]) -> tuple[Manifold, list[Manifold]]:
    """The frame of the head or the jaw, and its bores for the skull's screws."""
    pieces = [solid for strut in struts for solid in strut.solids()]
    bosses, cuts, bores = list[Manifold](), [], []
    for module in layout.values():
        for part in module.parts:
            if part.name == "frame" and module.body(part) == carrier:
                holes = [hole for cut in part.cuts for hole in _both(cut.hole(), module.paired)]
                (bosses if part.role == "boss" else pieces).extend(
                    _both(part.solid(), module.paired)
                )
                cuts += holes
                bores += holes * (part.role == "boss")
    cavity = layout["spine"].anatomy.cavity
    lining = as_manifold(
        cavity.inner + unit(cavity.centre - cavity.inner) * 0.15, cavity.skin.faces
    )
    frame = union([*pieces, union(bosses) ^ lining]) - union(cuts)
    # Fused struts can enclose specks of air.
    return union([s for s in frame.decompose() if s.volume() > 1]), bores


def build_solids(layout: Layout, bodies: Sequence[str]) -> tuple[list[Solid], list[str], Layout]:
    """Every solid, the modules that the frame could not reach, and the layout as it is built."""
    solids: list[Solid] = []
    layout, ways = open_brackets(layout)

    def add(name: str, body: str, colour: Colour, vertices: Floats, faces: Ints) -> None:
        solids.append(Solid(name, bodies.index(body), vertices, faces, np.array(colour)))

    for module in layout.values():
        for part in module.parts:
            if part.name == "frame" or part.role == "reserved":
                continue
            vertices, faces = as_mesh(part.solid() - union([cut.hole() for cut in part.cuts]))
            side = "_left" * module.paired
            add(part.name + side, module.body(part, side), part.colour, vertices, faces)
            if module.paired:
                body, flipped = module.body(part, "_right"), (vertices * MIRROR).astype(np.float32)
                add(f"{part.name}_right", body, part.colour, flipped, faces[:, ::-1])
    bores, (routes, stranded) = [], route(layout, ways)
    for carrier, struts in routes.items():
        frame, holes = _frame(layout, carrier, struts)
        add(f"frame_{carrier}", carrier, FRAME, *as_mesh(frame))
        bores += holes
    cranium, chin = shells(layout, bores)
    add("skull_cranium", "head", BONE, *as_mesh(cranium))
    add("skull_jaw", "jaw", BONE, *as_mesh(chin))
    return solids, stranded, layout

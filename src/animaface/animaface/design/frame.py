"""The space frame: struts routed through free space, from every bracket to the spine or the jaw."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from manifold3d import Manifold
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import cKDTree

from animaface.arrays import Floats
from animaface.design.module import Layout, Module
from animaface.design.parts.blocks import Block, Part, ball, hull, strut
from animaface.design.parts.hardware import FRAME
from animaface.design.space import Space
from animaface.mechanism.spatial import length

_THINNEST, _THICKEST = 2.0, 4.2  # radii
_GAP, _GENEROUS_GAP = 0.8, 1.7  # to everything else, for the thinnest strut and for thicker ones
_LATTICE, _PORT_REACH, _BRACE = 9.0, 24.0, 45.0
_DEPTH_WEIGHT = 0.6  # prefer struts that start near the root to long chains of brackets
_TRESPASS = 60.0  # the detour that is worth a millimetre less of a strut in the way of assembly
_STATIONS = np.array([0.0, 0.25, 0.75, 1.0])


@dataclass(frozen=True)
class Strut:
    """A bar on the left side, thickest in its middle. `sides` are the signs of y that it takes."""

    start: Floats
    end: Floats
    radii: Floats  # at `_STATIONS`
    sides: tuple[int, ...]

    def bounds(self) -> list[Block]:
        """Round bars that nearly contain it."""
        tenth = (self.end - self.start) / 10
        return [
            strut(self.start, self.end, self.radii[[0, 3]].max()),
            strut(self.start + tenth, self.end - tenth, self.radii[1]),
        ]

    def solids(self) -> list[Manifold]:
        centres = self.start + _STATIONS[:, None] * (self.end - self.start)
        balls = [
            ball(at, radius).vertices() for at, radius in zip(centres, self.radii, strict=True)
        ]
        return [hull(np.vstack(balls) * [1, side, 1]) for side in self.sides]


class Roadmap:
    """Ports and a lattice of free points, joined wherever the thinnest strut fits."""

    def __init__(self, space: Space, doors: Space, on_jaw: bool, ports: Floats) -> None:
        self.doors = doors
        self.space, self.on_jaw, cavity = space, on_jaw, space.anatomy.cavity
        step = _LATTICE * max(cavity.size, 1)
        low, high = (ports.min(0) - 2 * step) * [1, 0, 1], ports.max(0) + 2 * step
        lines = [np.arange(a, b, step) for a, b in zip(low, high, strict=True)]
        lattice = np.stack(np.meshgrid(*lines), axis=-1).reshape(-1, 3)
        lattice = lattice[space.clearance(lattice, on_jaw) > _THINNEST + _GAP]
        self.nodes = np.vstack([ports, lattice])
        edges = cKDTree(self.nodes).query_pairs(
            _PORT_REACH * step / _LATTICE, output_type="ndarray"
        )
        lengths = length(np.diff(self.nodes[edges], axis=1)[:, 0])
        short = lengths < 1.5 * step
        weights = np.full(len(edges), np.inf)
        for chosen, samples in ((short, 7), (~short & (edges[:, 0] < len(ports)), 14)):
            start, end = self.nodes[edges[chosen].T]
            points = np.linspace(start, end, samples)
            room = space.clearance(points, on_jaw).min(0)
            cost = lengths[chosen] * (1 + 0.15 * (_THICKEST + _GENEROUS_GAP - room).clip(0)) + 0.5
            cost += _TRESPASS * (_THINNEST + 0.3 - doors.own_gap(points, on_jaw).min(0)).clip(0)
            weights[chosen] = np.where(room > _THINNEST + _GAP, cost, np.inf)
        fits, size = np.isfinite(weights), len(self.nodes)
        self.graph = coo_array((weights[fits], tuple(edges[fits].T)), shape=(size, size)).tocsr()
        self._searches: dict[int, tuple[Floats, np.ndarray]] = {}

    def room(self, start: Floats, end: Floats, samples: int) -> Floats:
        points = np.linspace(start, end, samples)
        beside_doors = self.doors.own_gap(points, self.on_jaw) + _GAP - 0.3
        return np.minimum(self.space.clearance(points, self.on_jaw), beside_doors)

    def search(self, source: int) -> tuple[Floats, np.ndarray]:
        """Each node's distance from `source`, and the node before it on the way."""
        if source not in self._searches:
            self._searches[source] = dijkstra(self.graph, False, source, return_predecessors=True)
        return self._searches[source]

    def path(self, source: int, target: int) -> list[int]:
        """The shortest way, with every corner cut that a straight strut can cut."""
        before, nodes = self.search(source)[1], [target]
        while nodes[-1] != source:
            nodes.append(before[nodes[-1]])
        kept = [nodes.pop()]
        while nodes:
            room = self.room(self.nodes[kept[-1]], self.nodes[nodes], 80)
            fits = (room.min(0) > _THINNEST + _GAP) & (np.median(room, axis=0) > _THICKEST)
            fits[-1] = True
            kept.append(nodes[fits.argmax()])
            nodes = nodes[: fits.argmax()]
        return kept

    def strut(self, first: int, second: int, sides: tuple[int, ...]) -> Strut:
        start, end, along = self.nodes[first], self.nodes[second], np.linspace(0, 1, 81)
        allowed = (self.room(start, end, len(along)) - _GENEROUS_GAP).clip(_THINNEST, _THICKEST)
        ends = np.array([allowed[along <= 0.75].min(), allowed[along >= 0.25].min()])
        rise = np.minimum(np.minimum(along, 1 - along)[1:-1] * 4, 1)
        foot = np.where(along[1:-1] < 0.5, *ends)
        belly = (foot + (allowed[1:-1] - foot) / rise).min()
        return Strut(start, end, np.array([ends[0], belly, belly, ends[1]]), sides)


def _on_both_sides(module: Module, bracket: Part) -> bool:
    """Whether a bracket is paired or spans the midline. Only those may carry further struts."""
    central = abs(np.array(bracket.ports)[:, 1]).max() < 4.5 and not module.movable(bracket)
    return module.paired or central


def _route(layout: Layout, carrier: str, ways: Sequence[Module]) -> tuple[list[Strut], list[str]]:
    """Struts that join all the brackets on `carrier`, and the modules that none can reach."""

    def ours(module: Module, part: Part) -> bool:
        return part.name == "frame" and module.body(part) == carrier

    root = "jaw_hinge" if carrier == "jaw" else "spine"
    islands = [(m, p) for m in layout.values() for p in m.parts if ours(m, p) and len(p.ports)]
    islands.sort(key=lambda island: island[0].name != root)
    owners = np.repeat(np.arange(len(islands)), [len(part.ports) for _, part in islands])
    ports = np.vstack([part.ports for _, part in islands])
    space = Space(layout[root].anatomy, layout.values(), lambda m, p: not ours(m, p))
    doors = Space(space.anatomy, ways, lambda m, p: m.body(p) == carrier)
    left = np.c_[ports[:, 0], abs(ports[:, 1]), ports[:, 2]]
    roadmap = Roadmap(space, doors, carrier == "jaw", left)
    even = np.array([_on_both_sides(module, part) for module, part in islands])[owners]
    depths = dict.fromkeys(np.flatnonzero(owners == 0).tolist(), 0.0)
    waiting, struts = owners > 0, list[Strut]()

    def join(targets: np.ndarray, longest: float) -> int | None:
        sources = [node for node in depths if node >= len(owners) or not waiting[node]]
        distances = np.array([roadmap.search(node)[0][targets] for node in sources])
        costs = distances + _DEPTH_WEIGHT * np.array([depths[node] for node in sources])[:, None]
        costs[distances > longest] = np.inf
        if not np.isfinite(costs).any():
            return None
        row, column = np.unravel_index(costs.argmin(), costs.shape)
        source, target = sources[row], int(targets[column])
        path = roadmap.path(source, target)
        sides = (1, -1) if even[target] else (1 if ports[target, 1] >= 0 else -1,)
        struts.extend(roadmap.strut(a, b, sides) for a, b in pairwise(path))
        for node in path[1:] if even[target] else ():
            depths.setdefault(node, depths[source] + roadmap.search(source)[0][node])
        return target

    while waiting.any() and (port := join(np.flatnonzero(waiting), np.inf)) is not None:
        siblings = np.flatnonzero(owners == owners[port])
        for other in siblings[siblings != port]:
            join(np.array([other]), _BRACE)
        waiting[siblings] = False
    return struts, sorted({islands[owner][0].name for owner in owners[waiting]})


def route(layout: Layout, ways: Sequence[Module]) -> tuple[dict[str, list[Strut]], list[str]]:
    """The struts of the jaw, then of the head around them, and the modules that none can reach.

    `ways` are the room that assembly needs; a strut crosses one only to save a long detour.
    """
    jaw, stranded = _route(layout, "jaw", ways)
    swept = Part("struts", "jaw", FRAME, [block for bar in jaw for block in bar.bounds()])
    taken = Module("struts", layout["spine"].anatomy, [swept], paired=True)
    head, missed = _route({**layout, "struts": taken}, "head", ways)
    return {"head": head, "jaw": jaw}, stranded + missed

"""The skull as four pieces that screw together, with seats for the skin's magnets."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from manifold3d import Manifold

from animaface.arrays import Floats
from animaface.design.module import Layout
from animaface.design.parts.blocks import ball, disc, plate, union
from animaface.design.parts.screws import Screw
from animaface.design.skull import as_manifold, largest
from animaface.design.space import Space
from animaface.errors import AnimafaceError
from animaface.mechanism.spatial import MIRROR, X, Y, Z, across, rotate, unit

MAGNET, MAGNET_GAP = (6.0, 1.0), 0.15  # diameter and thickness; the room round it
_SEAM = 0.2  # between pieces
_TAB, _TAB_WIDTH, _MARGIN = 3.5, 9.0, 5.0  # its thickness; the last from a seam to its screw
_NUDGES = np.radians([0, 6, -6, 12, -12, 18, -18, 24, -24, 30, -30])
_RING = np.array([[np.cos(t), np.sin(t), 0.0] for t in np.arange(8) * np.pi / 4])
_FACE_TABS, _BACK_TABS = np.radians([35, -35, 105, -105]), np.radians([25, 115])  # from the top
# Bearing and elevation in degrees, from between the ears, of the left side's magnets.
_FACE_MAGNETS = ((16, 38), (48, 40), (60, 18), (58, -4), (32, -8))
_CHIN_MAGNETS = ((14, -46), (48, -48))


class Spot(NamedTuple):
    """A sound place on a shell."""

    point: Floats  # on its outside
    out: Floats
    low: float  # the outside's least height round the point
    floor: float  # and the inside's greatest


class Shells(NamedTuple):
    pieces: dict[str, Manifold]
    screws: dict[str, Screw]  # each named for the piece that it passes through
    magnets: dict[str, tuple[str, Manifold]]  # with the piece that each lies in


def _crossing(shell: Manifold, point: Floats, out: Floats, reach: float) -> Floats:
    """The heights above `point`, from the outside in, at which a line passes through a shell."""
    hits = shell.ray_cast((point + out * reach).tolist(), (point - out * 5).tolist())
    return np.array([(np.array(hit.position) - point) @ out for hit in hits])


def _around(shell: Manifold, point: Floats, out: Floats, radius: float) -> Floats | None:
    """Outside and inside heights (8, 2) on a circle round `point`; None at an edge or opening."""
    ring = _RING @ disc(point, point + out, 1).axes.T * radius + point
    heights = [_crossing(shell, at, out, 3) for at in ring]
    return np.array(heights) if all(len(pair) == 2 for pair in heights) else None


def _spot(shell: Manifold, origin: Floats, way: Floats, radius: float) -> Spot | None:
    hits = shell.ray_cast((origin + way * 500).tolist(), origin.tolist())
    if len(hits) != 2:
        return None
    point, out = np.array(hits[0].position), np.array(hits[0].normal)
    wide, near = (_around(shell, point, out, r) for r in (radius + 1.5, radius))
    if wide is None or near is None:
        return None
    floor = max(near[:, 1].max(), _crossing(shell, point, out, 3)[-1])
    return Spot(point, out, min(near[:, 0].min(), 0.0), floor)


def _boss_screws(layout: Layout, shell: Manifold, carrier: str) -> Iterator[Screw]:
    """Screws into the frame's pillars. An uneven head's skull is further out on one side."""
    for module in layout.values():
        for part in module.parts:
            if part.role == "boss" and part.body == carrier and part.cuts:
                for side in (np.ones(3), MIRROR):
                    port, out = part.ports[0] * side, part.cuts[0].axes[:, 2] * side
                    beside = port + unit(across(X + 0.1 * Y, out)) * 1.5
                    if len(heights := _crossing(shell, beside, out, 30)):
                        seat = port + out * (heights[0] - 0.2)
                        yield Screw(seat, -out, 6, 1.2)


def _drilled(shell: Manifold, screws: list[Screw]) -> Manifold:
    holes = [screw._replace(grip=4.0).holes()[1].hole() for screw in screws]
    return shell - union([*holes, *(screw.sink(3).hole() for screw in screws)])


class _Tabs:
    """Tongues that reach from one piece, under a seam, to take a screw through the next."""

    def __init__(self, layout: Layout, cranium: Manifold, frame: Manifold) -> None:
        anatomy = layout["spine"].anatomy
        self.cranium, self.frame = cranium, frame
        self.inner = as_manifold(anatomy.cavity.inner, anatomy.cavity.skin.faces)
        self.space = Space(anatomy, layout.values(), lambda _, part: part.role != "reserved")

    def near(self, origin: Floats, way: Floats, release: Floats) -> tuple[Manifold, Screw] | None:
        """A tab near the ray from `origin` along `way`. The screwed piece lifts along `release`."""
        for nudge in _NUDGES:
            spot = _spot(self.cranium, origin, rotate(way, release, nudge), 3.0)
            if spot is None:
                continue
            root = spot.point - unit(across(release, spot.out)) * (_MARGIN + 5)
            under = np.linspace(spot.point, root, 4) - spot.out * 4
            if _around(self.cranium, root, spot.out, 5.0) is None:
                continue
            if self.space.gap(under, False).min() < 5.5:
                continue
            tab = self._tab(spot, root, release)
            screw = Screw(spot.point + spot.out * spot.low, -spot.out, 6, spot.low - spot.floor)
            solid = tab.winding_number(screw.at(4.5)[None])[0]
            if solid and tab.min_gap(self.frame, 1.0) > 0.5:
                return tab - screw._replace(grip=0).holes(3)[0].hole(), screw
        return None

    def _tab(self, spot: Spot, root: Floats, release: Floats) -> Manifold:
        inside = self.inner ^ ball(spot.point, 32).solid()

        def shifted(out: float, along: float = 0.0) -> Manifold:
            return inside.translate((spot.out * out + release * along).tolist())

        prism = plate(spot.point, root, spot.out, _TAB_WIDTH, 24.0).solid() - shifted(-_TAB - 0.4)
        edge = float(release @ spot.point) - _MARGIN - _SEAM - 0.3
        # Trimmed to what the other piece passes over as it is lifted off.
        tongue = prism
        for along in range(0, 12, 2):
            tongue ^= shifted(-0.4, along)
        return tongue + (prism ^ shifted(0.9)).trim_by_plane((-release).tolist(), -edge)


def _magnets(
    shell: Manifold, centre: Floats, aims: tuple[tuple[int, int], ...], back: float
) -> Iterator[tuple[Manifold, Manifold]]:
    """Each magnet and its seat, ahead of `back`, wherever a sound place is near an aim."""
    (diameter, thickness), nudges = MAGNET, _NUDGES[:5] * 0.7
    for bearing, elevation in np.radians(aims):
        for side in (1, -1):
            ways = [
                rotate(rotate(X, -Y, elevation + up), Z, side * (bearing + aside))
                for up in nudges
                for aside in nudges
            ]
            for way in ways:
                spot = _spot(shell, centre, way, diameter / 2 + 0.3)
                if spot and spot.point[0] > back and spot.low > -0.35 and spot.floor < -1.8:
                    floor = spot.point + spot.out * (spot.floor + 0.9)
                    top = floor + spot.out * (thickness + 0.05)
                    yield (
                        disc(floor + spot.out * 0.05, top, diameter / 2).solid(),
                        disc(floor, top + spot.out * 2, diameter / 2 + MAGNET_GAP).hole(),
                    )
                    break


def split_skull(layout: Layout, cranium: Manifold, chin: Manifold, frame: Manifold) -> Shells:
    """The two halves of the back, the face and the chin.

    The halves screw to the frame's pillars from either side. The face screws to them alone, so it
    comes off for repairs.
    """
    anatomy = layout["spine"].anatomy
    centre, bosses = anatomy.cavity.centre, list(_boss_screws(layout, cranium, "head"))
    cut = max((screw.seat[0] for screw in bosses), default=centre[0]) + 20
    back = cranium.trim_by_plane((-1, 0, 0), -cut + _SEAM)
    pieces = {
        "left": back.trim_by_plane((0, 1, 0), 0),
        "right": back.trim_by_plane((0, -1, 0), _SEAM),
        "face": cranium.trim_by_plane((1, 0, 0), cut),
        "jaw": chin,
    }
    screws = {
        "left": [screw for screw in bosses if screw.seat[1] > 0],
        "right": [screw for screw in bosses if screw.seat[1] < 0],
        "face": [],
        "jaw": list(_boss_screws(layout, chin, "jaw")),
    }
    tabs = _Tabs(layout, cranium, frame)
    wanted = [(centre * Z + X * (cut + _MARGIN), rotate(Z, -X, t), X) for t in _FACE_TABS]
    wanted += [(centre - Y * (_MARGIN + _SEAM), rotate(Z, -Y, t), -Y) for t in _BACK_TABS]
    for origin, way, release in wanted:
        if found := tabs.near(origin, way, release):
            owner = "right" if way[1] < -0.1 else "left"
            pieces[owner] += found[0]
            screws["face" if release[0] else "right"].append(found[1])
    magnets = {}
    for name, aims in (("face", _FACE_MAGNETS), ("jaw", _CHIN_MAGNETS)):
        seated = list(_magnets(pieces[name], centre, aims, anatomy.jaw_hinge[0] + 22))
        pieces[name] -= union([seat for _, seat in seated])
        for number, (magnet, _) in enumerate(seated, 1):
            magnets[f"magnet_skin_{name}_{number}"] = f"skull_{name}", magnet
    for name, own in screws.items():
        if len(own) < 2:
            raise AnimafaceError(
                f"skull_{name} has no room for two screws; design the head a little larger"
            )
    return Shells(
        {f"skull_{n}": largest(_drilled(piece, screws[n])) for n, piece in pieces.items()},
        {f"screw_skull_{n}_{i}": s for n, own in screws.items() for i, s in enumerate(own, 1)},
        magnets,
    )

"""Motors, and the set of angles that they may take together."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np
from msgspec import Meta

from animaface.arrays import Floats
from animaface.errors import AnimafaceError, unknown_name
from animaface.storage import Record

_TOLERANCE = 1e-9


class Actuator(Record, frozen=True):
    """A motor's limits, in radians from rest and seconds. `region` is a key of `arkit.REGIONS`."""

    name: str
    region: str
    lower: float
    upper: float
    max_speed: Annotated[float, Meta(gt=0)]
    max_acceleration: Annotated[float, Meta(gt=0)]


class Coupling(Record, frozen=True):
    """Two actuators whose angles must stay in a convex polygon; `corners` run anticlockwise."""

    actuators: tuple[str, str]
    corners: tuple[tuple[float, float], ...]


class Limits:
    """The allowed angles: a box, cut by one polygon for each coupled pair. It is convex."""

    def __init__(self, actuators: Sequence[Actuator], couplings: Sequence[Coupling]) -> None:
        self.lower = np.array([actuator.lower for actuator in actuators])
        self.upper = np.array([actuator.upper for actuator in actuators])
        names = [actuator.name for actuator in actuators]
        coupled = [name for coupling in couplings for name in coupling.actuators]
        for name in coupled:
            if name not in names:
                raise unknown_name("actuator", name, names)
        if len(set(coupled)) < len(coupled) or len(set(names)) < len(names):
            raise AnimafaceError("an actuator is listed or coupled twice; remove one entry")
        self._polygons = [
            ([names.index(name) for name in coupling.actuators], np.array(coupling.corners))
            for coupling in couplings
        ]
        self.matrix, self.bound, self._owner = self._inequalities()
        if not (
            np.all(self.lower <= 0)
            and np.all(self.upper >= 0)
            and np.all(self.bound >= -_TOLERANCE)
        ):
            raise AnimafaceError("the limits leave out the rest pose; design the head again")
        for pair, corners in self._polygons:
            inside = np.all(corners @ self.matrix[:, pair].T <= self.bound + _TOLERANCE)
            if not inside or np.any(corners != corners.clip(self.lower[pair], self.upper[pair])):
                raise AnimafaceError(
                    f"the coupled limit of {names[pair[0]]} and {names[pair[1]]} is not a convex "
                    "polygon within their own limits; design the head again"
                )

    def _inequalities(self) -> tuple[Floats, Floats, np.ndarray]:
        sizes = [len(corners) for _, corners in self._polygons]
        owner = np.repeat(np.arange(len(sizes)), sizes)
        matrix, bound = np.zeros((len(owner), len(self.lower))), np.zeros(len(owner))
        for index, (pair, corners) in enumerate(self._polygons):
            edges = np.roll(corners, -1, axis=0) - corners
            normals = edges[:, ::-1] * [1, -1] / np.linalg.norm(edges, axis=1, keepdims=True)
            matrix[np.ix_(owner == index, pair)] = normals
            bound[owner == index] = (normals * corners).sum(1)
        return matrix, bound, owner

    def project(self, angles: Floats) -> Floats:
        """`angles` (..., n) clipped, then moved to the nearest point of each polygon; NaN rests."""
        angles = np.where(np.isnan(angles), 0.0, angles).clip(self.lower, self.upper)
        rows = angles.reshape(-1, len(self.lower))
        broken = rows @ self.matrix.T > self.bound + _TOLERANCE
        for index in set(self._owner[broken.any(0)].tolist()):
            pair, corners = self._polygons[index]
            cells = np.ix_(broken[:, self._owner == index].any(1), pair)
            rows[cells] = _nearest_on_outline(rows[cells], corners)
        return rows.reshape(angles.shape).clip(self.lower, self.upper)


def _nearest_on_outline(points: Floats, corners: Floats) -> Floats:
    edges = np.roll(corners, -1, axis=0) - corners
    along = ((points[:, None] - corners) * edges).sum(-1) / (edges**2).sum(-1)
    feet = corners + along.clip(0, 1)[..., None] * edges
    nearest = ((feet - points[:, None]) ** 2).sum(-1).argmin(1)
    return feet[np.arange(len(points)), nearest]

"""The final check. It sees only what is stored, the mechanism and the meshes, not the layout."""

from collections.abc import Iterator, Sequence

import fcl
import numpy as np
from manifold3d import Manifold
from scipy.cluster.hierarchy import DisjointSet

from animaface.arrays import Floats
from animaface.design.cavity import Cavity
from animaface.design.outcome import Fault
from animaface.design.parts.blocks import hull
from animaface.design.settings import settings
from animaface.design.skull import as_manifold
from animaface.head import Solid
from animaface.mechanism import Mechanism

TOUCHING = 0.3  # parts this near are joined: a joint's play is less
_STEPS, _JAW_STEPS = 12, 48  # over an actuator's range; the jaw moves much the furthest
# The neck, the eyes, and what lies at the lips, where the skin's envelope is coarse.
_BEYOND_SKIN = (
    *("neck_", "ball_neck", "pin_neck", "screw_neck", "eyeball", "lid_", "pin_eye", "yoke"),
    *("teeth", "contact_", "link_"),
)


def check_poses(mechanism: Mechanism, count: int) -> Floats:
    """Rest, each actuator and coupled pair at its extremes, then `count` poses of all at once.

    The actuators take a few levels each, so that two parts often meet as they did in an earlier
    pose, and need no second test.
    """
    lower, upper, rng = mechanism.lower, mechanism.upper, np.random.default_rng(0)
    poses = [np.zeros_like(lower), *np.diag(lower), *np.diag(upper), lower, upper]
    for coupling in mechanism.plan.couplings:
        pair = np.eye(len(lower))[[mechanism.names.index(name) for name in coupling.actuators]]
        poses += list(np.array(coupling.corners) @ pair)
    steps = np.where(np.array(mechanism.names) == "jaw", _JAW_STEPS, _STEPS)
    levels = rng.integers(steps + 1, size=(count, len(lower))) / steps
    levels[: count // 4] = levels[: count // 4].round()
    return mechanism.limit(np.vstack([poses, lower + levels * (upper - lower)]))


def collider(solid: Solid) -> fcl.CollisionObject:
    model = fcl.BVHModel()
    model.beginModel(len(solid.faces), len(solid.vertices))
    model.addSubModel(solid.vertices.astype(float), solid.faces)
    model.endModel()
    return fcl.CollisionObject(model)


class Inspection:
    """Tests of a head's exact solids."""

    def __init__(self, mechanism: Mechanism, solids: Sequence[Solid]) -> None:
        self.solids, self.mechanism = solids, mechanism
        self.manifolds = [as_manifold(solid.vertices, solid.faces) for solid in solids]
        self.colliders = [collider(solid) for solid in solids]
        self.boxes = np.array([solid.bounding_box() for solid in self.manifolds]).reshape(-1, 2, 3)
        low, high = self.boxes[:, 0], self.boxes[:, 1] + TOUCHING
        near = (low[:, None] < high).all(-1)
        self.neighbours = np.argwhere(np.triu(near & near.T, 1))

    def broken(self) -> Iterator[Fault]:
        """Solids that are not one closed piece."""
        for solid, manifold in zip(self.solids, self.manifolds, strict=True):
            if (pieces := len(manifold.decompose())) != 1 or manifold.volume() <= 0:
                yield Fault((solid.name,), f"is in {pieces} closed pieces, not one")

    def floating(self) -> Iterator[Fault]:
        """Solids that no chain of touching solids joins to the rest."""
        joined = DisjointSet(range(len(self.solids)))
        low, high = self.boxes[self.neighbours].transpose(2, 1, 0, 3)
        shared = (high.min(0) - low.max(0) + TOUCHING).prod(-1) / (high - low).prod(-1).max(0)
        for i, j in self.neighbours[np.argsort(-shared)].tolist():
            if not joined.connected(i, j):
                small, large = sorted((self.manifolds[i], self.manifolds[j]), key=Manifold.num_tri)
                if small.min_gap(large, TOUCHING) < TOUCHING:
                    joined.merge(i, j)
        for loose in sorted(joined.subsets(), key=len)[:-1]:
            yield Fault((self.solids[min(loose)].name,), "is not joined to the frame")

    def outside(self, cavity: Cavity) -> Iterator[Fault]:
        """Servos that leave the skull, and other parts that leave the skin, at rest."""
        inner, skin = (
            as_manifold(v, cavity.skin.faces) for v in (cavity.inner, cavity.skin.vertices)
        )
        # The cavity runs on down the neck, where the skull has ended.
        inner ^= hull(np.vstack([s.vertices for s in self.solids if s.name.startswith("skull_")]))
        for solid, manifold in zip(self.solids, self.manifolds, strict=True):
            servo = solid.name.startswith("servo_")
            if solid.name.startswith((*_BEYOND_SKIN, "skull_")):
                continue
            place, bound = ("skull", inner) if servo else ("skin", skin)
            near = servo or cavity.depth(solid.vertices).min() < 0
            if near and (volume := (manifold - bound).volume()) > 1e-3:
                yield Fault((solid.name,), f"leaves the {place} by {volume:.1f} mm³", volume)

    def overlaps(self, poses: Floats) -> Iterator[Fault]:
        """Each pair of solids that intersects at any of `poses`.

        Exact triangle tests find where surfaces cross, and exact booleans measure the overlap.
        """
        world = self.mechanism.transforms(poses)
        if not np.isfinite(world).all():
            body = self.mechanism.body_names[np.isfinite(world).all((0, 2, 3)).argmin()]
            yield Fault((body,), "cannot close its loop")
            world = world[np.isfinite(world).all((1, 2, 3))]
        moves = (np.linalg.inv(world[:, :1]) @ world)[:, [solid.body for solid in self.solids]]
        centres = (moves[..., :3, :3] @ self.boxes.mean(1)[..., None])[..., 0] + moves[..., :3, 3]
        reach = (abs(moves[..., :3, :3]) @ (np.ptp(self.boxes, axis=1) / 2)[..., None])[..., 0]
        low, high = centres - reach, centres + reach
        near = (low.min(0)[:, None] < high.max(0)).all(-1)
        colliders, inverses = self.colliders, np.linalg.inv(moves)
        signature = np.random.default_rng(0).normal(size=16)
        for i, j in np.argwhere(np.triu(near & near.T, 1)).tolist():
            close = ((low[:, i] < high[:, j]) & (low[:, j] < high[:, i])).all(-1)
            relative = inverses[close, i] @ moves[close, j]
            distinct = np.unique((relative.reshape(-1, 16) @ signature).round(6), return_index=True)
            colliders[i].setTransform(fcl.Transform())
            crossing = [m for m in relative[distinct[1]] if _cross(colliders[i], colliders[j], m)]
            if crossing or (not poses[0].any() and self._nested(i, j)):
                some = crossing[:: len(crossing) // 8 + 1] or [np.eye(4)]
                one, other = self.manifolds[i], self.manifolds[j]
                volume = max((one ^ other.transform(move[:3])).volume() for move in some)
                names = self.solids[i].name, self.solids[j].name
                yield Fault(names, f"overlap by {volume:.2f} mm³", round(volume, 3))

    def _nested(self, i: int, j: int) -> bool:
        """Whether, at rest, one solid lies wholly in the other, where no surfaces cross."""
        for inner, outer in ((i, j), (j, i)):
            (low, high), (outer_low, outer_high) = self.boxes[[inner, outer]]
            point = self.solids[inner].vertices[:1].astype(float)
            within = (low > outer_low).all() and (high < outer_high).all()
            if within and self.manifolds[outer].winding_number(point)[0]:
                return True
        return False


def _cross(still: fcl.CollisionObject, moved: fcl.CollisionObject, transform: Floats) -> bool:
    moved.setTransform(fcl.Transform(transform[:3, :3], transform[:3, 3]))
    return bool(fcl.collide(still, moved))


def verify(
    mechanism: Mechanism, solids: Sequence[Solid], cavity: Cavity
) -> tuple[list[Fault], int]:
    """What is wrong with the solids, worst overlap first, and how many poses were tested.

    A design that fails at the extremes is spared the combined poses.
    """
    inspection, count = Inspection(mechanism, solids), settings().soundness.poses
    poses = check_poses(mechanism, count)
    extremes = poses[: len(poses) - count]
    faults = [*inspection.overlaps(extremes), *inspection.outside(cavity)]
    faults += [*inspection.broken(), *inspection.floating()]
    tested = len(extremes if faults else poses)
    faults = faults or list(inspection.overlaps(poses[len(extremes) :]))
    return sorted(faults, key=lambda fault: -fault.overlap_mm3), tested

"""Collisions between convex blocks, with minimum translation vectors from FCL.

Every pose of each linkage meets every pose of the others, since their servos are independent.
Only the left half is tested, against the midplane and the central parts' mirror images.
"""

from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

import fcl
import numpy as np

from animaface.arrays import Bools, Floats, Ints
from animaface.design.module import Module, Swept, jaw_poses, moved
from animaface.design.parts.blocks import Block, hull
from animaface.design.settings import settings
from animaface.mechanism.spatial import MIRROR, Y, across, cross, dot, rotation, unit

_JOINT_GAP = 0.04  # between parts of one linkage, which are meant to lie close
_TRIES = 4  # poses of each pair of blocks that FCL looks at, nearest first
_NUDGE = rotation(unit(np.array([0.3, 0.5, 0.8])), 1e-4)  # exactly parallel faces can stall FCL


class Conflict(NamedTuple):
    """Moving `module` by `depth` along `normal` parts it from `other`: a module, or the skull."""

    module: str
    other: str
    depth: float  # negative if they are merely too close
    normal: Floats
    parts: tuple[str, str]
    movable: tuple[bool, bool]


class _Pieces(NamedTuple):
    """Posed blocks in the head's frame, as columns."""

    centre: Floats
    axes: Floats
    size: Floats  # half sizes, then `flat` and `round`
    steps: Ints
    swept: Ints  # the index of the block in its module
    mirrored: Bools


def _pieces(module: Module) -> _Pieces:
    if "pieces" not in module.memo:
        jaw, rows = jaw_poses(module.anatomy), []
        for index, swept in enumerate(module.swept):
            block, steps = swept.block, module.steps(swept)
            if swept.on_jaw:
                block = moved(block, jaw[:, None])
                steps = np.tile(steps, (len(jaw), 1))
                steps[:, 1] = np.repeat(np.arange(len(jaw)), len(swept.block.centre))
            count = len(steps)
            size = np.tile([*block.half, block.flat, block.round], (count, 1))
            centre, axes = block.centre.reshape(-1, 3), block.axes.reshape(-1, 3, 3)
            tags = size, steps, np.full(count, index)
            rows.append((centre, axes, *tags, np.zeros(count, bool)))
            if not module.paired:  # a block is its own mirror image, so its axes stay right-handed
                rows.append((centre * MIRROR, -axes * MIRROR[:, None], *tags, np.ones(count, bool)))
        module.memo["pieces"] = _Pieces(*map(np.concatenate, zip(*rows, strict=True)))
    return module.memo["pieces"]


def _reach(axes: Floats, size: Floats, directions: Floats) -> Floats:
    """How far each block (n) extends along each of its `directions` (n, k, 3)."""
    local = directions @ axes
    flat = np.hypot(local[..., 0], local[..., 1])
    return (abs(local) @ size[:, :3, None])[..., 0] + flat * size[:, 3:4] + size[:, 4:]


def _bounds(module: Module) -> tuple[Floats, Floats]:
    if "bounds" not in module.memo:
        pieces = _pieces(module)
        reach = _reach(pieces.axes, pieces.size, np.eye(3)[None]) + settings().optimiser.clearance
        module.memo["bounds"] = pieces.centre - reach, pieces.centre + reach
    return module.memo["bounds"]


def _least_gaps(a: _Pieces, b: _Pieces, i: Ints, j: Ints) -> Floats:
    """Lower bounds on the gaps between pairs of pieces, from likely separating directions."""
    offset, first, second = a.centre[i] - b.centre[j], a.axes[i], b.axes[j]
    own = np.concatenate([first, second], axis=2).swapaxes(1, 2)
    long = own[:, [0, 2, 3, 5]]
    others = [offset[:, None], across(offset[:, None], long), cross(long[:, :2], long[:, 2:])]
    directions = np.concatenate([own, unit(np.concatenate(others, axis=1) + 1e-9)], axis=1)
    reach = _reach(first, a.size[i], directions) + _reach(second, b.size[j], directions)
    return (abs(dot(directions, offset[:, None])) - reach).max(1)


@cache
def _convex(size: tuple[float, ...]) -> fcl.CollisionGeometry:
    mesh = hull(Block(np.zeros(3), np.eye(3), np.array(size[:3]), *size[3:]).outline()).to_mesh64()
    faces = np.c_[np.full(len(mesh.tri_verts), 3), mesh.tri_verts].astype(np.int64)
    return fcl.Convex(np.array(mesh.vert_properties), len(faces), faces.ravel())


def _signed_gap(a: _Pieces, b: _Pieces, i: int, j: int) -> tuple[float, Floats]:
    """The distance between two pieces, negative inside, and the way that parts `a` from `b`."""
    objects = [
        fcl.CollisionObject(_convex(tuple(p.size[k].round(2))), fcl.Transform(turn, p.centre[k]))
        for p, k, turn in ((a, i, a.axes[i] @ _NUDGE), (b, j, b.axes[j]))
    ]
    result = fcl.DistanceResult()
    request = fcl.DistanceRequest(enable_nearest_points=True, enable_signed_distance=True)
    gap = fcl.distance(*objects, request, result)
    on_a, on_b = result.nearest_points
    return gap, unit((on_a - on_b) * np.sign(gap) + 1e-12)


def _tags(module: Module) -> np.ndarray:
    """Rows of each block's body, mount, part name, role, and "y" if it is movable."""
    if "tags" not in module.memo:
        parts = [swept.part for swept in module.swept]
        rows = [(module.body(p), p.mount, p.name, p.role, "y" * module.movable(p)) for p in parts]
        module.memo["tags"] = np.array(rows).T
    return module.memo["tags"]


def _may_collide(first: Module, second: Module) -> Bools:
    """Which of their blocks can meet, being neither fixed together nor nested by construction."""
    a, b = _tags(first)[:, :, None], _tags(second)[:, None, :]
    body, mount, _, role, _ = a == b
    exempt = body & (a[2] == "frame") & (b[2] == "frame")
    if first is second:
        exempt |= (body & mount) | np.tri(len(body), dtype=bool)
    if first.family == second.family == "eye":
        rod_a, rod_b = np.char.startswith(a[2], "rod"), np.char.startswith(b[2], "rod")
        exempt |= role & (a[3] == "core")
        exempt |= ((a[3] == "reserved") & rod_b) | ((b[3] == "reserved") & rod_a)
    return ~exempt & ((a[4] == "y") | (b[4] == "y"))


def _between(first: Module, second: Module, combined: bool) -> list[Conflict]:
    (low_a, high_a), (low_b, high_b) = _bounds(first), _bounds(second)
    i = np.flatnonzero(((low_a < high_b.max(0)) & (high_a > low_b.min(0))).all(1))
    j = np.flatnonzero(((low_b < high_a.max(0)) & (high_b > low_a.min(0))).all(1))
    if not (len(i) and len(j)):
        return []
    a, b = _pieces(first), _pieces(second)
    if first.paired == second.paired:
        i, j = i[~a.mirrored[i]], j[~b.mirrored[j]]
    near = _may_collide(first, second)[a.swept[i]][:, b.swept[j]]
    for axis in range(3):
        near &= (low_a[i, axis, None] < high_b[j, axis]) & (high_a[i, axis, None] > low_b[j, axis])
    rows, columns = near.nonzero()
    i, j = i[rows], j[columns]
    agree = (a.steps[i] == b.steps[j]) | (a.steps[i] < 0) | (b.steps[j] < 0)
    keep = agree[:, int(first is not second) :].all(1)
    if not combined and first is not second:
        keep &= (a.steps[i] <= 0).all(1) | (b.steps[j] <= 0).all(1)
    i, j = i[keep], j[keep]
    jointed = np.full(len(i), first is second)
    if first.family == second.family != "":
        jointed |= (_tags(first)[4, a.swept[i]] == "") | (_tags(second)[4, b.swept[j]] == "")
    needed = np.where(jointed, _JOINT_GAP, settings().optimiser.clearance * 0.8)
    gaps = _least_gaps(a, b, i, j) - needed
    found, tried = [], np.zeros((len(first.swept), len(second.swept)), int)
    for k in np.argsort(gaps)[: np.count_nonzero(gaps < 0)]:
        pair = a.swept[i[k]], b.swept[j[k]]
        if tried[pair] >= _TRIES:
            continue
        tried[pair] += 1
        gap, normal = _signed_gap(a, b, i[k], j[k])
        if gap < needed[k]:
            tried[pair] = _TRIES
            one, other = first.swept[pair[0]].part, second.swept[pair[1]].part
            movable = first.movable(one), second.movable(other)
            normal = normal * MIRROR if a.mirrored[i[k]] else normal
            found.append(
                Conflict(first.name, second.name, -gap, normal, (one.name, other.name), movable)
            )
    return found


def _against_skull(module: Module, swept: Swept) -> Iterable[Conflict]:
    """The skull is concave, where FCL gives no translation; its distance field does."""
    points, margin = swept.vertices().reshape(-1, 3), settings().optimiser.clearance
    if module.paired and (y := points[:, 1].min()) < margin / 2:
        yield Conflict(module.name, "mirror", -y, Y, (swept.part.name,) * 2, (True, False))
    if swept.inside:
        servo = swept.part.name.startswith("servo")
        room = module.anatomy.room(points, swept.on_jaw, servo)
        if room.min() < margin:
            around = points[room.argmin()] + np.array([np.eye(3), -np.eye(3)])
            ahead, behind = module.anatomy.room(around, swept.on_jaw, servo)
            normal, names = unit(ahead - behind + 1e-9), (swept.part.name, "skull")
            yield Conflict(module.name, "skull", -float(room.min()), normal, names, (True, False))


def _own(module: Module) -> list[Conflict]:
    if "own" not in module.memo:
        movable = [swept for swept in module.swept if module.movable(swept.part)]
        found = [conflict for swept in movable for conflict in _against_skull(module, swept)]
        module.memo["own"] = found + _between(module, module, True) if movable else []
    return module.memo["own"]


def conflicts_of(
    module: Module, others: Collection[Module], combined: bool = True
) -> list[Conflict]:
    """A module's collisions with itself, the skull and `others`.

    Without `combined`, one of any two linkages stays at rest, as in the paper.
    """
    found, known = list(_own(module)), module.memo.setdefault(f"between {combined}", {})
    for other in others:
        if other not in known:
            known[other] = _between(module, other, combined)
        found += known[other]
    return found


def conflicts(modules: Collection[Module], combined: bool = True) -> list[Conflict]:
    """Every collision that other numbers could cure."""
    order = list(modules)
    return [c for k, m in enumerate(order) for c in conflicts_of(m, order[k + 1 :], combined)]

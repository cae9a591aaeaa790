"""Vectors (..., 3), rotations and the one equation that closes every loop.

Everything broadcasts over leading axes. Kinematic functions also take complex numbers, so that a
complex step gives their derivatives to machine precision.
"""

from collections.abc import Sequence

import numpy as np

from animaface.arrays import Floats

X, Y, Z = np.eye(3)
MIRROR = np.array([1.0, -1.0, 1.0])
_NEXT, _LAST = np.array([1, 2, 0]), np.array([2, 0, 1])
_ONES, _IDENTITY = np.ones(3), np.eye(3)
_SKEW = np.array([np.cross(np.eye(3), axis) for axis in np.eye(3)]).reshape(3, 9)


def dot(a: Floats, b: Floats) -> Floats:
    """The scalar product over the last axis."""
    return (a * b) @ _ONES


def cross(a: Floats, b: Floats) -> Floats:
    """The vector product; several times as fast as `np.cross` on small arrays."""
    return a.take(_NEXT, -1) * b.take(_LAST, -1) - a.take(_LAST, -1) * b.take(_NEXT, -1)


def length(a: Floats) -> Floats:
    """The Euclidean length over the last axis."""
    return np.sqrt(dot(a, a))


def unit(a: Floats) -> Floats:
    """`a` scaled to length 1."""
    return a / length(a)[..., None]


def across(a: Floats, axis: Floats) -> Floats:
    """The part of `a` at right angles to the unit vector `axis`."""
    return a - dot(a, axis)[..., None] * axis


def rotate(a: Floats, axis: Floats, angle: Floats | float) -> Floats:
    """`a` turned about the unit vector `axis`, by Rodrigues' formula."""
    turn = np.asarray(angle)[..., None]
    return a + across(a, axis) * (np.cos(turn) - 1) + cross(axis, a) * np.sin(turn)


def arctan2(y: Floats, x: Floats) -> Floats:
    """`np.arctan2`, extended to complex steps."""
    angle = np.arctan2(y.real, x.real)
    if y.dtype.kind != "c":
        return angle
    return angle + 1j * (x.real * y.imag - y.real * x.imag) / (x.real**2 + y.real**2)


def angle_about(axis: Floats, start: Floats, end: Floats) -> Floats:
    """The signed angle from `start` to `end`, seen along `axis`."""
    return arctan2(dot(axis, cross(start, end)), dot(across(start, axis), end))


def turn_to_plane(
    axis: Floats, arm: Floats, normal: Floats, height: Floats, rest_normal: Floats
) -> Floats:
    """The turn of `arm` about `axis` at which `normal · arm = height` (A.37 to A.42).

    Of the two answers this is the one on the branch that holds at rest, where the normal is
    `rest_normal`. It is NaN where there is none, so that a loop that cannot close is never hidden.
    """
    radial, tangent = across(arm, axis), cross(axis, arm)
    a, b, c = dot(normal, radial), dot(normal, tangent), height - dot(normal, arm - radial)
    slack = a * a + b * b - c * c
    root = np.sqrt(np.where(slack.real < 0, np.nan, slack))
    root = root * np.sign(dot(rest_normal, tangent).real)
    return arctan2(b * c - a * root, a * c + b * root)


def turn_to_reach(axis: Floats, arm: Floats, rest_target: Floats, target: Floats) -> Floats:
    """The turn of `arm` that keeps its tip as far from `target` as it rests from `rest_target`.

    All three start at the arm's pivot. This is A.20 and A.21 for any circle in space.
    """
    height = dot(target - rest_target, target + rest_target) / 2 + dot(rest_target, arm)
    return turn_to_plane(axis, arm, target, height, rest_target)


def rotation(axis: Floats, angle: Floats | float) -> Floats:
    """Rotation matrices (..., 3, 3) about the unit vector `axis`."""
    skew = (axis @ _SKEW).reshape(*axis.shape, 3)
    turn = np.asarray(angle)[..., None, None]
    return _IDENTITY + np.sin(turn) * skew + (1 - np.cos(turn)) * (skew @ skew)


def rigid(turn: Floats, start: Floats, end: Floats) -> Floats:
    """Transforms (..., 4, 4) that apply the rotation `turn` and take `start` to `end`."""
    shift = end - (turn @ start[..., None])[..., 0]
    matrix = np.zeros((*shift.shape[:-1], 4, 4))
    matrix[..., :3, :3], matrix[..., :3, 3], matrix[..., 3, 3] = turn, shift, 1.0
    return matrix


def hinged(pivot: Floats, axis: Floats, angle: Floats | float) -> Floats:
    """Transforms (..., 4, 4) that turn about the line through `pivot`."""
    return rigid(rotation(axis, angle), pivot, pivot)


def basis(along: Floats, up: Floats) -> Floats:
    """Rotation matrices whose x is `along` and whose z is as near to `up` as can be."""
    x = unit(along)
    z = unit(across(up, x))
    return stack([x, cross(z, x), z], -1)


def stack(items: Sequence[Floats], axis: int) -> Floats:
    """`np.stack` on a negative `axis`, with broadcasting and a quarter of the overhead."""
    shape = list(np.broadcast(*items).shape)
    shape.insert(len(shape) + 1 + axis, len(items))
    result, after = np.empty(shape, np.result_type(*items)), (slice(None),) * (-1 - axis)
    for index, item in enumerate(items):
        place: tuple = (..., index, *after)
        result[place] = item
    return result


def apply(transform: Floats, point: Floats) -> Floats:
    """`point` (..., 3) moved by `transform` (..., 4, 4)."""
    return (transform[..., :3, :3] @ point[..., None])[..., 0] + transform[..., :3, 3]


def unapply(transform: Floats, point: Floats) -> Floats:
    """The point that `transform` moves to `point`."""
    return ((point - transform[..., :3, 3])[..., None, :] @ transform[..., :3, :3])[..., 0, :]

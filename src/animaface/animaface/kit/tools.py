"""Which tool can reach a screw."""

from collections.abc import Iterator
from typing import NamedTuple

import fcl
import numpy as np

from animaface.arrays import Floats
from animaface.design.parts.blocks import disc
from animaface.design.parts.screws import HEADS, Screw
from animaface.kit.bench import Bench
from animaface.mechanism.spatial import apply, basis, length, rotate

_BLADE, _HANDLE, _HANDLE_RADIUS = 70.0, 80.0, 7.0  # a hexagon screwdriver
_TILTS = np.radians([12, 22])  # that a ball end allows
_KEYS = {2: (14.0, 44.0), 3: (18.0, 52.0), 4: (20.0, 58.0)}  # an L-key's arms, by thread
_SWING = 13  # steps of 5° that span the 60° from one flat of a socket to the next


class Tool(NamedTuple):
    """What drives a screw, and the corners of its centre line from the socket on."""

    kind: str
    line: Floats


def _fits(
    bench: Bench, shape: fcl.CollisionGeometry, axes: Floats, ends: Floats, pad: float
) -> bool:
    thing = fcl.CollisionObject(shape, fcl.Transform(axes, ends.mean(0)))
    return not bench.meets(thing, bench.near(ends.min(0) - pad, ends.max(0) + pad))


def _rod_fits(bench: Bench, start: Floats, end: Floats, radius: float) -> bool:
    shape = fcl.Cylinder(radius, float(length(end - start)))
    return _fits(bench, shape, disc(start, end, radius).axes, np.array([start, end]), radius)


def _tools(bench: Bench, screw: Screw) -> Iterator[Tool]:
    socket, out, radius = screw.at(-screw.height), -screw.way, HEADS[screw.size][2] * 0.6 + 0.2
    around = rotate(disc(socket, socket + out, 1).axes[:, 0], out, np.radians(np.arange(0, 425, 5)))
    for way in (out, *(rotate(out, axis, tilt) for tilt in _TILTS for axis in around[:72:6])):
        neck, end = socket + way * _BLADE, socket + way * (_BLADE + _HANDLE)
        if _rod_fits(bench, socket, neck, radius) and _rod_fits(bench, neck, end, _HANDLE_RADIUS):
            yield Tool("driver" if way is out else "ball-end driver", np.array([socket, end]))
    # An L-key's bend comes down with the screw, and lifts out for each new grip.
    (short, long), travel = _KEYS[screw.size], screw.length - screw.grip + 1
    bend = socket + out * (short - 1 - radius + travel / 2)
    if _rod_fits(bench, socket, bend + out * travel / 2, radius):
        arm, free = fcl.Box(long, 2 * radius, travel + 2 * radius), 0
        for way in around:
            ends = np.array([bend, bend + way * long])
            free = free + 1 if _fits(bench, arm, basis(way, out), ends, travel + 2) else 0
            if free == _SWING:
                middle = rotate(way, out, -np.pi / 6)
                yield Tool("L-key", np.array([socket, bend, bend + middle * long]))


def tool_for(bench: Bench, name: str, screw: Screw) -> Tool | None:
    """The handiest tool that can drive a screw, if the screw can be put in its hole at all."""
    move = bench.move_of(name)
    screw = screw._replace(seat=apply(move, screw.seat), way=move[:3, :3] @ screw.way)
    top = screw.at(-screw.length - screw.height)
    if _rod_fits(bench, screw.at(-0.3), top, HEADS[screw.size][0]):
        return next(_tools(bench, screw), None)
    return None

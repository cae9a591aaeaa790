"""What every linkage's recipe offers, and the servo's seat that they share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple

import numpy as np

from animaface.arrays import Floats, Ints
from animaface.design.anatomy import Anatomy
from animaface.design.parts.blocks import Part
from animaface.design.parts.hardware import Ball
from animaface.design.settings import settings
from animaface.mechanism.linkages import Crank, Motion
from animaface.mechanism.spatial import X, Y, Z, across, basis, cross, dot, rotate, unit

Numbers = Mapping[str, Any]  # a value for each parameter, or an array of candidates' values
Ranges = dict[str, tuple[float, ...]]  # two floats bound a range; integers are a list of choices
SHIFT = ("x", "y", "z")  # the base pose of Algorithm 1
OVERSHOOT = 1.01  # so that rounding never leaves a travel short
_BETWEEN = np.array([0.2, 0.4, 0.6, 0.8])


def seat_ranges(prefix: str = "", **changes: tuple[float, ...]) -> Ranges:
    """The parameters of `seat`."""
    ranges: Ranges = {
        "side": (-1, 1),  # whether the rod leaves along the joint's motion or against it
        "aim": (-0.7, 0.7),  # the rod's angle to that motion, about the ball's stud
        "skew": (-0.25, 0.35),  # and towards the stud
        "rod": (23.0, 100.0),
        "quarter": (0, 1, 2, 3),  # turns of the servo about the rod
        "flip": (-1, 1),  # the side of the rod on which the shaft lies
        "crank": (7.0, 11.5),
        "lean": (-0.8, 0.8),  # the horn's angle from square to the rod, at rest
        "heading": (0, 1, 2, 3),  # quarter turns of the servo about its shaft
    }
    return {prefix + name: values for name, values in (ranges | changes).items()}


def column(value: Any) -> Floats:
    """A parameter, shaped to scale a vector."""
    return np.asarray(value)[..., None]


def shift(p: Numbers) -> Floats:
    return X * column(p.get("x", 0.0)) + Y * column(p.get("y", 0.0)) + Z * column(p.get("z", 0.0))


def heading(shaft: Floats, turn: Any) -> Floats:
    """A servo's long side: towards the back of the head, then turned about its shaft."""
    return rotate(unit(across(-X - 1e-3 * Z, shaft)), shaft, turn)


def seat(p: Numbers, joint: Ball, motion: Floats, prefix: str = "") -> Crank:
    """A crank whose positive turn moves `joint` along `motion` through a rod."""
    side, aim, skew, rod, quarter, flip, radius, lean, turns = (p[k] for k in seat_ranges(prefix))
    level = rotate(unit(across(motion, joint.stud)), joint.stud, aim) * column(side)
    way = level * column(np.cos(skew)) + joint.stud * column(np.sin(skew))
    tip = joint.centre + way * column(rod)
    shaft = rotate(joint.stud, level, quarter * np.pi / 2)
    arm = rotate(cross(shaft, level) * column(flip), shaft, lean) * column(radius)
    axis = shaft * column(np.sign((dot(cross(shaft, arm), way) * side).real))
    return Crank(tip - arm, axis, tip, shaft, heading(shaft, turns * np.pi / 2))


class Sweep(NamedTuple):
    """A linkage at poses over its whole range: rest, then each trajectory's end, then others."""

    goals: Floats  # (trajectories, ..., coordinates)
    motion: Motion  # (poses, ...)
    base: tuple[Floats, ...]  # the argument of that name, if the linkage takes one
    bodies: Floats  # (poses, ..., bodies, 4, 4)
    base_step: Ints  # (poses,) which of its base's poses each one goes with; -1 if it has no base


def spread(ends: Floats) -> Floats:
    """Rest, the trajectories' `ends` (trajectories, ...), and points between them."""
    rest = np.zeros_like(ends[:1])
    if len(ends) == 2:
        between = ends[0] + np.multiply.outer(_BETWEEN, ends[1] - ends[0])
        return np.concatenate([rest, ends, between])
    return np.concatenate([rest, ends, (ends + np.roll(ends, 1, axis=0)) / 2, ends / 2])


def skin_torques(linkage: Any, motion: Motion, base: tuple[Floats, ...]) -> Floats:
    """The load in N mm (poses, ..., cranks) of skin that is slack at the first pose."""
    force = (motion.contacts - motion.contacts[0]) * settings().soundness.skin_stiffness
    return abs((linkage.jacobian(motion, *base) * force[..., None]).sum((-3, -2)))


class Recipe(ABC):
    """One linkage of the template, fitted to an anatomy."""

    name: str
    region: str
    actuators: tuple[str, ...]
    goals: Floats  # (trajectories, coordinates): where each AU trajectory ends, at human travel
    ranges: ClassVar[Ranges]
    contacts: tuple[str, ...] = ()
    lengths: tuple[str, ...] = ()  # Phi of Eq. 1; with none, the anatomy fixes the output link
    paired = True
    carrier = "head"
    base = ""
    family = ""  # linkages and fixtures that are jointed to each other

    def __init__(self, anatomy: Anatomy) -> None:
        self.anatomy, self.travel = anatomy, settings().travel
        self.scale = anatomy.travel_scale * OVERSHOOT

    @abstractmethod
    def build(self, p: Numbers) -> Any:
        """The linkage at rest."""

    @abstractmethod
    def parts(self, linkage: Any) -> list[Part]: ...

    @abstractmethod
    def inverse(self, linkage: Any, goals: Floats) -> Floats:
        """The servo angles (..., cranks) that reach `goals` (..., coordinates)."""

    @abstractmethod
    def read(self, linkage: Any, motion: Motion) -> Floats:
        """Where a motion has got to, in the coordinates of `goals`."""

    def rods(self, linkage: Any) -> list[tuple[Crank, Ball, int]]:
        """Each ball-ended rod's crank, far ball and body."""
        return []

    def stray(self, linkage: Any, motion: Motion) -> Floats:
        """How far the contacts are off their trajectory, in ways that `read` does not show."""
        return 0 * motion.turn

    def feasible(self) -> tuple[Floats, Floats]:
        """The anatomical volume of D2, as `normals @ contact <= offsets`."""
        return np.zeros((0, 3)), np.zeros(0)

    def sweep(self, linkage: Any, shares: Floats) -> Sweep:
        """The linkage over `shares` (trajectories,) of its travel."""
        batch = linkage.cranks[0].tip.ndim - 1
        goals = (self.goals * shares[:, None]).reshape(len(shares), *[1] * batch, -1)
        with np.errstate(invalid="ignore", divide="ignore"):
            angles, base, step = self.poses(linkage, goals)
            motion = linkage.solve(angles, *base)
            return Sweep(goals, motion, base, linkage.bodies(motion, *base), step)

    def poses(self, linkage: Any, goals: Floats) -> tuple[Floats, tuple[Floats, ...], Ints]:
        """The `angles`, `base` and `base_step` of a sweep."""
        angles = spread(self.inverse(linkage, goals))
        return angles, (), np.full(len(angles), -1)

    def measure(self, linkage: Any, sweep: Sweep) -> dict[str, Floats]:
        """The worst over a sweep of each thing that `soundness` limits; NaN if it cannot close."""
        motion, count = sweep.motion, len(sweep.goals)
        sines = linkage.transmission(motion, *sweep.base).min((0, -1))
        swivel = np.zeros_like(sines)
        for crank, far, body in self.rods(linkage):
            turn = sweep.bodies[..., body, :3, :3]
            way = unit(far.centre - crank.tip)
            ring = (turn @ basis(way, far.stud))[..., 2]
            stud = (sweep.bodies[..., 0, :3, :3] @ far.stud[..., None])[..., 0]
            near = abs(dot((turn @ way[..., None])[..., 0], crank.shaft))
            tilts = np.arccos(dot(ring, stud).clip(-1, 1)), np.arcsin(near.clip(0, 1))
            swivel = np.maximum(swivel, np.max(tilts, axis=(0, 1)))
        missed = abs(self.read(linkage, motion)[1 : count + 1] - sweep.goals)
        return {
            "transmission": np.degrees(np.arcsin(sines.clip(0, 1))),
            "swivel": np.degrees(swivel),
            "torque": skin_torques(linkage, motion, sweep.base).max((0, -1)),
            "sweep": np.degrees(np.ptp(motion.angles, axis=0).max(-1)),
            "miss": missed.max((0, -1)) / abs(sweep.goals).max(),
        }


def excesses(measures: Mapping[str, Floats], caution: float = 0.0) -> dict[str, Floats]:
    """By what share each measure passes its limit, tightened by `caution`; 0 or less is sound."""
    sound, servo = settings().soundness, settings().servo
    shares = {
        "transmission": 2 - measures["transmission"] / sound.least_transmission,
        "swivel": measures["swivel"] / sound.largest_swivel,
        "torque": measures["torque"] * sound.torque_margin / servo.stall_torque,
        "sweep": measures["sweep"] / servo.sweep,
        "miss": measures["miss"] / 0.02,
    }
    return {name: np.nan_to_num(share - 1 + caution, nan=9.0) for name, share in shares.items()}

"""The three kinds of linkage in appendix C, each solved in closed form.

A linkage is given by where its joints lie at rest, in millimetres in the head's frame; link lengths
and assembly branches follow from that. Fields may carry leading axes, to solve many linkages at
once. `solve` takes servo angles (..., cranks) and gives NaN where the loop cannot close.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.mechanism.spatial import (
    across,
    angle_about,
    apply,
    basis,
    cross,
    dot,
    hinged,
    rigid,
    rotate,
    rotation,
    stack,
    turn_to_plane,
    turn_to_reach,
    unapply,
    unit,
)


@dataclass(frozen=True)
class Crank:
    """A motor's arm. `pivot` lies on the motor's axis, level with the joint at `tip`."""

    pivot: Floats
    axis: Floats  # positive angles are right-handed about this
    tip: Floats
    shaft: Floats  # the way the shaft points out of the motor: along `axis` or against it
    heading: Floats  # from the shaft along the motor's long side

    def at(self, angle: Floats) -> Floats:
        """Where the tip is."""
        arm, tangent = self._circle
        return self.pivot + arm * np.cos(angle)[..., None] + tangent * np.sin(angle)[..., None]

    @cached_property
    def _circle(self) -> tuple[Floats, Floats]:
        return self.tip - self.pivot, self.velocity(self.tip)

    def velocity(self, tip: Floats) -> Floats:
        """How the tip moves, in mm/rad, when it is at `tip`."""
        return cross(self.axis, tip - self.pivot)

    def angle_for(self, rest_joint: Floats, joint: Floats) -> Floats:
        """The angle that keeps the tip at its rest distance from a moved joint."""
        pivot = self.pivot
        return turn_to_reach(self.axis, self.tip - pivot, rest_joint - pivot, joint - pivot)

    def rod(self, tip: Floats, rest_joint: Floats, joint: Floats) -> Floats:
        """The transform of a rod on the tip, twisted to lie as flat on the crank as it can."""
        rods = stack([rest_joint - self.tip, joint - tip], -2)
        frames = basis(rods, self.shaft[..., None, :])
        rest, now = frames[..., 0, :, :], frames[..., 1, :, :]
        return rigid(now @ rest.swapaxes(-1, -2), self.tip, tip)


class Motion(NamedTuple):
    """A solved linkage."""

    angles: Floats  # (..., cranks)
    tips: tuple[Floats, ...]  # of the cranks
    joints: tuple[Floats, ...]  # at the far ends of the links on those tips
    turn: Floats  # of the output link
    contacts: Floats  # (..., points, 3), on the output link


def _carry(points: list[Floats], start: Floats, end: Floats, axis: Floats, turn: Floats) -> Floats:
    """A link's `points` (..., n, 3) when it has turned and its joint at `start` is at `end`."""
    arms = stack(points, -2) - start[..., None, :]
    return end[..., None, :] + rotate(arms, axis[..., None, :], turn[..., None])


def _alignment(a: Floats, b: Floats) -> Floats:
    """The sine of a transmission angle: 1 where a force along `a` drives motion along `b`."""
    cosine = dot(unit(a), unit(b))
    return cosine * np.sign(cosine.real)


@dataclass(frozen=True)
class FourBar:
    """A crank, a ball-ended rod and a rocker (A.17 to A.23): lids, gaze, lips and jaw.

    With parallel axes it is the paper's planar four-bar. `base` is the transform of a body that
    carries the rocker's hinge but not the crank, as an eye's yoke does for its pitch.
    """

    BODIES: ClassVar = ("", "_crank", "_rod")
    crank: Crank
    hinge: Floats
    hinge_axis: Floats
    joint: Floats
    stud: Floats  # the way the ball at `joint` stands off the rocker
    contact: Floats

    @property
    def cranks(self) -> tuple[Crank, ...]:
        return (self.crank,)

    def solve(self, angles: Floats, base: Floats | None = None) -> Motion:
        tip = self.crank.at(angles[..., 0])
        seen = tip if base is None else unapply(base, tip)
        hinge = self.hinge
        turn = turn_to_reach(
            self.hinge_axis, self.joint - hinge, self.crank.tip - hinge, seen - hinge
        )
        points = _carry([self.joint, self.contact], hinge, hinge, self.hinge_axis, turn)
        points = points if base is None else apply(base[..., None, :, :], points)
        return Motion(angles, (tip,), (points[..., 0, :],), turn, points[..., 1:, :])

    def inverse(self, turn: Floats) -> Floats:
        """The servo angles (..., 1) that turn the rocker by `turn`."""
        joint = self.hinge + rotate(self.joint - self.hinge, self.hinge_axis, turn)
        return self.crank.angle_for(self.joint, joint)[..., None]

    def velocity(self, point: Floats, base: Floats | None = None) -> Floats:
        """How a point of the rocker, now at `point`, moves as the rocker turns, in mm/rad."""
        if base is None:
            return cross(self.hinge_axis, point - self.hinge)
        return apply(base, self.velocity(unapply(base, point))) - base[..., :3, 3]

    def ratio(self, motion: Motion, base: Floats | None = None) -> Floats:
        """The rocker's turn per radian of the crank."""
        (tip,), (joint,) = motion.tips, motion.joints
        rod = joint - tip
        return dot(rod, self.crank.velocity(tip)) / dot(rod, self.velocity(joint, base))

    def jacobian(self, motion: Motion, base: Floats | None = None) -> Floats:
        """The contact's derivative (..., 1, 3, 1) by the servo angle."""
        velocity = self.velocity(motion.contacts[..., 0, :], base)
        return (velocity * self.ratio(motion, base)[..., None])[..., None, :, None]

    def transmission(self, motion: Motion, base: Floats | None = None) -> Floats:
        """The sines (..., 2) of the transmission angles at the rod's ends."""
        (tip,), (joint,) = motion.tips, motion.joints
        ends = self.crank.velocity(tip), self.velocity(joint, base)
        return stack([_alignment(joint - tip, end) for end in ends], -1)

    def bodies(self, motion: Motion, base: Floats | None = None) -> Floats:
        """The transforms (..., 3, 4, 4) of `BODIES`."""
        crank, angle = self.crank, motion.angles[..., 0]
        rocker = hinged(self.hinge, self.hinge_axis, motion.turn)
        rod = crank.rod(motion.tips[0], self.joint, motion.joints[0])
        rocker = rocker if base is None else base @ rocker
        return stack([rocker, hinged(crank.pivot, crank.axis, angle), rod], -3)


@dataclass(frozen=True)
class FiveBar:
    """A mouth corner's planar five-bar (A.24 to A.32).

    The output link runs from the back crank's tip (I) through `elbow` (H) to `contact` (K). A
    coupler joins the front crank's tip (G) to the elbow. Links may lie in parallel planes.
    """

    BODIES: ClassVar = ("", "_front_crank", "_back_crank", "_coupler")
    front: Crank
    back: Crank
    elbow: Floats
    contact: Floats

    @property
    def cranks(self) -> tuple[Crank, ...]:
        return self.front, self.back

    def solve(self, angles: Floats) -> Motion:
        front, back = self.front.at(angles[..., 0]), self.back.at(angles[..., 1])
        axis, rest = self.back.axis, self.back.tip
        turn = turn_to_reach(axis, self.elbow - rest, self.front.tip - rest, front - back)
        points = _carry([self.elbow, self.contact], rest, back, axis, turn)
        return Motion(angles, (front, back), (points[..., 0, :],) * 2, turn, points[..., 1:, :])

    def inverse(self, contact: Floats) -> Floats:
        """The servo angles (..., 2) that put the contact at a point of its plane."""
        axis, rest = self.back.axis, self.back.tip
        angle = self.back.angle_for(self.contact, contact)
        back = self.back.at(angle)
        turn = angle_about(axis, self.contact - rest, contact - back)
        elbow = back + rotate(self.elbow - rest, axis, turn)
        return stack([self.front.angle_for(self.elbow, elbow), angle], -1)

    def jacobian(self, motion: Motion) -> Floats:
        """The contact's derivative (..., 1, 3, 2) by the servo angles."""
        (front, back), elbow, axis = motion.tips, motion.joints[0], self.back.axis
        coupler, slide = elbow - front, self.back.velocity(back)
        lever = dot(coupler, cross(axis, elbow - back))[..., None]
        swing = cross(axis, motion.contacts[..., 0, :] - back) / lever
        by_front = swing * dot(coupler, self.front.velocity(front))[..., None]
        by_back = slide - swing * dot(coupler, slide)[..., None]
        return stack([by_front, by_back], -1)[..., None, :, :]

    def transmission(self, motion: Motion) -> Floats:
        """The sines (..., 3) of the transmission angles at G, H and I."""
        (front, back), elbow, axis = motion.tips, motion.joints[0], self.back.axis
        coupler, link = across(elbow - front, axis), across(elbow - back, axis)
        at_front = _alignment(coupler, self.front.velocity(front))
        at_back = _alignment(link, self.back.velocity(back))
        return stack([at_front, _alignment(coupler, cross(axis, link)), at_back], -1)

    def bodies(self, motion: Motion) -> Floats:
        """The transforms (..., 4, 4, 4) of `BODIES`."""
        link = rigid(rotation(self.back.axis, motion.turn), self.back.tip, motion.tips[1])
        cranks = [hinged(c.pivot, c.axis, motion.angles[..., i]) for i, c in enumerate(self.cranks)]
        coupler = self.front.rod(motion.tips[0], self.elbow, motion.joints[0])
        return stack([link, *cranks, coupler], -3)


@dataclass(frozen=True)
class SixBar:
    """A brow's spatial six-bar, R-S-S-S-R-R (A.1 to A.16).

    The bar between `inner_joint` (C) and `outer_joint` (D) slides on a guide with this `normal`.
    The outer link is pinned to its crank, so D is where a circle meets the guide's plane; C is then
    where a circle about D meets a sphere. That replaces the paper's Newton iterations.
    """

    BODIES: ClassVar = ("", "_inner_crank", "_outer_crank", "_inner_rod", "_outer_rod")
    inner: Crank
    outer: Crank
    inner_joint: Floats
    outer_joint: Floats
    normal: Floats
    inner_contact: Floats
    outer_contact: Floats

    @property
    def cranks(self) -> tuple[Crank, ...]:
        return self.inner, self.outer

    def solve(self, angles: Floats) -> Motion:
        b, f = self.inner.at(angles[..., 0]), self.outer.at(angles[..., 1])
        normal, rest, axis = self.normal, self.outer_joint, self.outer.axis
        link = rest - self.outer.tip
        swing = turn_to_plane(axis, link, normal, dot(normal, rest - f), normal)
        d = f + rotate(link, axis, swing)
        turn = turn_to_reach(normal, self.inner_joint - rest, self.inner.tip - rest, b - d)
        on_bar = [self.inner_joint, self.inner_contact, self.outer_contact]
        points = _carry(on_bar, rest, d, normal, turn)
        return Motion(angles, (b, f), (points[..., 0, :], d), turn, points[..., 1:, :])

    def jacobian(self, motion: Motion) -> Floats:
        """The contacts' derivatives (..., 2, 3, 2) by the servo angles."""
        (b, f), (c, d), normal = motion.tips, motion.joints, self.normal
        track = cross(normal, self.outer.axis)
        slide = track * (dot(d - f, self.outer.velocity(f)) / dot(d - f, track))[..., None]
        lever = dot(c - b, cross(normal, c - d))[..., None, None]
        swing = cross(normal[..., None, :], motion.contacts - d[..., None, :]) / lever
        by_inner = swing * dot(c - b, self.inner.velocity(b))[..., None, None]
        by_outer = slide[..., None, :] - swing * dot(c - b, slide)[..., None, None]
        return stack([by_inner, by_outer], -1)

    def transmission(self, motion: Motion) -> Floats:
        """The sines (..., 4) of the transmission angles at B, C, D and F."""
        (b, f), (c, d), normal = motion.tips, motion.joints, self.normal
        inner = self.inner.velocity(b), cross(normal, c - d)
        outer = cross(normal, self.outer.axis), self.outer.velocity(f)
        sines = [_alignment(c - b, v) for v in inner] + [_alignment(d - f, v) for v in outer]
        return stack(sines, -1)

    def bodies(self, motion: Motion) -> Floats:
        """The transforms (..., 5, 4, 4) of `BODIES`."""
        bar = rigid(rotation(self.normal, motion.turn), self.outer_joint, motion.joints[1])
        angles = motion.angles[..., 0], motion.angles[..., 1]
        cranks = [hinged(c.pivot, c.axis, a) for c, a in zip(self.cranks, angles, strict=True)]
        inner = self.inner.rod(motion.tips[0], self.inner_joint, motion.joints[0])
        outer = self.outer.rod(motion.tips[1], self.outer_joint, motion.joints[1])
        return stack([bar, *cranks, inner, outer], -3)


Linkage = FourBar | FiveBar | SixBar
Kind = Literal["four_bar", "five_bar", "six_bar"]
KINDS: dict[Kind, type[Linkage]] = {"four_bar": FourBar, "five_bar": FiveBar, "six_bar": SixBar}

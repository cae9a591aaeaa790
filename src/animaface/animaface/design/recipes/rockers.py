"""Recipes for the four-bars: lids, gaze, jaw and lips."""

from dataclasses import replace

import numpy as np

from animaface.arrays import Floats, Ints
from animaface.design.anatomy import Anatomy
from animaface.design.parts import eyes, face
from animaface.design.parts.blocks import Part
from animaface.design.parts.hardware import STANDOFF, THICKNESS, Ball, drive
from animaface.design.recipes.base import (
    OVERSHOOT,
    Numbers,
    Recipe,
    column,
    seat,
    seat_ranges,
    shift,
    spread,
)
from animaface.mechanism.linkages import Crank, FourBar, Motion
from animaface.mechanism.spatial import X, Y, Z, cross, hinged, rotate, turn_to_plane

_LID_WIDE = {1: 0.17, -1: 0.08}  # radians past rest, for the upper and the lower lid
_LID_SQUINT = 0.2


def _four_bar(p: Numbers, hinge: Floats, axis: Floats, joint: Ball, contact: Floats) -> FourBar:
    crank = seat(p, joint, cross(axis, joint.centre - hinge))
    return FourBar(crank, hinge, axis, joint.centre, joint.stud, contact)


class Rocker(Recipe):
    """A four-bar whose goals are its rocker's turns, one each way."""

    ranges = seat_ranges()

    def inverse(self, linkage: FourBar, goals: Floats) -> Floats:
        return linkage.inverse(goals[..., 0])

    def read(self, linkage: FourBar, motion: Motion) -> Floats:
        return motion.turn[..., None]

    def poses(self, linkage: FourBar, goals: Floats) -> tuple[Floats, tuple[Floats, ...], Ints]:
        # Even steps of the rocker, so that whatever rides on it can be posed without its servo.
        angles = self.inverse(linkage, spread(goals))
        return angles, (), np.full(len(angles), -1)

    def rods(self, linkage: FourBar) -> list[tuple[Crank, Ball, int]]:
        return [(linkage.crank, Ball(linkage.joint, linkage.stud), 2)]

    def drive(self, linkage: FourBar) -> list[Part]:
        parts = drive(self.name, linkage.crank, Ball(linkage.joint, linkage.stud), "head", (1, 2))
        # A rod's end beside the eye may stand in the skull's eye opening.
        return [
            replace(part, blocks=part.blocks[:3], tips=part.blocks[3:])
            if self.family == "eye" and part.name.startswith("rod")
            else part
            for part in parts
        ]


class Lid(Rocker):
    """The upper lid (`sign` 1) closes all the way to the lower one (-1), which squints."""

    region, family = "eyes", "eye"

    def __init__(self, anatomy: Anatomy, sign: int) -> None:
        super().__init__(anatomy)
        self.sign, self.name = sign, "lid_upper" if sign > 0 else "lid_lower"
        self.actuators, opening = (self.name,), anatomy.eye.upper - anatomy.eye.lower
        closing = opening if sign > 0 else min(_LID_SQUINT, opening / 3)
        self.goals = np.array([[closing], [-_LID_WIDE[sign]]])

    def build(self, p: Numbers) -> FourBar:
        eye = self.anatomy.eye
        edge = eye.centre + rotate(X * eye.outer_radius, -Y, eye.edge(self.sign))
        return _four_bar(p, eye.centre, Y * self.sign, eyes.lid_ball(eye, self.sign), edge)

    def parts(self, linkage: FourBar) -> list[Part]:
        return eyes.lid(self.anatomy.eye, self.name, self.sign) + self.drive(linkage)


class Gaze(Rocker):
    region, family = "eyes", "eye"

    def __init__(self, anatomy: Anatomy) -> None:
        super().__init__(anatomy)
        self.actuators, self.eye = (self.name,), anatomy.eye
        self.pupil = self.eye.centre + X * self.eye.radius
        self.goals = np.radians([[self.travel.gaze], [-self.travel.gaze]]) * OVERSHOOT


class EyeYaw(Gaze):
    name = "eye_yaw"

    def build(self, p: Numbers) -> FourBar:
        return _four_bar(p, self.eye.centre, Z, eyes.yaw_ball(self.eye), self.pupil)

    def parts(self, linkage: FourBar) -> list[Part]:
        return eyes.yoke(self.eye) + self.drive(linkage)


class EyePitch(Gaze):
    name, base = "eye_pitch", "eye_yaw"
    ranges = seat_ranges(side=(-1,), skew=(-0.03, 0.03))  # yaw takes all of the ball's swivel

    def build(self, p: Numbers) -> FourBar:
        return _four_bar(p, self.eye.centre, Y, eyes.pitch_ball(self.eye), self.pupil)

    def parts(self, linkage: FourBar) -> list[Part]:
        return eyes.eyeball(self.eye) + self.drive(linkage)

    def poses(self, linkage: FourBar, goals: Floats) -> tuple[Floats, tuple[Floats, ...], Ints]:
        angles, yaws = self.inverse(linkage, spread(goals)), spread(goals)[:3, ..., 0]
        step = np.repeat(np.arange(len(yaws)), len(angles))
        return np.concatenate([angles] * len(yaws)), (hinged(self.eye.centre, Z, yaws[step]),), step


class Jaw(Rocker):
    name, region, family, actuators, paired = "jaw", "mouth", "jaw", ("jaw",), False

    def __init__(self, anatomy: Anatomy) -> None:
        super().__init__(anatomy)
        self.goals = np.array([[anatomy.jaw_opening], [0.0]])

    def build(self, p: Numbers) -> FourBar:
        anatomy = self.anatomy
        return _four_bar(p, anatomy.jaw_hinge, Y, face.jaw_ball(anatomy), anatomy.pads["lower_lip"])

    def parts(self, linkage: FourBar) -> list[Part]:
        return face.jaw_lever(self.anatomy) + self.drive(linkage)


class Lip(Rocker):
    """Goals are millimetres away from the other lip. The lower lip (`sign` -1) rides on the jaw."""

    region, paired, lengths = "mouth", False, ("lever", "rod", "crank")
    ranges = seat_ranges(rod=(23.0, 70.0)) | {
        "reach": (24.0, 50.0),  # from the pad back to the hinge
        "rise": (-2.0, 9.0),  # of the hinge, away from the other lip
        "lever": (10.0, 26.0),
        "lever_angle": (-0.6, 2.6),  # from straight back, turning away from the other lip
    }

    def __init__(self, anatomy: Anatomy, sign: int) -> None:
        super().__init__(anatomy)
        which = "upper" if sign > 0 else "lower"
        self.sign, self.name, self.contacts = sign, f"lip_{which}", (f"{which}_lip",)
        self.actuators, self.carrier = (self.name,), "head" if sign > 0 else "jaw"
        self.pad = anatomy.pads[self.contacts[0]]
        travel = getattr(self.travel, self.contacts[0])
        self.goals = np.array([[travel], [-self.travel.lip_press]]) * self.scale

    def build(self, p: Numbers) -> FourBar:
        hinge = self.pad - X * column(p["reach"]) + Z * self.sign * column(p["rise"]) + shift(p)
        lever = rotate(-X * column(p["lever"]), Y * self.sign, p["lever_angle"])
        joint = Ball(hinge + lever + Y * (THICKNESS / 2 + STANDOFF), Y)
        return _four_bar(p, hinge, -Y * self.sign, joint, self.pad)

    def parts(self, linkage: FourBar) -> list[Part]:
        return face.lip(linkage, self.anatomy, self.name, self.sign, self.carrier)

    def inverse(self, linkage: FourBar, goals: Floats) -> Floats:
        arm = self.pad - linkage.hinge
        height = arm[..., 2] + self.sign * goals[..., 0]
        return linkage.inverse(turn_to_plane(linkage.hinge_axis, arm, Z, height, Z))

    def read(self, linkage: FourBar, motion: Motion) -> Floats:
        return (motion.contacts[..., 0, 2:] - self.pad[2]) * self.sign

    def stray(self, linkage: FourBar, motion: Motion) -> Floats:
        return motion.contacts[..., 0, 0] - self.pad[0]

    def feasible(self) -> tuple[Floats, Floats]:
        return np.array([Y, -Y, Z, -Z]), np.array([10, 10, 30 + self.pad[2], 30 - self.pad[2]])

"""Recipes for the two-servo linkages, whose contacts move in a plane: brows and mouth corners."""

from typing import ClassVar

import numpy as np

from animaface.arrays import Floats
from animaface.design.anatomy import Anatomy
from animaface.design.parts import face
from animaface.design.parts.blocks import Part
from animaface.design.parts.hardware import Ball
from animaface.design.recipes.base import (
    Numbers,
    Ranges,
    Recipe,
    column,
    heading,
    seat,
    seat_ranges,
    shift,
)
from animaface.mechanism.linkages import Crank, FiveBar, Motion, SixBar
from animaface.mechanism.spatial import X, Y, Z, cross, dot, rotate, turn_to_plane, unit

_BROW_TILT = 0.29  # the steepest slope that the slot in the bar allows


class Brow(Recipe):
    """Goals are the heights of the inner brow and the peak: AU1+2, AU1, AU4, lowering, AU2."""

    name, region = "brow", "brows"
    actuators, contacts = ("brow_inner", "brow_outer"), ("brow_inner", "brow_peak")
    lengths = ("span", "inner_rod", "inner_crank", "outer_rod", "outer_crank")
    ranges: ClassVar[Ranges] = {
        "lift": (2.0, 24.0),  # of the bar above the pads
        "depth": (4.5, 24.0),  # of its plane behind both
        "slide": (-9.0, 3.0),  # along the brow
        "yaw": (0.0, 0.45),
        "tilt": (-0.05, 0.45),
        "span": (26.0, 34.0),
        **seat_ranges("inner_", side=(1,), aim=(0.0, 0.9), skew=(-0.15, 0.2), rod=(23.0, 75.0)),
        **seat_ranges(
            "outer_", side=(1,), aim=(-0.9, 0.0), skew=(0,), rod=(23.0, 75.0), quarter=(0, 2)
        ),
    }

    def __init__(self, anatomy: Anatomy) -> None:
        super().__init__(anatomy)
        self.pads = np.array([anatomy.pads[name] for name in self.contacts])
        up, down = self.travel.brow * self.scale, -self.travel.brow_down * self.scale
        # A short brow cannot tilt far enough for one end to stay down while the other is up.
        low = max(up - _BROW_TILT * float(np.hypot(*(self.pads[1] - self.pads[0])[:2])), 0.0)
        self.goals = np.array([[up, up], [up, low], [down, 0], [down, down], [low, up]])

    def build(self, p: Numbers) -> SixBar:
        along = rotate(Y, Z, p["yaw"])
        normal = rotate(cross(along, Z), along, -p["tilt"])
        up = cross(normal, along)
        depth = p["depth"] + abs(dot(self.pads[0] - self.pads[1], normal)) / 2
        middle = self.pads.mean(0) + up * column(p["lift"]) - normal * column(depth)
        middle = middle + along * column(p["slide"]) + shift(p)
        inner, outer = (middle + along * column(p["span"]) * side for side in (-0.5, 0.5))
        cranks = (
            seat(p, Ball(inner, -along), up, "inner_"),
            seat(p, Ball(outer, along), up, "outer_"),
        )
        return SixBar(*cranks, inner, outer, normal, *self.pads)

    def parts(self, linkage: SixBar) -> list[Part]:
        return face.brow(linkage, self.goals.min(), self.goals.max())

    def inverse(self, linkage: SixBar, goals: Floats) -> Floats:
        normal, outer = linkage.normal, linkage.outer_joint
        between = self.pads[0] - self.pads[1]
        turn = turn_to_plane(normal, between, Z, between[2] + goals[..., 0] - goals[..., 1], Z)
        peak = outer + rotate(self.pads[1] - outer, normal, turn)
        track = cross(normal, linkage.outer.axis)
        moved = outer + track * column(
            (self.pads[1, 2] + goals[..., 1] - peak[..., 2]) / track[..., 2]
        )
        inner = moved + rotate(linkage.inner_joint - outer, normal, turn)
        angles = linkage.inner.angle_for(linkage.inner_joint, inner)
        return np.stack([angles, linkage.outer.angle_for(outer, moved)], axis=-1)

    def read(self, linkage: SixBar, motion: Motion) -> Floats:
        return motion.contacts[..., 2] - self.pads[:, 2]

    def rods(self, linkage: SixBar) -> list[tuple[Crank, Ball, int]]:
        inner, outer = linkage.inner_joint, linkage.outer_joint
        along = unit(outer - inner)
        return [(linkage.inner, Ball(inner, -along), 3), (linkage.outer, Ball(outer, along), 4)]

    def feasible(self) -> tuple[Floats, Floats]:
        lowest = self.pads[:, 2].min()
        return np.array([Z, -Z]), np.array([lowest + 50, 10 - lowest])


def _crank_ranges(prefix: str) -> Ranges:
    ranges: Ranges = {"crank": (11.0, 22.0), "flip": (-1, 1), "lean": (-0.7, 0.7)}
    return {prefix + key: value for key, value in (ranges | {"heading": (-3.2, 3.2)}).items()}


class Corner(Recipe):
    """Goals are millimetres to the side and up: smile, stretch, frown, open vowel, and "oo".

    The plane runs back along the cheek, so the corner also moves back as it moves out.
    """

    name, region = "corner", "mouth"
    actuators, contacts = ("corner_front", "corner_back"), ("mouth_corner",)
    lengths = ("nose", "link", "coupler", "front_crank", "back_crank")
    ranges: ClassVar[Ranges] = {
        "yaw": (0.52, 0.8),  # of the plane from the head's midplane
        "inset": (3.0, 30.0),  # of the links behind the pad's plane
        "slope": (-0.7, 1.2),  # of the output link, upwards
        "nose": (10.0, 34.0),  # K to H
        "link": (14.0, 36.0),  # H to I
        "coupler": (13.0, 36.0),  # H to G
        "coupler_side": (-1, 1),
        "coupler_aim": (-0.7, 0.7),
        **_crank_ranges("front_"),
        **_crank_ranges("back_"),
    }

    def __init__(self, anatomy: Anatomy) -> None:
        super().__init__(anatomy)
        t, self.pad = self.travel, anatomy.pads["mouth_corner"]
        least = np.sin(self.ranges["yaw"][1])  # no plane makes a sideways goal's path shorter
        smile = np.array([0.7 * least, np.sqrt(1 - 0.7**2)]) * t.smile
        vowel = [-0.6 * t.corner_inward, -0.7 * t.corner_down]
        goals = [smile, [t.corner_outward * least, 0], [1, -t.corner_down], vowel]
        self.goals = np.array([*goals, [-t.corner_inward, 0]]) * self.scale

    def build(self, p: Numbers) -> FiveBar:
        back = rotate(-X, Z, -p["yaw"])
        normal = cross(back, Z)
        way = rotate(back, normal, p["slope"])
        elbow = self.pad - normal * column(p["inset"]) + way * column(p["nose"]) + shift(p)
        rise = rotate(cross(normal, way), normal, p["coupler_aim"]) * column(p["coupler_side"])

        def crank(name: str, link: Floats, length: Floats) -> Crank:
            tip = elbow + link * column(length)
            arm = rotate(cross(normal, link), normal, p[f"{name}_lean"])
            pivot = tip - arm * column(p[f"{name}_flip"] * p[f"{name}_crank"])
            return Crank(pivot, normal, tip, normal, heading(normal, p[f"{name}_heading"]))

        cranks = crank("front", rise, p["coupler"]), crank("back", way, p["link"])
        return FiveBar(*cranks, elbow, self.pad)

    def parts(self, linkage: FiveBar) -> list[Part]:
        return face.corner(linkage)

    def inverse(self, linkage: FiveBar, goals: Floats) -> Floats:
        back = cross(Z, linkage.back.axis)
        return linkage.inverse(
            self.pad + back / back[..., 1:2] * goals[..., :1] + Z * goals[..., 1:]
        )

    def read(self, linkage: FiveBar, motion: Motion) -> Floats:
        return motion.contacts[..., 0, 1:] - self.pad[1:]

    def feasible(self) -> tuple[Floats, Floats]:
        marks = self.anatomy.landmarks
        corner = marks["mouth_corner"]
        out = unit(cross(marks["jaw_angle"] - corner, marks["cheekbone"] - corner))
        # The corner starts on the slab's face, and a smile lifts the cheek, so the slab is padded.
        return np.array([out, -out]), np.array([dot(out, corner) + 6, 50 - dot(out, corner)])

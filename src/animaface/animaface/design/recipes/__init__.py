"""The parametric template: how numbers and a head's anatomy make each linkage."""

from animaface.design.anatomy import Anatomy
from animaface.design.recipes.base import Recipe
from animaface.design.recipes.planar import Brow, Corner
from animaface.design.recipes.rockers import EyePitch, EyeYaw, Jaw, Lid, Lip


def recipes(anatomy: Anatomy) -> list[Recipe]:
    """The left and central linkages, in the order of their servos."""
    eyes = [Lid(anatomy, 1), Lid(anatomy, -1), EyeYaw(anatomy), EyePitch(anatomy)]
    return [Brow(anatomy), *eyes, Lip(anatomy, 1), Lip(anatomy, -1), Corner(anatomy), Jaw(anatomy)]

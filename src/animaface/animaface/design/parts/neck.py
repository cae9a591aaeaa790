"""The neck's plan and parts: platform, universal joint, cranks, rods, yaw stage and motors."""

import numpy as np

from animaface.arrays import Floats
from animaface.design.parts.blocks import Block, Part, box, disc, plate, strut
from animaface.design.parts.hardware import BLACK, FRAME, LINK, PLAY, SEAT, STEEL, Ball, rod
from animaface.design.settings import settings
from animaface.mechanism.assembly import SIDES
from animaface.mechanism.linkages import Crank
from animaface.mechanism.neck import Neck, NeckPlan
from animaface.mechanism.spatial import X, Y, Z
from animaface.mechanism.vectors import as_stored, flatten

PLATFORM_TOP = 18.0  # above the pivot
_JOINT, _ROD, _CRANK = np.array([-24.0, 16.0, 0.0]), 92.0, 22.0
_NEMA, _NEMA_LENGTH, _NEMA_SHAFT = 42.3, 40.0, 22.0
_STAGE = -_ROD - 23.0  # the top of the yaw stage


def neck_plan(pivot: Floats) -> NeckPlan:
    """The neck under a head that turns about `pivot`."""
    tip = pivot + _JOINT - Z * _ROD
    crank = as_stored(Crank(tip + Y * _CRANK, X, tip, X, Z))
    yaw, pitch, roll = np.radians(settings().travel.neck).tolist()
    points = as_stored({"pivot": pivot, "joint": pivot + _JOINT})
    return NeckPlan(points["pivot"], crank, points["joint"], (yaw, pitch, roll))


def _motor(name: str, body: str, tip: Floats, way: Floats) -> tuple[Part, Floats, list[Block]]:
    """A NEMA 17 whose shaft ends at `tip`; the centre of its face; holes for its boss and shaft."""
    face = tip - way * _NEMA_SHAFT
    blocks = [box(face - way * _NEMA_LENGTH / 2, way, Y, _NEMA_LENGTH, _NEMA, _NEMA)]
    blocks += [disc(face - way, face + way * 2, 11.0), disc(face, tip, 2.5)]
    holes = [disc(face - way, face + way * 6, 11.2), disc(face, tip + way * 0.1, 2.55)]
    return Part(f"neck_motor_{name}", body, BLACK, extras=blocks), face, holes


def _chain(side: str, crank: Crank, joint: Floats) -> tuple[list[Part], list[Block], list[Block]]:
    """One side's motor, crank and rod; then what it adds to the stage and cuts from it."""
    near, far, body = Ball(crank.tip, X), Ball(joint, -X), f"neck_{side}_crank"
    hub = crank.pivot - X * 7
    motor, face, holes = _motor(side, "neck_stage", hub + X * 2.5, X)
    arm = plate(hub, near.face(3.0), X, 11.0, 6.0)
    parts = [
        motor,
        Part(f"neck_crank_{side}", body, LINK, extras=[arm], cuts=[holes[1], near.bore()]),
        near.part(f"neck_crank_{side}", body),
        far.part(f"neck_{side}", "head"),
    ]
    link = rod(side, f"neck_{side}_rod", near, far)
    parts.append(Part(f"neck_rod_{side}", link.body, STEEL, extras=link.blocks, cuts=link.cuts))
    return parts, [box(face + X * (2 + SEAT) - Z * 2, X, Z, 4.0, _NEMA, _NEMA + 4)], holes[:1]


def neck(pivot: Floats) -> list[Part]:
    """Every part of the neck. They lie outside the skull, so only their space is reserved."""
    plan, reach = Neck(neck_plan(pivot)), 10 + PLAY + 2
    cranks = plan.cranks
    trunnions = [disc(pivot - way * 14, pivot + way * 14, 2.0) for way in (X, Y)]
    bearings = [disc(pivot - way * 15, pivot + way * 15, 2.1) for way in (X, Y)]
    cross = [disc(pivot - way * 10, pivot + way * 10, 3.6) for way in (X, Y)] + trunnions
    deck = box(pivot + Z * (PLATFORM_TOP - 2.5) - X * 6, X, Z, 41.0, 40.0, 5.0)
    hung = [pivot + X * reach, pivot - X * reach, *(plan.joints + X * 6)]
    hangers = [plate(at, at + Z * 13, X, 8.0, 4.0) for at in hung]
    bores = [Ball(joint, -X).bore() for joint in plan.joints]
    floor = pivot + Z * _STAGE
    stage = [
        plate(pivot + Y * s * reach, pivot + Y * s * reach - Z * 15, Y, 8.0, 4.0) for s in (-1, 1)
    ]
    stage += [box(pivot - Z * 17, X, Z, 9.0, 28.0, 6.0), disc(pivot - Z * 17, floor - Z, 6.0)]
    stage += [box(floor - Z * 4 - X * 20, X, Z, 70.0, 120.0, 8.0)]
    motor, face, holes = _motor("yaw", "neck_base", floor + Z * 4, Z)
    parts, cuts = [motor], [bearings[1], holes[1]]
    for index, side in enumerate(SIDES):
        crank = Crank(*(vector[index] for vector in flatten(cranks).values()))
        chain, added, cut = _chain(side, crank, plan.joints[index])
        parts, stage, cuts = parts + chain, stage + added, cuts + cut
    base = [
        disc(face - Z * 42, floor - Z * (8 + PLAY), 36.0),
        disc(face - Z * 48, face - Z * 41, 85.0),
    ]
    well = box(face + Z * (SEAT - 30), X, Z, _NEMA + 0.4, _NEMA + 0.4, 60.0)
    space = [box(pivot - X * 10 - Z * 6, X, Z, 54.0, 44.0, 38.0)]
    space += [strut(pivot, pivot + np.array([22, y, -60]), 8.0) for y in (0, 16)]
    return [
        *parts,
        Part("frame", "head", FRAME, [deck], extras=hangers, cuts=[bearings[0], *bores]),
        Part("neck_cross", "neck_cross", STEEL, extras=cross),
        Part("neck_stage", "neck_stage", FRAME, extras=stage, cuts=cuts),
        Part("neck_base", "neck_base", FRAME, extras=base, cuts=[well, *holes]),
        Part("neck_space", "head", BLACK, space, role="reserved"),
    ]

"""What a stored mechanism can do within its limits: travel, transmission angles and torque."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.design.anatomy import Anatomy
from animaface.design.outcome import Fault
from animaface.design.recipes.base import skin_torques
from animaface.design.settings import settings
from animaface.design.verification import check_poses
from animaface.mechanism import Mechanism
from animaface.mechanism.spatial import Y, length

MOTIONS = ("brow", "smile", "corner_inward", "upper_lip", "lower_lip", "jaw")


class Performance(NamedTuple):
    """The fields of the same names in `Report`."""

    travel_mm: dict[str, float]
    human_travel_mm: dict[str, float]
    gaze_degrees: float
    lid_closure: float
    least_transmission_degrees: float
    largest_torque_share: float


def _shortfalls(done: Performance) -> Iterator[Fault]:
    travel = settings().travel
    for name, human in done.human_travel_mm.items():
        if (mm := done.travel_mm[name]) < human * travel.least_share:
            yield Fault((name,), f"travels only {mm:.1f} of {human:.1f} mm")
    if done.gaze_degrees < travel.gaze:
        yield Fault(("gaze",), f"turns only {done.gaze_degrees:g} of {travel.gaze:g} degrees")
    if done.lid_closure < 1:
        yield Fault(("lid_upper",), f"closes only {done.lid_closure:.0%} of the eye")


def _strains(mechanism: Mechanism, poses: Floats) -> Iterator[tuple[str, float, float]]:
    """Each linkage's least transmission angle in degrees, and largest share of the stall torque."""
    for group, motion, base in mechanism.solve(poses):
        sines = np.nan_to_num(group.linkage.transmission(motion, *base)).min((0, 2))
        torques = np.nan_to_num(skin_torques(group.linkage, motion, base)).max((0, 2))
        for plan, sine, torque in zip(group.plans, sines, torques, strict=True):
            share = torque / settings().servo.stall_torque
            yield plan.name, float(np.degrees(np.arcsin(min(sine, 1)))), float(share)


def performance(mechanism: Mechanism, anatomy: Anatomy) -> tuple[Performance, list[Fault]]:
    """Each travel is the lesser of the two sides'. The smile is measured with the jaw wide open."""
    poses = check_poses(mechanism, 1000)
    jaw, count = mechanism.names.index("jaw"), len(mechanism.servos)
    alone = poses[np.count_nonzero(poses, axis=1) <= 2, :count]
    alone[:, jaw] = 0
    opened = mechanism.limit(alone + np.eye(count)[jaw] * mechanism.upper[jaw])
    face = mechanism.forward(alone)

    def moves(angles: Floats, name: str) -> Floats:
        """(poses, contacts, 3), with y outwards on either side."""
        chosen = [name in contact for contact in mechanism.contact_names]
        rest, now = face.contacts[0, chosen], mechanism.forward(angles).contacts[:, chosen]
        return np.nan_to_num(now - rest) * np.where(Y * rest < 0, -1, 1)

    corner = moves(opened, "corner")
    smiling = (corner[..., 1] > 0) & (corner[..., 2] > 0.5 * length(corner))
    reached = {
        "brow": moves(alone, "brow")[..., 2],
        "smile": length(corner) * smiling,
        "corner_inward": -moves(alone, "corner")[..., 1],
        "upper_lip": moves(alone, "upper_lip")[..., 2],
        "lower_lip": -moves(alone, "lower_lip")[..., 2],
        "jaw": -moves(opened[:1], "lower_lip")[..., 2],
    }
    strains = list(_strains(mechanism, poses))
    gaze, lids = np.nan_to_num(face.gaze), np.nan_to_num(face.lids)
    travel = settings().travel
    done = Performance(
        {name: round(float(reached[name].max(0).min()), 2) for name in MOTIONS},
        {name: round(getattr(travel, name) * anatomy.travel_scale, 2) for name in MOTIONS},
        round(float(np.degrees(min(gaze.max(0).min(), -gaze.min(0).max()))), 1),
        round(float(lids[..., 0].max(0).min() / (anatomy.eye.upper - anatomy.eye.lower)), 3),
        round(min(angle for _, angle, _ in strains), 1),
        round(max(share for _, _, share in strains), 3),
    )
    faults, sound = list(_shortfalls(done)), settings().soundness
    for name, angle, share in strains:
        if angle < sound.least_transmission:
            faults.append(Fault((name,), f"has a transmission angle of only {angle:.1f} degrees"))
        if share * sound.torque_margin > 1:
            faults.append(Fault((name,), f"needs {share:.0%} of its servo's stall torque"))
    return done, faults

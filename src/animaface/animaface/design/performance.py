"""What a stored mechanism can do within its limits: travel, transmission angles and torque."""

from typing import NamedTuple

import numpy as np

from animaface.design.anatomy import Anatomy
from animaface.design.outcome import Fault
from animaface.design.settings import settings
from animaface.design.verification import check_poses
from animaface.mechanism import Mechanism
from animaface.mechanism.spatial import length

MOTIONS = ("brow", "smile", "corner_inward", "upper_lip", "lower_lip", "jaw")


class Performance(NamedTuple):
    """The fields of the same names in `Report`."""

    travel_mm: dict[str, float]
    human_travel_mm: dict[str, float]
    gaze_degrees: float
    lid_closure: float
    least_transmission_degrees: float
    largest_torque_share: float

    def faults(self) -> list[Fault]:
        travel, sound = settings().travel, settings().soundness
        needs = [
            (name, "mm", self.travel_mm[name], human * travel.least_share)
            for name, human in self.human_travel_mm.items()
        ]
        needs += [
            ("gaze", "degrees", self.gaze_degrees, travel.gaze),
            ("lid closure", "", self.lid_closure, 1.0),
            (
                "transmission angle",
                "degrees",
                self.least_transmission_degrees,
                sound.least_transmission,
            ),
            ("torque margin", "", 1 / max(self.largest_torque_share, 1e-3), sound.torque_margin),
        ]
        return [
            Fault(
                (name,), f"reaches {value:.1f} of the {need:.1f} {unit} needed".replace("  ", " ")
            )
            for name, unit, value, need in needs
            if not value >= need
        ]


def performance(mechanism: Mechanism, anatomy: Anatomy) -> Performance:
    """Each travel is the lesser of the two sides'. The smile is measured with the jaw wide open."""
    poses = check_poses(mechanism, 1000)
    jaw, count = mechanism.names.index("jaw"), len(mechanism.servos)
    alone = poses[np.count_nonzero(poses, axis=1) <= 2, :count]
    alone[:, jaw] = 0
    opened = mechanism.limit(alone + np.eye(count)[jaw] * mechanism.upper[jaw])
    face = mechanism.forward(alone)

    def moves(angles: np.ndarray, name: str) -> np.ndarray:
        """(poses, contacts, 3), with y outwards on either side."""
        chosen = [name in contact for contact in mechanism.contact_names]
        rest, now = face.contacts[0, chosen], mechanism.forward(angles).contacts[:, chosen]
        return np.nan_to_num(now - rest) * np.where([0, 1, 0] * rest < 0, -1, 1)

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
    sines, torques = [], []
    for group, motion, base in mechanism.solve(poses):
        force = (motion.contacts - motion.contacts[0]) * settings().soundness.skin_stiffness
        loads = (group.linkage.jacobian(motion, *base) * force[..., None]).sum((-3, -2))
        sines.append(np.nan_to_num(group.linkage.transmission(motion, *base)).min())
        torques.append(np.nan_to_num(abs(loads)).max())
    gaze, lids = np.nan_to_num(face.gaze), np.nan_to_num(face.lids)
    travel = settings().travel
    return Performance(
        {name: round(float(reached[name].max(0).min()), 2) for name in MOTIONS},
        {name: round(getattr(travel, name) * anatomy.travel_scale, 2) for name in MOTIONS},
        round(float(np.degrees(min(gaze.max(0).min(), -gaze.min(0).max()))), 1),
        round(float(lids[..., 0].max(0).min() / (anatomy.eye.upper - anatomy.eye.lower)), 3),
        round(float(np.degrees(np.arcsin(min(sines)))), 1),
        round(float(max(torques) / settings().servo.stall_torque), 3),
    )

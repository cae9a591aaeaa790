"""Naming servos that are dead, reversed or swapped, from how the face answers each one."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.face.meshes import unit

DEAD = 0.25
ALIKE, CLEARLY, SLIGHTLY = np.radians([45, 30, 4])
"""Angles between effects: to be the same motion, and to be nearer to one than to another."""


class Finding(NamedTuple):
    """One servo's fault. `other` is the servo that answers in its place."""

    servo: str
    kind: Literal["dead", "reversed", "swapped"]
    other: str = ""

    def __str__(self) -> str:
        return {
            "dead": f"{self.servo} is dead (check its plug, power and linkage)",
            "reversed": f"{self.servo} is reversed (flip its direction)",
            "swapped": f"{self.servo} is swapped with {self.other} (exchange their channels)",
        }[self.kind]


def effects(commands: Floats, measures: Floats) -> Floats:
    """(n, M): millimetres of each measure for each radian of each servo, by least squares."""
    design = np.column_stack([commands, np.ones(len(commands))])
    columns = [
        np.linalg.lstsq(design[known], values[known], rcond=None)[0]
        for values, known in zip(measures.T, np.isfinite(measures).T, strict=True)
    ]
    return np.array(columns).T[:-1]


def diagnose(
    names: Sequence[str], seen: Floats, expected: Floats, least: float = DEAD
) -> list[Finding]:
    """Compare each servo's effects `seen` (n, M) with those `expected` (n, M).

    A servo with less than the share `least` of its expected effect is dead.
    """
    likeness = unit(seen) @ unit(expected).T
    share = np.abs(seen @ expected.T) / np.maximum(np.sum(expected**2, axis=1), 1e-12)
    angle = np.arccos(np.abs(likeness).clip(0, 1))
    # How much nearer each servo's effect is to another's than to its own, if it is there at all.
    gain = np.where((share > least) & (angle < ALIKE), np.diag(angle)[:, None] - angle, 0)
    # A dead servo's noise can resemble any motion, so the other must be astray too. Jaw and lower
    # lip look alike, so a slight preference counts if it is mutual.
    astray = (np.diag(angle) > ALIKE) | (np.diag(share) < least)
    prefers = ((gain > CLEARLY) & astray) | ((gain > SLIGHTLY) & (gain.T > SLIGHTLY))
    findings: list[Finding] = []
    for servo, name in enumerate(names):
        if prefers[servo].any():
            other = names[int(np.argmax(gain[servo] * prefers[servo]))]
            if Finding(other, "swapped", name) not in findings:
                findings.append(Finding(name, "swapped", other))
        elif share[servo, servo] < least:
            findings.append(Finding(name, "dead"))
        elif likeness[servo, servo] < 0:
            findings.append(Finding(name, "reversed"))
    return findings

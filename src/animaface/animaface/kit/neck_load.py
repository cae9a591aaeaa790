"""What the head's weight asks of the neck's three motors, over their whole range."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.design.parts.neck import SPRING, SPRING_RADIUS, homes
from animaface.errors import AnimafaceError
from animaface.head import HEAD_FILE, Head, Solid
from animaface.kit.mass import Inertia, body_inertias, combine, loads
from animaface.kit.records import BomLine
from animaface.mechanism import Mechanism
from animaface.mechanism.neck import BODIES, STEPPERS
from animaface.mechanism.spatial import apply, length

SPRING_BODIES = ("head", "neck_stage")
_GRAVITY = 9.81e-6  # N m for a gram raised by a millimetre
_LEVELS, _STEP = 21, 1e-3
_TENSIONS = np.arange(3.0, 60.0, 0.5)
POWER_CUT = (
    "Without its 12 V the neck is limp. The spring balances the head only upright, so it topples "
    "the way that it leans until a part stops it. Support it before you switch off. The stop "
    "button and the relay cut only the servos."
)


class Spring(NamedTuple):
    """The spring behind the neck, in newtons and millimetres."""

    tension: float  # at rest
    lengths: tuple[float, float, float]  # between its eyes: the least, at rest, and the most

    def bom_line(self) -> BomLine:
        least, rest, most = self.lengths
        size = (
            f"pulls {self.tension:g} N ({self.tension / 9.81:.1f} kg) at {rest:.0f} mm inside its "
            f"hooks, within {loads().spring_tolerance:.0%}; about {loads().spring_rate:g} N/mm; "
            f"taut from {least:.0f} to {most:.0f} mm; at most {2 * SPRING_RADIUS:g} mm across"
        )
        return BomLine("Neck", "Extension spring", 1, size, "bears the face's weight")


class NeckLoad(NamedTuple):
    """Torques are the worst over the range, in N m, for each of `STEPPERS`."""

    grams: float  # all that the universal joint carries
    centre: Floats  # of its gravity at rest, in millimetres from that joint
    spring: Spring
    holding: Floats  # with the spring at either end of its tolerance
    unsprung: Floats  # holding, with no spring
    acceleration: float  # rad/s² that all three microstepped motors can reach at once, anywhere

    @property
    def margin(self) -> float:
        """The motors' rating over the largest holding torque."""
        return loads().holding_torque / float(self.holding.max())

    def __str__(self) -> str:
        ahead, _, above = self.centre
        return (
            f"The head weighs about {self.grams:.0f} g with its skin, centred {ahead:.0f} mm ahead "
            f"of the neck's joint and {above:.0f} mm above it. A crank's motor must hold "
            f"{self.holding.max():.2f} N m, or {self.unsprung.max():.2f} without the spring. Its "
            f"rating of {loads().holding_torque:.2f} is {self.margin:.1f} times the first. "
            "The motors may skip steps if their max_acceleration in head.yaml is over "
            f"{self.acceleration:.1f} rad/s²."
        )


def neck_load(head: Head, solids: Sequence[Solid]) -> NeckLoad:
    """The load by virtual work, with the spring that eases it most.

    The base is level, the face is at rest, and there is no friction.
    """
    mechanism, inertias, known = head.mechanism, body_inertias(head, solids), loads()
    below = {name: each for name, each in inertias.items() if name.startswith("neck_")}
    carried = combine([each for name, each in inertias.items() if name not in below])
    nudges = _STEP * np.array([-np.eye(3), np.eye(3)])[:, None]
    nudged = mechanism.neck.bodies(neck_poses(mechanism)[:, None] + nudges)
    weight, mass_matrix = _dynamics(nudged, [carried, *(below[name] for name in BODIES[1:])])

    eyes, rest = mechanism.neck.pivot + SPRING, float(length(SPRING[0] - SPRING[1]))
    top, foot = (nudged[..., BODIES.index(body), :, :] for body in SPRING_BODIES)
    spans = length(apply(top, eyes[0]) - apply(foot, eyes[1]))
    tensions = _TENSIONS[:, None] * (1 + known.spring_tolerance * np.array([-1, 1]))
    pulls = tensions[..., None, None] + known.spring_rate * (spans.mean(0) - rest)
    held = abs(weight + pulls.clip(0) * (spans[1] - spans[0]) / (2 * _STEP) / 1000).max(1)
    best = held.max((1, 2)).argmin()

    spare = known.holding_torque / np.sqrt(2) - held[best]
    return NeckLoad(
        carried.grams,
        carried.centre - mechanism.neck.pivot,
        Spring(float(_TENSIONS[best]), (spans.min(), rest, spans.max())),
        held[best].max(0),
        abs(weight).max(0),
        float((spare / abs(mass_matrix).sum(-1)).min()),
    )


def check_neck(head: Head, solids: Sequence[Solid]) -> NeckLoad:
    """`neck_load`, but a head that the motors could drop, or lose steps under, is refused."""
    load, margin = neck_load(head, solids), loads().torque_margin
    if load.margin < margin:
        raise AnimafaceError(
            f"{head.folder} is too heavy for its neck: at {load.grams:.0f} g it needs "
            f"{load.holding.max():.2f} N m of {STEPPERS[load.holding.argmax()]}, and a NEMA 17's "
            f"{loads().holding_torque:.2f} N m is under {margin:g} times that; design it again "
            f"with an --eye-distance of about {_size_that_holds(head, load.margin / margin):.0f}"
        )
    if max(motor.max_acceleration for motor in head.mechanism.steppers) > load.acceleration:
        raise AnimafaceError(
            f"{head.folder}'s neck motors would skip steps under its {load.grams:.0f} g; lower "
            f"each stepper's max_acceleration in {HEAD_FILE} to {int(load.acceleration * 10) / 10}"
        )
    return load


def neck_poses(mechanism: Mechanism, levels: int = _LEVELS) -> Floats:
    """Stepper angles (n, 3) on a grid over the cranks' limits, and on their way to the switches.

    Homing turns both cranks together until each meets its switch, which nods past the limits.
    """
    angles = np.zeros((levels**2, len(mechanism.names)))
    spans = np.linspace(mechanism.lower[-2:], mechanism.upper[-2:], levels).T
    angles[:, -2:] = np.stack(np.meshgrid(*spans), axis=-1).reshape(-1, 2)
    allowed, home = mechanism.limit(angles)[:, -2:], homes(mechanism.plan.neck)[1]
    homing = [allowed - allowed.min(1, keepdims=True) + home, [[home, home]]]
    tilts = np.unique(np.vstack([allowed, *homing]).round(6), axis=0)
    return np.c_[np.zeros(len(tilts)), tilts]


def _size_that_holds(head: Head, share: float) -> float:
    """Shells weigh as the size squared and their lever grows with it; servos weigh the same."""
    return np.floor(head.eye_distance * share ** (1 / 2.5))


def _dynamics(nudged: Floats, bodies: Sequence[Inertia]) -> tuple[Floats, Floats]:
    """At each pose, gravity's torques (n, 3) in N m and the mass matrix (n, 3, 3) in kg m².

    `nudged` (2, n, 3, bodies, 4, 4) are the transforms a step before and after it, by each motor.
    """
    (before, after), (grams, centres, tensors) = nudged, map(np.array, zip(*bodies, strict=True))
    speeds = (apply(after, centres) - apply(before, centres)) / (2 * _STEP)
    turns = before[..., :3, :3].swapaxes(-1, -2) @ after[..., :3, :3]
    spins = (turns - turns.swapaxes(-1, -2))[..., [2, 0, 1], [1, 2, 0]] / (4 * _STEP)
    matrix = np.einsum("b,nibx,njbx->nij", grams, speeds, speeds)
    matrix += np.einsum("nibx,bxy,njby->nij", spins, tensors, spins)
    return speeds[..., 2] @ grams * _GRAVITY, matrix * 1e-9

"""Position, coupled, speed and acceleration limits, enforced in one place."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from animaface.arrays import Bools, Floats
from animaface.mechanism.actuators import Actuator
from animaface.rates import FRAME_RATE

# Steps are sized for the closest that two writes may come, so jitter cannot break a speed limit.
SHORTEST_TICK = 0.9 / FRAME_RATE
_ROUNDING = 1e-9
_PROJECTIONS = 8


@dataclass(frozen=True)
class Envelope:
    """Where n actuators may go: `lower <= angles <= upper` and `matrix @ angles <= bound`."""

    actuators: Sequence[Actuator]
    lower: Floats
    upper: Floats
    matrix: Floats
    bound: Floats

    @cached_property
    def _coupled(self) -> Bools:
        """(n, n): whether two actuators are tied by limits, directly or through others."""
        direct = (self.matrix != 0).T @ (self.matrix != 0) | np.eye(len(self.lower), dtype=bool)
        return np.linalg.matrix_power(direct, len(direct))

    def worst_in_group(self, values: Floats) -> Floats:
        """For each actuator, the largest magnitude (n,) among those coupled with it."""
        return (self._coupled * np.abs(values)).max(axis=1)

    def overreach(self, angles: Floats) -> Bools:
        """(n,): whether each actuator's group breaks a limit at `angles`."""
        broken = self.matrix[self.matrix @ angles > self.bound + _ROUNDING].any(axis=0)
        broken |= (angles < self.lower - _ROUNDING) | (angles > self.upper + _ROUNDING)
        return self._coupled @ broken

    def towards(self, angles: Floats) -> Floats:
        """`angles` if they are allowed, or else allowed ones nearby."""
        for _ in range(_PROJECTIONS):
            angles = angles.clip(self.lower, self.upper)
            excess = self.matrix @ angles - self.bound
            if not np.any(excess > _ROUNDING):
                return angles
            normal = self.matrix[excess.argmax()]
            angles = angles - normal * excess.max() / (normal @ normal)
        # In a sharp corner projections converge slowly; the way to rest always leads inside.
        angles = angles.clip(self.lower, self.upper)
        ratios = self.matrix @ angles / np.maximum(self.bound, _ROUNDING)
        return angles / self.worst_in_group(
            ((self.matrix != 0) * ratios[:, None]).max(0, initial=1)
        )


class MotionLimiter:
    """Chases a target as fast as the limits allow, one tick at a time.

    A group of coupled actuators takes a step only if it could then brake, in a straight line, to a
    point of the convex envelope. Braking keeps that true, so there is always a safe step.
    """

    def __init__(self, envelope: Envelope) -> None:
        self._envelope = envelope
        actuators = envelope.actuators
        self._longest = SHORTEST_TICK * np.array([each.max_speed for each in actuators])
        self._change = SHORTEST_TICK**2 * np.array([each.max_acceleration for each in actuators])
        self.halt_at(np.zeros(len(actuators)))

    def halt_at(self, position: Floats) -> None:
        """Take `position` (n,) as where the actuators stand still."""
        self.position = position.copy()
        self._step = np.zeros_like(position)

    def advance(self, target: Floats, pace: float = 1.0) -> Floats:
        """The next position (n,) on the way to `target`, at up to `pace` of full speed."""
        envelope = self._envelope
        wanted = self._step_within(envelope.towards(target) - self.position)
        wanted = self._shortened(wanted, pace * self._longest)
        step = self._step + self._shortened(wanted - self._step, self._change)
        unsafe = envelope.overreach(self.position + self._distance_to_halt(step))
        if unsafe.any():
            step = np.where(unsafe, self._step - self._shortened(self._step, self._change), step)
        self._step = step
        self.position = (self.position + step).clip(envelope.lower, envelope.upper)
        return self.position

    def _shortened(self, vector: Floats, longest: Floats) -> Floats:
        """`vector` scaled down, group by group, until no element exceeds `longest`."""
        return vector / np.maximum(self._envelope.worst_in_group(vector / longest), 1)

    def _in_changes(self, vector: Floats) -> Floats:
        return np.maximum(self._envelope.worst_in_group(vector / self._change), _ROUNDING)

    def _distance_to_halt(self, step: Floats) -> Floats:
        """The sum of `step` and those after it, each shorter by the largest change."""
        size = self._in_changes(step)
        ticks = np.floor(size)
        return step * (ticks + 1) * (1 - ticks / (2 * size))

    def _step_within(self, distance: Floats) -> Floats:
        """The step whose distance to a halt is `distance`."""
        size = self._in_changes(distance)
        ticks = np.floor((np.sqrt(1 + 8 * size) - 1) / 2)
        return distance * (1 / (ticks + 1) + ticks / (2 * size))


def narrowed_envelope(
    actuators: Sequence[Actuator],
    coupled: tuple[Floats, Floats],
    ranges: Floats,
    slack: Floats,
) -> Envelope:
    """The design's limits within a unit's `ranges` (n, 2), safe against errors of `slack` (n,)."""
    matrix, bound = coupled
    lower = np.maximum([each.lower for each in actuators], ranges[:, 0])
    upper = np.minimum([each.upper for each in actuators], ranges[:, 1])
    return Envelope(actuators, lower, upper, matrix, (bound - np.abs(matrix) @ slack).clip(0))

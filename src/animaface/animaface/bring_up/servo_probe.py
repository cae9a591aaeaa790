"""One servo, moved slowly by itself to find its rest, its direction and its limits."""

import math
from dataclasses import replace as with_fields
from pathlib import Path
from typing import Literal

import numpy as np
from msgspec.structs import replace

from animaface.errors import AnimafaceError
from animaface.hardware.calibration import (
    LONGEST_PULSE_US,
    SHORTEST_PULSE_US,
    Board,
    Calibration,
    ServoWiring,
)
from animaface.hardware.direct import DirectServos
from animaface.hardware.ports import Ports
from animaface.mechanism.actuators import Actuator
from animaface.rig import Rig

Stage = Literal["rest", "direction", "upper", "lower", "done"]

SPEED = 1.0  # rad/s
HOLD_SECONDS = 60.0
UNKNOWN_DIRECTION_REACH = math.radians(8)


class ServoProbe:
    """Steps through the stages. In each, the driver's limits are all that is known to be safe."""

    def __init__(
        self, ports: Ports, rig: Rig, servo: Actuator, board: Board, bus: int, folder: Path
    ) -> None:
        self._ports, self._rig, self._board, self._bus, self._folder = (
            ports,
            rig,
            board,
            bus,
            folder,
        )
        self.servo = servo
        self.stage: Stage = "rest"
        self.angle = 0.0
        self._ends: list[float] = []
        self._servos: DirectServos | None = None

    def start(self, channel: int, pulse_us: float) -> None:
        """Send the first pulse, which the servo jumps to: its linkage must be off."""
        widest = SHORTEST_PULSE_US, LONGEST_PULSE_US
        self.wiring = ServoWiring(self._board.address, channel, 1, pulse_us, *widest)
        self._drive(-math.pi / 2, math.pi / 2)

    def jog(self, degrees: float) -> None:
        """Turn by `degrees`, as far as this stage allows."""
        assert self._servos is not None
        (self.angle,) = self._servos.move(np.array([self.angle + math.radians(degrees)]))
        self._servos.hold(np.array([self.angle]), HOLD_SECONDS)

    def confirm(self) -> None:
        """Take the present position as this stage's answer."""
        assert self._servos is not None
        if abs(self._servos.driver.position[0] - self.angle) > 1e-3:
            self.angle = float(self._servos.driver.position[0])
            raise AnimafaceError("the servo has gone back to rest; turn it to its place again")
        if self.stage == "rest":
            self._take_rest()
        elif self.stage == "direction":
            self._take_direction()
        else:
            self._take_limit()

    def close(self) -> None:
        """Return to rest and switch off."""
        if self._servos:
            self._servos.close()
        self._servos = None

    def _take_rest(self) -> None:
        assert self._servos is not None
        rest = self.wiring.rest_us + self.angle * self.wiring.us_per_radian
        self._servos.close(park=False)  # The old rest may be out of the linkage's reach now.
        self._servos = None
        self.wiring, self.stage = replace(self.wiring, rest_us=float(rest)), "direction"
        self._drive(-UNKNOWN_DIRECTION_REACH, UNKNOWN_DIRECTION_REACH)

    def _take_direction(self) -> None:
        if abs(self.angle) < math.radians(0.5):
            raise AnimafaceError("turn the servo first, the way that the page describes")
        self.wiring = replace(self.wiring, direction=1 if self.angle > 0 else -1)
        self.stage = "upper"
        self._drive(0.0, self._reach_alone(self.servo.upper))

    def _take_limit(self) -> None:
        designed = self.servo.upper if self.stage == "upper" else self.servo.lower
        # Alone, a coupled servo cannot reach its end, so getting as far as it can must do.
        reached = abs(self.angle - self._reach_alone(designed)) < math.radians(0.5)
        self._ends.append(designed if reached else self.angle)
        if self.stage == "upper":
            self.stage = "lower"
            self._drive(self._reach_alone(self.servo.lower), 0.0)
            return
        self.close()
        pulses = self.wiring.rest_us + self.wiring.us_per_radian * np.array(self._ends)
        shortest, longest = sorted(pulses.clip(SHORTEST_PULSE_US, LONGEST_PULSE_US).tolist())
        self.wiring, self.stage = replace(self.wiring, min_us=shortest, max_us=longest), "done"

    def _reach_alone(self, end: float) -> float:
        """How far towards `end` the servo may go while the others rest."""
        matrix, bound = self._rig.coupled_limits([self.servo])
        pushes = matrix[:, 0] * end
        return end * float((bound[pushes > 0] / pushes[pushes > 0]).min(initial=1))

    def _drive(self, lower: float, upper: float) -> None:
        self.close()
        alone = replace(self.servo, lower=lower, upper=upper, max_speed=SPEED)
        rig = with_fields(self._rig, servos=(alone,), steppers=(), head=None)
        calibration = Calibration(self._bus, (self._board,), {alone.name: self.wiring}, {})
        self._servos, self.angle = DirectServos(self._ports, rig, calibration, self._folder), 0.0
        self.jog(0)

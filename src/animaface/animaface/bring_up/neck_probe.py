"""The neck's steppers, moved slowly to find their directions, their switches and their rest."""

import math
import time
from collections.abc import Iterator

from msgspec.structs import replace

from animaface.errors import AnimafaceError
from animaface.hardware.calibration import StepperWiring
from animaface.hardware.latch import StopLatch
from animaface.hardware.loop import FRAME
from animaface.hardware.ports import Ports
from animaface.hardware.steppers import (
    HOMING_SPARE_SECONDS,
    HOMING_SPEED,
    hold,
    home,
    wait_for,
    wake,
)
from animaface.hardware.tic import Tic
from animaface.rig import Rig

UNHOMED_REACH = math.radians(10)
SWITCH_MARGIN = math.radians(10)  # How far beyond its range a motor's switch may sit


class NeckProbe:
    """First each motor's Tic and direction; then all home together, and are brought to rest."""

    def __init__(self, ports: Ports, rig: Rig, latch: StopLatch) -> None:
        self._ports, self._latch = ports, latch
        self._steppers = {stepper.name: stepper for stepper in rig.steppers}
        self.wiring: dict[str, StepperWiring] = {}
        self.directed: set[str] = set()
        self.homed = False
        self._tics: dict[str, Tic] = {}
        self._origins: dict[str, int] = {}
        self._ranges: dict[str, tuple[float, float]] = {}

    def attach(self, name: str, serial: str) -> None:
        """Try a Tic as the motor `name`. It holds the motor from now on."""
        stepper, wiring, tic = (
            self._steppers[name],
            StepperWiring(serial, 1, 0),
            Tic(self._ports, serial),
        )
        steps = wiring.steps_per_radian
        tic.configure(wiring.microsteps, HOMING_SPEED * steps, stepper.max_acceleration * steps)
        self.wiring[name], self._tics[name] = wiring, tic
        self._origins[name] = tic.get_current_position()
        self._ranges[name] = -UNHOMED_REACH, UNHOMED_REACH
        self.directed.discard(name)
        self.homed = False
        self._run(wake([tic]))

    def angle(self, name: str) -> float:
        """Radians from where the motor was attached or, once homed, from its switch."""
        if name not in self._tics:
            raise AnimafaceError(f"choose the Tic of {name} first")
        steps = self._tics[name].get_current_position() - self._origins[name]
        return steps / self.wiring[name].steps_per_radian

    def jog(self, name: str, degrees: float) -> None:
        """Turn one motor by `degrees`, within its reach."""
        angle = self.angle(name) + math.radians(degrees)
        lower, upper = self._ranges[name]
        steps = round(min(max(angle, lower), upper) * self.wiring[name].steps_per_radian)
        tic, target = self._tics[name], self._origins[name] + steps
        self._run(wake([tic]))
        tic.set_target_position(target)
        seconds = abs(math.radians(degrees)) / HOMING_SPEED + HOMING_SPARE_SECONDS
        self._run(wait_for([tic], lambda _: tic.get_current_position() == target, seconds))

    def take_direction(self, name: str) -> None:
        """The motor has been turned its positive way."""
        if abs(angle := self.angle(name)) < math.radians(0.5):
            raise AnimafaceError("turn the motor first, the way that the page describes")
        if angle < 0:
            flipped = 1 if self.wiring[name].direction < 0 else -1
            self.wiring[name] = replace(self.wiring[name], direction=flipped)
        self.directed.add(name)

    def home(self, upper_switches: list[str]) -> None:
        """Drive to the switches, which are at the lower ends but for `upper_switches`."""
        if missing := [name for name in self._steppers if name not in self.directed]:
            raise AnimafaceError(f"first find the direction of {', '.join(missing)}")
        if len({each.serial for each in self.wiring.values()}) < len(self.wiring):
            raise AnimafaceError("two motors were given the same Tic; choose again")
        spans = {
            name: each.upper - each.lower + SWITCH_MARGIN for name, each in self._steppers.items()
        }
        tics = list(self._tics.values())
        forward = [
            (name in upper_switches) == (self.wiring[name].direction > 0) for name in self._tics
        ]
        self._run(wake(tics))
        self._run(home(tics, forward, max(spans.values())))
        for name, span in spans.items():
            self._origins[name] = 0
            self._ranges[name] = (-span, 0) if name in upper_switches else (0, span)
        self.homed = True

    def take_rest(self) -> dict[str, StepperWiring]:
        """The head is level and faces forward."""
        if not self.homed or any(abs(self.angle(name)) < math.radians(2) for name in self._tics):
            raise AnimafaceError("home the neck, then turn every motor until the head is level")
        return {
            name: replace(self.wiring[name], rest_steps=tic.get_current_position())
            for name, tic in self._tics.items()
        }

    def _run(self, ticks: Iterator[None]) -> None:
        while not self._latch.engaged:
            if next(ticks, "finished") == "finished":
                return
            time.sleep(FRAME)
        hold(self._tics.values())
        raise AnimafaceError("the emergency stop is engaged; release it first")

"""The bring-up as the page drives it: one request, one small step, and the state to show."""

import math
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from animaface.bring_up.findings import load_findings
from animaface.bring_up.hints import positive_motions
from animaface.bring_up.neck_probe import NeckProbe
from animaface.bring_up.servo_probe import ServoProbe
from animaface.errors import AnimafaceError, unknown_name
from animaface.hardware.calibration import CENTRE_PULSE_US, CHANNELS_PER_BOARD, PowerPin, Pulse
from animaface.hardware.latch import StopLatch
from animaface.hardware.pca9685 import find_boards
from animaface.hardware.ports import Ports
from animaface.rig import Rig
from animaface.storage import Record


class Step(Record, frozen=True):
    """One request from the page."""

    action: Literal["start", "jog", "confirm", "measure", "home", "level", "save"]
    name: str = ""
    board: int = 0
    channel: Annotated[int, Meta(ge=0, lt=CHANNELS_PER_BOARD)] = 0
    pulse_us: Pulse = CENTRE_PULSE_US
    serial: str = ""
    degrees: Annotated[float, Meta(ge=-10, le=10)] = 0.0
    hertz: float = 0.0
    upper_switches: tuple[str, ...] = ()


class Guide:
    """At most one servo has pulses at any time."""

    def __init__(
        self,
        ports: Ports,
        rig: Rig,
        *,
        i2c_bus: int,
        power_pin: PowerPin | None,
        results: Path,
        state_folder: Path,
    ) -> None:
        """Findings go to the folder `results`; the stop and the heartbeat to `state_folder`."""
        self._ports, self._rig, self._bus, self._power_pin = ports, rig, i2c_bus, power_pin
        self._results, self._state_folder = results, state_folder
        self.boards = find_boards(ports)
        if not self.boards:
            raise AnimafaceError(
                f"no PCA9685 answers on I²C bus {i2c_bus}; check its wires, or give --i2c-bus"
            )
        self.latch = StopLatch(state_folder)
        self.findings = load_findings(results)
        self.saved = False
        self._hints = positive_motions(rig)
        self._tics = ports.tics() if rig.steppers else []
        self._neck = NeckProbe(ports, rig, self.latch)
        self._probe: ServoProbe | None = None

    def state(self) -> dict[str, object]:
        """All that the page shows."""
        probe = self._probe
        return {
            "boards": {str(each): self.findings.board(each).oscillator_hz for each in self.boards},
            "tics": self._tics,
            "hints": self._hints,
            "servos": {each.name: self.findings.servos.get(each.name) for each in self._rig.servos},
            "steppers": {
                each.name: self.findings.steppers.get(each.name) for each in self._rig.steppers
            },
            "probe": probe
            and {
                "name": probe.servo.name,
                "board": probe.wiring.board,
                "stage": probe.stage,
                "degrees": math.degrees(probe.angle),
            },
            "neck": {
                "attached": list(self._neck.wiring),
                "directed": sorted(self._neck.directed),
                "homed": self._neck.homed,
            },
            "saved": self.saved,
        }

    def expected_angles(self) -> list[float]:
        """How the head should look now, if all that was confirmed is right."""
        probe = self._probe
        shown = {probe.servo.name: probe.angle} if probe and probe.stage != "rest" else {}
        return [shown.get(name, 0.0) for name in self._rig.names]

    def take(self, step: Step) -> None:
        """Do one step. A refused one raises, and changes nothing that was found before."""
        if step.action in ("start", "jog", "confirm"):
            if step.name not in self._rig.names:
                raise unknown_name("actuator", step.name, self._rig.names)
            is_servo = any(servo.name == step.name for servo in self._rig.servos)
            (self._take_servo if is_servo else self._take_stepper)(step)
            return
        self.close()
        if step.action == "home":
            self._neck.home(list(step.upper_switches))
        elif step.action == "level":
            self.findings.steppers.update(self._neck.take_rest())
            self._keep()
        elif step.action == "measure":
            self.findings.measure_oscillator(self._known_board(step), step.hertz)
            self._keep()
        else:
            self.findings.finish(self._rig, self._results, self._bus, self._power_pin)
            self.saved = True

    def close(self) -> None:
        """Bring the servo being tried to rest, and switch it off."""
        if self._probe:
            self._probe.close()
        self._probe = None

    def _take_servo(self, step: Step) -> None:
        if step.action == "start":
            self._start_servo(step)
        elif self._probe is None or self._probe.servo.name != step.name:
            raise AnimafaceError(f"choose the channel of {step.name} first")
        elif step.action == "jog":
            self._probe.jog(step.degrees)
        else:
            self._probe.confirm()
            if self._probe.stage == "done":
                self.findings.servos[step.name], self._probe = self._probe.wiring, None
                self._keep()

    def _start_servo(self, step: Step) -> None:
        for name, other in self.findings.servos.items():
            if name != step.name and (other.board, other.channel) == (step.board, step.channel):
                raise AnimafaceError(f"that channel is {name}'s; choose another, or redo {name}")
        self.close()
        servo = self._rig.servos[self._rig.names.index(step.name)]
        board = self.findings.board(self._known_board(step))
        probe = ServoProbe(self._ports, self._rig, servo, board, self._bus, self._state_folder)
        try:
            probe.start(step.channel, step.pulse_us)
        except AnimafaceError:
            probe.close()
            raise
        self._probe = probe

    def _take_stepper(self, step: Step) -> None:
        self.close()
        if step.action == "start":
            self._neck.attach(step.name, step.serial)
        elif step.action == "jog":
            self._neck.jog(step.name, step.degrees)
        else:
            self._neck.take_direction(step.name)

    def _known_board(self, step: Step) -> int:
        if step.board not in self.boards:
            raise AnimafaceError(f"no PCA9685 was found at {step.board:#x}; choose a listed one")
        return step.board

    def _keep(self) -> None:
        self.saved = False
        self.findings.save(self._results)

"""What the nodes that touch devices share."""

import time
from array import array
from pathlib import Path

from animaface_interfaces.msg import DriverState
from sensor_msgs.msg import JointState

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.hardware.calibration import load_calibration
from animaface.hardware.driver import Driver, Outputs
from animaface.hardware.inbox import Command
from animaface.hardware.latch import StopLatch
from animaface.hardware.loop import ControlLoop
from animaface.hardware.ports import Ports, RealPorts
from animaface.hardware.sim.link import SimulatedPorts
from animaface.hardware.watchdog import Permit
from animaface.nodes.base import GraphNode
from animaface.nodes.joints import JointPublisher
from animaface.nodes.messages import to_seconds, to_stamp
from animaface.nodes.topics import Topic
from animaface.paths import real_state_folder


class DeviceNode(GraphNode):
    """Opens the real ports or the simulated ones. Real ones need a saved calibration."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.rig = self.rig_setting()
        self.real = self.setting("hardware", "sim or real") == "real"
        simulation = self.setting("simulation", "The folder of the simulated devices' socket")
        self.calibration = load_calibration(self.rig, real=self.real)
        self.state_folder = real_state_folder() if self.real else Path(simulation)
        self.latch = StopLatch(self.state_folder)
        self.ports: Ports = (
            RealPorts(self.calibration.i2c_bus, self.calibration.power_pin)
            if self.real
            else SimulatedPorts(self.state_folder)
        )


class DriverNode(DeviceNode):
    """Feeds a control loop, and reports each write."""

    def drive(self, outputs: Outputs, commands: Topic, state: Topic) -> None:
        """Start following `commands`."""
        self._left_at = self.memory.values[: len(outputs.envelope.actuators)]
        self.driver = Driver(outputs, self._left_at)
        lag, permit = self.calibration.lag_s, Permit(self.state_folder, self.calibration)
        self._loop = ControlLoop(self.driver, self.latch, lag, self.on_tick, permit.is_given)
        self._has_run = self.memory.restarted
        self._state = self.publisher(state)
        self._joints = JointPublisher(self, self.rig, self.driver.names) if self.real else None
        self.subscribe(commands, self._on_command)
        self._thread = self.start_thread(self._loop.run)

    def estimate(self) -> Floats:
        """Where the real actuators are now, in radians from rest."""
        return self.driver.position

    def on_tick(self, command: Command | None) -> None:
        """Publish what was just written."""
        driver = self.driver
        self._left_at[:] = driver.position
        if driver.mode == "fault":
            if not self._has_run:
                raise AnimafaceError(f"{driver.fault}; check power and wiring: `animaface doctor`")
            self.warn(driver.fault)
        self._has_run |= driver.mode in ("following", "resting")
        state = DriverState(
            mode=driver.mode, name=driver.names, position=array("d", driver.position.tolist())
        )
        state.header.stamp = to_stamp(time.time())
        if command:
            state.command_stamp = command.stamp
        self._state.publish(state)
        if self._joints:
            self._joints.publish(self.estimate())
        self.counts["bus faults"], self.counts["frames skipped"] = driver.faults, self._loop.skipped

    def is_ready(self) -> bool:
        return super().is_ready() and (self._has_run or self.driver.mode == "stopped")

    def error(self) -> str:
        return self.driver.fault if self.driver.mode == "fault" else ""

    def close(self) -> None:
        self._loop.close()
        self._thread.join()

    def _on_command(self, command: JointState) -> None:
        shown = to_seconds(command.header.stamp)
        lead = shown - time.time() if shown else 0.0
        self._loop.submit(command.name, command.position, lead, command.header.stamp)

"""The simulated boards and motors, whose lagging positions become the joint states."""

import time
from pathlib import Path

from animaface.hardware.calibration import load_calibration
from animaface.hardware.loop import PARKING_SECONDS
from animaface.hardware.sim.bench import Bench
from animaface.hardware.sim.link import DeviceServer
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.joints import JointPublisher
from animaface.rates import FRAME_RATE


class SimDevices(GraphNode):
    """Sees nothing of the graph but the drivers' bytes."""

    def __init__(self) -> None:
        super().__init__("sim_devices")
        rig = self.rig_setting()
        folder = Path(self.setting("simulation", "The folder for the devices' socket"))
        self._angles = self.memory.values[: len(rig.names)]
        self._bench = Bench(rig, load_calibration(rig, real=False), time.monotonic, self._angles)
        self._server = DeviceServer(self._bench, folder)
        self._joints = JointPublisher(self, rig, rig.names)
        self.every(1 / FRAME_RATE, self._publish)

    def close(self) -> None:
        self._server.wait_for_clients(2 * PARKING_SECONDS)

    def _publish(self) -> None:
        self._angles[:] = self._bench.angles()
        self._joints.publish(self._angles)
        self.counts["servos with pulses"] = int((self._bench.pulses_us() > 0).sum())


def main() -> None:
    run_node(SimDevices)


if __name__ == "__main__":
    main()

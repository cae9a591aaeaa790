"""Head angles to stepper angles."""

import numpy as np
from animaface_interfaces.msg import FaceFrame

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.messages import joint_message


class NeckIk(GraphNode):
    """Each command keeps its face's stamp, and the branch nearest the last command."""

    def __init__(self) -> None:
        super().__init__("neck_ik")
        rig = self.rig_setting()
        if rig.head is None:
            raise AnimafaceError(f"{rig.folder} has no stepper neck; leave neck_ik out")
        self._neck = rig.head.mechanism.neck
        self._names = [stepper.name for stepper in rig.steppers]
        self._angles: Floats = np.zeros(len(self._names))
        self._commands = self.publisher(topics.STEPPER_COMMANDS)
        self.subscribe(topics.FACE, self._on_face)

    def _on_face(self, frame: FaceFrame) -> None:
        self._angles = self._neck.inverse(frame.head.astype(float), self._angles)
        self._commands.publish(joint_message(frame.header.stamp, self._names, self._angles))


def main() -> None:
    run_node(NeckIk)


if __name__ == "__main__":
    main()

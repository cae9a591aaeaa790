"""A face to servo angles."""

from animaface_interfaces.msg import FaceFrame

from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.messages import face_of, joint_message


class MappingNode(GraphNode):
    """Each command keeps its face's stamp."""

    def __init__(self) -> None:
        super().__init__("mapping")
        rig = self.rig_setting()
        self._names = [servo.name for servo in rig.servos]
        self._mapping = rig.servo_mapping()
        self._commands = self.publisher(topics.SERVO_COMMANDS)
        self.subscribe(topics.FACE, self._on_face)

    def _on_face(self, frame: FaceFrame) -> None:
        angles = self._mapping(face_of(frame))
        self._commands.publish(joint_message(frame.header.stamp, self._names, angles))


def main() -> None:
    run_node(MappingNode)


if __name__ == "__main__":
    main()

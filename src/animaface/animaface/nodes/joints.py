"""Publish `joint_states`, for the simulated devices or a real driver."""

import time
from collections.abc import Sequence

from animaface.arrays import Floats
from animaface.mechanism.joint_states import JointStates
from animaface.nodes import topics
from animaface.nodes.base import GraphNode
from animaface.nodes.messages import joint_message, to_stamp
from animaface.rig import Rig


class JointPublisher:
    """The named actuators, followed by the passive joints that they move."""

    def __init__(self, node: GraphNode, rig: Rig, actuators: Sequence[str]) -> None:
        self._joints = JointStates(rig.head.mechanism if rig.head else None, actuators)
        self._publisher = node.publisher(topics.JOINT_STATES)

    def publish(self, angles: Floats) -> None:
        """The actuators' present angles (n,), in radians from rest."""
        stamp, joints = to_stamp(time.time()), self._joints
        self._publisher.publish(joint_message(stamp, joints.names, joints.positions(angles)))

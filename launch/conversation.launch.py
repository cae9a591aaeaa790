"""The live graph. With no arguments: the sample conversation on the simulated stock head."""

from animaface.graph.arguments import CONVERSATION
from animaface.graph.conversation import plan_conversation
from animaface.graph.ros_launch import LaunchDescription, describe


def generate_launch_description() -> LaunchDescription:
    """One `launch_ros.actions.Node` for each node of the plan."""
    return describe(__file__, CONVERSATION, plan_conversation)

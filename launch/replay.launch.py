"""A bag's inputs through the graph again: `bag:=FOLDER`."""

from animaface.graph.arguments import REPLAY
from animaface.graph.replay import plan_replay
from animaface.graph.ros_launch import LaunchDescription, describe


def generate_launch_description() -> LaunchDescription:
    """One `launch_ros.actions.Node` for each node of the plan."""
    return describe(__file__, REPLAY, plan_replay)

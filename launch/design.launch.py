"""The `design` service and action, which turn a portrait into a head."""

from animaface.graph.arguments import DESIGN
from animaface.graph.design import plan_design
from animaface.graph.ros_launch import LaunchDescription, describe


def generate_launch_description() -> LaunchDescription:
    """One `launch_ros.actions.Node` for each node of the plan."""
    return describe(__file__, DESIGN, plan_design)

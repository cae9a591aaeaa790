"""Two robots play a scene. With no arguments: the example, on two simulated stock heads."""

from animaface.graph.arguments import SCENE
from animaface.graph.ros_launch import LaunchDescription, describe
from animaface.graph.scene import plan_scene


def generate_launch_description() -> LaunchDescription:
    """One `launch_ros.actions.Node` for each node of the two plans."""
    return describe(__file__, SCENE, plan_scene)

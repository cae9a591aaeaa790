"""A plan as a description for `ros2 launch`."""

import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from launch import Action, LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch.events.process import ProcessExited
from launch_ros.actions import Node

from animaface.errors import AnimafaceError
from animaface.graph.arguments import Argument, split
from animaface.graph.plan import Plan
from animaface.graph.supervision import GRACE_SECONDS, Sequel, Supervised


def describe(
    launch_file: str,
    arguments: Sequence[Argument],
    make_plans: Callable[[Mapping[str, str]], list[Plan]],
) -> LaunchDescription:
    """Declare `arguments`, then start the nodes that `make_plans` gives for their values."""

    def start(context: LaunchContext) -> list[Action]:
        given = {each.name: context.launch_configurations[each.name] for each in arguments}
        # When another launch file includes this one, the command line is that file's business.
        if any(word.endswith(Path(launch_file).name) for word in sys.argv):
            given = split(context.argv) | given
        return [_node(node, plan) for plan in make_plans(given) for node in plan.nodes]

    declared = [
        DeclareLaunchArgument(each.name, default_value=each.default, description=each.description)
        for each in arguments
    ]
    return LaunchDescription([*declared, OpaqueFunction(function=start)])


def _node(node: Supervised, plan: Plan) -> Node:
    def on_exit(event: ProcessExited, context: LaunchContext) -> list[Action]:
        # Holding `plan` here keeps its folder and its claim for as long as the nodes run.
        if context.is_shutdown:
            return []
        match node.after_exit(event.returncode):
            case Sequel.RESTART:
                return [_node(node, plan)]
            case Sequel.FINISH:
                return [Shutdown(reason=f"{node.name} finished")]
            case Sequel.FAIL:
                # Only an exception makes `ros2 launch` exit with a failure.
                raise AnimafaceError(
                    f"{node.name} failed, so the graph in {plan.namespace} stopped"
                )
        return []

    return Node(
        package=node.name if node.program else "animaface",
        executable=node.name,
        namespace=plan.namespace,
        parameters=[plan.parameter_file],
        additional_env=plan.environment | node.environment,
        output="screen",
        sigterm_timeout=str(GRACE_SECONDS),
        on_exit=on_exit,
    )

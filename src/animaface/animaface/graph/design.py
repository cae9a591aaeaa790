"""The design graph: one offline service node."""

from collections.abc import Mapping

from animaface.graph.arguments import DESIGN, resolve
from animaface.graph.plan import Plan
from animaface.paths import user_path


def plan_design(given: Mapping[str, str]) -> list[Plan]:
    """The node and parameters for these launch arguments."""
    arguments = resolve(DESIGN, given)
    plan = Plan("design", arguments)
    plan.set_nodes({"design": {"output": str(user_path(arguments["output"]))}})
    return [plan]

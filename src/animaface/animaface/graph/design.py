"""The design graph: one offline service node."""

from collections.abc import Mapping
from pathlib import Path

from animaface.graph.arguments import DESIGN, resolve
from animaface.graph.plan import Plan


def plan_design(given: Mapping[str, str]) -> list[Plan]:
    """The node and parameters for these launch arguments."""
    arguments = resolve(DESIGN, given)
    plan = Plan("design", arguments)
    plan.set_nodes({"design": {"output": str(Path(arguments["output"]).expanduser().absolute())}})
    return [plan]

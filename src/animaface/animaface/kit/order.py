"""An order of assembly, found by taking the finished head apart.

Taking a part away never blocks another, so any part that can come out now may: no backtracking.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from animaface.errors import AnimafaceError
from animaface.kit.assembly import Assembly
from animaface.kit.bench import Bench, Turn
from animaface.kit.escape import Escape, Way
from animaface.kit.tasks import Stage, Task, stages
from animaface.kit.tools import Tool, tool_for

# The collision tests allowed for a task as it stands, and with each way of making room. A greater
# effort, which may tilt the part too, is spent only when every task is stuck at the lesser ones.
_EFFORTS = ((2000, 500), (6000, 1000), (40_000, 6000))
_PATIENCE = 900_000  # tests in all


class BlockedError(AnimafaceError):
    """No order of assembly lets `part` in."""

    def __init__(self, part: str, blockers: set[str]) -> None:
        super().__init__(
            f"no order of assembly was found: {part} or its screws cannot get past "
            f"{', '.join(sorted(blockers)[:4])}; design the head again with --for-kit"
        )
        self.part = part


class Step(NamedTuple):
    """A task that was found possible at its place in the order."""

    task: Task
    note: str
    present: tuple[str, ...]  # the solids that are there before it
    turns: Sequence[Turn]
    way: Way  # out; its reverse is the way in
    tools: dict[str, Tool]


def _drive(
    bench: Bench, assembly: Assembly, screws: Sequence[str], around: set[str]
) -> dict[str, Tool] | None:
    tools = {}
    for name in screws:
        bench.hold(around - {name})
        if (tool := tool_for(bench, name, assembly.screws[name])) is None:
            return None
        tools[name] = tool
    return tools


def _clicking(bench: Bench, task: Task) -> str | None:
    """Advice on pressing a rod on its balls; None if neither end has room to go on second."""
    fits = [bench.can_turn([click]) for click in task.clicks]
    bench.pose(())
    if all(fits):
        return ""
    end = ("on the horn or crank", "away from the horn or crank")[fits[0]]
    return (
        f" Do the end {end} first, with its ball swung to where there is room."
        if any(fits)
        else None
    )


def _attempt(
    bench: Bench, assembly: Assembly, task: Task, there: set[str], effort: tuple[int, int]
) -> Step | None:
    """The step for `task`, if it can be the last one done of the solids that are `there`."""
    others = there - {*task.solids, *task.screws}
    bench.hold(others - set(task.snaps))
    if (advice := _clicking(bench, task)) is None:
        return None

    def possible() -> Iterator[Sequence[Turn]]:
        for turns in ((), *task.turns):
            bench.hold(there - set(task.snaps))
            if bench.can_turn(turns):
                yield turns

    if (tools := _drive(bench, assembly, task.prepared, set(task.solids))) is None:
        return None
    for name in task.screws:
        for turns in possible():
            if tool := _drive(bench, assembly, [name], there):
                tools |= tool
                advice = f" Turn {turns[0].solids[0]} aside to reach a screw." if turns else advice
                break
        else:
            return None
    for turns in possible():
        bench.hold(others - set(task.snaps))
        escape = Escape(bench, bench.merged(task.solids), task.hints, effort[bool(turns)])
        if way := escape.sliding() if effort == _EFFORTS[0] else escape.threading():
            return Step(task, task.note + advice, tuple(sorted(others)), turns, way, tools)
    return None


def _with_neighbours(task: Task, loose: Sequence[Task], blockers: set[str]) -> Task:
    """`task`, allowed also to turn the horns in its way that have no rods yet."""
    others = [
        turns
        for other in loose
        if other is not task and other.solids[0].startswith("servo_")
        for turns in other.turns
        if blockers.intersection(turns[0].solids)
    ]
    return task._replace(turns=[*task.turns, *others])


def _ordered(bench: Bench, assembly: Assembly, stage: Stage, patience: int) -> list[Step]:
    """The stage's tasks, as near to their listed order as is possible."""
    left, steps = list(stage.tasks), list[Step]()
    there = {name for task in left for name in (*task.solids, *task.screws)}
    stuck: dict[tuple, set[str]] = {}  # what stopped a task at an effort

    def last() -> Step:
        needed = {name for task in left for name in task.after}
        free = [task for task in left[:0:-1] if needed.isdisjoint(task.solids)] or left[:1]
        for effort, task in product(_EFFORTS, free):
            key = task.solids[0], effort
            if (key in stuck and stuck[key] <= there) or bench.tests > patience:
                continue
            if effort != _EFFORTS[0]:
                task = _with_neighbours(task, free, stuck[key[0], _EFFORTS[0]])
            bench.pose(())
            bench.blockers = set()
            if step := _attempt(bench, assembly, task, there, effort):
                return step
            stuck[key] = bench.blockers
        part = free[0].solids[0]
        raise BlockedError(part, stuck.get((part, _EFFORTS[0]), set()))

    while left:
        steps.append(step := last())
        left = [task for task in left if task.solids != step.task.solids]
        there = set(step.present)
    return steps[::-1]


def plan(assembly: Assembly, patience: int = _PATIENCE) -> dict[str, list[Step]]:
    """The steps of each stage, by its title."""
    bench = Bench(assembly.solids)
    return {stage.title: _ordered(bench, assembly, stage, patience) for stage in stages(assembly)}

"""A task, and those that fit servos and rods."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.design.parts.hardware import BALL
from animaface.kit.assembly import Assembly
from animaface.kit.bench import Turn
from animaface.mechanism.assembly import SIDES
from animaface.mechanism.linkages import Crank
from animaface.mechanism.spatial import cross, length, unit

Names = Sequence[str]
_HORN_TURNS = np.radians([40, -40, 80, -80, 130, -130])


class Task(NamedTuple):
    """Solids that go in as one, and the screws that then hold them."""

    title: str
    note: str
    solids: Names
    screws: Names = ()
    after: Names = ()  # solids that must be there
    hints: Sequence[Floats] = ()  # likely ways out
    prepared: Names = ()  # screws among `solids`, driven beforehand in the hand
    turns: Sequence[Sequence[Turn]] = ()  # ways of making room, of which one may be used
    snaps: Names = ()  # no obstacles: balls that it is pressed on, or a rod that hangs loose
    clicks: Sequence[Turn] = ()  # for each of them, the lift that it takes as the second


class Stage(NamedTuple):
    """Tasks that build one assembly; the first stays first."""

    title: str
    tasks: list[Task]


def whole(stage: Stage) -> list[str]:
    return [name for task in stage.tasks for name in (*task.solids, *task.screws)]


def cranks(assembly: Assembly) -> dict[str, Crank]:
    """Each servo's crank."""
    plans = assembly.head.mechanism.plan.linkages
    return {n: c for p in plans for n, c in zip(p.actuators, p.build().cranks, strict=True)}


def affixed(start: str, name: str, word: str) -> str:
    """`word` put before a name's side, as the parts' names have it."""
    stem, _, side = name.rpartition("_")
    return f"{start}_{stem}_{word}_{side}" if side in SIDES else f"{start}_{name}_{word}"


def fit_servo(assembly: Assembly, name: str, crank: Crank) -> Task:
    on_horn = [affixed("ball", name, "horn"), f"screw_crank_{name}"]
    prepared = [each for each in on_horn if each in assembly.solids]
    horn = (f"horn_{name}", *assembly.named(f"crank_{name}"), *prepared)
    aside = cross(crank.shaft, crank.heading)
    screws = [screw for n in "12" if (screw := affixed("screw", name, n)) in assembly.solids]
    note = "Its tabs rest on the bracket."
    if len(screws) < 2:
        note = "It slides in lengthways."
    if behind := sum(assembly.screws[screw].grip == 0 for screw in screws):
        note += " An M2x10 goes in from behind the bracket, and pins a tab."
    if behind == len(screws):
        note += " Hot-glue its sides too."
    return Task(
        f"Servo {name}",
        note,
        (f"servo_{name}", *horn),
        screws,
        hints=[aside, -aside, crank.shaft, crank.heading, -crank.heading, -crank.shaft],
        prepared=prepared,
        turns=[[Turn(horn, crank.pivot, crank.shaft, angle)] for angle in _HORN_TURNS],
    )


def ball_centre(assembly: Assembly, name: str) -> Floats:
    screw = assembly.screws[name]
    return screw.at(BALL - screw.rise)


def fit_rod(assembly: Assembly, title: str, solids: Names, balls: Names, after: Names) -> Task:
    """A rod is pressed on one ball, then swung about it and pressed on the other."""
    ends, clicks = [ball_centre(assembly, ball) for ball in balls], []
    studs = [-assembly.screws[ball].way for ball in balls]
    for end, other, stud in zip(ends, ends[::-1], studs, strict=True):
        axis = unit(cross(end - other, stud))
        clicks.append(Turn(tuple(solids), other, axis, 3.5 / float(length(end - other))))
    way = unit(ends[0] - ends[1])
    note = "Press each end on to its ball. It must swivel freely."
    hints = [*studs, way, -way]
    return Task(title, note, solids, (), [*balls, *after], hints, snaps=balls, clicks=clicks)


def drive_rod(assembly: Assembly, name: str, crank: Crank, after: Names = ()) -> Task:
    title, rod, ball = f"Rod {name}", f"rod_{name}", f"ball_{name}"
    if not name.startswith("brow_outer"):
        return fit_rod(assembly, title, [rod], [affixed("ball", name, "horn"), ball], after)
    note = "Press the ball link on, then screw the printed eye to the horn so that it still turns."
    solids, way = (
        [rod, affixed("link", name, "eye")],
        unit(crank.tip - ball_centre(assembly, ball)),
    )
    after = [ball, f"horn_{name}"]
    return Task(title, note, solids, [f"pin_{name}"], after, [crank.shaft, way], snaps=[ball])

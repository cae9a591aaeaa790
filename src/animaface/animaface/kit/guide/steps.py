"""The guide's numbered steps."""

from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape
from itertools import count, groupby

import numpy as np

from animaface.design.parts.neck import SPRING
from animaface.kit.bom import rod_lengths, screw_name
from animaface.kit.contents import Contents
from animaface.kit.escape import Way
from animaface.kit.guide.pictures import Illustrator
from animaface.kit.order import Step
from animaface.kit.tasks import DEVICES

_FRONT, _BACK = np.array([1, 1.1, 0.4]), np.array([-1, 1.1, 0.3])
_BOUGHT = {
    "neck_motor": "a NEMA 17",
    "neck_switch": "a homing switch",
    "neck_bearing": "the bearing",
}
_BOUGHT |= {"magnet": "magnet", **{name: f"the {name}" for name in DEVICES}}


def _card(number: int, title: str, pictures: Sequence[str], lines: Sequence[str]) -> str:
    images = "".join(f'<img src="{picture}" alt="{escape(title)}">' for picture in pictures)
    items = "".join(f"<li>{escape(line)}</li>" for line in lines if line)
    return (
        f'<section class="step"><h3><label><input type="checkbox"> {number}. {escape(title)}'
        f"</label></h3><div>{images}<ul>{items}</ul></div></section>"
    )


def _screws(kit: Contents, step: Step, names: Sequence[str]) -> str:
    kinds = Counter((screw_name(kit.assembly.screws[n]), step.tools[n].kind) for n in names)
    return ", ".join(f"{n} {screw}{'s' * (n > 1)} ({tool})" for (screw, tool), n in kinds.items())


def _takes(kit: Contents, names: Sequence[str], used: set[str]) -> str:
    numbers, rods, first = kit.assembly.numbers, rod_lengths(kit.assembly), names[0]
    if used.issuperset(names):
        return "Take the assembly that you built before."
    if first in rods:
        return f"Take {first}, {rods[first]:.1f} mm between centres."
    if first.startswith("servo_"):
        return f"Take the servo labelled {first.removeprefix('servo_')}, with its horn on."
    items = [f"part {numbers[n]}" + f" ({n})" * ("contact" not in n) for n in names if n in numbers]
    items += [item for name in names for start, item in _BOUGHT.items() if name.startswith(start)]
    counted = [item if n == 1 else f"{n} x {item}" for item, n in Counter(items).items()]
    return f"Take {' and '.join(counted)}."


def _room(step: Step) -> str:
    """What has to be swung aside."""
    if not step.turns:
        return ""
    names = ", ".join(f"{t.solids[0]} by {abs(np.degrees(t.angle)):.0f}°" for t in step.turns)
    return f"To make room, gently turn {names}, as shown. Turn back afterwards."


def _way_in(way: Way) -> str:
    if way.tilts:
        return "Thread it in along the arrow, tilting it as its faint copies show."
    return "Its way in bends, as the arrow does." * (len(way.places) > 1)


def _lines(kit: Contents, steps: Sequence[Step], used: set[str]) -> list[str]:
    step, task = steps[0], steps[0].task
    # A servo's ball or crank went on with its horn.
    prepared = [] if task.solids[0].startswith("servo_") else task.prepared
    before = f"Before it goes in, fit {_screws(kit, step, prepared)}." if prepared else ""
    return [
        _takes(kit, [name for each in steps for name in each.task.solids], used),
        *((before, _room(step)) if step.present else ()),
        _way_in(step.way) if len(steps) == 1 else "",
        step.note,
        f"Fit {_screws(kit, step, prepared)}." if prepared and not step.present else "",
        f"Drive {_screws(kit, step, task.screws)}." if task.screws else "",
    ]


def _before_the_skull(
    kit: Contents, artist: Illustrator, present: Sequence[str]
) -> Iterator[tuple[str, list[str], list[str]]]:
    eyes = kit.assembly.head.mechanism.neck.pivot + SPRING
    spring = kit.load.spring.bom_line().specification
    yield (
        "Spring",
        artist.lines(present, [eyes], _BACK, np.array([-1, 0.1, 0.5]), close=True),
        [
            "Hook it from the lug behind the neck's joint to the lug on the stage.",
            f"It {spring}.",
            "Upright and with its skin on, the finished head should nearly balance.",
        ],
    )
    head = [name for name in present if "neck" not in name]
    yield (
        "Leads",
        artist.lines(head, [lead.points for lead in kit.leads.values()], _FRONT, _BACK),
        [
            "Label each lead. Run it along the orange line, where nothing moves, and tie it to the "
            "nearest struts.",
            "Leave the lower lip's lead slack enough for the jaw to open.",
            "Tie them all to the back of the spine, and pass the plugs one at a time down "
            "through the slot in the platform.",
            "Below it, leave a loop for the neck to turn, clear of the rods and the spring.",
        ],
    )
    yield (
        "Wire it and bring it up",
        [],
        [
            "Wire it as under Wiring, below, while every part is still in reach.",
            "Run animaface bringup with --hardware real. It finds each servo's rest, direction "
            "and limits.",
            "The neck's switches are at the lower ends. Homing nods the head about 33°, so keep "
            "the mouth shut and your fingers clear.",
            "The spring is sized for the finished head, so support the bare one.",
        ],
    )


def steps_html(kit: Contents, artist: Illustrator) -> str:
    """Each stage under its heading."""
    html, numbers, used = [], count(1), set[str]()
    for stage, steps in kit.steps.items():
        html.append(f"<h2>{escape(stage)}</h2>")
        for title, alike in groupby(steps, key=lambda step: step.task.title):
            together = list(alike)
            present, solids = together[0].present, together[0].task.solids
            if any(n.startswith("skull_") for n in solids) and not any(
                n.startswith("skull_") for n in present
            ):
                html += [_card(next(numbers), *c) for c in _before_the_skull(kit, artist, present)]
            html.append(
                _card(next(numbers), title, artist.step(together), _lines(kit, together, used))
            )
            used.update(n for step in together for n in (*step.task.solids, *step.task.screws))
    return "\n".join(html)

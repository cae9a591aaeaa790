"""What a builder does, in a natural order. `order` finds the nearest one that is possible."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.design.parts.hardware import BALL
from animaface.kit.assembly import Assembly
from animaface.kit.bench import Turn
from animaface.mechanism.assembly import SIDES
from animaface.mechanism.linkages import Crank
from animaface.mechanism.spatial import X, Y, Z, across, cross, length, unit

Names = Sequence[str]
DEVICES = ("camera", "microphone", "speaker")
_EYE_TURNS = [
    (120, 118, 0),
    (120, 118, 35),
    (116, 115, 33),
    (124, 123, 33),
    (110, 109, 30),
    (80, -80, 0),
]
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


def cranks(assembly: Assembly) -> dict[str, Crank]:
    """Each servo's crank."""
    plans = assembly.head.mechanism.plan.linkages
    return {n: c for p in plans for n, c in zip(p.actuators, p.build().cranks, strict=True)}


def _affixed(start: str, name: str, word: str) -> str:
    """`word` put before a name's side, as the parts' names have it."""
    stem, _, side = name.rpartition("_")
    return f"{start}_{stem}_{word}_{side}" if side in SIDES else f"{start}_{name}_{word}"


def _servo(assembly: Assembly, name: str, crank: Crank) -> Task:
    on_horn = [_affixed("ball", name, "horn"), f"screw_crank_{name}"]
    prepared = [each for each in on_horn if each in assembly.solids]
    horn = (f"horn_{name}", *assembly.named(f"crank_{name}"), *prepared)
    aside = cross(crank.shaft, crank.heading)
    screws = [screw for n in "12" if (screw := _affixed("screw", name, n)) in assembly.solids]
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


def _rod(assembly: Assembly, title: str, solids: Names, balls: Names, after: Names) -> Task:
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


def _drive_rod(assembly: Assembly, name: str, crank: Crank, after: Names = ()) -> Task:
    title, rod, ball = f"Rod {name}", f"rod_{name}", f"ball_{name}"
    if not name.startswith("brow_outer"):
        return _rod(assembly, title, [rod], [_affixed("ball", name, "horn"), ball], after)
    note = "Press the ball link on, then screw the printed eye to the horn so that it still turns."
    solids, way = (
        [rod, _affixed("link", name, "eye")],
        unit(crank.tip - ball_centre(assembly, ball)),
    )
    after = [ball, f"horn_{name}"]
    return Task(title, note, solids, [f"pin_{name}"], after, [crank.shaft, way], snaps=[ball])


def _lip(which: str) -> list[Task]:
    name = f"lip_{which}"
    return [
        Task(
            f"{which.title()} teeth", "Glue the peg into its socket.", [f"teeth_{which}"], hints=[X]
        ),
        Task(
            f"{which.title()} lip's arm",
            "It must swing freely on its screw.",
            [f"link_{name}", f"ball_{name}"],
            [f"pin_{name}"],
            hints=[Y, X],
            prepared=[f"ball_{name}"],
        ),
    ]


def _eyeball(side: str) -> Stage:
    yoke, ball = [f"yoke_{side}", f"ball_eye_yaw_{side}"], f"ball_eye_pitch_{side}"
    pins = [f"pin_eye_{end}_{side}" for end in ("outer", "inner")]
    sand = "Sand it smooth and paint the iris first."
    free = "The eyeball must rock freely on the two screws."
    return Stage(
        f"The {side} eye",
        [
            Task(f"{side.title()} eyeball", sand, [f"eyeball_{side}", ball], prepared=[ball]),
            Task(f"{side.title()} yoke", free, yoke, pins, hints=[-X], prepared=yoke[1:]),
        ],
    )


def _whole(stage: Stage) -> list[str]:
    return [name for task in stage.tasks for name in (*task.solids, *task.screws)]


def _rolled(assembly: Assembly, side: str, top: float, bottom: float) -> list[Turn]:
    """One eye's lids, turned until their edges are at these elevations."""
    eye = assembly.layout["spine"].anatomy.eye
    centre = eye.centre * [1, 1 if side == "left" else -1, 1]
    return [
        Turn((f"lid_{lid}_{side}", f"ball_lid_{lid}_{side}"), centre, Y, angle)
        for lid, angle in (("upper", eye.upper - top), ("lower", eye.lower - bottom))
    ]


def _hung_rod(assembly: Assembly, side: str, crank: Crank) -> Task:
    """A lower lid's rod goes in before the lids, which leave no room for it beside the nose."""
    name = f"lid_lower_{side}"
    ball, note = (
        _affixed("ball", name, "horn"),
        "Press it on the horn's ball only, and let it hang.",
    )
    return _drive_rod(assembly, name, crank)._replace(
        note=note, after=[ball], snaps=[ball], clicks=()
    )


def _eye(assembly: Assembly, side: str) -> Iterator[Task]:
    (upper, centre, *_), (lower, *_) = _rolled(assembly, side, 0, 0)
    hanging = [f"rod_lid_lower_{side}"]
    eyeball, inwards = tuple(_whole(_eyeball(side))), -np.sign(centre[1])
    yield Task(
        f"{side.title()} lids",
        "Draw the hanging rod back by its horn. Both lids turn freely on one screw, the lower "
        "one nearer the nose.",
        upper + lower,
        [f"pin_lids_{side}"],
        after=[f"link_brow_{side}", *hanging],
        hints=[X, unit(centre * Y)],
        snaps=hanging,
        prepared=[upper[1], lower[1]],
    )
    yield Task(
        f"{side.title()} eye",
        "The yoke sits on the post, and must turn freely on the screw from below. Afterwards, "
        "press the hanging rod on the lower lid's ball.",
        eyeball,
        [f"pin_eye_yaw_{side}"],
        upper,
        [X, Z],
        snaps=hanging,
        # The lids shut and rolled up behind the eye, or opened wide; the eye looking at the nose.
        turns=[
            _rolled(assembly, side, top, bottom)
            + [Turn(eyeball, centre, Z, yaw * inwards)] * bool(yaw)
            for top, bottom, yaw in np.radians(_EYE_TURNS)
        ],
    )


def _side(assembly: Assembly, side: str, linkages: dict[str, Any]) -> Iterator[Task]:
    brow, balls = linkages[f"brow_{side}"], [f"ball_brow_{n}_{side}" for n in ("inner", "outer")]
    down = unit(across(-Z, brow.normal))
    note = "Slide it up its guide, stalks forward, and tape it there until its rods are on."
    title = f"{side.title()} brow's bar"
    yield Task(title, note, [f"link_brow_{side}", *balls], hints=[down, X], prepared=balls)
    yield from _eye(assembly, side)


def _corner(side: str, crank: Crank) -> Task:
    elbow, ends = f"pin_corner_elbow_{side}", ("front", "back")
    return Task(
        f"{side.title()} mouth corner",
        "The coupler lies under the link. The link takes the longer screw. Each joint must turn.",
        [f"link_corner_{side}", f"coupler_corner_{side}", elbow],
        [f"pin_corner_{end}_{side}" for end in ends],
        [f"servo_corner_{end}_{side}" for end in ends],
        [crank.shaft],
        [elbow],
    )


def _frame(name: str, title: str, balls: Names) -> Task:
    note = "Take off every support, and clear the small holes with a drill turned by hand."
    return Task(title, note, [name, *balls], prepared=balls)


def _neck(assembly: Assembly) -> Stage:
    def fixed(title: str, note: str, name: str, way: Floats, *after: str) -> Task:
        return Task(title, note, [name], assembly.named(f"screw_{name}"), after, [way])

    lever = "Solder its leads first. Its lever faces {}; bend it so that the finger clicks it."
    flat = "Turn the shaft's flat to the screw, and tighten the screw on it."
    tasks = [
        Task(
            "Base",
            "The ledge is at the front. Screw its feet to a board once the motor is in.",
            ["neck_base"],
        ),
        fixed("Yaw motor", "From below, with its lead at the opening.", "neck_motor_yaw", -Z),
        fixed("Yaw switch", lever.format("the head's left"), "neck_switch_yaw", Z),
        fixed("Bearing", "Press it down on to the shoulder.", "neck_bearing", Z),
        fixed("Stage", flat, "neck_stage", Z, "neck_bearing", "neck_motor_yaw"),
    ]
    for side in SIDES:
        name, motor, ball = side.title(), f"neck_motor_{side}", f"ball_neck_crank_{side}"
        crank = fixed(f"{name} crank", flat, f"neck_crank_{side}", X, motor)
        tasks += [
            fixed(f"{name} motor", "Its lead leaves outwards.", motor, -X, "neck_stage"),
            fixed(
                f"{name} switch", lever.format("outwards"), f"neck_switch_{side}", Z, "neck_stage"
            ),
            crank._replace(solids=[*crank.solids, ball], prepared=[ball]),
        ]
    pins, note = [f"pin_neck_{side}" for side in SIDES], "It must turn freely on the two screws."
    return Stage(
        "The neck", [*tasks, Task("Cross", note, ["neck_cross"], pins, ["neck_stage"], [Z])]
    )


def _skull(assembly: Assembly, inside: Names) -> Iterator[Task]:
    loose = "See that no lead is trapped."
    magnets = "Glue the magnets into their seats first, all with the same pole outwards."
    for name, title, note, way, after in (
        ("left", "Left half of the skull", loose, Y, ()),
        ("right", "Right half of the skull", loose, -Y, ["skull_left"]),
        ("face", "Face", magnets, X, ["skull_left", "skull_right"]),
        ("jaw", "Chin", magnets, unit(X - Z), ()),
    ):
        piece = f"skull_{name}"
        solids = [piece, *(magnet for magnet, at in assembly.magnets.items() if at == piece)]
        screws = assembly.named(f"screw_{piece}")
        yield Task(title, note, solids, screws, [*inside, *after], [way])


def _pads(assembly: Assembly) -> Iterator[Task]:
    for name in assembly.named("contact_"):
        note = "Try each one's peg in its stalk, with no glue. Later they are glued into the skin."
        yield Task("The skin's pads", note, [name], (), ["skull_face"], [-assembly.axis(name)])


def stages(assembly: Assembly) -> list[Stage]:
    """Sub-assemblies first, then the head that takes them."""
    mechanism, driven = assembly.head.mechanism, cranks(assembly)
    linkages = {plan.name: plan.build() for plan in mechanism.plan.linkages}
    lower = [_servo(assembly, "lip_lower", driven["lip_lower"]), *_lip("lower")]
    lower += [_drive_rod(assembly, "lip_lower", driven.pop("lip_lower"))]
    jaw = Stage("The jaw", [_frame("frame_jaw", "Jaw's frame", ["ball_jaw"]), *lower])
    neck = _neck(assembly)

    inmost = sorted(driven, key=lambda name: round(abs(driven[name].pivot[1])))
    tasks = [_frame("frame_head", "Head's frame", [f"ball_neck_{side}" for side in SIDES])]
    tasks += [_servo(assembly, name, driven[name]) for name in inmost]
    for name in DEVICES:
        note = "Glue it into its cup, facing outwards, with its leads in the notch."
        tasks.append(Task(name.title(), note, [name], hints=[assembly.axis(name)]))
    tasks += [_hung_rod(assembly, side, driven[f"lid_lower_{side}"]) for side in SIDES]
    tasks += [task for side in SIDES for task in _side(assembly, side, linkages)]
    tasks += _lip("upper")
    tasks += [_corner(side, driven[f"corner_front_{side}"]) for side in SIDES]
    opened = [[Turn(tuple(_whole(jaw)), mechanism.jaw_pivot, Y, a)] for a in (0.25, 0.5)]
    hinge = "It hangs between the two lugs, and must swing freely."
    pins = [f"pin_jaw_{side}" for side in SIDES]
    tasks.append(Task("Jaw", hinge, _whole(jaw), pins, hints=[-Z, X], turns=opened))
    for name in inmost:
        eyeball = assembly.named(f"eyeball_{name.rpartition('_')[2]}") * name.startswith("lid")
        if not name.startswith(("corner", "lid_lower")):
            tasks.append(_drive_rod(assembly, name, driven[name], eyeball))
    note = "Lower the platform over the cross. Have the head held until its rods are on."
    pins = ["pin_neck_front", "pin_neck_back"]
    tasks.append(Task("Head on the neck", note, _whole(neck), pins, hints=[-Z]))
    for side in SIDES:
        balls = [f"ball_neck_crank_{side}", f"ball_neck_{side}"]
        tasks.append(_rod(assembly, f"Rod neck_{side}", [f"neck_rod_{side}"], balls, ()))
    inside = [task.solids[0] for task in tasks]
    tasks += [*_skull(assembly, inside), *_pads(assembly)]
    return [*map(_eyeball, SIDES), jaw, neck, Stage("The head", tasks)]

"""Every stage of a head, and the tasks that are not its eyes or its drives."""

from collections.abc import Iterator
from typing import Any

from animaface.arrays import Floats
from animaface.kit.assembly import Assembly
from animaface.kit.bench import Turn
from animaface.kit.tasks.drives import (
    Names,
    Stage,
    Task,
    cranks,
    drive_rod,
    fit_rod,
    fit_servo,
    whole,
)
from animaface.kit.tasks.eyes import eyeball_stage, fit_eye, hung_rod
from animaface.mechanism.assembly import SIDES
from animaface.mechanism.linkages import Crank
from animaface.mechanism.spatial import X, Y, Z, across, unit

DEVICES = ("camera", "microphone", "speaker")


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


def _side(assembly: Assembly, side: str, linkages: dict[str, Any]) -> Iterator[Task]:
    brow, balls = linkages[f"brow_{side}"], [f"ball_brow_{n}_{side}" for n in ("inner", "outer")]
    down = unit(across(-Z, brow.normal))
    note = "Slide it up its guide, stalks forward, and tape it there until its rods are on."
    title = f"{side.title()} brow's bar"
    yield Task(title, note, [f"link_brow_{side}", *balls], hints=[down, X], prepared=balls)
    yield from fit_eye(assembly, side)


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
    lower = [fit_servo(assembly, "lip_lower", driven["lip_lower"]), *_lip("lower")]
    lower += [drive_rod(assembly, "lip_lower", driven.pop("lip_lower"))]
    jaw = Stage("The jaw", [_frame("frame_jaw", "Jaw's frame", ["ball_jaw"]), *lower])
    neck = _neck(assembly)

    inmost = sorted(driven, key=lambda name: round(abs(driven[name].pivot[1])))
    tasks = [_frame("frame_head", "Head's frame", [f"ball_neck_{side}" for side in SIDES])]
    tasks += [fit_servo(assembly, name, driven[name]) for name in inmost]
    for name in DEVICES:
        note = "Glue it into its cup, facing outwards, with its leads in the notch."
        tasks.append(Task(name.title(), note, [name], hints=[assembly.axis(name)]))
    tasks += [hung_rod(assembly, side, driven[f"lid_lower_{side}"]) for side in SIDES]
    tasks += [task for side in SIDES for task in _side(assembly, side, linkages)]
    tasks += _lip("upper")
    tasks += [_corner(side, driven[f"corner_front_{side}"]) for side in SIDES]
    opened = [[Turn(tuple(whole(jaw)), mechanism.jaw_pivot, Y, a)] for a in (0.25, 0.5)]
    hinge = "It hangs between the two lugs, and must swing freely."
    pins = [f"pin_jaw_{side}" for side in SIDES]
    tasks.append(Task("Jaw", hinge, whole(jaw), pins, hints=[-Z, X], turns=opened))
    for name in inmost:
        eyeball = assembly.named(f"eyeball_{name.rpartition('_')[2]}") * name.startswith("lid")
        if not name.startswith(("corner", "lid_lower")):
            tasks.append(drive_rod(assembly, name, driven[name], eyeball))
    note = "Lower the platform over the cross. Have the head held until its rods are on."
    pins = ["pin_neck_front", "pin_neck_back"]
    tasks.append(Task("Head on the neck", note, whole(neck), pins, hints=[-Z]))
    for side in SIDES:
        balls = [f"ball_neck_crank_{side}", f"ball_neck_{side}"]
        tasks.append(fit_rod(assembly, f"Rod neck_{side}", [f"neck_rod_{side}"], balls, ()))
    inside = [task.solids[0] for task in tasks]
    tasks += [*_skull(assembly, inside), *_pads(assembly)]
    return [*map(eyeball_stage, SIDES), jaw, neck, Stage("The head", tasks)]

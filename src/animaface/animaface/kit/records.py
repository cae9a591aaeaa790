"""What the kit's modules hand to each other."""

from typing import Literal, NamedTuple

from animaface.arrays import Floats, Ints

Material = Literal["printed", "servo", "motor", "device", "steel", "nylon", "cable"]
_BOUGHT: dict[Material, tuple[str, ...]] = {
    "servo": ("servo_",),
    "motor": ("neck_motor_",),
    "device": ("camera", "microphone", "speaker", "neck_switch_"),
    "steel": ("pin_", "screw_", "ball_", "rod_", "neck_rod_", "neck_bearing", "magnet_"),
    "nylon": ("horn_",),
    "cable": ("cables",),
}


def material(name: str) -> Material:
    """What the solid of this name is made of."""
    return next((kind for kind, starts in _BOUGHT.items() if name.startswith(starts)), "printed")


class Piece(NamedTuple):
    """One thing to print: a closed mesh in millimetres, in any position."""

    name: str  # its file's stem
    vertices: Floats
    faces: Ints
    group: Literal["coupon", "head", "mould"] = "head"  # each group gets plates of its own
    down: Floats | None = None  # the direction that faces the bed; None has it chosen


class BomLine(NamedTuple):
    """One row of the bill of materials."""

    group: str  # such as "Fasteners" or "Electronics"
    item: str
    quantity: float
    specification: str = ""
    use: str = ""
    unit: str = "pcs"

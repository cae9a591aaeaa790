"""The 52 ARKit weights and 3 head angles in which every stage describes a face.

Left and right are the face's own. Head angles are radians about the REP-103 axes (x forward,
y left, z up): positive yaw turns to its left, pitch nods down, roll tilts to its right shoulder.
"""

from animaface.errors import unknown_name


def _both_sides(*stems: str) -> tuple[str, ...]:
    return tuple(stem + side for stem in stems for side in ("Left", "Right"))


_EYE_MOTIONS = ("Blink", "LookDown", "LookIn", "LookOut", "LookUp", "Squint", "Wide")
EYES = tuple(f"eye{motion}{side}" for side in ("Left", "Right") for motion in _EYE_MOTIONS)
MOUTH = (
    *("jawForward", "jawLeft", "jawRight", "jawOpen"),
    *("mouthClose", "mouthFunnel", "mouthPucker"),
    *_both_sides("mouth", "mouthSmile", "mouthFrown", "mouthDimple", "mouthStretch"),
    *("mouthRollLower", "mouthRollUpper", "mouthShrugLower", "mouthShrugUpper"),
    *_both_sides("mouthPress", "mouthLowerDown", "mouthUpperUp"),
)
BROWS = (*_both_sides("browDown"), "browInnerUp", *_both_sides("browOuterUp"))
UNACTUATED = ("cheekPuff", *_both_sides("cheekSquint", "noseSneer"), "tongueOut")

BLENDSHAPES = EYES + MOUTH + BROWS + UNACTUATED
HEAD_ANGLES = ("headYaw", "headPitch", "headRoll")
CHANNELS = BLENDSHAPES + HEAD_ANGLES

REGIONS = {"brows": BROWS, "eyes": EYES, "mouth": MOUTH, "neck": HEAD_ANGLES}

_INDEX = {name: position for position, name in enumerate(CHANNELS)}


def index(name: str) -> int:
    """The position of a weight or head angle in `CHANNELS`."""
    if name not in _INDEX:
        raise unknown_name("blendshape", name, CHANNELS)
    return _INDEX[name]


def indices(*names: str) -> list[int]:
    """The positions of several channels, for indexing a frame."""
    return [index(name) for name in names]

"""In words, what a positive turn of each actuator does, so that its direction can be checked."""

import numpy as np

from animaface.arrays import Floats
from animaface.face import arkit
from animaface.mechanism import Mechanism
from animaface.rig import Rig

NUDGE = 0.02  # rad
AXES = (("back", "forward"), ("to its right", "to its left"), ("down", "up"))
TURNS = (("to its right", "to its left"), ("up", "down"), ("with a tilt left", "with a tilt right"))


def positive_motions(rig: Rig) -> dict[str, str]:
    """A phrase for each actuator, such as "the jaw opens"."""
    if rig.head is None:
        assert rig.follows is not None
        return dict(zip(rig.names, map(_followed, rig.follows.T), strict=True))
    mechanism = rig.head.mechanism
    phrases = [_face(mechanism, nudge) for nudge in NUDGE * np.eye(len(rig.servos))]
    turns = map(mechanism.neck.forward, NUDGE * np.eye(len(rig.steppers)))
    phrases += [f"the head turns {_towards(turn, TURNS)}" for turn in turns]
    return dict(zip(rig.names, phrases, strict=True))


def _followed(gains: Floats) -> str:
    strongest = int(np.abs(gains).argmax())
    return f"it shows {'more' if gains[strongest] > 0 else 'less'} {arkit.CHANNELS[strongest]}"


def _face(mechanism: Mechanism, nudge: Floats) -> str:
    rest, moved = mechanism.forward(0 * nudge), mechanism.forward(nudge)
    if abs(jaw := moved.jaw - rest.jaw) > 1e-6:
        return "the jaw opens" if jaw > 0 else "the jaw closes"
    if np.abs(lids := moved.lids - rest.lids).max() > 1e-6:
        return f"the lid moves {'down' if lids.sum() > 0 else 'up'}"
    if np.abs(gaze := moved.gaze - rest.gaze).max() > 1e-6:
        return f"the eye looks {_towards(gaze.sum(axis=0), TURNS)}"
    shifts = moved.contacts - rest.contacts
    furthest = int(np.linalg.norm(shifts, axis=1).argmax())
    name = mechanism.contact_names[furthest].replace("_", " ")
    return f"the {name} moves {_towards(shifts[furthest], AXES)}"


def _towards(motion: Floats, words: tuple[tuple[str, str], ...]) -> str:
    large = np.flatnonzero(np.abs(motion) > 0.5 * np.abs(motion).max())
    return " and ".join(words[axis][int(motion[axis] > 0)] for axis in large)

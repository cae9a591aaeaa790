"""Whether two bags hold the same commands, frame by frame."""

import numpy as np

from animaface.arrays import Floats
from animaface.evaluation.section import AbsentError, Plot, Section
from animaface.evaluation.session import Session, nearest
from animaface.evaluation.timing import GROUPS
from animaface.rates import FRAME_RATE

SAME_RADIANS = 1e-6
_LOOSE_END_FRAMES = FRAME_RATE  # Two recordings never stop at the same instant


def compare_commands(first: Session, second: Session) -> Section:
    """They are the same if no angle differs, and neither lacks a frame but in the last second."""
    section = Section()
    keys = "same", "frames_compared", "frames_that_differ", "frames_in_only_one"
    with section.attempt(*keys, "largest_difference_deg", "first_difference_s"):
        ours, theirs = _commands(first), _commands(second)
        if ours.keys() != theirs.keys():
            section.put(same=False)
            raise AbsentError(f"only one bag commands {min(ours.keys() ^ theirs.keys())}")
        frames = np.unique(np.concatenate([each[0] for each in (*ours.values(), *theirs.values())]))
        largest, lacking = np.zeros(len(frames)), np.zeros(len(frames), bool)
        for name in ours:
            shared, here, there = np.intersect1d(
                ours[name][0], theirs[name][0], return_indices=True
            )
            at = np.searchsorted(frames, shared)
            difference = np.abs(ours[name][1][here] - theirs[name][1][there])
            largest[at] = np.maximum(largest[at], np.nan_to_num(difference, nan=np.pi))
            lacking |= ~np.isin(frames, shared)
        differ = largest > SAME_RADIANS
        wrong = differ | lacking & (frames <= frames[-1] - _LOOSE_END_FRAMES)
        section.put(
            same=not wrong.any() and not lacking.all(),
            frames_compared=(~lacking).sum(),
            frames_that_differ=differ.sum(),
            frames_in_only_one=lacking.sum(),
            largest_difference_deg=np.degrees(largest.max()),
        )
        lines = {"largest": (frames[~lacking] / FRAME_RATE, np.degrees(largest[~lacking]))}
        section.plots.append(Plot("Difference in commands, degrees", lines, "s of sound"))
        if not wrong.any():
            raise AbsentError("there is none")
        section.put(first_difference_s=frames[wrong.argmax()] / FRAME_RATE)
    return section


def _commands(session: Session) -> dict[str, tuple[Floats, Floats]]:
    """Each actuator's frame numbers and angles. Without faces, commands are counted in order."""
    commands = {}
    for role in (f"{group}/command" for group in GROUPS if session.has(f"{group}/command")):
        stamps = session.rows(role)["stamp"]
        numbers = np.arange(len(stamps), dtype=float)
        if session.has("face"):
            faces = session.rows("face")
            found = nearest(stamps, faces["stamp"])
            numbers = np.where(found >= 0, faces["index"][found], np.nan)
        for name, (rows, angles) in session.tracks(role).items():
            if (numbered := np.isfinite(numbers[rows])).any():
                commands[name] = numbers[rows][numbered], angles[numbered]
    if not commands:
        raise AbsentError(f"{session.bag.path.name} has no commands")
    return commands

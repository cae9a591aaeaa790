"""A head's shape in, a verified mechanism or the reasons against it out."""

import math
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

import numpy as np

from animaface.design.anatomy import Anatomy
from animaface.design.module import Layout, linked
from animaface.design.outcome import Fault, Round
from animaface.design.performance import Performance, performance
from animaface.design.plan import mechanism_plan
from animaface.design.refinement import Refinement
from animaface.design.settings import settings
from animaface.design.solids import build_solids
from animaface.design.verification import verify
from animaface.face.shape import HeadShape
from animaface.head import Solid
from animaface.mechanism import Mechanism

Progress = Callable[[str, float], None]
_GROWTH = (4, 6, 10, 16, 24)  # millimetres added to the eye distance in turn, after a failure
_HOPELESS = 50  # below this eye distance, two eyes and their hinges do not fit side by side
_CROWDED = ("corner", "lip_lower", "lip_upper")  # the likeliest to be in the frame's way
_CHECKS = 4  # final checks before giving up
_PATIENCE = 4  # times that a linkage may find no seat at all


@dataclass(frozen=True)
class Design:
    """An assembled and checked layout. It is good if it has no `faults`."""

    mechanism: Mechanism
    solids: list[Solid]
    performance: Performance
    faults: list[Fault]
    poses_checked: int
    suspects: set[str]  # the linkages that the faults implicate
    history: tuple[Round, ...]


Trial = Callable[[HeadShape, Design], list[Fault]]


def _implicated(layout: Layout, faults: list[Fault]) -> set[str]:
    names = {part.removesuffix("_left").removesuffix("_right") for f in faults for part in f.parts}
    owned = [(m.name, p.name) for m in linked(layout) for p in m.parts if m.movable(p)]
    return {module for module, part in owned if names & {module, part}}


def _suspects(layout: Layout, faults: list[Fault], stranded: Collection[str] = ()) -> set[str]:
    found = _implicated(layout, faults) | {m.name for m in linked(layout) if m.name in stranded}
    at_frame = any(part.startswith("frame") for fault in faults for part in fault.parts)
    return set(_CROWDED) if at_frame and not found else found


def assemble(refinement: Refinement, progress: Progress = lambda *_: None) -> Design:
    """Route the frame, make the exact solids, and check them."""
    layout = refinement.layout
    anatomy, mechanism = layout["spine"].anatomy, Mechanism(mechanism_plan(layout))
    progress("making the solids", 0.5)
    solids, stranded, _ = build_solids(layout, mechanism.body_names)
    progress("checking the solids", 0.7)
    faults, poses = verify(mechanism, solids, anatomy.cavity)
    done, shortfalls = performance(mechanism, anatomy)
    faults += shortfalls
    suspects = _suspects(layout, faults, stranded)
    return Design(mechanism, solids, done, faults, poses, suspects, tuple(refinement.history))


def design_mechanism(
    shape: HeadShape,
    progress: Progress = lambda *_: None,
    trial: Trial | None = None,
) -> Design:
    """Algorithm 1 with reseating, repeated from its own result while the final check objects.

    `trial` is a further check, for a design that has passed that one.
    """
    progress("measuring the head", 0.0)
    # As it will be stored, so that a kit makes the same solids again.
    shape = replace(shape, vertices=shape.vertices.astype(np.float32).astype(float))
    refinement, suspects = Refinement(Anatomy(shape)), set[str]()
    iterations = settings().optimiser.outer_iterations * (shape.eye_distance >= _HOPELESS)
    for _ in range(_CHECKS * (2 if trial else 1)):
        clear, stuck = False, 0
        for iteration in range(iterations):
            progress("laying out the linkages", 0.1 + 0.4 * (1 - 0.6**iteration))
            clear, suspects = refinement.step(suspects), set()
            stuck += list(refinement.history[-1].actions.values()).count("no seat found")
            if clear or stuck >= _PATIENCE:
                break
        design = assemble(refinement, progress)
        if trial and not design.faults:
            progress("trying its assembly", 0.8)
            faults = trial(shape, design)
            design = replace(design, faults=faults, suspects=_suspects(refinement.layout, faults))
        if not (design.faults and design.suspects and clear):
            break
        suspects = design.suspects
    return design


def smallest_size(
    shape: HeadShape, progress: Progress = lambda *_: None, trial: Trial | None = None
) -> float | None:
    """The least eye distance, above this shape's, at which a design is seen to pass; to 2 mm."""

    def passes(size: float) -> bool:
        def tell(_: str, share: float) -> None:
            progress(f"trying an eye distance of {size:g} mm", share)

        return not design_mechanism(shape.scaled(size), tell, trial).faults

    failed = max(math.floor(shape.eye_distance), _HOPELESS)
    for step in _GROWTH:
        if passes(size := failed + step):
            break
        failed = size
    else:
        return None
    while size - failed > 2:
        middle = (size + failed) // 2
        failed, size = (failed, middle) if passes(middle) else (middle, size)
    return float(size)

"""Assembling a design on trial, while its linkages can still be moved."""

import tempfile
from pathlib import Path

from animaface.design.algorithm import Design
from animaface.design.outcome import Fault
from animaface.design.settings import settings
from animaface.face.shape import HeadShape
from animaface.head import Head, load_head
from animaface.kit.assembly import assemble, faults
from animaface.kit.order import BlockedError, plan

_PATIENCE = 200_000  # collision tests; a part that takes more is better given another seat


def assembly_faults(shape: HeadShape, design: Design) -> list[Fault]:
    """What would stop a kit's parts from going together."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)  # A kit starts from the stored head, which is rounded.
        shape.save(folder)
        head = Head(folder, shape.eye_distance, design.mechanism, settings().default_servo)
        head.save(design.solids)
        assembly = assemble(load_head(folder))
    try:
        plan(assembly, _PATIENCE)
    except BlockedError as error:
        return [Fault((error.part,), "cannot be put in its place")]
    return faults(assembly)[0]

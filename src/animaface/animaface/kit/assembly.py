"""A head's solids as they are built: the design's own, with the skull split, checked once more."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from manifold3d import Manifold

from animaface.arrays import Floats
from animaface.design.anatomy import Anatomy
from animaface.design.module import Layout
from animaface.design.outcome import Fault
from animaface.design.parts import neck
from animaface.design.parts.blocks import Part, disc
from animaface.design.parts.screws import STEEL, Screw
from animaface.design.restore import restored_layout
from animaface.design.skull import as_manifold
from animaface.design.solids import BONE, as_mesh, build_solids
from animaface.design.verification import Inspection, verify
from animaface.face.shape import load_shape
from animaface.head import Head, Solid
from animaface.kit.labels import engraved
from animaface.kit.neck_load import neck_poses
from animaface.kit.records import material
from animaface.kit.shells import split_skull
from animaface.kit.walls import without_slivers
from animaface.mechanism import Mechanism
from animaface.mechanism.spatial import MIRROR, apply

_SHELL, _SOLID = (2.5, 0.08), (0.7, 0.03)  # how deep slivers are punched, and with what margin
# Small parts come first, since they have room for one digit only.
_NUMBERING = ("lid_", "eyeball", "yoke", "link_", "c", "teeth", "neck", "frame", "skull")


@dataclass(frozen=True)
class Assembly:
    """Everything rigid in a built head, at rest."""

    head: Head
    layout: Layout
    parts: dict[str, tuple[Part, Floats]]  # as designed, and what mirrors each to its side
    solids: dict[str, Solid]
    screws: dict[str, Screw]  # ball studs too
    magnets: dict[str, str]  # the piece of the skull that holds each
    numbers: dict[str, int]  # of the printed parts; those that are alike share one
    unmarked: list[str]  # too small to bear their number

    def named(self, *starts: str) -> list[str]:
        return [name for name in self.solids if name.startswith(starts)]

    def axis(self, name: str) -> Floats:
        """The axis of a part's last block: out of a device, or along a pad's peg."""
        part, mirror = self.parts[name]
        return (*part.blocks, *part.extras)[-1].axes[:, 2] * mirror


def _parts(layout: Layout) -> dict[str, tuple[Part, Floats]]:
    paired, central = {"_left": np.ones(3), "_right": MIRROR}, {"": np.ones(3)}
    return {
        part.name + side: (part, mirror)
        for module in layout.values()
        for part in module.parts
        for side, mirror in (paired if module.paired else central).items()
    }


def _numbers(names: list[str]) -> dict[str, int]:
    pads = [name for name in names if name.startswith("contact_")]
    rest = sorted(
        (name for name in names if name not in pads),
        key=lambda name: [name.startswith(start) for start in _NUMBERING].index(True),
    )
    return {name: n for n, name in enumerate(rest, 1)} | dict.fromkeys(pads, len(rest) + 1)


def assemble(head: Head) -> Assembly:
    """Make the head's parts for the servos and clearance of the present settings."""
    mechanism = head.mechanism
    layout = restored_layout(mechanism, Anatomy(load_shape(head.folder)))
    built, _, layout = build_solids(layout, mechanism.body_names)
    solids = {solid.name: solid for solid in built}

    def exact(name: str) -> Manifold:
        return as_manifold(solids[name].vertices, solids[name].faces)

    def add(name: str, shape: Manifold, colour: Floats) -> None:
        body = mechanism.body_names.index("jaw" if "_jaw" in name else "head")
        solids[name] = Solid(name, body, *as_mesh(shape), colour)

    shells = split_skull(layout, exact("skull_cranium"), exact("skull_jaw"), exact("frame_head"))
    del solids["skull_cranium"]
    for name, piece in shells.pieces.items():
        add(name, piece, np.array(BONE))
    for name, screw in shells.screws.items():
        add(name, screw.part(name, 0).solid(), np.array(STEEL))
    for name, (_, magnet) in shells.magnets.items():
        add(name, magnet, np.array(STEEL))

    numbers, unmarked = _numbers([name for name in solids if material(name) == "printed"]), []
    for name, number in numbers.items():
        shape = without_slivers(exact(name), *(_SHELL if name.startswith("skull_") else _SOLID))
        marked = engraved(shape, name, number)
        unmarked += [name] * (marked is None)
        vertices, faces = as_mesh(marked or shape)
        solids[name] = solids[name]._replace(vertices=vertices, faces=faces)
    magnets = {name: piece for name, (piece, _) in shells.magnets.items()}
    parts, screws = _parts(layout), dict(shells.screws)
    for name, (part, mirror) in parts.items():
        if left := part.screw:
            screws[name] = left._replace(seat=left.seat * mirror, way=left.way * mirror)
    return Assembly(head, layout, parts, solids, screws, magnets, numbers, unmarked)


def _homing_poses(mechanism: Mechanism) -> Floats:
    """`neck_poses` for all actuators, mouth shut, with the yaw at its switch and at its far end."""
    steppers = neck_poses(mechanism, 5).repeat(2, axis=0)
    steppers[::2, 0], steppers[1::2, 0] = neck.homes(mechanism.plan.neck)[0], mechanism.upper[-3]
    return np.pad(steppers, ((0, 0), (len(mechanism.servos), 0)))


def _rubbing(inspection: Inspection, poses: Floats) -> Iterator[Fault]:
    """What the neck's spring would touch, between its hooks."""
    mechanism = inspection.mechanism
    world, eyes = mechanism.transforms(poses), mechanism.neck.pivot + neck.SPRING
    top, bottom = (
        apply(world[:, mechanism.body_names.index(body)], eye)
        for body, eye in zip(("head", "neck_stage"), eyes, strict=True)
    )
    hook = (bottom - top) * 0.08
    coils = [
        disc(*ends, neck.SPRING_RADIUS) for ends in zip(top + hook, bottom - hook, strict=True)
    ]
    for solid, shape in zip(inspection.solids, inspection.manifolds, strict=True):
        if solid.name.startswith(("neck_", "skull_", "frame_", "cables")):
            moves = np.linalg.inv(world[:, solid.body])[:, :3]
            if any(
                (c.solid().transform(m) ^ shape).volume() for c, m in zip(coils, moves, strict=True)
            ):
                yield Fault((solid.name,), "rubs on the neck's spring")


def faults(assembly: Assembly) -> tuple[list[Fault], int]:
    """The design's final check, then homing and the spring; also how many poses were tested."""
    mechanism, solids = assembly.head.mechanism, list(assembly.solids.values())
    found, tested = verify(mechanism, solids, assembly.layout["spine"].anatomy.cavity)
    if found:
        return found, tested
    inspection, homing = Inspection(mechanism, solids), _homing_poses(mechanism)
    found = [*inspection.overlaps(homing), *_rubbing(inspection, homing[::4])]
    return found, tested + len(homing)

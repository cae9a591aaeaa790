"""Masses, centres of gravity and inertias, from the solids and config/loads.yaml."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from trimesh import triangles

from animaface.arrays import Floats, Ints
from animaface.head import Head, Solid
from animaface.kit.mask import mask
from animaface.kit.records import material
from animaface.paths import CONFIG
from animaface.storage import Record, load_yaml


class Loads(Record, frozen=True):
    """config/loads.yaml explains each."""

    grams: dict[str, float]
    density: dict[str, float]
    wall: float
    infill: float
    holding_torque: float
    torque_margin: float
    spring_rate: float
    spring_tolerance: float


@cache
def loads() -> Loads:
    return load_yaml(CONFIG / "loads.yaml", Loads, version=1)


class Inertia(NamedTuple):
    """A rigid body at rest, in the head's frame."""

    grams: float
    centre: Floats  # of gravity, in millimetres
    tensor: Floats  # (3, 3) about the centre, in g mm²


def weigh(vertices: Floats, faces: Ints, made_of: str) -> Inertia:
    """A closed mesh, with its mass spread evenly."""
    corners, known = vertices[faces].astype(float), loads()
    unit = triangles.mass_properties(corners)
    filled = unit.volume
    if made_of == "printed":
        inside = max(filled - triangles.area(corners).sum() * known.wall, 0.0)
        filled -= inside * (1 - known.infill)
    grams = known.grams.get(made_of) or filled * known.density[made_of] / 1000
    tensor = np.asarray(unit.inertia) * grams / unit.volume
    return Inertia(float(grams), unit.center_mass, tensor)


def combine(parts: Sequence[Inertia]) -> Inertia:
    """Several parts as one, by the parallel-axis theorem."""
    grams, centres, tensors = map(np.array, zip(*parts, strict=True))
    centre = grams @ centres / grams.sum()
    spread = (centres - centre).T * grams @ (centres - centre)
    return Inertia(grams.sum(), centre, tensors.sum(0) + np.trace(spread) * np.eye(3) - spread)


def body_inertias(head: Head, solids: Sequence[Solid]) -> dict[str, Inertia]:
    """Each of `Mechanism.body_names`. The whole skin counts as fixed to the head."""
    parts = defaultdict(list, head=[weigh(*mask(head).skin_mesh, "silicone")])
    for solid in solids:
        body = head.mechanism.body_names[solid.body]
        parts[body].append(weigh(solid.vertices, solid.faces, material(solid.name)))
    return {body: combine(each) for body, each in parts.items()}

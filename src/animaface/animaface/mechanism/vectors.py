"""A linkage as a table of named vectors: for storing it, mirroring it, and solving many at once."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import TypeVar

import numpy as np

from animaface.arrays import Floats
from animaface.mechanism.linkages import Crank, FiveBar, FourBar, Linkage, SixBar
from animaface.mechanism.spatial import MIRROR

Vector = tuple[float, float, float]
L = TypeVar("L", FourBar, FiveBar, SixBar, Crank)


def flatten(linkage: Linkage | Crank) -> dict[str, Floats]:
    """Every vector of a linkage, under names such as `hinge` and `crank.tip`."""
    vectors: dict[str, Floats] = {}
    for field in fields(linkage):
        value = getattr(linkage, field.name)
        if isinstance(value, Crank):
            vectors |= {f"{field.name}.{key}": vector for key, vector in flatten(value).items()}
        else:
            vectors[field.name] = value
    return vectors


def unflatten(kind: type[L], vectors: Mapping[str, Floats], prefix: str = "") -> L:
    """The inverse of `flatten`."""
    values: list = [
        unflatten(Crank, vectors, f"{field.name}.")
        if field.type is Crank
        else np.asarray(vectors[prefix + field.name])
        for field in fields(kind)
    ]
    return kind(*values)


def mirrored(linkage: L) -> L:
    """The other side's linkage, whose equal servo angles give the mirrored motion."""
    vectors = flatten(linkage).items()
    flipped = {key: v * (-MIRROR if key.endswith("axis") else MIRROR) for key, v in vectors}
    return unflatten(type(linkage), flipped)


def stacked(linkages: Sequence[L]) -> L:
    """Several linkages of one kind as one, with a leading axis."""
    flat = [flatten(linkage) for linkage in linkages]
    return unflatten(type(linkages[0]), {key: np.stack([f[key] for f in flat]) for key in flat[0]})


def as_stored(vectors: Linkage | Crank | dict[str, Floats]) -> dict[str, Vector]:
    """Named vectors, or all those of a linkage, rounded for `head.yaml`."""
    named = vectors if isinstance(vectors, dict) else flatten(vectors)
    return {name: tuple((vector.round(9) + 0.0).tolist()) for name, vector in named.items()}

"""One linkage or fixture with its numbers settled: its parts, and where they go as it moves."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from animaface.arrays import Floats, Ints
from animaface.design.anatomy import Anatomy
from animaface.design.parts import face, fixtures, neck
from animaface.design.parts.blocks import Block, Part
from animaface.design.recipes import recipes
from animaface.design.recipes.base import Recipe, Sweep, excesses, spread
from animaface.mechanism.spatial import Y, apply, hinged
from animaface.paths import CONFIG
from animaface.storage import Record, load_yaml

_CAUTION = 0.02  # a sweep can miss the very worst pose
_STILL = np.eye(4)[None]


class Swept(NamedTuple):
    """One block at each pose of its linkage, in the frame of the head or the jaw."""

    part: Part
    block: Block  # with a leading axis over the poses
    inside: bool  # whether it must stay in the skull
    on_jaw: bool
    moves: bool

    def at(self, pose: int) -> Block:
        return self.block._replace(centre=self.block.centre[pose], axes=self.block.axes[pose])

    def vertices(self) -> Floats:
        """(poses, points, 3)"""
        block = self.block
        return block.outline() @ block.axes.swapaxes(-1, -2) + block.centre[:, None]


def moved(block: Block, transforms: Floats) -> Block:
    axes = transforms[..., :3, :3] @ block.axes
    return block._replace(centre=apply(transforms, block.centre), axes=axes)


@dataclass(frozen=True, eq=False)
class Module:
    """Parts that do not move by themselves. A paired module is the left one of two."""

    name: str
    anatomy: Anatomy
    parts: list[Part]
    paired: bool = False
    family: str = ""
    memo: dict[str, Any] = field(default_factory=dict, init=False)  # other files' results

    def body(self, part: Part, side: str = "") -> str:
        """The name of the rigid body that a part belongs to."""
        return str(part.body)

    def on_jaw(self, part: Part) -> bool:
        return self.body(part) == "jaw"

    def transforms(self, part: Part) -> Floats:
        """The part's poses (poses, 4, 4) on whatever carries it."""
        return _STILL

    def movable(self, part: Part) -> bool:
        """Whether other numbers would put the part somewhere else."""
        return False

    def steps(self, swept: Swept) -> Ints:
        """For each pose, the step of the module itself, the jaw and the eye's yaw; -1 for any."""
        return np.full((len(swept.block.centre), 3), -1)

    def changed(self, changes: Mapping[Part, Part | None]) -> "Module":
        """This module with some parts replaced or left out; their blocks must stay the same."""
        parts = [new for part in self.parts if (new := changes.get(part, part))]
        module = replace(self, parts=parts)
        module.memo["stamps"] = self.memo.get("stamps", {})
        return module

    @cached_property
    def swept(self) -> list[Swept]:
        return [
            Swept(part, moved(block, poses), inside, self.on_jaw(part), len(poses) > 1)
            for part in self.parts
            for poses in [self.transforms(part)]
            for blocks, inside in ((part.blocks, part.role in ("", "core")), (part.tips, False))
            for block in blocks
        ]


@dataclass(frozen=True, eq=False)
class Linked(Module):
    """A linkage. `shares` are its trajectories' amplitudes, where 1 is human travel."""

    recipe: Recipe = field(kw_only=True)
    numbers: Mapping[str, float] = field(kw_only=True)
    shares: Floats = field(kw_only=True)
    linkage: Any = field(kw_only=True)
    refused: bool = False  # by the final check

    @classmethod
    def of(cls, recipe: Recipe, numbers: Mapping[str, Any], shares: Floats) -> "Linked":
        return cls.around(recipe, recipe.build(numbers), numbers, shares)

    @classmethod
    def around(
        cls, recipe: Recipe, linkage: Any, numbers: Mapping[str, Any], shares: Floats
    ) -> "Linked":
        """The module of a linkage that is built already."""
        common = recipe.name, recipe.anatomy, recipe.parts(linkage), recipe.paired, recipe.family
        return cls(*common, recipe=recipe, numbers=numbers, shares=shares, linkage=linkage)

    @cached_property
    def sweep(self) -> Sweep:
        return self.recipe.sweep(self.linkage, self.shares)

    @cached_property
    def measures(self) -> dict[str, Floats]:
        with np.errstate(invalid="ignore", divide="ignore"):
            return self.recipe.measure(self.linkage, self.sweep)

    @property
    def closes(self) -> bool:
        return bool(np.isfinite(self.sweep.bodies).all())

    @property
    def faults(self) -> list[str]:
        """The measures that are out of bounds."""
        return [name for name, excess in excesses(self.measures, _CAUTION).items() if excess > 0]

    def body(self, part: Part, side: str = "") -> str:
        if isinstance(part.body, str):
            return part.body
        return self.name + side + self.linkage.BODIES[part.body]

    def on_jaw(self, part: Part) -> bool:
        return self.recipe.carrier == "jaw" or self.body(part) == "jaw"

    def transforms(self, part: Part) -> Floats:
        if isinstance(part.body, str) or self.body(part) == "jaw":
            return _STILL
        bodies = self.sweep.bodies[..., part.body, :, :]
        return np.where(np.isfinite(bodies).all((-2, -1), keepdims=True), bodies, np.eye(4))

    def movable(self, part: Part) -> bool:
        return bool(self.recipe.lengths or part.mount)

    def steps(self, swept: Swept) -> Ints:
        steps = super().steps(swept)
        if swept.moves:
            steps[:, 2] = self.sweep.base_step
            steps[:, {"jaw": 1, "eye_yaw": 2}.get(self.name, 0)] = np.arange(len(steps))
        return steps

    def with_shares(self, shares: Floats) -> "Linked":
        return replace(self, shares=shares)


Layout = dict[str, Module]


def linked(layout: Layout) -> Iterator[Linked]:
    return (module for module in layout.values() if isinstance(module, Linked))


def jaw_poses(anatomy: Anatomy) -> Floats:
    """The jaw's transforms at each step of its sweep."""
    return hinged(anatomy.jaw_hinge, Y, spread(np.array([anatomy.jaw_opening, 0.0])))


class Template(Record, frozen=True):
    """Each recipe's numbers for the mean head."""

    linkages: dict[str, dict[str, float]]


def coarse_layout(anatomy: Anatomy) -> Layout:
    """Appendix D1: the template's linkages, at their own lengths, moved to these landmarks."""
    template = load_yaml(CONFIG / "template.yaml", Template, version=1).linkages
    layout: Layout = {
        recipe.name: Linked.of(recipe, template[recipe.name], np.ones(len(recipe.goals)))
        for recipe in recipes(anatomy)
    }
    return layout | fixed_modules(anatomy)


def fixed_modules(anatomy: Anatomy) -> Layout:
    """Everything that the anatomy alone places."""
    central = fixtures.devices(anatomy) | {
        "spine": fixtures.spine(anatomy),
        "neck": neck.neck(anatomy.neck_pivot),
        "teeth_upper": fixtures.teeth(anatomy, "teeth_upper", 1, "head"),
        "teeth_lower": fixtures.teeth(anatomy, "teeth_lower", -1, "jaw"),
    }
    modules = [Module(name, anatomy, parts) for name, parts in central.items()]
    modules += [
        Module(name, anatomy, parts, True) for name, parts in fixtures.bosses(anatomy).items()
    ]
    modules += [Module("jaw_hinge", anatomy, face.jaw_hinge(anatomy), True, "jaw")]
    return {module.name: module for module in modules}

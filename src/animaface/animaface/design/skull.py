"""The skull's two shells, with openings wherever a part reaches through to the skin."""

from collections.abc import Sequence

import numpy as np
from manifold3d import Manifold, Mesh64

from animaface.arrays import Floats, Ints
from animaface.design.module import Layout, jaw_poses
from animaface.design.parts.blocks import hull, union
from animaface.mechanism.spatial import MIRROR, apply

_GAP = 1.3  # between an opening's edge and what passes through it


def as_manifold(vertices: Floats, faces: Ints) -> Manifold:
    return Manifold(Mesh64(np.array(vertices, np.float64), np.array(faces, np.uint64)))


def _openings(layout: Layout, on_jaw: bool) -> list[Manifold]:
    """The sweeps near one shell, in its frame, of tips and of what the anatomy puts there."""
    openings = []
    for module in layout.values():
        anatomy = module.anatomy
        for swept in module.swept:
            if (swept.inside and module.movable(swept.part)) or swept.part.role == "boss":
                continue
            block = swept.block
            gap = _GAP * (1.5 if swept.moves else 1.0)  # its path bulges between the poses
            if block.round:
                block = block._replace(round=block.round + gap)
            else:
                block = block._replace(half=block.half + gap)
            points = swept._replace(block=block).vertices().reshape(-1, 3)
            if swept.on_jaw != on_jaw:
                angles = np.linspace(0, anatomy.jaw_opening, 4) * (1 if swept.on_jaw else -1)
                points = np.vstack([anatomy.with_jaw(points, angle) for angle in angles])
            z = points[:, 2]
            reaches = z.min() < anatomy.chin_top if on_jaw else z.max() > anatomy.rim
            if reaches and anatomy.cavity.depth(points).min() < 0.0:
                openings += [hull(points), *[hull(points * MIRROR)] * module.paired]
    return openings


def largest(solid: Manifold) -> Manifold:
    """Openings can cut crumbs off a shell."""
    return max(solid.decompose(), key=Manifold.volume, default=solid)


def shells(layout: Layout, bores: Sequence[Manifold]) -> tuple[Manifold, Manifold]:
    """The cranium and the chin's shell, with `bores` for their screws."""
    anatomy = layout["spine"].anatomy
    cavity, faces = anatomy.cavity, anatomy.cavity.skin.faces
    shell = as_manifold(cavity.outer, faces) - as_manifold(cavity.inner, faces)

    def corner(back: float, top: float) -> Floats:
        """Everything in front of `back` and below `top`."""
        far = 600 * cavity.size
        return np.array([[x, y, z] for x in (back, far) for y in (-far, far) for z in (top, -far)])

    chin = corner(anatomy.chin_back, anatomy.chin_top)
    around = corner(anatomy.chin_back - 2, anatomy.chin_top + 1)
    swing = hull(apply(jaw_poses(anatomy)[:, None], around).reshape(-1, 3))
    mouth = hull(corner(anatomy.chin_back - 2, anatomy.cheek_bottom))
    cranium = shell.trim_by_plane((0, 0, 1), anatomy.rim)
    cranium -= union([mouth, swing, *bores, *_openings(layout, False)])
    jaw = (shell ^ hull(chin)) - union([*bores, *_openings(layout, True)])
    return largest(cranium), largest(jaw)

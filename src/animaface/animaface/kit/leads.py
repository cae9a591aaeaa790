"""Where each lead runs: through space that no part sweeps, to the bundle behind the spine."""

from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.design.frame import Roadmap
from animaface.design.settings import settings
from animaface.design.space import Space
from animaface.kit.assembly import Assembly
from animaface.kit.tasks import DEVICES, cranks
from animaface.mechanism.spatial import MIRROR, length

OWN_LEAD = 230.0  # a 9 g servo's, at the least
_TO_BOARDS = 400.0  # from the platform, with a loop for the neck to turn
_EXTENSIONS = (150, 300, 500, 750, 1000)


class Lead(NamedTuple):
    """Corners (n, 3), from a servo or a device down to the neck's platform."""

    points: Floats

    @property
    def reach(self) -> float:
        """The length that it needs to get to the boards beside the base."""
        return float(length(np.diff(self.points, axis=0)).sum()) + _TO_BOARDS

    @property
    def extension(self) -> int:
        return next((n for n in _EXTENSIONS if n + OWN_LEAD >= self.reach), _EXTENSIONS[-1])


def leads(assembly: Assembly) -> dict[str, Lead]:
    """Each servo's and each device's."""
    servo, layout = settings().servo, assembly.layout
    starts = {
        name: crank.pivot - crank.shaft * (servo.height + 1) - crank.heading * servo.shaft_inset
        for name, crank in cranks(assembly).items()
    }
    starts |= {name: assembly.solids[name].vertices.mean(0).astype(float) for name in DEVICES}
    bundle = assembly.parts["cables"][0].blocks[0]
    top, foot = (bundle.centre + bundle.axes[:, 2] * bundle.half[2] * way for way in (1, -1))
    anatomy = layout["spine"].anatomy
    space = Space(anatomy, layout.values(), lambda _, part: part.name != "cables")
    entry = top - np.array([4.0, 0, 0])
    around = np.vstack([entry, *(at * [1, np.sign(at[1]), 1] for at in starts.values())])
    roadmap = Roadmap(space, Space(anatomy, [], lambda *_: False), False, around)
    distances, found = roadmap.search(0)[0], {}
    for name, start in starts.items():
        side = MIRROR if start[1] < 0 else np.ones(3)
        # The first hop, out of the servo's own nook, is kept short.
        node = int((distances + 6 * length(roadmap.nodes - start * side)).argmin())
        path = roadmap.nodes[roadmap.path(0, node)[::-1]] * side
        found[name] = Lead(np.vstack([start, path, foot]))
    return found

"""Where each horn is drilled, and the angle at which it goes on its servo."""

from typing import NamedTuple

import numpy as np

from animaface.design.parts.face import HORN_SCREW
from animaface.design.settings import settings
from animaface.kit.assembly import Assembly
from animaface.kit.tasks import cranks
from animaface.mechanism.spatial import angle_about, length


class Horn(NamedTuple):
    """A horn seen from above its shaft, with the servo at the middle pulse."""

    degrees: float  # anticlockwise, from the way that the case's longer end points
    radius: float  # of its one hole

    def drawing(self) -> str:
        """SVG, to scale, with the longer end to the right."""
        servo = settings().servo
        (long, wide, _), tabs, (arm, hub, _) = servo.body, servo.tabs[0], servo.horn
        left, turn = -servo.shaft_inset, np.radians(self.degrees)
        across = f'y="{-wide / 2}" height="{wide}"'
        end = f"{15 * np.cos(turn):.2f} {-15 * np.sin(turn):.2f}"
        shapes = (
            f'<rect x="{left - (tabs - long) / 2}" width="{tabs}" fill="#9db4e8" {across}/>',
            f'<rect x="{left}" width="{long}" fill="#3f66c9" {across}/>',
            f'<path d="M0 0H15A15 15 0 0 {int(turn < 0)} {end}" fill="none" stroke="#e8590c"/>',
            f'<g transform="rotate({-self.degrees:.1f})" fill="#fff" stroke="#222">',
            f'<rect y="-2.2" width="{arm - hub / 2}" height="4.4" rx="2.2"/>',
            f'<circle r="{hub / 2}"/><circle cx="{self.radius:.2f}" r=".85" fill="#222"/></g>',
        )
        return f'<svg viewBox="-18 -18 42 36" stroke-width=".4" role="img">{"".join(shapes)}</svg>'


def horns(assembly: Assembly) -> dict[str, Horn]:
    """Each servo's, such that the middle of its range falls on the middle pulse."""
    driven, found = cranks(assembly), {}
    for servo in assembly.head.mechanism.servos:
        crank = driven[servo.name]
        arm = crank.at(np.array((servo.lower + servo.upper) / 2)) - crank.pivot
        radius = HORN_SCREW if f"crank_{servo.name}" in assembly.solids else float(length(arm))
        found[servo.name] = Horn(
            float(np.degrees(angle_about(crank.shaft, crank.heading, arm))), radius
        )
    return found

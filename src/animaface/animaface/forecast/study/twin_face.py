"""The stock head's twin as a face to track: the source of every made-up expression."""

from contextlib import closing

import numpy as np

from animaface.arrays import Floats
from animaface.face import arkit
from animaface.face.tracker import Tracker
from animaface.forecast.landmarks import EXPRESSIONS, normalise
from animaface.head import load_head
from animaface.mapping import load_mapping
from animaface.twin import Twin
from animaface.twin.renderer import Renderer

_PIXELS = 360


def expression_shapes() -> Floats:
    """How the tracked landmarks move (2, 58, 3), in mm, for a full smile and a full brow raise."""
    head = load_head(None)
    weights = np.zeros((1 + len(EXPRESSIONS), len(arkit.BLENDSHAPES)))
    for row, names in zip(weights[1:], EXPRESSIONS.values(), strict=True):
        row[arkit.indices(*names)] = 1
    poses = np.pad(load_mapping(head)(weights), ((0, 0), (0, len(head.mechanism.steppers))))
    with closing(Renderer(Twin(head), _PIXELS, _PIXELS)) as renderer, Tracker() as tracker:
        seen = [normalise(tracker.find(renderer.draw(pose))[0].landmarks)[0] for pose in poses]
    return np.array(seen[1:]) - seen[0]

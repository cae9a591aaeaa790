"""From a camera's pictures to the measures of an expression.

MediaPipe's scores are blind to the lower lip, and its landmarks see only part of each motion. So
the measures are read from the landmarks' geometry, through a linear correction that
`tools/learn_reader.py` learns on twins of many shapes.
"""

from functools import cache

import numpy as np
from PIL import Image

from animaface.arrays import Bools, Floats
from animaface.design.portrait.search import find_faces
from animaface.errors import AnimafaceError
from animaface.face.ties import landmark_ties, without_pose
from animaface.face.tracker import LANDMARKS, Tracker
from animaface.mapping.measures import EYE_OPENING, NAMES
from animaface.paths import ASSETS
from animaface.storage import load_arrays
from animaface.twin.parts import Picture

FORMAT = 1
READER_FILE = ASSETS / "expression_reader.npz"
FEATURES = 2 * LANDMARKS + 52
SCORE_SCALE = 5.0
"""Millimetres that a score of 1 counts for, beside the landmarks."""
MARGIN, MAX_TURN = 0.95, np.radians(25)
RIGHT_EYE, LEFT_EYE = [33, 133], [263, 362]


class Reader:
    """Reads the one face that `first` shows. The camera must stay where it is."""

    def __init__(self, first: Picture) -> None:
        self._tracker = Tracker(max_faces=2)
        try:
            faces = find_faces(Image.fromarray(first), self._tracker)
            if len(faces) != 1:
                raise AnimafaceError(
                    f"the camera sees {len(faces) or 'no'} faces; "
                    "it must see the head alone, from the front, well lit and with its skin on"
                )
            if np.abs(faces[0].face.angles[:2]).max() > MAX_TURN:
                raise AnimafaceError("the camera sees the head at an angle; put it straight ahead")
        except BaseException:
            self.close()
            raise
        centre, reach = faces[0].centre[::-1], MARGIN * faces[0].size
        self._window = tuple(slice(max(0, int(c - reach)), int(c + reach)) for c in centre)

    def features(self, picture: Picture) -> Floats:
        """(F,): the landmarks' front view in millimetres, then the scores. NaN with no face."""
        faces = self._tracker.find(picture[self._window])
        if len(faces) != 1:
            return np.full(FEATURES, np.nan, np.float32)
        points = without_pose(faces[0].landmarks, landmark_ties().steady)[:, 1:]
        return np.append(points, SCORE_SCALE * faces[0].weights).astype(np.float32)

    def close(self) -> None:
        """Stop the tracker."""
        self._tracker.close()


def changes(features: Floats, rest: Floats) -> Floats:
    """`features` (..., F) relative to `rest` (F,), on a head with the usual eye distance."""
    points, usual = rest[: 2 * LANDMARKS].reshape(-1, 2), landmark_ties().usual
    spans = [
        across[LEFT_EYE].mean() - across[RIGHT_EYE].mean() for across in (usual[:, 1], points[:, 0])
    ]
    return (features - rest) * np.where(np.arange(FEATURES) < 2 * LANDMARKS, spans[0] / spans[1], 1)


def read_measures(features: Floats, rest: Floats) -> Floats:
    """The measures (..., M) of `features` (..., F), on a face that gives `rest` (F,) at rest.

    A pupil behind its lids is NaN.
    """
    measures = changes(features, rest) @ _correction()
    return np.where(visible(measures), measures, np.nan)


def visible(measures: Floats) -> Bools:
    """Which of `measures` (..., M) a camera can tell."""
    openings = [
        NAMES.index(f"eye_opening_{'right' if name.endswith('right') else 'left'}")
        for name in NAMES
    ]
    is_pupil = np.array([name.startswith("pupil") for name in NAMES])
    return ~is_pupil | (measures[..., openings] > -EYE_OPENING / 3)


@cache
def _correction() -> Floats:
    return load_arrays(READER_FILE, version=FORMAT)["correction"]

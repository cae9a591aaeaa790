"""The partner as one picture shows them."""

from typing import NamedTuple

from animaface.arrays import Floats


class Sighting(NamedTuple):
    """One face in one picture."""

    identity: int
    """From 1. It changes whenever the face may be another person's."""
    landmarks: Floats
    """(58, 3) in mm, without head pose and scale."""
    weights: Floats
    """(52,) as the tracker reads them."""
    position: Floats
    """(3,) between the eyes, in mm from the camera: forward, left, up."""

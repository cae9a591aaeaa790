"""What calibration needs of a head and its camera, whether they are real or rendered."""

from collections.abc import Callable, Iterator
from typing import Protocol

from animaface.arrays import Floats
from animaface.mapping.forward import Bounds
from animaface.twin.parts import Picture


class Subject(Protocol):
    """A head in front of a fixed camera. Angles are (n,) radians, one for each servo."""

    @property
    def bounds(self) -> Bounds:
        """The angles that it may be asked for."""

    @property
    def description(self) -> str:
        """Changes whenever earlier readings would no longer describe it."""

    def photograph(self, angles: Floats) -> Picture:
        """Go to `angles`, let the skin settle, and take a picture."""

    def film(
        self, motion: Callable[[float], Floats], seconds: float
    ) -> Iterator[tuple[float, Picture]]:
        """Command `motion(time)` at the frame rate, and yield pictures with their times."""

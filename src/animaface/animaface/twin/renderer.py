"""Pictures of a twin."""

from collections.abc import Iterator

from animaface.arrays import Floats
from animaface.twin.canvas import Camera, Canvas
from animaface.twin.parts import Picture, TwinPose
from animaface.twin.twin import Twin


class Renderer:
    """Draws a twin's face from the front, or through `camera`. `smooth` is antialiasing."""

    def __init__(
        self,
        twin: Twin,
        width: int,
        height: int,
        camera: Camera | None = None,
        *,
        smooth: bool = True,
    ) -> None:
        self._twin = twin
        self._camera = camera or portrait_camera(twin.shape.scale)
        self._canvas = Canvas(twin.face, width, height, smooth=smooth)

    def draw(self, angles: Floats) -> Picture:
        """An RGB picture (H, W, 3) at `angles` (n,) of all actuators."""
        return self._canvas.draw(self._camera, self._twin.pose(angles))

    def draw_all(self, angles: Floats) -> Iterator[Picture]:
        """A picture for each row of `angles` (m, n), with their kinematics solved together."""
        for pose in zip(*self._twin.pose(angles), strict=True) if len(angles) else ():
            yield self._canvas.draw(self._camera, TwinPose(*pose))

    def close(self) -> None:
        """Free the buffers."""
        self._canvas.close()


def portrait_camera(scale: float) -> Camera:
    """Head and neck of a head `scale` times the default size."""
    return Camera((0, 0, -45 * scale), 370 * scale, 900 * scale)

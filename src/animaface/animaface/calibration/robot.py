"""A built head and a real camera as a subject."""

import threading
import time
from collections.abc import Callable, Iterator

import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError
from animaface.hardware.direct import DirectServos
from animaface.hardware.limiter import SHORTEST_TICK
from animaface.mapping.forward import Bounds
from animaface.twin.parts import Picture

Shot = tuple[float, Picture]
PATIENCE = 5.0


class LiveCamera:
    """Keeps a camera drained from a thread, so that no stale picture waits in its buffers."""

    def __init__(self, shots: Iterator[Shot], delay: float) -> None:
        """`shots` are stamped on `time.monotonic`, `delay` seconds after they were exposed."""
        self._arrived = threading.Condition()
        self._latest: Shot = -np.inf, np.zeros((0, 0, 3), np.uint8)
        self._failure: Exception | None = None
        self._closed = False
        threading.Thread(target=self._drain, args=(shots, delay), daemon=True).start()

    @property
    def newest(self) -> float:
        """When the newest picture was exposed."""
        return self._latest[0]

    def after(self, instant: float) -> Shot:
        """The newest picture, once one was exposed later than `instant`."""
        with self._arrived:
            timeout = PATIENCE + max(instant - time.monotonic(), 0)
            self._arrived.wait_for(lambda: self._failure or self._latest[0] > instant, timeout)
            if self._latest[0] > instant:
                return self._latest
        raise self._failure or AnimafaceError("the camera sends no pictures; plug it in again")

    def close(self) -> None:
        """Stop after the next picture."""
        self._closed = True

    def _drain(self, shots: Iterator[Shot], delay: float) -> None:
        try:
            for stamp, picture in shots:
                if self._closed:
                    return
                with self._arrived:
                    self._latest = stamp - delay, picture
                    self._arrived.notify_all()
        except AnimafaceError as error:
            with self._arrived:
                self._failure = error
                self._arrived.notify_all()


class RobotSubject:
    """`description` names the unit's wiring; `settle` is seconds from last pulse to picture."""

    def __init__(
        self, servos: DirectServos, camera: LiveCamera, description: str, settle: float
    ) -> None:
        self._servos, self._camera, self._settle = servos, camera, settle
        self.description = description
        envelope = servos.driver.outputs.envelope
        self.bounds = Bounds(envelope.lower, envelope.upper, envelope.matrix, envelope.bound)

    def photograph(self, angles: Floats) -> Picture:
        """The head, settled at `angles`."""
        self._servos.move(angles)
        return self._camera.after(time.monotonic() + self._settle)[1]

    def film(self, motion: Callable[[float], Floats], seconds: float) -> Iterator[Shot]:
        """The command is refreshed far more often than the driver reads it."""
        self._servos.move(motion(0))
        start = last = time.monotonic()
        while (now := time.monotonic()) < start + seconds:
            # A held pose is written one tick later, whereas the graph writes a command when due.
            self._servos.hold(motion(now - start + SHORTEST_TICK), seconds=0.5)
            if self._camera.newest > last:
                last, picture = self._camera.after(last)
                yield last - start, picture
            time.sleep(0.002)
        self._servos.move(motion(0))

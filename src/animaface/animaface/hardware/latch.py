"""The emergency stop is a file, so it needs no living process and outlasts restarts."""

from pathlib import Path


class StopLatch:
    """An emergency stop that stays engaged until someone releases it."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "emergency-stop"
        self._unstored = False

    @property
    def engaged(self) -> bool:
        return self._unstored or self._path.exists()

    def set(self, engaged: bool) -> None:
        """Engage or release it. If the disk refuses, it raises, but this object stays engaged."""
        self._unstored = engaged
        if engaged:
            self._path.touch()
        else:
            self._path.unlink(missing_ok=True)
        self._unstored = False

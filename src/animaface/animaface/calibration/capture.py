"""Photographing a head at each command, in a way that survives an interruption."""

import hashlib
from pathlib import Path

import numpy as np

from animaface.arrays import Floats
from animaface.calibration.reader import FEATURES, Reader, read_measures
from animaface.calibration.subject import Subject
from animaface.errors import AnimafaceError
from animaface.storage import load_arrays, save_arrays

FORMAT = 1
PROGRESS_FILE = "unfinished.npz"
REST_PICTURES, SAVE_EVERY, MOST_LOST_IN_A_ROW = 12, 200, 25


class Capture:
    """The readings so far. Each sitting reads rest anew, as the camera may have moved."""

    def __init__(self, subject: Subject, reader: Reader, commands: Floats, folder: Path) -> None:
        self._subject, self._reader, self.commands = subject, reader, commands
        self._path = folder / PROGRESS_FILE
        self._key = hashlib.sha256(commands.tobytes() + subject.description.encode()).hexdigest()
        self._changes: list[Floats] = []
        if self._path.exists():
            stored = load_arrays(self._path, version=FORMAT)
            if stored["key"] == self._key:
                self._changes = list(stored["changes"])
        self.rest = self._read_rest()
        self._lost = 0

    def __len__(self) -> int:
        return len(self._changes)

    def take_next(self) -> None:
        """Photograph the next command."""
        features = self._reader.features(self._subject.photograph(self.commands[len(self)]))
        self._changes.append((features - self.rest).astype(np.float16))
        self._lost = self._lost + 1 if np.isnan(features[0]) else 0
        if self._lost == MOST_LOST_IN_A_ROW:
            del self._changes[-self._lost :]
            raise AnimafaceError(
                f"the camera lost the face for {self._lost} pictures in a row; "
                "check its view and the light, and run the same command to go on"
            )
        if len(self) % SAVE_EVERY == 0:
            self.save()

    def readings(self) -> tuple[Floats, Floats]:
        """The commands (N, n) whose pictures showed a face, and its features (N, F)."""
        changes = np.array(self._changes, np.float32).reshape(-1, FEATURES)
        seen = ~np.isnan(changes[:, 0])
        return self.commands[: len(self)][seen], changes[seen] + self.rest

    def measures(self) -> tuple[Floats, Floats]:
        """The same commands, and the face's measures (N, M)."""
        commands, features = self.readings()
        if 2 * len(commands) < len(self):
            self.discard()
            raise AnimafaceError(
                f"the face was found in only {len(commands)} of {len(self)} pictures; "
                "light it evenly and bring the camera nearer"
            )
        return commands, read_measures(features, self.rest)

    def save(self) -> None:
        """Keep the readings, if there are any, for a later sitting."""
        if self._changes:
            save_arrays(self._path, {"key": self._key, "changes": self._changes}, version=FORMAT)

    def discard(self) -> None:
        """Forget the readings."""
        self._changes = []
        self._path.unlink(missing_ok=True)

    def _read_rest(self) -> Floats:
        """Rest is approached from all sides, which averages the servos' play away."""
        readings = []
        for command in self.commands[:REST_PICTURES]:
            self._subject.photograph(command / 4)
            readings.append(self._reader.features(self._subject.photograph(0 * command)))
        if np.isnan(readings).all():
            raise AnimafaceError("the camera lost the face at rest; check its view and the light")
        return np.nanmean(readings, axis=0)

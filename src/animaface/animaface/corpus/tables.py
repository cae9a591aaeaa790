"""Weights from CSV: Live Link Face takes, or a `time` column in seconds beside ARKit names."""

import csv
from pathlib import Path

import numpy as np

from animaface.arrays import Floats
from animaface.corpus.tracks import Track
from animaface.errors import AnimafaceError
from animaface.face import arkit
from animaface.talking.lips import measure_weights

_COLUMNS = {name.lower(): position for position, name in enumerate(arkit.CHANNELS)}
# FACEGOOD's rounded-mouth control has no ARKit name.
_COLUMNS["mouth_oh_c"] = arkit.index("mouthPucker")
_TIMECODE_RATES = (24, 25, 30, 60)
_LARGEST_WEIGHT = 2.0
_DAY_SECONDS = 86_400


def read_table(path: Path, person: str) -> Track:
    """The table's weights. Its first timecode, or its time 0, is the start of the sound."""
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            header, *rows = (row for row in csv.reader(file) if any(row))
        names = [name.strip().lower() for name in header]
        columns = {column: _COLUMNS[name] for column, name in enumerate(names) if name in _COLUMNS}
        if names[0] not in ("time", "timecode") or not columns:
            raise ValueError("it needs a first column `Timecode` or `time`, then ARKit names")
        if names[0] == "timecode":
            # The signs and units of Live Link Face's head angles are unverified.
            columns = {column: to for column, to in columns.items() if to < len(arkit.BLENDSHAPES)}
        # A row without its weights is a moment without a face.
        rows = [row for row in rows if len(row) > max(columns)]
        stamps = [row[0] for row in rows]
        time = _timecode_seconds(stamps) if names[0] == "timecode" else np.array(stamps, float)
        values = np.array([[row[column] for column in columns] for row in rows], np.float32)
        if len(rows) < 2 or not np.isfinite(time).all() or (np.diff(time) < 0).any():
            raise ValueError("it needs two rows or more, in order of time")
        if not np.abs(values).max() <= _LARGEST_WEIGHT:
            raise ValueError("weights must be numbers from 0 to 1")
    except (ValueError, IndexError, csv.Error) as error:
        raise AnimafaceError(f"cannot read it as a table of weights: {error}") from error
    motion = np.zeros((len(rows), len(arkit.CHANNELS)), np.float32)
    np.add.at(motion.T, list(columns.values()), values.T)
    known = np.isin(np.arange(len(arkit.CHANNELS)), list(columns.values()))
    return Track(person, time, motion, measure_weights(motion), known)


def _timecode_seconds(stamps: list[str]) -> Floats:
    """Seconds since the first of some HH:MM:SS:FF.fff, at the lowest rate that fits them."""
    hours, minutes, seconds, frames = np.array([stamp.split(":") for stamp in stamps], float).T
    rate = next((rate for rate in _TIMECODE_RATES if frames.max() < rate), _TIMECODE_RATES[-1])
    clock = hours * 3600 + minutes * 60 + seconds + frames / rate
    return np.unwrap(clock, period=_DAY_SECONDS) - clock[0]

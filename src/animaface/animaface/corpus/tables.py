"""Weights from CSV: Live Link Face takes, or a `time` column in seconds beside ARKit names."""

import re
from array import array
from pathlib import Path

import numpy as np

from animaface.arrays import Floats
from animaface.corpus.tracks import Track
from animaface.errors import AnimafaceError
from animaface.face import arkit
from animaface.spreadsheet import Row, read_rows
from animaface.talking.lips import measure_weights

_COLUMNS = {name.lower(): position for position, name in enumerate(arkit.CHANNELS)}
# FACEGOOD's rounded-mouth control has no ARKit name.
_COLUMNS["mouth_oh_c"] = arkit.index("mouthPucker")
_TIMECODE = re.compile(r"(\d+):(\d+):(\d+)[:;](\d+(?:\.\d*)?)")
_TIMECODE_RATES = (24, 25, 30, 60)
_LARGEST_WEIGHT = 2.0
_DAY_SECONDS = 86_400


def read_table(path: Path, person: str) -> Track:
    """The table's weights. Its first timecode, or its time 0, is the start of the sound."""
    names, rows = read_rows(path, ("timecode", "time"))
    clock = "timecode" if "timecode" in names else "time"
    columns = {name: _COLUMNS[name] for name in names if name in _COLUMNS}
    if clock == "timecode":
        # The signs and units of Live Link Face's head angles are unverified.
        columns = {name: to for name, to in columns.items() if to < len(arkit.BLENDSHAPES)}
    if not columns:
        raise AnimafaceError("no column has an ARKit name, such as jawOpen; check the headings")
    stamps, numbers, last = [], array("f"), list(columns)[-1]
    for row in rows:
        # A row without its weights is a moment without a face. Spreadsheets pad it with blanks.
        if last in row.cells and any(row.cells[name].strip() for name in columns):
            stamps.append(_timecode(row) if clock == "timecode" else [row.number(clock)])
            numbers.extend(weights := [row.number(name) for name in columns])
            if max(map(abs, weights)) > _LARGEST_WEIGHT:
                raise row.error("give weights from 0 to 1, and head angles in radians")
    if len(stamps) < 2:
        raise AnimafaceError("it has fewer than two rows of weights; export it again")
    time = _timecode_seconds(np.array(stamps)) if clock == "timecode" else np.ravel(stamps)
    if (back := np.diff(time) < 0).any():
        raise AnimafaceError(f"its time goes back after {time[back.argmax()]:g} s; sort the rows")
    values = np.reshape(numbers, (len(stamps), -1))
    motion = np.zeros((len(stamps), len(arkit.CHANNELS)), np.float32)
    np.add.at(motion.T, list(columns.values()), values.T)
    known = np.isin(np.arange(len(arkit.CHANNELS)), list(columns.values()))
    return Track(person, time, motion, measure_weights(motion), known)


def _timecode(row: Row) -> list[float]:
    text = row.cells["timecode"].strip()
    if not (parts := _TIMECODE.fullmatch(text.replace(",", "."))):
        raise row.error(f"timecode is '{text[:40]}'; give HH:MM:SS:FF")
    return [float(part) for part in parts.groups()]


def _timecode_seconds(stamps: Floats) -> Floats:
    """Seconds since the first of some timecodes (n, 4), at the lowest rate that fits them."""
    hours, minutes, seconds, frames = stamps.T
    rate = next((rate for rate in _TIMECODE_RATES if frames.max() < rate), _TIMECODE_RATES[-1])
    clock = hours * 3600 + minutes * 60 + seconds + frames / rate
    return np.unwrap(clock, period=_DAY_SECONDS) - clock[0]

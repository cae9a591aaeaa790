"""Who spoke and who nodded when, from a table of meeting events."""

import unicodedata
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from animaface.arrays import Bools, Floats
from animaface.errors import AnimafaceError
from animaface.rates import FRAME_RATE
from animaface.spreadsheet import read_rows

_LONGEST_MEETING_SECONDS = 86_400
_LABELS = ("meeting", "person", "event")


class Attendance(NamedTuple):
    """One person in one meeting, over the span in which their head was labelled."""

    meeting: str
    speaking: Bools
    """(frames, 2): this person, and anybody else."""
    nods: Floats
    """(nods, 2): the start and end of each nod of agreement, in seconds."""


def read_meetings(path: Path) -> list[Attendance]:
    """Read a CSV, perhaps gzipped, with the columns meeting, person, event, start and end.

    The events used are `speech`, `nod_concord` and `head_labelled`.
    """
    events: dict[tuple[str, str, str], list[tuple[float, float]]] = defaultdict(list)
    try:
        names, rows = read_rows(path, ["meeting"])
        if lacking := [name for name in (*_LABELS, "start", "end") if name not in names]:
            raise AnimafaceError(f"it has no column {lacking[0]}; add one")
        for row in rows:
            span = row.number("start"), row.number("end")
            if not all(0 <= second <= _LONGEST_MEETING_SECONDS for second in span):
                raise row.error(f"times {span} are not seconds within a day")
            meeting, person, event = (
                unicodedata.normalize("NFKC", row.cells.get(name, "")).strip() for name in _LABELS
            )
            events[meeting, person, event.lower().rstrip(".")].append(span)
    except AnimafaceError as error:
        raise AnimafaceError(f"{path.name}: {error}") from error
    attendances = []
    for (meeting, person, event), spans in events.items():
        if event != "head_labelled":
            continue
        begin, end = spans[0]
        speaking = np.zeros((max(round((end - begin) * FRAME_RATE), 0), 2), bool)
        for (place, speaker, kind), turns in events.items():
            if (place, kind) == (meeting, "speech"):
                for start, stop in np.maximum((np.array(turns) - begin) * FRAME_RATE, 0):
                    speaking[round(start) : round(stop), int(speaker != person)] = True
        nods = np.array(sorted(events.get((meeting, person, "nod_concord"), []))).reshape(-1, 2)
        attendances.append(Attendance(meeting, speaking, nods - begin))
    if not any(len(attendance.nods) for attendance in attendances):
        raise AnimafaceError(f"{path} has no nod_concord in a head_labelled span; check the file")
    return attendances

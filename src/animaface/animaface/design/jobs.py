"""Designs for remote callers: one at a time, and written only under one folder."""

import logging
import re
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from animaface.design.pipeline import design_head
from animaface.errors import AnimafaceError
from animaface.face.model import EYE_DISTANCE

Progress = Callable[[str, float], bool]


class DesignJob(NamedTuple):
    """A request as `Design.srv` has it, where empty and zero mean the default."""

    portrait: str
    name: str
    eye_distance: float
    face: int
    overwrite: bool


class Answer(NamedTuple):
    """A response as `Design.srv` has it."""

    success: bool
    message: str
    head: str
    seconds: float


class DesignJobs:
    """A queue of designs with one worker."""

    def __init__(self, output: Path) -> None:
        self._output = output.absolute()
        self._worker = ThreadPoolExecutor(1)
        self._closing = threading.Event()

    def submit(self, job: DesignJob, progress: Progress) -> Future[Answer]:
        """Queue a design. `progress` gets the stage and fraction, and returns False to cancel."""
        return self._worker.submit(self._answer, job, progress)

    def close(self) -> None:
        """Cancel every design, and wait until nothing is left half-written."""
        self._closing.set()
        self._worker.shutdown()

    def _answer(self, job: DesignJob, progress: Progress) -> Answer:
        def report(stage: str, fraction: float) -> None:
            if self._closing.is_set() or not progress(stage, fraction):
                raise AnimafaceError("cancelled")

        began = time.monotonic()
        try:
            report("starting", 0.0)
            folder = self._folder(job)
            outcome = design_head(
                Path(job.portrait).expanduser(),
                folder,
                eye_distance=job.eye_distance or EYE_DISTANCE,
                face=job.face or None,
                overwrite=job.overwrite,
                progress=report,
            )
            return Answer(outcome.success, outcome.message, str(folder), time.monotonic() - began)
        except Exception as error:  # The caller must get an answer, whatever went wrong.
            if not isinstance(error, AnimafaceError | OSError):
                logging.getLogger(__name__).exception("the design of %s crashed", job.portrait)
            return Answer(False, str(error), "", time.monotonic() - began)

    def _folder(self, job: DesignJob) -> Path:
        if not job.portrait:
            raise AnimafaceError("the request names no file; set `portrait` to a picture's path")
        name = job.name or Path(job.portrait).stem
        if not re.fullmatch(r"[^./\0][^/\0]*", name) or (self._output / name).is_symlink():
            raise AnimafaceError(f"'{name}' cannot name a head; set `name` to a plain folder name")
        return self._output / name

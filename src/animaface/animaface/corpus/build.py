"""Building a corpus folder: in parallel, and taking up where an earlier run stopped."""

import hashlib
import multiprocessing
import shutil
import signal
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from animaface.corpus.clip import CLIPS_FOLDER, load_clip
from animaface.corpus.extract import extract_clips
from animaface.corpus.neutral import find_neutral, remove_neutral
from animaface.corpus.recordings import Recording, find_recordings
from animaface.errors import AnimafaceError
from animaface.face.tracker_model import load_tracker_model
from animaface.rates import FRAME_RATE
from animaface.storage import replacing

TRACKED_FOLDER = "tracked"


class Summary(NamedTuple):
    """What the corpus holds now, and how many recordings this run had to leave out."""

    clips: int
    people: int
    seconds: float
    skipped: int


def build_corpus(
    sources: Iterable[Path], folder: Path, *, jobs: int = 1, synchronise: bool = True
) -> Summary:
    """Add every recording under `sources` to the corpus in `folder`."""
    recordings = find_recordings(sources)
    if not recordings:
        raise AnimafaceError("found no videos and no CSV takes there; check the path")
    tracked = folder / TRACKED_FOLDER
    if folder.exists() and not tracked.is_dir() and (folder.is_file() or any(folder.iterdir())):
        raise AnimafaceError(f"{folder} exists and is not a corpus; name a new folder")
    if any(recording.path.suffix.lower() != ".csv" for recording in recordings):
        load_tracker_model()
    tracked.mkdir(parents=True, exist_ok=True)
    skipped = 0
    outcomes = _track_all(recordings, tracked, jobs, synchronise)
    for recording, problem in tqdm(outcomes, total=len(recordings), unit="file", disable=None):
        if problem:
            skipped += 1
            tqdm.write(f"skipped {recording.path}: {problem}", file=sys.stderr)
    if skipped == len(recordings):
        raise AnimafaceError("no recording could be used; see the reasons above")
    return _write_clips(folder, skipped)


def track_recording(recording: Recording, tracked: Path, synchronise: bool) -> str | None:
    """Store one recording's clips in `tracked`, unless they are there. Returns any problem."""
    try:
        content = _fingerprint(recording, synchronise)
        if not (tracked / content).is_dir():
            clips = extract_clips(recording, content[:4], synchronise=synchronise)
            with replacing(tracked / content) as draft:
                for number, clip in enumerate(clips):
                    clip.save(draft / f"{number:04}.npz")
        # What this path held last time, so that an edited recording replaces its older self.
        note = tracked / "paths" / hashlib.sha256(bytes(recording.path)).hexdigest()
        earlier = note.read_text() if note.exists() else ""
        if earlier != content:
            if earlier.isalnum():
                shutil.rmtree(tracked / earlier, ignore_errors=True)
            with replacing(note) as draft:
                draft.write_text(content)
    except (AnimafaceError, OSError) as error:
        return str(error)
    return None


def _fingerprint(recording: Recording, synchronise: bool) -> str:
    digest = hashlib.sha256(bytes([synchronise]))
    for path in filter(None, (recording.path, recording.sound)):
        with path.open("rb") as file:
            while block := file.read(1 << 20):
                digest.update(block)
    return digest.hexdigest()[:16]


def _track_all(
    recordings: list[Recording], tracked: Path, jobs: int, synchronise: bool
) -> Iterator[tuple[Recording, str | None]]:
    if jobs == 1 or len(recordings) == 1:
        for recording in recordings:
            yield recording, track_recording(recording, tracked, synchronise)
        return
    context = multiprocessing.get_context("spawn")
    # Ctrl-C ends the workers at once and silently; the parent reports it.
    pool = ProcessPoolExecutor(jobs, context, signal.signal, (signal.SIGINT, signal.SIG_DFL))
    try:
        work = {pool.submit(track_recording, one, tracked, synchronise): one for one in recordings}
        for future in as_completed(work):
            yield work[future], future.result()
    except BrokenExecutor as error:
        raise AnimafaceError("a worker was killed; run again with fewer --jobs") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _write_clips(folder: Path, skipped: int) -> Summary:
    """Write every tracked clip less its person's neutral, which new recordings may have moved."""
    people = defaultdict(list)
    for path in sorted((folder / TRACKED_FOLDER).glob("[!.]*/*.npz")):
        people[load_clip(path).person].append(path)
    frames = 0
    with replacing(folder / CLIPS_FOLDER) as draft:
        for person, paths in people.items():
            neutral = find_neutral(map(load_clip, paths))
            for path in paths:
                clip = remove_neutral(load_clip(path), neutral)
                clip.save(draft / person / f"{clip.source}-{path.parent.name[-6:]}-{path.name}")
                frames += len(clip.motion)
    return Summary(sum(map(len, people.values())), len(people), frames / FRAME_RATE, skipped)

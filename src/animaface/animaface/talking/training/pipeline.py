"""From recordings to the live model and the paper's, in one resumable run."""

import logging
from pathlib import Path

import numpy as np

from animaface.audio.files import read_sound
from animaface.corpus.build import TRACKED_FOLDER, build_corpus
from animaface.corpus.clip import load_corpus
from animaface.corpus.meetings import read_meetings
from animaface.corpus.recordings import SOUND_SUFFIXES, find_files
from animaface.errors import AnimafaceError
from animaface.rates import SAMPLE_RATE
from animaface.storage import save_arrays
from animaface.talking.network import MODEL_FORMAT
from animaface.talking.training.loop import Run, start_run
from animaface.talking.training.nod_timing import train_nods
from animaface.talking.training.paper import train_paper_head
from animaface.talking.training.recipe import Recipe
from animaface.talking.training.student import train_student
from animaface.talking.training.takes import Take, clip_take, voice_take
from animaface.talking.training.teacher import teach

log = logging.getLogger(__name__)

LIVE_FILE, PAPER_FILE = "talking.npz", "paper.npz"


def train_talking(
    sources: list[Path],
    speech: list[Path],
    meetings_path: Path,
    recipe: Recipe,
    output: Path,
    models: tuple[str, ...] = ("live", "paper"),
    *,
    synchronise: bool = True,
) -> None:
    """Write `models` into the folder `output`. `sources` are corpora, or recordings to make one."""
    meetings = read_meetings(meetings_path)
    meetings = [one for one in meetings if not one.meeting.startswith(recipe.nods.held_out)]
    if not meetings:
        raise AnimafaceError("the recipe holds out every meeting; shorten its nods.held_out")
    speech_files = find_files(speech, SOUND_SUFFIXES)
    speech_files = [
        path for path in speech_files if not recipe.holds_out(path.parent.name, path.stem)
    ]
    if speech and not speech_files:
        raise AnimafaceError("found no sound files under --speech; check the path")
    with start_run(output / "work", recipe.seed) as run:
        takes = _filmed_takes(run, sources, output / "corpus", synchronise)
        held_out = [take for take in takes if recipe.holds_out(take.person, take.source)]
        filmed = [take for take in takes if take not in held_out]
        if not filmed:
            raise AnimafaceError("the recipe holds out every clip; shorten its held_out")
        log.info("%d clips to train on, %d held out, on %s", len(filmed), len(held_out), run.device)
        if "live" in models:
            nods = train_nods(run, recipe.nods, meetings)
            taught, labelled = teach(run, recipe, filmed, held_out, _speech_takes(speech_files))
            live = train_student(run, recipe, taught, labelled, held_out, meetings)
            if run.rank == 0:
                halved = {name: array.astype(np.float16) for name, array in live.items()}
                save_arrays(output / LIVE_FILE, {**halved, **nods}, version=MODEL_FORMAT)
                log.info("wrote %s", output / LIVE_FILE)
        if "paper" in models:
            paper = train_paper_head(run, recipe, filmed, held_out, meetings)
            if run.rank == 0:
                paper.save(output / PAPER_FILE)
                log.info("wrote %s", output / PAPER_FILE)


def _filmed_takes(run: Run, sources: list[Path], new_corpus: Path, synchronise: bool) -> list[Take]:
    corpora = [source for source in sources if (source / TRACKED_FOLDER).is_dir()]
    if recordings := [source for source in sources if source not in corpora]:
        with run.leader_first():
            if run.rank == 0:
                build_corpus(recordings, new_corpus, synchronise=synchronise)
        corpora.append(new_corpus)
    return [clip_take(clip) for corpus in corpora for clip in load_corpus(corpus)]


def _speech_takes(paths: list[Path]) -> list[Take]:
    takes = []
    for path in paths:
        try:
            sound = np.nan_to_num(read_sound(path).mean(axis=1), posinf=0, neginf=0)
        except AnimafaceError as error:
            log.warning("skipped: %s", error)
            continue
        if len(sound) >= SAMPLE_RATE:
            takes.append(voice_take(sound))
    return takes

"""One recording to its clips: track, give out the voices, synchronise, keep the good stretches."""

from collections.abc import Iterable, Iterator

import numpy as np

from animaface.arrays import Floats
from animaface.audio.files import LONGEST_HOURS, check_length, read_sound
from animaface.corpus.clip import Clip
from animaface.corpus.recordings import Recording
from animaface.corpus.sync import picture_lag
from animaface.corpus.tables import read_table
from animaface.corpus.tracks import Track
from animaface.corpus.video import track_shots, track_speaker
from animaface.corpus.voices import Voices, assign_voices, has_separate_voices
from animaface.errors import AnimafaceError
from animaface.rates import FRAME_RATE, SAMPLE_RATE
from animaface.talking.activity import first_sample, runs, speech_activity
from animaface.talking.mouth import articulate
from animaface.talking.network import load_model

_SHORTEST_FRAMES = FRAME_RATE


def extract_clips(recording: Recording, tag: str, *, synchronise: bool = True) -> list[Clip]:
    """The recording's clips, each with its neutral still in. `tag` tells namesakes apart."""
    path, person, sound_path = recording
    check_length(sound_path or path, LONGEST_HOURS)
    shots: Iterable[list[Track]]
    if person and path.suffix.lower() == ".csv":
        shots = [[read_table(path, person)]]
        if sound_path is None:
            raise AnimafaceError(f"its sound is missing; put {path.stem}.wav beside it")
    else:
        shots = track_speaker(path, person) if person else track_shots(path, f"{path.stem}-{tag}")
    try:
        sound = np.nan_to_num(read_sound(sound_path or path), posinf=0, neginf=0)
    except AnimafaceError as error:
        raise AnimafaceError("it has no sound that can be decoded; export it again") from error
    if person or not has_separate_voices(sound):
        sound = sound.mean(axis=1, keepdims=True)
    model = load_model() if synchronise else None
    clips: list[Clip] = []
    for tracks in shots:
        start = max(round(min(track.time[0] for track in tracks) * FRAME_RATE), 0)
        stop = round(max(track.time[-1] for track in tracks) * FRAME_RATE) + 1
        stop = min(stop, len(sound) * FRAME_RATE // SAMPLE_RATE)
        if stop - start < _SHORTEST_FRAMES:
            continue
        heard = sound[first_sample(start) : first_sample(stop)][: first_sample(stop - start)]
        gaps = [track.at_frames(start, stop)[1][:, 0] for track in tracks]
        if person:
            voices = [Voices(np.pad(heard, ((0, 0), (0, 1))), np.ones(stop - start, bool))]
        else:
            voices = assign_voices(heard, gaps)
        for track, gap, voice in zip(tracks, gaps, voices, strict=True):
            lag = (
                picture_lag(articulate(model, voice.sound[:, 0]).lips[:, 0], gap) if model else 0.0
            )
            clips += _good_stretches(path.stem, track, voice, start, lag)
    if not clips:
        raise AnimafaceError("no second of it has speech and a face turned to the camera")
    return clips


def _good_stretches(
    source: str, track: Track, voice: Voices, start: int, lag: float
) -> Iterator[Clip]:
    motion, lips, seen = track.at_frames(start, start + len(voice.usable), lag)
    for first, last in runs(seen & voice.usable):
        sound: Floats = voice.sound[first_sample(first) :][: first_sample(last - first)]
        if last - first >= _SHORTEST_FRAMES and speech_activity(sound.sum(axis=1)).any():
            kept = np.s_[first:last]
            yield Clip(source, track.person, sound, motion[kept], lips[kept], track.known, lag)

"""The live tracker and forecaster over a video file."""

from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

import numpy as np

from animaface.arrays import Floats
from animaface.audio.files import check_length, stream_sound
from animaface.corpus.pictures import read_pictures
from animaface.errors import AnimafaceError
from animaface.forecast.follower import Follower
from animaface.forecast.forecaster import Forecaster
from animaface.forecast.history import HORIZON
from animaface.forecast.landmarks import EXPRESSIONS, LANDMARKS, face_vector, landmarks_of
from animaface.forecast.partner import Partner
from animaface.forecast.sighting import Sighting
from animaface.forecast.voice import band_powers
from animaface.rates import FRAME_RATE

FORMAT = 1
LONGEST_HOURS = 1  # Its forecasts fill 1.8 GB


def sightings(video: Path) -> Iterator[tuple[float, Sighting | None]]:
    """The time of each picture, and the partner in it."""
    if not video.is_file():
        raise AnimafaceError(f"no video at {video}; check the path")
    check_length(video, LONGEST_HOURS)
    with closing(Follower()) as follower:
        for time, picture in read_pictures(video):
            if time > 3600 * LONGEST_HOURS:
                raise AnimafaceError(
                    f"{video.name} lasts over {LONGEST_HOURS} h; cut it into parts"
                )
            yield time, follower.see(time, picture)


def voice_of(video: Path, frames: int) -> Floats:
    """The band powers (frames, BANDS) of the video's sound; zeros where it has none."""
    blocks = [np.zeros(0, np.float32)]
    with suppress(AnimafaceError):
        blocks.extend(block.mean(axis=1) for block in stream_sound(video))
    return band_powers(np.concatenate(blocks), range(frames))


def forecast_video(video: Path, forecaster: Forecaster) -> dict[str, Floats]:
    """Arrays with a row for each 1/30 s. Row k uses no picture or sound from after k / 30 s.

    To interpolate without a later picture, row k shows the face as it was one frame before.
    """
    seen = list(sightings(video))
    if not any(sighting for _, sighting in seen):
        raise AnimafaceError(f"no face was found in {video.name}; give a video that shows one")
    times = [time for time, _ in seen]
    duration = times[-1] + (np.median(np.diff(times)) if len(times) > 1 else 0)
    rows = max(round(duration * FRAME_RATE), 1)
    landmarks = np.full((rows, LANDMARKS, 3), np.nan, np.float32)
    forecasts = np.full((rows, HORIZON, LANDMARKS, 3), np.nan, np.float32)
    expressions = np.full((rows, 1 + HORIZON, len(EXPRESSIONS)), np.nan, np.float32)
    partner, voice = Partner(forecaster), voice_of(video, rows)
    for time, sighting in seen:
        if sighting is None or time < 0:
            continue
        face = face_vector(sighting.landmarks, sighting.weights)
        for frame in partner.see(time, sighting.identity, face):
            if (row := partner.frames.stop) >= rows:
                break
            landmarks[row] = landmarks_of(frame)
            if forecast := partner.forecast(voice[partner.frames.start : row]):
                forecasts[row], expressions[row] = forecast
    return {
        "time": (np.arange(rows) - 1) / FRAME_RATE,
        "landmarks": landmarks,
        "forecast": forecasts,
        "expressions": expressions,
    }

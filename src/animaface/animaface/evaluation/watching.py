"""The tracker and the forecaster over a bag's pictures, for bags that other programs recorded."""

from contextlib import closing

import numpy as np
from tqdm import tqdm

from animaface.arrays import Floats
from animaface.bags.media import pictures
from animaface.evaluation.forecasts import ForecastErrors
from animaface.evaluation.session import Session, onward
from animaface.forecast.camera import shrunk
from animaface.forecast.follower import Follower
from animaface.forecast.forecaster import load_forecaster
from animaface.forecast.landmarks import face_vector, landmarks_of, lip_gap
from animaface.forecast.partner import Partner
from animaface.forecast.voice import band_powers
from animaface.rates import FRAME_RATE


def watch(session: Session, topic: str) -> tuple[ForecastErrors, tuple[Floats, Floats]]:
    """The errors of forecasts made without the voice, and the face's lip gap over time."""
    errors, partner, gaps = ForecastErrors(), Partner(load_forecaster(None)), []
    taken = tqdm(
        pictures(session.bag, topic), total=session.bag.topics[topic].messages, disable=None
    )
    latest = -np.inf
    with closing(Follower()) as follower, taken:
        for stamp, picture in taken:
            if (time := stamp - session.origin) <= latest:
                continue
            latest = time
            if not (seen := follower.see(time, shrunk(picture))):
                continue
            gaps.append((time, lip_gap(seen.landmarks)))
            for face in partner.see(time, seen.identity, face_vector(seen.landmarks, seen.weights)):
                forecast = partner.forecast(band_powers(np.zeros(0, np.float32), partner.frames))
                expected = forecast.landmarks if forecast else np.zeros(0)
                errors.add((partner.frames.stop - 1) / FRAME_RATE, landmarks_of(face), expected)
    return errors, onward(*np.array(gaps).reshape(-1, 2).T)

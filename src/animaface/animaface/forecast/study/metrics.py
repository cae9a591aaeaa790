"""The paper's metrics (Eqs. 18 to 22), one value per window. Landmarks are (B, frames, 58, 3)."""

from collections.abc import Callable

import numpy as np

from animaface.arrays import Floats
from animaface.forecast.landmarks import MOUTH, landmarks_of
from animaface.forecast.study.windows import Batch, Windows

Method = Callable[[Floats, Floats], Floats]
"""Histories (B, HISTORY, FACE_SIZE) and their voice to landmarks (B, HORIZON, 58, 3)."""
Scores = dict[str, Floats]

MAX_LAG = 6
_EPSILON = 1e-6


def amplitudes(landmarks: Floats, origin: Floats) -> Floats:
    """The mean distance (B, frames) of the landmarks from `origin` (B, 58, 3)."""
    return np.linalg.norm(landmarks - origin[:, None], axis=-1).mean(axis=-1)


def jerk_energy(landmarks: Floats) -> Floats:
    """Eq. 18."""
    return np.square(np.diff(landmarks, 3, axis=1)).sum(axis=(2, 3)).mean(axis=1)


def amplitude_correlation(forecast: Floats, truth: Floats) -> Floats:
    """Eq. 20, of amplitudes (B, frames); 0 for a still forecast."""
    forecast, truth = _centred(forecast), _centred(truth)
    norms = np.linalg.norm(forecast, axis=1) * np.linalg.norm(truth, axis=1)
    return (forecast * truth).sum(axis=1) / (norms + _EPSILON)


def lag(forecast: Floats, truth: Floats) -> Floats:
    """Eqs. 21 and 22, of amplitudes (B, frames), in frames. A tie goes to the smaller shift."""
    shifts = np.array(sorted(range(-MAX_LAG, MAX_LAG + 1), key=abs))
    padded, frames = np.pad(truth, ((0, 0), (MAX_LAG, MAX_LAG))), truth.shape[1]
    products = [(forecast * padded[:, MAX_LAG + by :][:, :frames]).sum(axis=1) for by in shifts]
    return np.abs(shifts[np.round(products, 9).argmax(axis=0)]).astype(float)


def dynamic_threshold(windows: Windows, steps: int, percentile: float) -> float:
    """The paper's gamma: a percentile of the spread of Eq. 1's amplitude over `steps` frames."""
    spreads = []
    for chosen in windows.batches():
        batch = windows[chosen]
        future, last = landmarks_of(batch.future[:, :steps]), landmarks_of(batch.history[:, -1])
        spreads.append(amplitudes(future, last).std(axis=1))
    return float(np.percentile(np.concatenate(spreads), percentile))


def score(method: Method, windows: Windows) -> Scores:
    """Every metric for every window, with the curves that the plots show."""
    parts = [_score_batch(method, windows[chosen]) for chosen in windows.batches()]
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def _score_batch(method: Method, batch: Batch) -> Scores:
    forecast = method(batch.history, batch.voice).astype(float)
    truth = landmarks_of(batch.future).astype(float)
    errors = np.square(forecast - truth)
    planned, true = amplitudes(forecast, batch.neutral), amplitudes(truth, batch.neutral)
    return {
        "mse": errors.mean(axis=(1, 2, 3)),
        "mouth_mse": errors[:, :, MOUTH].mean(axis=(1, 2, 3)),
        "jerk_ratio": jerk_energy(forecast) / (jerk_energy(truth) + _EPSILON),
        "amp_corr": amplitude_correlation(planned, true),
        "lag": lag(planned, true),
        "centred_lag": lag(_centred(planned), _centred(true)),
        "mouth_error_curve": errors[:, :, MOUTH].mean(axis=(2, 3)),
        "amplitude_curve": planned,
        "true_amplitude_curve": true,
    }


def _centred(series: Floats) -> Floats:
    return series - series.mean(axis=1, keepdims=True)

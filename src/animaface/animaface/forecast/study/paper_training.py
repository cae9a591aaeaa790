"""Training the paper's networks on its schedule, stopping early on other people."""

import copy
import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from tqdm import trange

from animaface.arrays import Floats
from animaface.forecast.landmarks import COORDINATES, landmarks_of
from animaface.forecast.study import paper
from animaface.forecast.study.metrics import Method, dynamic_threshold, score
from animaface.forecast.study.settings import PaperSettings
from animaface.forecast.study.windows import Take, Windows
from animaface.storage import load_arrays, save_arrays

# Each with whether its input is centred on the history's mean.
NETWORKS: dict[str, tuple[type[paper.PaperNetwork], bool]] = {
    "GRU Seq2Seq": (paper.Seq2Seq, True),
    "Apex + interpolation": (paper.Apex, True),
    "PAGF-base": (paper.PagfBase, True),
    "PAGF+Corr": (paper.PagfCorr, True),
    "PAGF+Corr, uncentred": (paper.PagfCorr, False),
}
_FORMAT = 1
_VALIDATE_EVERY_EPOCHS = 5
_VALIDATION_STRIDE = 12


def paper_method(
    name: str,
    training: Sequence[Take],
    validation: Sequence[Take],
    settings: PaperSettings,
    stored: Path,
) -> Method:
    """One of NETWORKS, read from `stored` if that exists, or else trained and kept there."""
    torch.manual_seed(0)
    kind, centred = NETWORKS[name]
    windows = Windows(training)
    mean_face = torch.from_numpy(windows.faces[:, :COORDINATES].mean(axis=0))
    network = kind(settings, mean_face, centred=centred)
    if not stored.exists():
        best = _train(name, network, windows, Windows(validation, _VALIDATION_STRIDE))
        save_arrays(stored, {key: value.numpy() for key, value in best.items()}, version=_FORMAT)
    arrays = load_arrays(stored, version=_FORMAT)
    network.load_state_dict({key: torch.from_numpy(value) for key, value in arrays.items()})
    return _as_method(network)


def _train(
    name: str, network: paper.PaperNetwork, windows: Windows, validation: Windows
) -> dict[str, torch.Tensor]:
    settings, random = network.settings, np.random.default_rng(0)
    steps = settings.control_horizon
    threshold = dynamic_threshold(windows, steps, settings.dynamic_percentile)
    optimiser = torch.optim.AdamW(
        network.parameters(), settings.learning_rate, weight_decay=settings.weight_decay, fused=True
    )
    counts = np.bincount(windows.takes)
    best, best_error, best_epoch = network.state_dict(), math.inf, 0
    for epoch in (progress := trange(1, settings.epochs + 1, desc=name, unit="epoch")):
        drawn = random.permutation(counts.cumsum() - 1 - random.integers(counts))
        for start in range(0, len(drawn), settings.batch_size):
            batch = windows[drawn[start : start + settings.batch_size]]
            history = torch.from_numpy(batch.history[..., :COORDINATES])
            future = torch.from_numpy(batch.future[:, :steps, :COORDINATES])
            optimiser.zero_grad()
            network.loss(history, future - history[:, -1:], threshold).backward()
            optimiser.step()
        if epoch % _VALIDATE_EVERY_EPOCHS == 0:
            error = float(score(_as_method(network), validation)["mse"].mean())
            if error < best_error:
                best, best_error, best_epoch = copy.deepcopy(network.state_dict()), error, epoch
                progress.set_postfix(best_epoch=epoch, validation_mse=error)
            if epoch - best_epoch >= settings.patience:
                break
    return best


def _as_method(network: paper.PaperNetwork) -> Method:
    def forecast(history: Floats, voice: Floats) -> Floats:
        with torch.no_grad():
            return landmarks_of(network(torch.from_numpy(history[..., :COORDINATES])).numpy())

    return forecast

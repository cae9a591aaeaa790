"""Learning the odds that a listener starts a nod of agreement, from who has spoken when."""

import numpy as np
import torch
from scipy.signal import lfilter
from torch import Tensor, nn

from animaface.arrays import Floats
from animaface.corpus.meetings import Attendance
from animaface.errors import AnimafaceError
from animaface.evaluation.nods import listening_frames, near_nods
from animaface.talking.behaviour.nods import MEMORY_SHARES
from animaface.talking.training.loop import Run, fit
from animaface.talking.training.recipe import NodRecipe

_HIDDEN = 32
_EVERY_NTH_FRAME = 3


class NodOdds(nn.Sequential):
    """From `NodTiming`'s memory of both voices to the log-odds of a nod within half a second."""

    def __init__(self) -> None:
        super().__init__(
            nn.Linear(2 * len(MEMORY_SHARES), _HIDDEN), nn.ReLU(), nn.Linear(_HIDDEN, 1)
        )


def train_nods(run: Run, recipe: NodRecipe, meetings: list[Attendance]) -> dict[str, Floats]:
    """The `nods.*` arrays of a live model."""
    examples = [_examples(meeting) for meeting in meetings]
    memories, nodding = (np.concatenate(part) for part in zip(*examples, strict=True))
    if not nodding.any():
        raise AnimafaceError("no listener nods in the training meetings; hold fewer of them out")
    torch.manual_seed(run.seed)
    model = NodOdds()

    def loss(network: nn.Module, rng: np.random.Generator) -> Tensor:
        chosen = rng.integers(len(memories), size=recipe.schedule.batch)
        batch = memories[chosen]
        # Most robots never say "mm-hm", so some examples hide the listener's own voice.
        batch[: len(batch) // 4, ::2] = 0
        odds = network(run.tensor(batch))[:, 0]
        return nn.functional.binary_cross_entropy_with_logits(odds, run.tensor(nodding[chosen]))

    checkpoint = run.path("nods.safetensors", run.seed, recipe, memories.sum(), nodding.sum())
    fit(run, model, loss, recipe.schedule, checkpoint)
    return {f"nods.{name}": value.cpu().numpy() for name, value in model.state_dict().items()}


def _examples(meeting: Attendance) -> tuple[Floats, Floats]:
    speaking = meeting.speaking.astype(np.float32)
    memory = [lfilter([share], [1, share - 1], speaking, axis=0) for (share,) in MEMORY_SHARES]
    chosen = np.flatnonzero(listening_frames(meeting))[::_EVERY_NTH_FRAME]
    return np.hstack(memory)[chosen].astype(np.float32), near_nods(meeting)[chosen] * 1.0

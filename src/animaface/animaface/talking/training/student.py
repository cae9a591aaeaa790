"""Training the live model, which `talking.network` then runs without PyTorch."""

from collections import deque

import numpy as np
import torch
from torch import Tensor, nn

from animaface.arrays import Floats
from animaface.corpus.meetings import Attendance
from animaface.talking.features import DELAY_STEPS, FEATURES
from animaface.talking.mouth import articulate
from animaface.talking.network import LIPS, LOGITS
from animaface.talking.training.examples import Example, make_example
from animaface.talking.training.loop import Run, fit, with_velocity
from animaface.talking.training.recipe import Contrast, Recipe
from animaface.talking.training.takes import Pool, Take, fingerprint
from animaface.talking.training.targets import UNITS, lip_scores
from animaface.talking.training.teacher import HINTS

_FRONT, _WIDTH = 256, 192
# Altering sound costs as much as learning from it, so each example serves about four batches.
_REUSE, _REMEMBERED_BATCHES = 4, 24
_STATE_WEIGHT, _HINT_WEIGHT = 0.15, 0.6


class Student(nn.Module):
    """The layers of `talking.network.Network`, and a read-out of the teacher's hints."""

    def __init__(self) -> None:
        super().__init__()
        self.front = nn.ModuleList([nn.Linear(2 * FEATURES, _FRONT), nn.Linear(_FRONT, _WIDTH)])
        self.norms = nn.ModuleList([nn.BatchNorm1d(_FRONT), nn.BatchNorm1d(_WIDTH)])
        self.memory = nn.ModuleList(nn.LSTM(_WIDTH, _WIDTH, batch_first=True) for _ in range(2))
        self.neck = nn.Linear(_WIDTH, _WIDTH)
        self.out = nn.Linear(_WIDTH, LOGITS.stop)
        self.hints = nn.Linear(_WIDTH, HINTS)

    def forward(self, features: Tensor, state: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Outputs, hints and the next state (layers, 2, 1, batch, width)."""
        rows = torch.cat([nn.functional.pad(features, (0, 0, 1, -1)), features], dim=-1)
        for dense, norm in zip(self.front, self.norms, strict=True):
            rows = norm(dense(rows).flatten(0, 1)).view(*features.shape[:2], -1).relu()
        states = []
        for lstm, (hidden, cell) in zip(self.memory, state, strict=True):
            recalled, last = lstm(rows, (hidden, cell))
            rows = rows + recalled
            states.append(torch.stack(last))
        neck = self.neck(rows).relu()
        return self.out(neck), self.hints(neck), torch.stack(states)

    def first_state(self, batch: int) -> Tensor:
        """The state at the start of a stream."""
        return self.out.weight.new_zeros(len(self.memory), 2, 1, batch, _WIDTH)

    def export(self, contrast: Contrast) -> dict[str, Floats]:
        """Arrays for `talking.network`: the norms folded in, and outputs in mm and weights."""
        arrays = {name: value.cpu().numpy().copy() for name, value in self.state_dict().items()}
        for layer in range(len(self.front)):
            norm, dense = f"norms.{layer}", f"front.{layer}"
            scale = arrays[f"{norm}.weight"] / np.sqrt(arrays[f"{norm}.running_var"] + 1e-5)
            centred = arrays[f"{dense}.bias"] - arrays[f"{norm}.running_mean"]
            arrays[f"{dense}.weight"] *= scale[:, None]
            arrays[f"{dense}.bias"] = centred * scale + arrays[f"{norm}.bias"]
        scale = np.concatenate([UNITS, np.ones(LOGITS.stop - len(UNITS), np.float32)])
        scale[LIPS] *= contrast.gain
        arrays["out.weight"] *= scale[:, None]
        arrays["out.bias"] *= scale
        arrays["out.bias"][0] -= contrast.closure_mm
        return {name: a for name, a in arrays.items() if not name.startswith(("norms", "hints"))}


def train_student(
    run: Run,
    recipe: Recipe,
    filmed: list[Take],
    speech: list[Take],
    held_out: list[Take],
    meetings: list[Attendance],
) -> dict[str, Floats]:
    """The exported live model, trained on `filmed` takes and on the teacher's `speech`."""
    schedule = recipe.live.schedule
    faces = Pool(filmed, recipe.person_weights)
    voices = Pool(speech) if speech else faces
    torch.manual_seed(run.seed)
    model = Student().to(run.device)
    state = model.first_state(schedule.batch)
    recent: deque[Example] = deque(maxlen=_REMEMBERED_BATCHES * schedule.batch)

    def loss(network: nn.Module, rng: np.random.Generator) -> Tensor:
        nonlocal state
        for _ in range(-(-schedule.batch // _REUSE) if recent else schedule.batch):
            pool = voices if rng.random() < recipe.live.speech_share else faces
            recent.append(make_example(rng, pool, voices, meetings, schedule.frames))
        batch = [recent[at] for at in rng.choice(len(recent), schedule.batch, replace=False)]
        features, mouth, states, hints = (
            run.tensor(np.array(part)) for part in zip(*batch, strict=True)
        )
        # Half the examples inherit a state, so that the model also learns to run for hours.
        inherited = run.tensor(rng.random((schedule.batch, 1)) < 0.5)
        outputs, guesses, state = network(features, state.detach() * inherited)
        outputs, guesses = outputs[:, DELAY_STEPS:], guesses[:, DELAY_STEPS:]
        wrong_state = nn.functional.binary_cross_entropy_with_logits(outputs[..., LOGITS], states)
        wrong_hints = (guesses[..., : hints.shape[-1]] - hints).square().sum(-1).mean() / HINTS
        wrong_mouth = with_velocity(outputs[..., : len(UNITS)] - mouth, 2.0)
        return wrong_mouth + 3 * _STATE_WEIGHT * wrong_state + _HINT_WEIGHT * wrong_hints

    def score() -> str:
        exported = model.export(recipe.live.contrast)
        return lip_scores(held_out, lambda take: articulate(exported, take.sound).lips)

    data = (fingerprint(filmed + speech, "motion"), len(meetings), recipe.person_weights)
    checkpoint = run.path("live.safetensors", run.seed, schedule, recipe.live.speech_share, *data)
    hidden = (*model.front.parameters(), *model.memory.parameters(), model.neck.weight)
    fit(run, model, loss, schedule, checkpoint, score, [one for one in hidden if one.ndim == 2])
    return model.export(recipe.live.contrast)

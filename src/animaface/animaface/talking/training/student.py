"""Training the live model, which `talking.network` then runs without PyTorch."""

import numpy as np
import torch
from torch import Tensor, nn

from animaface.arrays import Floats
from animaface.corpus.meetings import Attendance
from animaface.talking.features import BANDS, DELAY_STEPS, FEATURES, HOPS
from animaface.talking.mouth import articulate
from animaface.talking.network import BAND_KERNELS, DILATIONS, GAP_CURVE, LOGITS, SPECTRA
from animaface.talking.training.examples import Example, make_example
from animaface.talking.training.feed import Feed
from animaface.talking.training.loop import Run, fit, quick_products, with_velocity
from animaface.talking.training.recipe import LiveRecipe, Recipe
from animaface.talking.training.takes import Pool, Take, fingerprint
from animaface.talking.training.targets import UNITS, lip_scores

_CHANNELS, _WIDTH = (24, 48), 160
_STATE_WEIGHT, _HINT_WEIGHT = 0.6, 4.0
_DROPOUT, _MOST_MIXED = 0.1, 0.5


class _Layer(nn.Module):
    """A dense layer, a batch norm that export folds into it, and a rectifier."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.dense, self.norm = nn.Linear(inputs, outputs, bias=False), nn.BatchNorm1d(outputs)

    def forward(self, rows: Tensor) -> Tensor:
        return self.norm(self.dense(rows.flatten(0, -2))).relu().view(*rows.shape[:-1], -1)

    def folded(self) -> tuple[Tensor, Tensor]:
        """The weight and bias of the one affine map that this is, once trained."""
        mean, variance = self.norm.get_buffer("running_mean"), self.norm.get_buffer("running_var")
        scale = self.norm.weight / (variance + self.norm.eps).sqrt()
        return self.dense.weight * scale[:, None], self.norm.bias - mean * scale


class Student(nn.Module):
    """The layers of `talking.network.Network`, and a read-out of the teacher's hints.

    With two hours of speech, convolutions do better on unseen voices than recurrent layers.
    """

    def __init__(self, hints: int) -> None:
        super().__init__()
        self.bands = nn.ModuleList()
        positions, channels = BANDS, 2 * HOPS
        for (size, stride), outputs in zip(BAND_KERNELS, _CHANNELS, strict=True):
            self.bands.append(_Layer(size * channels, outputs))
            positions, channels = (positions - size) // stride + 1, outputs
        self.front = nn.ModuleList([_Layer(positions * channels + FEATURES - SPECTRA, _WIDTH)])
        self.context = nn.ModuleList(_Layer(3 * _WIDTH, _WIDTH) for _ in DILATIONS)
        self.dropout = nn.Dropout(_DROPOUT)
        self.neck = nn.Linear(_WIDTH, _WIDTH)
        self.out = nn.Linear(_WIDTH, LOGITS.stop)
        self.hints = nn.Linear(_WIDTH, hints)

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        """Outputs and hints for `features` (batch, steps, FEATURES)."""
        spectra = _taps(features[..., :SPECTRA], 1, 0)
        rows = spectra.unflatten(-1, (-1, BANDS)).mT
        for layer, (size, stride) in zip(self.bands, BAND_KERNELS, strict=True):
            channels = rows.shape[-1]
            rows = layer(rows.flatten(2).unfold(2, size * channels, stride * channels))
        rows = self.front[0](torch.cat([rows.flatten(2), features[..., SPECTRA:]], dim=-1))
        for layer, dilation in zip(self.context, DILATIONS, strict=True):
            rows = rows + self.dropout(layer(_taps(rows, 2 * dilation, dilation, 0)))
        return self.out(self.neck(rows).relu()), self.hints(rows)

    @torch.no_grad()
    def export(self, recipe: LiveRecipe) -> dict[str, Floats]:
        """Arrays for `talking.network`: the norms folded in, and outputs in mm and weights."""
        maps = {name: one.folded() for name, one in self.named_modules() if isinstance(one, _Layer)}
        maps |= {
            "neck": (self.neck.weight, self.neck.bias),
            "out": (self.out.weight, self.out.bias),
        }
        arrays = {
            f"{name}.{part}": value.detach().cpu().numpy().copy()
            for name, pair in maps.items()
            for part, value in zip(("weight", "bias"), pair, strict=True)
        }
        scale = np.concatenate([UNITS, np.ones(LOGITS.stop - len(UNITS), np.float32)])
        scale[1] *= recipe.width_gain
        arrays["out.weight"] *= scale[:, None]
        arrays["out.bias"] *= scale
        return arrays | {GAP_CURVE: np.array(sorted(recipe.gap_curve.items()), np.float32).T}


def _taps(rows: Tensor, *delays: int) -> Tensor:
    """`rows` (batch, steps, columns) at each delay, side by side, with zeros before the start."""
    return torch.cat([nn.functional.pad(rows, (0, 0, delay, -delay)) for delay in delays], dim=-1)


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
    model = Student(filmed[0].rows["hints"].shape[1])

    def example(rng: np.random.Generator) -> Example:
        pool = voices if rng.random() < recipe.live.speech_share else faces
        return make_example(rng, pool, voices, meetings, schedule.frames)

    feed = Feed(run, example, schedule.batch)

    def loss(network: nn.Module, rng: np.random.Generator) -> Tensor:
        # Mixup: each example is blended with the next, which makes voices between the real ones.
        shares = run.tensor(rng.random((schedule.batch, 1, 1)) ** 2 * _MOST_MIXED)
        parts = feed.draw(rng)
        features, mouth, states, hints = (part.lerp(part.roll(1, 0), shares) for part in parts)
        with quick_products(run.device):
            outputs, guesses = (made[:, DELAY_STEPS:].float() for made in network(features))
        wrong_state = nn.functional.binary_cross_entropy_with_logits(outputs[..., LOGITS], states)
        wrong_hints = nn.functional.mse_loss(guesses, hints)
        wrong_mouth = with_velocity(outputs[..., : len(UNITS)] - mouth, 2.0)
        return wrong_mouth + _STATE_WEIGHT * wrong_state + _HINT_WEIGHT * wrong_hints

    def score() -> str:
        exported = model.export(recipe.live)
        return lip_scores(held_out, lambda take: articulate(exported, take.sound).lips)

    data = (fingerprint(filmed + speech, "motion"), len(meetings), recipe.person_weights)
    checkpoint = run.path("live.safetensors", run.seed, schedule, recipe.live.speech_share, *data)
    hidden = (*model.front.parameters(), *model.context.parameters(), model.neck.weight)
    fit(run, model, loss, schedule, checkpoint, score, [one for one in hidden if one.ndim == 2])
    return model.export(recipe.live)

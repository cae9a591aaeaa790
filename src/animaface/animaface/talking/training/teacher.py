"""The teacher: small read-outs of frozen speech encoders, which label speech that has no video.

Each sees a third of a second either way, so it cannot learn a corpus's sentences by heart.
"""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from animaface.arrays import Floats
from animaface.face import arkit
from animaface.talking.lips import DETAILS, shape_lips
from animaface.talking.network import DETAIL, LIPS
from animaface.talking.training.encoders import with_features
from animaface.talking.training.loop import Run, fit, with_velocity
from animaface.talking.training.recipe import EncoderChoice, Recipe
from animaface.talking.training.takes import Pool, Take, fingerprint
from animaface.talking.training.targets import UNITS, lip_scores, mouth_targets

_HINTS = 96
# Of what a filmed mouth did and the teacher did not foresee, the share that is kept. The rest is
# taken for the tracker's noise.
_SURPRISE_KEPT = 0.5


class _Reading(NamedTuple):
    """One layer's view of a take."""

    mouth: Floats
    """(frames, len(UNITS)): as a typical person would say it."""
    surprise: Floats
    """The filmed mouth, less the guess for that very person; zero without film."""
    hints: Floats


class Teacher(nn.Module):
    """A projection, two residual convolutions, and a read-out that each person adjusts."""

    def __init__(self, width: int, people: int) -> None:
        super().__init__()
        self.project = nn.Sequential(
            nn.BatchNorm1d(width), nn.Dropout(0.3), nn.Conv1d(width, _HINTS, 1)
        )
        self.blocks = nn.ModuleList(
            nn.Sequential(
                nn.Conv1d(
                    _HINTS, _HINTS, 5, padding="same", dilation=dilation, padding_mode="replicate"
                ),
                nn.GELU(),
                nn.Dropout(0.2),
                nn.Conv1d(_HINTS, _HINTS, 3, padding="same", padding_mode="replicate"),
            )
            for dilation in (1, 3)
        )
        self.out = nn.Linear(_HINTS, len(UNITS))
        self.habits = nn.Parameter(torch.zeros(people, _HINTS, len(UNITS)))

    def forward(self, features: Tensor, people: Tensor) -> tuple[Tensor, Tensor]:
        """Mouths and hints for `features` (batch, frames, width), as a mix (batch, people)."""
        hidden = hints = self.project(features.mT)
        for block in self.blocks:
            hidden = hidden + block(hidden)
        habits = torch.tensordot(people, self.habits, dims=1)
        return self.out(hidden.mT) + hidden.mT @ habits * 0.3, hints.mT


def teach(
    run: Run, recipe: Recipe, filmed: list[Take], held_out: list[Take], speech: list[Take]
) -> tuple[list[Take], list[Take]]:
    """Train on `filmed`; return those and `speech` with the teacher's `motion` and `hints` rows.

    Filmed takes lose their person's habits, so that the student need not tell voices apart.
    """
    contrast, taught = recipe.teacher.contrast, []
    views = []
    for encoder in recipe.teacher.encoders:
        encoded = [with_features(run, encoder, takes) for takes in (filmed, held_out, speech)]
        for layer in range(layers := 1 + len(encoder.also)):
            parts = ([_one_layer(take, layer, layers) for take in takes] for takes in encoded)
            views.append(_read(run, recipe, (encoder, layer), *parts))
    for take, *readings in zip(filmed + speech, *views, strict=True):
        mouths, surprises, hints = zip(*readings, strict=True)
        mouth = np.mean(mouths, axis=0)
        mouth[:, LIPS] = mouth[:, LIPS] * contrast.gain - [contrast.closure_mm, 0]
        mouth += _SURPRISE_KEPT * np.mean(surprises, axis=0)
        taught.append(_labelled(take, mouth, np.hstack(hints)))
    return taught[: len(filmed)], taught[len(filmed) :]


def _one_layer(take: Take, layer: int, layers: int) -> Take:
    return take.with_rows(features=np.hsplit(take.rows["features"], layers)[layer])


def _read(
    run: Run,
    recipe: Recipe,
    origin: tuple[EncoderChoice, int],
    filmed: list[Take],
    held_out: list[Take],
    speech: list[Take],
) -> list[_Reading]:
    """Train a read-out of the features from `origin`; run it over `filmed`, then `speech`."""
    schedule = recipe.teacher.schedule
    pool = Pool(filmed, recipe.person_weights)
    torch.manual_seed(run.seed)
    model = Teacher(filmed[0].rows["features"].shape[1], len(pool.people))
    # Labels are the mean of the people whose whole face was captured, and not of animators' rigs.
    whole = {take.person for take in filmed if take.rows["known"][0, 0]} or set(pool.people)
    typical = [(name in whole) / len(whole) for name in pool.people]

    def loss(network: nn.Module, rng: np.random.Generator) -> Tensor:
        batch = [pool.draw(rng, schedule.frames) for _ in range(schedule.batch)]
        features = np.array([take.rows["features"] for take in batch], np.float32)
        people = np.array([[take.person == name for name in pool.people] for take in batch])
        mouths, _ = network(run.tensor(features), run.tensor(people))
        real = mouth_targets(np.array([take.rows["motion"] for take in batch]))
        return with_velocity(mouths - run.tensor(real), 2.0)

    @torch.no_grad()
    def read(take: Take) -> _Reading:
        people = np.array([typical, [take.person == name for name in pool.people]])
        mouths, hints = model(run.tensor(take.rows["features"][None]), run.tensor(people))
        usual, own = mouths.cpu().numpy()
        real = mouth_targets(take.rows["motion"]) if "motion" in take.rows else own
        return _Reading(usual * UNITS, (real - own) * UNITS, hints[0].cpu().numpy())

    inputs = (origin, schedule, recipe.person_weights, fingerprint(filmed, "motion"))
    checkpoint = run.path("teacher.safetensors", run.seed, *inputs)
    fit(run, model, loss, schedule, checkpoint, lambda: lip_scores(held_out, lambda t: read(t)[0]))
    readings = [read(take) for take in filmed + speech]
    spread = np.concatenate([reading.hints for reading in readings]).std(axis=0)
    return [reading._replace(hints=reading.hints / spread) for reading in readings]


def _labelled(take: Take, mouth: Floats, hints: Floats) -> Take:
    motion = np.zeros((take.frames, len(arkit.CHANNELS)), np.float32)
    weights = motion[:, : len(arkit.BLENDSHAPES)]
    weights[:, DETAILS] = np.maximum(mouth[:, DETAIL], 0)
    weights[:] = shape_lips(weights, np.maximum(mouth[:, LIPS], [0, -np.inf]))
    rows = {"active": take.rows["active"], "motion": motion, "hints": hints - hints.mean(axis=0)}
    return Take(take.sound, rows, take.person, take.source, take.partner)

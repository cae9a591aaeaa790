"""The teacher: a small read-out of a frozen speech encoder, which labels speech that has no video.

It sees a third of a second either way, so it cannot learn a corpus's sentences by heart.
"""

import numpy as np
import torch
from torch import Tensor, nn

from animaface.arrays import Floats
from animaface.face import arkit
from animaface.talking.lips import DETAILS, shape_lips
from animaface.talking.network import DETAIL, LIPS
from animaface.talking.training.acoustics import change_speed, colour, degrade
from animaface.talking.training.encoders import with_features
from animaface.talking.training.loop import Run, fit, with_velocity
from animaface.talking.training.recipe import Recipe
from animaface.talking.training.takes import Pool, Take, fingerprint
from animaface.talking.training.targets import UNITS, lip_scores, mouth_targets

HINTS = 96


class Teacher(nn.Module):
    """A projection, two residual convolutions, and a read-out that each person adjusts."""

    def __init__(self, width: int, people: int) -> None:
        super().__init__()
        self.project = nn.Sequential(
            nn.BatchNorm1d(width), nn.Dropout(0.3), nn.Conv1d(width, HINTS, 1)
        )
        self.blocks = nn.ModuleList(
            nn.Sequential(
                nn.Conv1d(
                    HINTS, HINTS, 5, padding="same", dilation=dilation, padding_mode="replicate"
                ),
                nn.GELU(),
                nn.Dropout(0.2),
                nn.Conv1d(HINTS, HINTS, 3, padding="same", padding_mode="replicate"),
            )
            for dilation in (1, 3)
        )
        self.out = nn.Linear(HINTS, len(UNITS))
        self.habits = nn.Parameter(torch.zeros(people, HINTS, len(UNITS)))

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
    """Train a teacher on `filmed`; return those and `speech`, with `motion` and `hints` rows."""
    encoder, schedule = recipe.teacher.encoder, recipe.teacher.schedule
    contrast, rng = recipe.teacher.contrast, np.random.default_rng(run.seed)
    copies = [_altered(rng, take) for _ in range(recipe.teacher.copies) for take in filmed]
    filmed, held_out, speech, copies = (
        with_features(run, encoder, takes) for takes in (filmed, held_out, speech, copies)
    )
    pool = Pool(filmed + copies, recipe.person_weights)
    torch.manual_seed(run.seed)
    model = Teacher(filmed[0].rows["features"].shape[1], len(pool.people))
    # Labels are the mean of the people whose whole face was captured, and not of animators' rigs.
    whole = {take.person for take in filmed if take.rows["known"][0, 0]} or set(pool.people)
    typical = run.tensor(np.array([[(name in whole) / len(whole) for name in pool.people]]))

    def loss(network: nn.Module, rng: np.random.Generator) -> Tensor:
        batch = [pool.draw(rng, schedule.frames) for _ in range(schedule.batch)]
        features = np.array([take.rows["features"] for take in batch], np.float32)
        people = np.array([[take.person == name for name in pool.people] for take in batch])
        mouths, _ = network(run.tensor(features), run.tensor(people))
        real = mouth_targets(np.array([take.rows["motion"] for take in batch]))
        return with_velocity(mouths - run.tensor(real), 2.0)

    @torch.no_grad()
    def predict(take: Take) -> tuple[Floats, Floats]:
        mouths, hints = model(run.tensor(take.rows["features"][None]), typical)
        mouth = mouths[0].cpu().numpy() * UNITS
        mouth[:, LIPS] = mouth[:, LIPS] * contrast.gain - [contrast.closure_mm, 0]
        return mouth, hints[0].cpu().numpy()

    inputs = (encoder, recipe.teacher.copies, schedule, recipe.person_weights)
    checkpoint = run.path("teacher.safetensors", run.seed, *inputs, fingerprint(filmed, "motion"))
    fit(
        run,
        model,
        loss,
        schedule,
        checkpoint,
        lambda: lip_scores(held_out, lambda t: predict(t)[0]),
    )
    labels = [predict(take) for take in filmed + speech]
    spread = np.concatenate([hints for _, hints in labels]).std(axis=0)
    taught = [
        _labelled(take, mouth, hints / spread)
        for take, (mouth, hints) in zip(filmed + speech, labels, strict=True)
    ]
    return taught[: len(filmed)], taught[len(filmed) :]


def _altered(rng: np.random.Generator, take: Take) -> Take:
    speed = rng.uniform(0.85, 1.25)
    changed = change_speed(take, speed, int(take.frames / speed) // 3 * 3)
    return Take(degrade(rng, colour(rng, changed.sound)), changed.rows, take.person)


def _labelled(take: Take, mouth: Floats, hints: Floats) -> Take:
    motion = take.rows.get("motion")
    if motion is None:
        motion = np.zeros((take.frames, len(arkit.CHANNELS)), np.float32)
        weights = motion[:, : len(arkit.BLENDSHAPES)]
        weights[:, DETAILS] = np.maximum(mouth[:, DETAIL], 0)
        weights[:] = shape_lips(weights, np.maximum(mouth[:, LIPS], [0, -np.inf]))
    rows = {"active": take.rows["active"], "motion": motion, "hints": hints - hints.mean(axis=0)}
    partner = take.partner and Take(take.partner.sound, {"active": take.partner.rows["active"]})
    return Take(take.sound, rows, take.person, take.source, partner)

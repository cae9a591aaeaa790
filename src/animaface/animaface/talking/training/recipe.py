"""The settings of a training run. `config/talking_training.yaml` explains and sets each."""

from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from animaface.paths import CONFIG
from animaface.storage import Record, load_yaml

Count = Annotated[int, Meta(ge=1)]
Positive = Annotated[float, Meta(gt=0)]
Share = Annotated[float, Meta(gt=0, le=1)]


class Schedule(Record, frozen=True):
    steps: Count
    batch: Count
    frames: Count
    learning_rate: Positive
    weight_decay: Annotated[float, Meta(ge=0)]
    warm_up: Share = 0.03
    """The share of the steps over which the learning rate rises from zero."""
    cool_down: Share = 0.6
    """The share over which it falls back to zero."""


class EncoderChoice(Record, frozen=True):
    name: str
    layers: Count
    also: tuple[Count, ...] = ()
    """Earlier layers whose features are wanted too."""

    def __post_init__(self) -> None:
        if any(layer >= self.layers for layer in self.also):
            raise ValueError("each layer under `also` must be less than `layers`")


class Contrast(Record, frozen=True):
    gain: Positive
    closure_mm: float


class TeacherRecipe(Record, frozen=True):
    contrast: Contrast
    encoders: Annotated[tuple[EncoderChoice, ...], Meta(min_length=1)]
    schedule: Schedule


class LiveRecipe(Record, frozen=True):
    schedule: Schedule
    speech_share: Annotated[float, Meta(ge=0, le=1)]
    gap_curve: Annotated[dict[float, Annotated[float, Meta(ge=0)]], Meta(min_length=2)]
    width_gain: Positive


class PaperRecipe(Record, frozen=True):
    encoder: EncoderChoice
    schedule: Schedule
    turn_bias: float
    alignment_bias: float
    velocity_weight: float


class NodRecipe(Record, frozen=True):
    held_out: tuple[str, ...]
    schedule: Schedule


class Recipe(Record, frozen=True):
    seed: Annotated[int, Meta(ge=0)]
    held_out: tuple[str, ...]
    person_weights: dict[str, Positive]
    teacher: TeacherRecipe
    live: LiveRecipe
    paper: PaperRecipe
    nods: NodRecipe

    def holds_out(self, person: str, source: str) -> bool:
        """Whether a recording matches one of the `held_out` patterns."""
        return any(fnmatchcase(f"{person}/{source}", pattern) for pattern in self.held_out)


def load_recipe(path: Path | None = None) -> Recipe:
    """The recipe in `path`, or else the one that made the shipped model."""
    return load_yaml(path or CONFIG / "talking_training.yaml", Recipe)

"""The training settings; config/forecast.yaml holds their values."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from animaface.forecast.history import HORIZON
from animaface.forecast.landmarks import COORDINATES
from animaface.paths import CONFIG
from animaface.storage import Record, load_yaml

Count = Annotated[int, Meta(gt=0)]
Amount = Annotated[float, Meta(ge=0)]


class LossWeights(Record, frozen=True):
    """The lambdas of Eqs. 12, 13 and 17."""

    position: Amount
    amplitude: Amount
    velocity: Amount
    timing: Amount
    intensity: Amount
    integrity: Amount
    correlation: Amount


class PaperSettings(Record, frozen=True):
    """The paper's Table 1."""

    control_horizon: Annotated[int, Meta(gt=1, le=HORIZON)]
    layers: Count
    hidden: Count
    timing_bins: Count
    batch_size: Count
    learning_rate: Amount
    weight_decay: Amount
    epochs: Count
    patience: Count
    dynamic_percentile: Annotated[float, Meta(ge=0, le=100)]
    weights: LossWeights


class OurSettings(Record, frozen=True):
    """Our forecaster's size, schedule and loss weights."""

    modes: Annotated[int, Meta(gt=2, le=COORDINATES)]
    hidden: Count
    peaks: Count
    voice: bool
    landmark_steps: Annotated[int, Meta(ge=20)]
    expression_steps: Annotated[int, Meta(ge=20)]
    learning_rate: Amount
    weight_decay: Amount
    correlation: Amount
    jerk: Amount
    seed: Annotated[int, Meta(ge=0)]


class Settings(Record, frozen=True):
    """For the paper's networks, and for ours."""

    paper: PaperSettings
    ours: OurSettings


def load_settings(path: Path | None = None) -> Settings:
    """The settings in `path`, or the defaults."""
    return load_yaml(path or CONFIG / "forecast.yaml", Settings)

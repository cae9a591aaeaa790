"""A group of a bag's scores, each either a value or absent for a reason."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError

Value = float | int | bool | str | None


class AbsentError(AnimafaceError):
    """A score cannot be had from this bag. The message says why."""


class Plot(NamedTuple):
    """Lines by name, each as x and y. With no `x_label`, x is seconds into the bag."""

    title: str
    lines: Mapping[str, tuple[Floats, Floats]]
    x_label: str = ""


class Section:
    """Scores by key. A key ends with its unit, such as `_ms`."""

    def __init__(self) -> None:
        self.values: dict[str, Value] = {}
        self.absent: dict[str, str] = {}
        self.plots: list[Plot] = []

    def put(self, **values: Value | np.generic) -> None:
        """Set scores, rounded to what a bag can tell."""
        for key, given in values.items():
            value = given.item() if isinstance(given, np.generic) else given
            if isinstance(value, float) and not np.isfinite(value):
                raise AbsentError("the bag holds values that are not finite")
            self.values[key] = round(value, 6) + 0.0 if isinstance(value, float) else value

    @contextmanager
    def attempt(self, *keys: str) -> Iterator[None]:
        """Those of `keys` that the block does not set are absent, for the reason it raises."""
        self.values |= {key: None for key in keys if key not in self.values}
        try:
            yield
        except AbsentError as reason:
            unset = (key for key in keys if self.values[key] is None and key not in self.absent)
            self.absent |= dict.fromkeys(unset, str(reason))

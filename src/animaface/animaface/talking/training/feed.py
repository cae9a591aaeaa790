"""Batches for a model whose examples cost as much to make as to learn from."""

import itertools
import os
from collections.abc import Callable, Iterator, Sequence

import numpy as np
import torch
from threadpoolctl import threadpool_limits
from torch import Tensor
from torch.utils.data import DataLoader, Dataset

from animaface.arrays import Floats
from animaface.talking.training.loop import Run, local_ranks

# Each example serves about this many batches, while it is among the newest.
_REUSE, _REMEMBERED_BATCHES = 4, 32

Maker = Callable[[np.random.Generator], Sequence[Floats]]


class _Fresh(Dataset[list[Floats]]):
    """Item n is `count` stacked examples, the same in whichever process it is made."""

    def __init__(self, make: Maker, count: int, seed: int) -> None:
        self._make, self._count, self._seed = make, count, seed

    def __getitem__(self, index: int) -> list[Floats]:
        rng = np.random.default_rng([self._seed, index])
        examples = [self._make(rng) for _ in range(self._count)]
        return [np.array(part, np.float32) for part in zip(*examples, strict=True)]


class Feed:
    """The newest examples, on the run's device. Beside a GPU, the spare cores make them."""

    def __init__(self, run: Run, make: Maker, batch: int) -> None:
        self._run, self._make, self._batch = run, make, batch
        self._count = -(-batch // _REUSE)
        self._room = self._count * _REUSE * _REMEMBERED_BATCHES
        self._source: Iterator[list[Tensor]] | None = None
        self._kept: list[Tensor] = []
        self._made = 0

    def draw(self, rng: np.random.Generator) -> list[Tensor]:
        """Each part of `batch` different examples, stacked."""
        if self._source is None:
            self._source = self._start(int(rng.integers(2**63)))
        self._keep(next(self._source))
        while self._made < self._batch:
            self._keep(next(self._source))
        chosen = rng.choice(min(self._made, self._room), self._batch, replace=False)
        places = torch.from_numpy(chosen).to(self._run.device)
        return [part[places] for part in self._kept]

    def _start(self, seed: int) -> Iterator[list[Tensor]]:
        on_gpu = self._run.device != "cpu"
        loader = DataLoader(
            _Fresh(self._make, self._count, seed),
            batch_size=None,
            sampler=itertools.count(),
            num_workers=_spare_cores() if on_gpu else 0,
            pin_memory=on_gpu,
            worker_init_fn=_one_thread,
        )
        return iter(loader)

    def _keep(self, parts: list[Tensor]) -> None:
        self._kept = self._kept or [
            torch.empty(self._room, *part.shape[1:], device=self._run.device) for part in parts
        ]
        start = self._made % self._room
        for kept, part in zip(self._kept, parts, strict=True):
            kept[start : start + self._count].copy_(part, non_blocking=True)
        self._made += self._count


def _spare_cores() -> int:
    return max(len(os.sched_getaffinity(0)) // local_ranks() - 1, 0)


def _one_thread(_worker: int) -> None:
    threadpool_limits(1)

"""One training loop for every model: resumable, on a GPU if there is one, and under `torchrun`."""

import hashlib
import logging
import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, distributed, nn
from torch.optim import Optimizer

from animaface.errors import AnimafaceError
from animaface.storage import replacing
from animaface.talking.training.muon import Muon
from animaface.talking.training.recipe import Schedule

log = logging.getLogger(__name__)

CHECKPOINT_SECONDS = 60

Loss = Callable[[nn.Module, np.random.Generator], Tensor]


@dataclass(frozen=True)
class Run:
    """Where one process of a training run computes and keeps its work."""

    folder: Path
    seed: int = 0
    device: str = "cpu"
    rank: int = 0

    def path(self, name: str, *inputs: object) -> Path:
        """A file named after its `inputs`, so that work done on other inputs is never resumed."""
        digest = hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]
        return self.folder / f"{digest}-{name}"

    def tensor(self, array: np.ndarray) -> Tensor:
        """`array` as float32 on this run's device."""
        return torch.tensor(array, dtype=torch.float32, device=self.device)

    @contextmanager
    def leader_first(self) -> Iterator[None]:
        """Rank 0 runs the block alone; the others then find its results on disk."""
        if distributed.is_initialized() and self.rank:
            distributed.barrier()
        yield
        if distributed.is_initialized() and not self.rank:
            distributed.barrier()


def local_ranks() -> int:
    """How many processes of the run share this machine."""
    return int(os.environ.get("LOCAL_WORLD_SIZE", 1))


@contextmanager
def start_run(folder: Path, seed: int) -> Iterator[Run]:
    """Choose the device, and join the other ranks if `torchrun` started this process."""
    device = f"cuda:{os.environ.get('LOCAL_RANK', 0)}" if torch.cuda.is_available() else "cpu"
    if "WORLD_SIZE" not in os.environ:
        yield Run(folder, seed, device)
        return
    if device != "cpu":
        if local_ranks() > (gpus := torch.cuda.device_count()):
            raise AnimafaceError(
                f"each rank needs a GPU of its own; give torchrun --nproc-per-node {gpus}, "
                'or set CUDA_VISIBLE_DEVICES="" to train on the CPU'
            )
        torch.cuda.set_device(device)
    # The others wait while rank 0 tracks videos and encodes speech.
    distributed.init_process_group("gloo" if device == "cpu" else "nccl", timeout=timedelta(days=2))
    try:
        yield Run(folder, seed, device, distributed.get_rank())
    finally:
        distributed.destroy_process_group()


def quick_products(device: str) -> torch.autocast:
    """Matrix products in bfloat16, on a CPU that does those at twice the speed."""
    capable = device == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.autocast("cpu", torch.bfloat16, enabled=capable)


def fit(
    run: Run,
    model: nn.Module,
    loss: Loss,
    schedule: Schedule,
    checkpoint: Path,
    score: Callable[[], str] = str,
    matrices: Sequence[Tensor] = (),
) -> None:
    """Train `model`, from `checkpoint` if it exists, and leave it in eval mode.

    Muon updates `matrices`, and AdamW the other parameters. `score` is logged at each checkpoint.
    """
    model.to(run.device)
    others = [tensor for tensor in model.parameters() if tensor not in set(matrices)]
    optimisers = [torch.optim.AdamW(others, betas=(0.9, 0.98), fused=True), Muon(matrices)]
    done = _restore(checkpoint, model, optimisers) if checkpoint.exists() else 0
    shared = nn.parallel.DistributedDataParallel(model) if distributed.is_initialized() else model
    saved, losses = time.monotonic(), []
    for step in range(done, schedule.steps):
        rng = np.random.default_rng([run.seed, run.rank, step])
        torch.manual_seed(int(rng.integers(2**31)))
        progress = (step + 0.5) / schedule.steps
        rate = min(progress / schedule.warm_up, 1.0, (1 - progress) / schedule.cool_down)
        model.train()
        model.zero_grad()
        value = loss(shared, rng)
        if not value.isfinite():
            raise AnimafaceError(f"training diverged at step {step}; lower its learning_rate")
        value.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        for optimiser in optimisers:
            optimiser.param_groups[0].update(
                lr=schedule.learning_rate * rate, weight_decay=schedule.weight_decay
            )
            optimiser.step()
        losses.append(value.item())
        due = time.monotonic() - saved > CHECKPOINT_SECONDS or step + 1 == schedule.steps
        if due and run.rank == 0:
            _save(checkpoint, model, optimisers, step + 1)
            model.eval()
            with torch.no_grad():
                where = f"{type(model).__name__} {step + 1}/{schedule.steps}"
                log.info("%s: loss %.4f %s", where, np.mean(losses), score())
            saved, losses = time.monotonic(), []
    model.eval()


def with_velocity(error: Tensor, weight: float = 1.0) -> Tensor:
    """A.60 for an `error` (batch, frames, channels): its squared norm plus its velocity's."""
    return error.square().sum(-1).mean() + weight * error.diff(dim=1).square().sum(-1).mean()


def _save(path: Path, model: nn.Module, optimisers: list[Optimizer], step: int) -> None:
    tensors = {f"model/{name}": value.clone() for name, value in model.state_dict().items()}
    for which, optimiser in enumerate(optimisers):
        for number, moments in optimiser.state_dict()["state"].items():
            tensors |= {f"{which}.{number}/{name}": value for name, value in moments.items()}
    with replacing(path) as draft:
        save_file(tensors | {"run/step": torch.tensor(step)}, draft)


def _restore(path: Path, model: nn.Module, optimisers: list[Optimizer]) -> int:
    groups: dict[str, dict[str, Tensor]] = {}
    for key, value in load_file(path).items():
        group, name = key.split("/")
        groups.setdefault(group, {})[name] = value
    model.load_state_dict(groups["model"])
    for which, optimiser in enumerate(optimisers):
        numbers = range(len(optimiser.param_groups[0]["params"]))
        moments = {number: groups.get(f"{which}.{number}", {}) for number in numbers}
        optimiser.load_state_dict(optimiser.state_dict() | {"state": moments})
    return int(groups["run"]["step"])

"""Muon (Jordan and others, 2024): momentum, with each matrix's update made nearly orthogonal.

PyTorch's own computes in bfloat16, which takes fifty times as long on a CPU without support for it.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM = 0.95
_NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)
# Gives an update the size of AdamW's, so that both can share a learning rate.
_ADAM_RMS = 0.2


class Muon(torch.optim.Optimizer):
    """For the matrices of hidden layers."""

    def __init__(self, matrices: Iterable[Tensor]) -> None:
        super().__init__([{"params": list(matrices)}], {"lr": 0.0, "weight_decay": 0.0})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
            update = _orthogonalise(matrix.grad.lerp(momentum, _MOMENTUM))
            matrix.mul_(1 - group["lr"] * group["weight_decay"])
            matrix.sub_(update, alpha=group["lr"] * _ADAM_RMS * max(matrix.shape) ** 0.5)


def _orthogonalise(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalise(matrix.T).T
    linear, cubic, quintic = _NEWTON_SCHULZ
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, cubic * gram + quintic * gram @ gram, matrix, beta=linear)
    return matrix

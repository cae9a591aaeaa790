"""The dual-speaker model of section IV-A and appendix F1. It sees the future, so it is offline."""

import numpy as np
import torch
from torch import Tensor, nn

from animaface.face import arkit

_WIDTH, _HEADS, _FEED_FORWARD, _LAYERS = 256, 4, 512, 3
_WEIGHTS = len(arkit.BLENDSHAPES)
_RESTING_LOGIT = -3.0


def sinusoids(length: int) -> Tensor:
    """The Transformer's positional encoding, (length, width)."""
    phases = np.outer(np.arange(length), 10_000.0 ** -np.linspace(0, 1, _WIDTH // 2))
    return torch.tensor(np.hstack([np.sin(phases), np.cos(phases)]), dtype=torch.float32)


class PaperModel(nn.Module):
    """Speech features of both voices over `frames` frames, to speaker A's 55 channels.

    `turn_bias` is the λ of A.56. `alignment_bias` is not in the paper: it lowers the decoder's
    attention by this much per frame of distance, so that a small corpus need not teach it
    which sound belongs to which query. Zero gives the paper's decoder.
    """

    encoding: Tensor
    distances: Tensor

    def __init__(
        self, feature_width: int, people: int, frames: int, turn_bias: float, alignment_bias: float
    ) -> None:
        super().__init__()
        self.turn_bias, self.alignment_bias = turn_bias, alignment_bias
        self.project = nn.Sequential(nn.Dropout(0.2), nn.Linear(feature_width, _WIDTH))
        self.positions = nn.Parameter(0.1 * sinusoids(frames))
        self.styles = nn.Parameter(torch.zeros(people, _WIDTH))
        sizes = (_WIDTH, _HEADS, _FEED_FORWARD)
        self.encoder = nn.TransformerEncoder(
            nn.TransformerEncoderLayer(*sizes, dropout=0.0, batch_first=True, norm_first=True),
            _LAYERS,
            nn.LayerNorm(_WIDTH),
            enable_nested_tensor=False,
        )
        self.alignment = nn.MultiheadAttention(_WIDTH, _HEADS, batch_first=True)
        self.queries = nn.Parameter(torch.zeros(frames, _WIDTH))
        self.decoder = nn.TransformerDecoder(
            nn.TransformerDecoderLayer(*sizes, dropout=0.0, batch_first=True, norm_first=True),
            _LAYERS,
            nn.LayerNorm(_WIDTH),
        )
        self.modulate = nn.Sequential(
            nn.Linear(_WIDTH, 2 * _WIDTH),
            nn.LayerNorm(2 * _WIDTH),
            nn.ReLU(),
            nn.Linear(2 * _WIDTH, _WIDTH),
        )
        self.head = nn.Linear(_WIDTH, len(arkit.CHANNELS))
        with torch.no_grad():
            self.head.bias[:_WEIGHTS] = _RESTING_LOGIT
            self.head.weight[_WEIGHTS:] = self.head.bias[_WEIGHTS:] = 0
        steps = torch.arange(frames, dtype=torch.float32)
        self.register_buffer("encoding", 0.1 * sinusoids(frames), persistent=False)
        self.register_buffer("distances", (steps[:, None] - steps).abs(), persistent=False)

    def forward(self, features: Tensor, gate: Tensor, people: Tensor) -> Tensor:
        """Motion (batch, T, 55), for T up to `frames`.

        Takes `features` (batch, 2, T, width) of A and B, the `gate` g_A (batch, T), and each
        speaker's style as a mix of the training `people` (batch, 2, people).
        """
        batch, frames = gate.shape
        styles = (people @ self.styles)[:, :, None]
        voices = self.project(features) + self.positions[:frames] + styles  # A.54
        memory = torch.lerp(voices[:, 1], voices[:, 0], gate[..., None])  # A.55
        context = self.encoder(memory)
        # A.56 builds a matrix from a vector; here it weighs the keys.
        bias = -self.turn_bias * gate.diff(prepend=gate[:, :1]).abs()
        aligned, _ = self.alignment(context, context, context, bias, need_weights=False)
        queries = (self.queries + self.encoding)[:frames].expand(batch, -1, -1)
        nearness = -self.alignment_bias * self.distances[:frames, :frames]
        decoded = self.decoder(queries, context + aligned, memory_mask=nearness)
        motion = self.head(self.modulate(decoded))
        return torch.cat([motion[..., :_WEIGHTS].sigmoid(), motion[..., _WEIGHTS:]], dim=-1)

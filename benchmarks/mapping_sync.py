"""A small network that embeds sound and lips together, and LSE-D and LSE-C (A.69 to A.72) from it.

It sees the lips' gap and width, not pixels, so that a robot's look cannot sway it. Its figures rank
methods, and cannot be set beside those of another network.
"""

import numpy as np
import torch
from torch import nn

from animaface.talking.features import Ears

LIP_FRAMES, SOUND_FRAMES, MAX_OFFSET, EMBEDDING = 5, 7, 10, 16
STEPS, CLIPS, FRAMES = 1500, 12, 80
BANDS = 64


def hear(clip):
    """Log-mel spectra (frames, 64)."""
    features = Ears().push(np.pad(clip.sound.T, ((0, 0), (0, 2000)))).features
    return features[: len(clip.lips), : 3 * BANDS].reshape(-1, 3, BANDS).mean(axis=1)


def tower(channels, frames):
    return nn.Sequential(
        nn.Conv1d(channels, 64, frames, padding="same", padding_mode="replicate"),
        *(nn.ReLU(), nn.Dropout(0.1), nn.Conv1d(64, 64, 1), nn.ReLU(), nn.Conv1d(64, EMBEDDING, 1)),
    )


class SyncNetwork(nn.Module):
    def __init__(self, clips, store):
        """Train on `clips`, unless `store` holds the result."""
        super().__init__()
        torch.manual_seed(0)
        self.sound, self.lips = tower(BANDS, SOUND_FRAMES), tower(2, LIP_FRAMES)
        if not store.exists():
            self._train([clip for clip in clips if len(clip.lips) >= FRAMES])
            torch.save(self.state_dict(), store)
        self.load_state_dict(torch.load(store, weights_only=True))
        self.eval()

    def distances(self, sound, lips):
        """d(t, offset) as (clips, windows, offsets), for (clips, frames, channels) of each."""
        heard, seen = self.sound(sound.mT), self.lips(lips.mT / 4)
        shifted = heard.unfold(2, 2 * MAX_OFFSET + 1, 1)
        return torch.linalg.vector_norm(seen[..., MAX_OFFSET:-MAX_OFFSET, None] - shifted, dim=1)

    def scores(self, sounds, lips):
        """LSE-D and LSE-C over all windows of all clips."""
        with torch.no_grad():
            pairs = zip(sounds, lips, strict=True)
            d = torch.cat(
                [
                    self.distances(torch.tensor(s)[None], torch.tensor(m).float()[None])[0]
                    for s, m in pairs
                ]
            )
        best = d.min(dim=1).values
        return best.mean().item(), (d.median(dim=1).values - best).mean().item()

    def _train(self, clips):
        sound = torch.tensor(np.array([hear(clip)[:FRAMES] for clip in clips]))
        lips = torch.tensor(np.array([clip.lips[:FRAMES] for clip in clips]))
        optimiser = torch.optim.AdamW(self.parameters(), 2e-3, weight_decay=0.05)
        schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, STEPS)
        for _ in range(STEPS):
            rows = torch.randint(len(clips), (CLIPS,))
            voice = sound[rows].roll(int(torch.randint(-2, 3, ())), 2) + 0.2 * torch.randn(
                CLIPS, 1, BANDS
            )
            d = self.distances(voice, lips[rows] * torch.exp(0.25 * torch.randn(CLIPS, 1, 2)))
            optimiser.zero_grad()
            # The second term pulls matching pairs together, which gives LSE-D its meaning.
            loss = -torch.log_softmax(-d, dim=-1)[..., MAX_OFFSET] + 0.02 * d[..., MAX_OFFSET] ** 2
            loss.mean().backward()
            optimiser.step()
            schedule.step()

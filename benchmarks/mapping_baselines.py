"""The mappings of the paper's Table III, as appendix G describes them.

Each is trained on the same calibration readings. Each is a function of one frame's weights.
"""

from copy import deepcopy

import numpy as np
import torch
from torch import nn

from animaface.calibration.reader import SCORE_SCALE
from animaface.corpus.clip import Clip
from animaface.corpus.neutral import Neutral, remove_neutral
from animaface.face import arkit
from animaface.face.ties import SURFACE
from animaface.face.tracker import LANDMARKS
from animaface.mapping.expressions import random_expressions
from animaface.talking.lips import measure_landmarks

EPOCHS, BATCH, WARM_UP = 500, 128, 500
PCA_SIZE = 50


def paper_network(inputs, outputs):
    """Table A.2's architecture."""
    layers = []
    for before, after in ((inputs, 256), (256, 128)):
        layers += [nn.Linear(before, after), nn.LayerNorm(after), nn.ReLU(), nn.Dropout(0.1)]
    return nn.Sequential(*layers, nn.Linear(128, outputs))


class PaperMlp:
    """Table A.2's network and protocol. The epoch with the least validation loss is kept."""

    def __init__(self, inputs, commands, store):
        self.mean, self.spread = inputs.mean(axis=0), np.float32(inputs.std(axis=0).mean())
        self.span = np.abs(commands).max(axis=0)
        torch.manual_seed(0)
        self.network = paper_network(inputs.shape[1], commands.shape[1])
        if not store.exists():
            x, y = (inputs - self.mean) / self.spread, commands / self.span
            torch.save(self._train(torch.tensor(x).float(), torch.tensor(y).float()), store)
        self.network.load_state_dict(torch.load(store, weights_only=True))
        self.network.eval()

    def _train(self, x, y):
        train, validation, _ = torch.randperm(len(x)).tensor_split(
            [len(x) * 8 // 10, len(x) * 9 // 10]
        )
        optimiser = torch.optim.Adam(self.network.parameters(), 1e-3, weight_decay=1e-5, fused=True)
        warm_up = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min(1, (n + 1) / WARM_UP))
        least, best = np.inf, None
        for _ in range(EPOCHS):
            self.network.train()
            for rows in train[torch.randperm(len(train))].split(BATCH):
                optimiser.zero_grad()
                nn.functional.mse_loss(self.network(x[rows]), y[rows]).backward()
                optimiser.step()
                warm_up.step()
            with torch.no_grad():
                loss = nn.functional.mse_loss(self.network.eval()(x[validation]), y[validation])
            if loss < least:
                least, best = loss, deepcopy(self.network.state_dict())
        return best

    def __call__(self, inputs):
        with torch.inference_mode():
            x = torch.from_numpy(np.float32((inputs - self.mean) / self.spread))
            return self.network(x).numpy() * self.span


def robot_weights(features, rest):
    """The robot's scores, made relative to its neutral exactly as a person's are in a corpus."""

    def split(rows):
        scores = np.pad(rows[:, 2 * LANDMARKS :] / SCORE_SCALE, ((0, 0), (0, 3)))
        return scores, measure_landmarks(rows[:, : 2 * LANDMARKS].reshape(len(rows), -1, 2))

    clip = Clip("", "", np.zeros((0, 2)), *split(features), np.ones(55, bool))
    neutral = Neutral(*(part[0] for part in split(rest[None])))
    return remove_neutral(clip, neutral).motion[:, :52].astype(np.float32)


def blendshape_methods(readings, servos, store):
    commands, weights = readings.commands, robot_weights(readings.features, readings.rest)
    regions = []
    for region in ("brows", "eyes", "mouth"):
        shapes = arkit.indices(*arkit.REGIONS[region])
        own = [index for index, servo in enumerate(servos) if servo.region == region]
        network = PaperMlp(weights[:, shapes], commands[:, own], store / f"{region}.pt")
        regions.append((shapes, own, network))

    def region_wise(frame):
        angles = np.empty(len(servos))
        for shapes, own, network in regions:
            angles[own] = network(frame[shapes])
        return angles

    return PaperMlp(weights, commands, store / "global.pt"), region_wise


def pca_method(readings, effects, store):
    """A basis of the avatar's expressions stands in for FLAME's. `effects` is (52, 468 * 2)."""
    _, strengths, basis = np.linalg.svd(random_expressions(4000) @ effects, full_matrices=False)
    basis = basis[:PCA_SIZE] * (strengths[:PCA_SIZE, None] > 1e-6)
    moved = (readings.features - readings.rest)[:, : 2 * SURFACE]
    network = PaperMlp(moved @ basis.T, readings.commands, store / "pca.pt")
    projection = effects @ basis.T
    return lambda frame: network(frame @ projection)


def landmark_methods(readings, avatar_rest, avatar_range, store):
    """Equations A.64, A.65 and A.67, as functions of the avatar's landmarks (468 * 2,)."""
    robot, rest = readings.features[:, : 2 * SURFACE], readings.rest[: 2 * SURFACE]
    low, high, lengths = robot.min(axis=0), robot.max(axis=0), np.sum(robot**2, axis=1)
    network = PaperMlp(robot, readings.commands, store / "landmarks.pt")
    gain = (high - low) / np.ptp(avatar_range, axis=0)
    return (
        lambda seen: readings.commands[np.argmin(lengths - 2 * robot @ seen)],
        lambda seen: network((seen - avatar_range[0]) * gain + low),
        lambda seen: network(rest + np.clip(seen - avatar_rest, low - rest, high - rest)),
    )

"""Learn the portrait fit from the renders that `tools/render_portraits.py` made.

python tools/learn_portrait_fit.py portraits.npz
"""

import argparse
from pathlib import Path

import numpy as np

from animaface.design.portrait.identity import FIT_FILE, FORMAT, LandmarkModel, features
from animaface.face.model import head_morphs
from animaface.storage import save_arrays

SHAPE_MODES, EXPRESSION_MODES = 40, 16
JITTER = 0.5
"""Millimetres of noise assumed on every landmark, since photographs are not renders."""


def ridge(inputs, outputs, noise):
    gram = inputs.T @ inputs + len(inputs) * noise**2 * np.eye(inputs.shape[1])
    return np.linalg.solve(gram, inputs.T @ outputs)


def principal(predicted, count):
    """The directions (count, n) in which rows of `predicted` vary most."""
    _, vectors = np.linalg.eigh(predicted @ predicted.T)
    modes = vectors[:, : -count - 1 : -1].T @ predicted
    return modes / np.linalg.norm(modes, axis=1, keepdims=True)


def learn(renders, jitter=JITTER):
    seen = np.array([features(landmarks) for landmarks in renders["landmarks"]])
    shapes = renders["shapes"].reshape(len(seen), -1)
    effects = head_morphs().expressions[:, ::7].reshape(renders["weights"].shape[1], -1)
    feature_mean, shape_mean = seen.mean(axis=0), shapes.mean(axis=0)
    seen, shapes = seen - feature_mean, shapes - shape_mean

    # Reduced-rank regression: keep the directions of shape that the landmarks can tell.
    values, vectors = np.linalg.eigh(seen.T @ seen / len(seen))
    root = (vectors * np.sqrt(values.clip(0))).T
    blocks = []
    for outputs, count in ((shapes, SHAPE_MODES), (renders["weights"] @ effects, EXPRESSION_MODES)):
        full = ridge(seen, outputs, jitter)
        blocks.append(full @ principal(root @ full, count).T)
    to_causes = np.hstack([*blocks, ridge(seen, renders["views"], jitter)])
    to_causes /= (seen @ to_causes).std(axis=0)
    causes = seen @ to_causes
    to_features = ridge(causes, seen, 0.05)
    modes = ridge(causes[:, :SHAPE_MODES], shapes, 0).reshape(SHAPE_MODES, -1, 3)
    residual = (seen - causes @ to_features).reshape(len(seen), -1, 3)[..., 1:]
    usual = np.percentile(np.sqrt(np.mean(residual**2, axis=(1, 2))), 90)
    return LandmarkModel(
        feature_mean, to_causes, to_features, shape_mean.reshape(-1, 3), modes, usual
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("renders", type=Path)
    model = learn(dict(np.load(parser.parse_args().renders)))
    arrays = {name: np.float32(array) for name, array in model._asdict().items()}
    arrays["shape_modes"] = (np.round(model.shape_modes * 256) / 256 + 0.0).astype(np.float16)
    arrays["to_features"] = model.to_features.astype(np.float16)
    save_arrays(FIT_FILE, arrays, version=FORMAT)


if __name__ == "__main__":
    main()

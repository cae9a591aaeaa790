"""Learn how MediaPipe's landmarks and scores tell the measures of a robot's expression.

    python tools/learn_reader.py portraits.npz readings.npz

Skins take their shapes from `tools/render_portraits.py`, with random colours, silicone, light and
cameras. Their pads move at random, through no mechanism. The second file caches the readings.
"""

import argparse
from contextlib import closing
from dataclasses import astuple
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation
from tqdm import tqdm

from animaface.calibration.reader import FORMAT, READER_FILE, Reader, changes, visible
from animaface.face.meshes import transformed
from animaface.face.shape import Colours, HeadShape
from animaface.mapping import measures
from animaface.storage import save_arrays
from animaface.twin import TwinPose
from animaface.twin.canvas import Camera, Canvas
from animaface.twin.face import Bodies, face_parts
from animaface.twin.skin import LOWER_LIP, Silicone, Skin

HEADS, POSES = 150, 22
JITTER = 0.15
"""Millimetres of noise assumed on every feature, since a robot is not a render."""
BROW, UPPER_LIP = ((-1, -1, -4), (1, 1, 9)), ((-1, 0, -1.5), (1, 0, 8))
PAD_RANGES = [BROW] * 4 + [UPPER_LIP, ((-1, 0, -7), (1, 0, 1.5))] + [((-2, -6, -6), (2, 8, 10))] * 2


def turn(rotation, centre):
    transform = np.eye(4)
    transform[:3, :3], transform[:3, 3] = rotation.as_matrix(), centre - rotation.apply(centre)
    return transform


def random_pose(skin, pivot, random, amount):
    """A pose and its true points. `amount` scales the motion."""
    shape = skin.shape
    pads = amount * random.uniform(*np.swapaxes(PAD_RANGES, 0, 1))
    pads[-2:, 0] -= 0.7 * pads[-2:, 1]
    pads[-1, 1] *= -1
    opening = amount * random.uniform(0, 0.27)
    jaw, lip = turn(Rotation.from_euler("y", opening), pivot), shape.landmarks["lower_lip"]
    pads[LOWER_LIP] += transformed(lip, jaw) - lip
    closing = np.stack(
        [1.25 * random.random(2) ** 1.4 - 0.25, random.uniform(-0.3, 0.15, 2)], axis=1
    )
    gaze = amount * random.uniform(-0.45, 0.45, (2, 2))
    eyes = [
        turn(Rotation.from_euler("ZY", g), c) for g, c in zip(gaze, shape.eye_centres, strict=True)
    ]
    weights = skin.weights(
        pads, amount * closing * skin.eye_openings[:, None], np.array(opening), np.eye(3)
    )
    vertices = measures.skin_vertices()
    points = shape.vertices[vertices] + np.tensordot(weights, skin.morphs[:, vertices], 1)
    points = measures.with_pupils(points, shape.eye_centres, shape.eye_radius, gaze)
    return TwinPose(weights, np.array([np.eye(4), jaw, *eyes])), points


def read_skin(vertices, random):
    tint = random.uniform(0.4, 1.15) ** np.array([0.9, 1.1, 1.2])
    colours = np.array(astuple(Colours())) * tint * random.normal(1, 0.04, (4, 3))
    colours[3] = random.uniform(0.15, 0.5) * random.uniform(0.6, 1.2, 3)
    shape = HeadShape(vertices.astype(float), 68.0, Colours(*colours.clip(0, 1)))
    pivot = shape.landmarks["jaw_hinge_left"] * [1, 0, 1] + random.normal(0, (10, 0, 10))
    skin = Skin(shape, pivot, shape.landmarks["neck"], Silicone(random.uniform(0.7, 1.3)))
    amounts = np.append(0, np.minimum(random.uniform(0.1, 2.5, POSES), 1))
    poses, points = zip(
        *(random_pose(skin, pivot, random, amount) for amount in amounts), strict=True
    )
    lamp = (1.0, *random.normal((0, 0.35), 0.35))
    camera = Camera((20, 0, -35), 300, random.uniform(400, 1200), *random.normal(0, 0.08, 2), lamp)
    size = int(random.integers(256, 352))
    with Canvas(
        face_parts(shape, skin.morphs, Bodies(0, 0, 1, 2, 3)), size, size, smooth=False
    ) as canvas:
        pictures = [canvas.draw(camera, pose) for pose in poses]
    with closing(Reader(pictures[0])) as reader:
        features = np.array([reader.features(picture) for picture in pictures])
    return changes(features[1:], features[0]), measures.measure(np.array(points[1:]), points[0])


def learn(features, truth):
    """Ridge regression, then undoing its shrinkage: calibration averages noise but not bias."""
    correction, mixing = (
        np.zeros((features.shape[1], truth.shape[1])),
        np.zeros((truth.shape[1],) * 2),
    )
    for column, rows in enumerate(visible(truth).T):
        x, y = features[rows], truth[rows]
        gram = x.T @ x + len(x) * JITTER**2 * np.eye(x.shape[1])
        correction[:, column] = np.linalg.solve(gram, x.T @ y[:, column])
        mixing[:, column] = np.linalg.lstsq(
            y - y.mean(axis=0), x @ correction[:, column], rcond=None
        )[0]
    return correction @ np.linalg.inv(mixing)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("renders", type=Path)
    parser.add_argument("readings", type=Path)
    args = parser.parse_args()
    if not args.readings.exists():
        random, shapes = (
            np.random.default_rng(2),
            np.load(args.renders)["shapes"][: 2 * HEADS : 2].copy(),
        )
        features, truth = zip(
            *(read_skin(vertices, random) for vertices in tqdm(shapes)), strict=True
        )
        np.savez(args.readings, features=features, truth=truth)
    features, truth = map(np.concatenate, np.load(args.readings).values())
    found = np.isfinite(features).all(axis=1)
    correction = learn(features[found], truth[found])
    save_arrays(READER_FILE, {"correction": correction.astype(np.float32)}, version=FORMAT)


if __name__ == "__main__":
    main()

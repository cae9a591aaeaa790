"""Render and track heads of known shape, for `tools/learn_portrait_fit.py`.

    python tools/render_portraits.py DATA/models/ict_head.npz portraits.npz

Half are ICT-FaceKit identities as that model looks. The rest mix those with the head model's own
modes and are painted as twins. Pose, lens, light, colours, hair and expression vary.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter
from scipy.spatial import KDTree
from tqdm import trange

from animaface.design.portrait.scans import MODES, Scans
from animaface.design.portrait.wrap import eye_centre, in_head_frame
from animaface.face import arkit
from animaface.face.meshes import ramp, similarity, transformed
from animaface.face.model import head_model, head_morphs
from animaface.face.shape import Colours, mean_head
from animaface.face.ties import landmark_ties
from animaface.face.tracker import Tracker
from animaface.mapping.expressions import random_expressions
from animaface.twin.canvas import Camera, Canvas
from animaface.twin.face import face_parts
from animaface.twin.parts import TwinPose

SEED = 1
"""The benchmark draws its identities from another."""
SIZE = 320


class Population:
    """ICT-FaceKit's identities carried over to the head model's topology."""

    def __init__(self, scans):
        self.scans, self.mean = scans, scans.shape(np.zeros(MODES)).vertices
        ties = landmark_ties()
        on_model = np.einsum("nk,nkd->nd", ties.weights, self.mean[ties.corners])
        self.transform = similarity(scans.landmarks(scans.mean)[ties.firm], on_model[ties.firm])
        skin = np.unique(scans.skin)
        distance, nearest = KDTree(transformed(scans.mean[skin], self.transform)).query(
            self.mean, 12
        )
        weights = 1 / (distance**2 + 1)
        weights /= weights.sum(axis=1, keepdims=True)
        modes = np.array(
            [np.einsum("vk,vkd->vd", weights, mode[skin[nearest]]) for mode in scans.modes]
        )
        self.modes = modes @ self.transform[:3, :3].T
        self.mean_eyes = np.ptp(scans.eye_centres(scans.mean)[:, 1])

    def shape(self, identity, scan):
        vertices = self.mean + np.tensordot(identity, self.modes, 1)
        vertices = (vertices + vertices[head_model().mirror] * [1, -1, 1]) / 2
        centre = eye_centre(vertices)
        centre[1] = 34 * np.ptp(self.scans.eye_centres(scan)[:, 1]) / self.mean_eyes
        return in_head_frame(vertices, centre)


def random_expression(random):
    weights = random_expressions(1, int(random.integers(2**31)))[0] * 0.6 * (random.random() < 0.4)
    if random.random() < 0.35:
        smile = random.uniform(0.1, 0.9)
        weights[arkit.indices("mouthSmileLeft", "mouthSmileRight")] = smile
        teeth = (
            "mouthUpperUpLeft",
            "mouthUpperUpRight",
            "mouthLowerDownLeft",
            "mouthLowerDownRight",
        )
        weights[arkit.indices(*teeth)] = smile * random.uniform(0, 0.9)
        weights[arkit.indices("cheekSquintLeft", "cheekSquintRight")] = smile * random.random()
    weights[arkit.indices("tongueOut", "mouthClose", "jawForward", "cheekPuff")] = 0
    return weights


def with_hair(part, random):
    x, y, z = part.vertices.T
    hair = (
        ramp(z - 0.7 * x + random.uniform(-25, 5), 35, 45)
        * ramp(z, -20, 0)
        * (random.random() < 0.5)
    )
    beard = ramp(z + 0.3 * np.abs(y), -45, -60) * ramp(z, -150, -130) * (random.random() < 0.12)
    shade = 1 - random.uniform(0.4, 0.85) * np.maximum(hair, 0.6 * beard)
    return replace(part, colours=part.colours * shade[:, None])


def photograph(parts, pose, random):
    lamp = (1.0, *random.normal((0, 0.35), 0.45))
    distance = float(np.exp(random.uniform(np.log(330), np.log(3000))))
    yaw, pitch = random.normal(0, (0.3, 0.18)).clip(-0.65, 0.65) * random.uniform(0.2, 1)
    camera = Camera((10, 0, -30), random.uniform(290, 380), distance, yaw, pitch, lamp)
    with Canvas(parts, SIZE, SIZE, smooth=False) as canvas:
        picture = canvas.draw(camera, pose)
    picture[(picture == picture[0, 0]).all(axis=-1)] = random.uniform(0, 215) + random.uniform(
        0, 40, 3
    )
    curve = 255 * np.linspace(0, 1, 256) ** random.uniform(0.75, 1.4)
    image = Image.fromarray(curve.astype(np.uint8)[picture])
    image = image.filter(ImageFilter.GaussianBlur(random.uniform(0.3, 1)))
    image = image.convert("L").convert("RGB") if random.random() < 0.1 else image
    return np.asarray(image), (yaw, pitch, 500 / distance)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scans", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--count", type=int, default=4000)
    args = parser.parse_args()
    scans, morphs, random = Scans(args.scans), head_morphs(), np.random.default_rng(SEED)
    population, rows = Population(scans), []
    with Tracker() as tracker:
        for number in trange(args.count):
            identity = random.normal(size=MODES) * random.uniform(0.7, 1.25)
            scan, weights = scans.vertices(identity), random_expression(random)
            shape = population.shape(identity, scan)
            tint = random.uniform(0.4, 1.15) ** np.array([0.9, 1.1, 1.2]) * random.normal(
                1, 0.02, 3
            )
            if number % 2:
                used = np.flatnonzero(weights)
                posed = scan + np.tensordot(weights[used], scans.expressions[used], 1)
                parts = [scans.part(transformed(posed, population.transform), tint)]
            else:
                share = random.uniform(0, 1) ** 0.5
                own = mean_head().vertices + np.tensordot(
                    random.normal(size=len(morphs.identity)), morphs.identity, 1
                )
                vertices = shape.vertices * share + own * (1 - share)
                vertices += morphs.traits["child"] * random.random() * (random.random() < 0.1)
                usual = Colours()
                colours = Colours(
                    *(np.minimum(tint * c, 1) for c in (usual.skin, usual.lips, usual.brows)),
                    random.uniform(0.1, 0.5) * np.array([1, 0.8, 0.6]),
                )
                shape = replace(shape, vertices=vertices, colours=colours).seated()
                parts = face_parts(shape, np.tensordot(weights, morphs.expressions, 1)[None])
            parts[0] = with_hair(parts[0], random)
            picture, view = photograph(parts, TwinPose(np.ones(1), np.eye(4)[None]), random)
            for face in tracker.find(picture):
                rows.append(
                    (face.landmarks, shape.vertices.astype(np.float32), weights, view, number % 2)
                )
    names = "landmarks", "shapes", "weights", "views", "scanned"
    np.savez(args.output, **dict(zip(names, zip(*rows, strict=True), strict=True)))


if __name__ == "__main__":
    main()

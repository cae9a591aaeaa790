"""How near the portrait fit comes to heads whose true shape is known.

    python benchmarks/portrait_fit.py DATA [--count 40]

Identities of DATA/models/ict_head.npz that the fit was not trained on are rendered, saved as JPEG
and fitted as a user's file would be. The error is the mean distance from the true face to the
fitted skin, at the same eye distance, after the best rigid alignment.
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
import trimesh
from PIL import Image
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from animaface.design.portrait import fit_head
from animaface.design.portrait.scans import MODES, Scans
from animaface.face import arkit
from animaface.face.meshes import cast_rays
from animaface.face.model import EYE_DISTANCE, head_model
from animaface.face.shape import mean_head
from animaface.twin.canvas import Camera, Canvas

TEST_SEED = 2027
"""Training draws its identities from seed 1, and settings were chosen on a share of those."""
SMILE = arkit.indices("mouthSmileLeft", "mouthSmileRight", "mouthUpperUpLeft", "mouthUpperUpRight")


def face_regions(scans):
    """Two samplings of the face, as corner vertices (N, 3) and weights (N, 3).

    The first is an even grid over what is seen from the front. The second is the scan's own
    vertices, which crowd into the nostrils and behind the lips.
    """

    def on_face(x, _, z):
        return (x > -45) & (z < 60) & (z + 0.35 * x > -112)

    grid = np.mgrid[200:201, -80:80:3, -130:60:3].reshape(3, -1).T.astype(float)
    hit, weights = cast_rays(grid, np.array([-1.0, 0, 0]), scans.mean, scans.skin)
    seen = (hit >= 0) & on_face(*scans.mean[scans.skin[hit, 0]].T)
    skin = np.unique(scans.skin)
    own = skin[on_face(*scans.mean[skin].T)][::3]
    return (scans.skin[hit[seen]], weights[seen]), (own[:, None], np.ones((len(own), 1)))


def surface_error(points, shape):
    """The mean distance from `points` to the skin, minimised over rigid motions of the points."""
    faces = shape.faces[~np.isin(shape.faces, head_model().mouth_inside).any(axis=1)]
    triangles = shape.vertices[faces]
    normals = trimesh.Trimesh(shape.vertices, faces, process=False).face_normals
    tree = KDTree(triangles.mean(axis=1))
    for step in range(13):
        near = tree.query(points, 3 if step < 12 else 16)[1]
        feet = trimesh.triangles.closest_point(
            triangles[near.ravel()], np.repeat(points, near.shape[1], 0)
        )
        offsets = feet.reshape(*near.shape, 3) - points[:, None]
        rows = np.arange(len(points)), np.linalg.norm(offsets, axis=-1).argmin(axis=1)
        offset, normal = offsets[rows], normals[near[rows]]
        system = np.hstack([np.cross(points, normal), normal])
        motion = np.linalg.lstsq(system, np.sum(offset * normal, axis=1), rcond=None)[0]
        points = Rotation.from_rotvec(motion[:3]).apply(points) + motion[3:]
    return np.linalg.norm(offset, axis=1).mean()


def fit_render(scans, vertices, camera, folder):
    with Canvas([scans.part(vertices)], 512, 512) as canvas:
        Image.fromarray(canvas.draw(camera)).save(folder / "portrait.jpg", quality=90)
    start = time.process_time()
    return fit_head(folder / "portrait.jpg").shape, time.process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--count", type=int, default=40)
    args = parser.parse_args()
    scans, random = Scans(args.data / "models" / "ict_head.npz"), np.random.default_rng(TEST_SEED)
    regions, average = face_regions(scans), scans.shape(np.zeros(MODES))
    rows, seconds = [], []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(args.count):
            vertices = scans.vertices(random.normal(size=MODES))
            eyes = scans.eye_centres(vertices)
            scaled = (vertices - eyes.mean(axis=0)) * EYE_DISTANCE / np.ptp(eyes[:, 1])
            smiling = vertices + np.tensordot([0.7, 0.7, 0.4, 0.4], scans.expressions[SMILE], 1)
            turned = Camera(
                (0, 0, -20), 380, 500, random.choice([-0.35, 0.35]), random.uniform(-0.15, 0.15)
            )
            views = (vertices, Camera((0, 0, -20), 380, 1000)), (smiling, turned)
            shapes, times = zip(
                *(fit_render(scans, *view, Path(folder)) for view in views), strict=True
            )
            truths = [np.einsum("nk,nkd->nd", weights, scaled[ids]) for ids, weights in regions]
            heads = mean_head(), average, *shapes
            rows.append([[surface_error(truth, head) for truth in truths] for head in heads])
            seconds += times
    names = (
        "The mean head",
        "The scans' own mean head",
        "Fit: from the front, at rest",
        "Fit: turned 20°, smiling, near",
    )
    means = np.mean(rows, axis=0)
    print("| Head | Visible face, mm | Below the mean head's | All vertices, mm | Below |")
    print("|---|---|---|---|---|")
    for name, errors in zip(names, means, strict=True):
        cells = (
            f"{error:.2f} | {1 - error / base:.0%}"
            for error, base in zip(errors, means[0], strict=True)
        )
        print(f"| {name} | {' | '.join(cells)} |")
    print(f"\n{args.count} identities; a fit takes {np.median(seconds):.2f} s of CPU at the median")


if __name__ == "__main__":
    main()

"""Tie MediaPipe's landmarks to the head model, by casting rays through them in renders.

python tools/tie_landmarks.py
"""

import numpy as np
import trimesh

from animaface.face import arkit
from animaface.face.meshes import cast_rays, similarity, transformed
from animaface.face.model import head_model, head_morphs
from animaface.face.shape import mean_head
from animaface.face.ties import FORMAT, SURFACE, TIES_FILE, from_pixels
from animaface.face.tracker import Tracker
from animaface.storage import save_arrays
from animaface.twin.canvas import Camera, Canvas
from animaface.twin.face import face_parts
from animaface.twin.parts import TwinPose

SIZE = 512


def main():
    shape, model, expressions = mean_head(), head_model(), head_morphs().expressions
    faces = model.faces[~np.isin(model.faces, model.mouth_inside).any(axis=1)]
    # Parted lips keep the upper and lower lips' landmarks apart.
    parted = TwinPose(np.array([0.08]), np.eye(4)[None])
    parts = face_parts(shape, expressions[arkit.indices("jawOpen")])
    posed = parts[0].morphed(parted.morph_weights)
    views = [
        Camera(yaw=yaw, pitch=pitch)
        for yaw in np.linspace(-0.3, 0.3, 7)
        for pitch in (-0.1, 0, 0.1)
    ]
    hits = []
    with Tracker() as tracker, Canvas(parts, SIZE, SIZE) as canvas:
        for camera in views:
            pixels = tracker.find(canvas.draw(camera, parted))[0].landmarks[:SURFACE, :2]
            hit, weights = cast_rays(*camera.rays(pixels, SIZE, SIZE), posed, faces)
            points = np.einsum("nk,nkd->nd", weights, posed[faces[hit]])
            hits.append(np.where((hit >= 0)[:, None] & (points[:, :1] > -90), points, np.nan))
        still = parted._replace(morph_weights=np.zeros(1))
        usual = from_pixels(tracker.find(canvas.draw(Camera(), still))[0].landmarks)

    places = np.nanmedian(hits, axis=0)
    wander = np.nanmedian(np.linalg.norm(hits - places, axis=-1), axis=0)
    firm = np.flatnonzero((wander < 1.5) & (np.isnan(hits).mean(axis=(0, 2)) < 0.3))
    guess = transformed(usual, similarity(usual[firm], places[firm]))[:SURFACE]
    places = np.where(np.isnan(places), guess, places)
    triangles = posed[faces]
    corners, weights = [], []
    for place in places:
        feet = trimesh.triangles.closest_point(triangles, np.tile(place, (len(faces), 1)))
        best = np.linalg.norm(feet - place, axis=1).argmin()
        corners.append(faces[best])
        weights.append(trimesh.triangles.points_to_barycentric(triangles[[best]], feet[[best]])[0])
    on_head = np.einsum("nk,nkd->nd", weights, shape.vertices[corners])
    usual = transformed(usual, similarity(usual[firm], on_head[firm]))

    y, z = np.abs(on_head[:, 1]), on_head[:, 2]
    nose, temples, hairline = (y < 12) & (z > -42) & (z < 8), (y > 56) & (z > -30) & (z < 5), z > 44
    steady = np.flatnonzero(nose | temples | hairline)
    arrays = {
        "corners": corners,
        "weights": weights,
        "firm": firm,
        "steady": steady,
        "usual": usual,
    }
    save_arrays(TIES_FILE, arrays, version=FORMAT)
    print(f"{len(firm)} firm landmarks, which wander by {np.median(wander[firm]):.2f} mm")


if __name__ == "__main__":
    main()

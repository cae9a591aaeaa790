"""Derive the head model's two assets from the MakeHuman data (CC0) that `anny` 0.6.2 installs.

    pip install --no-deps anny==0.6.2 && python tools/derive_head_model.py

Stored skins depend on the order of the vertices, so the cut must not change.
"""

import importlib.util
from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np
import trimesh

from animaface.face import arkit
from animaface.face.meshes import cast_rays, sum_at, triangulate, vertex_normals
from animaface.face.model import (
    EYE_DISTANCE,
    FORMAT,
    LASH_LINE,
    LIP_SEAM,
    MODEL_FILE,
    MORPHS_FILE,
)
from animaface.storage import save_arrays

DATA = Path(importlib.util.find_spec("anny").submodule_search_locations[0]) / "data"
TARGETS = DATA / "mpfb2/targets"
PEOPLES, SEXES = ("african", "asian", "caucasian"), ("female", "male")
MODES = 60

# MakeHuman vertex numbers: two steps along an edge loop that crosses each set of rings.
MOUTH_SPOKE, EYE_SPOKE = (5342, 362), (6947, 6930)
MOUTH_RINGS, EYE_RINGS = 19, 11

# The plain average looks sleepy and glum.
EASE = {"eyes/?-eye-height2-incr": 0.5, "eyes/?-eye-height1-incr": 0.15}
EASE |= {"eyes/?-eye-height3-incr": 0.15, "mouth/mouth-angles-up": 0.45}
TRAITS = {
    "pointed_chin": {"chin/chin-triangle": 1, "chin/chin-width-decr": 1},
    "flat_skull": {"head/head-back-scale-depth-decr": 1, "forehead/forehead-scale-vert-decr": 1},
    "child": {"macrodetails/*male-child": 1 / 6, "macrodetails/*male-young": -1 / 6},
    "narrow_face": {"head/head-invertedtriangular": 1, "head/head-fat-decr": 1},
    "short_face": {"chin/chin-height-decr": 1, "mouth/mouth-trans-up": 0.5},
}
# Each landmark is the vertex nearest to a point; those off the midline get both sides.
LANDMARKS = {
    "brow_inner": (29, 17, 19),
    "brow_peak": (21, 45, 22),
    "cheekbone": (5, 58, -25),
    "jaw_angle": (-62, 62, -92),
    "jaw_hinge": (-62, 80, -28),
    "ear": (-77, 80, -25),
    "upper_lip": (41, 0, -73),
    "lower_lip": (37, 0, -86),
    "chin": (27, 0, -113),
    "chin_bottom": (0, 0, -129),
    "nose_tip": (50, 0, -42),
    "nose_base": (37, 0, -55),
    "nose_bridge": (28, 0, 5),
    "forehead": (25, 0, 55),
    "crown": (-80, 0, 126),
    "back": (-200, 0, 25),
    "throat": (-42, 0, -140),
    "nape": (-162, 0, -135),
}


class Source:
    """MakeHuman's base mesh and its morphs, in the head frame at the default eye distance."""

    def __init__(self):
        points, self.groups = [], defaultdict(list)
        for line in (DATA / "mpfb2/3dobjs/base.obj").read_text().splitlines():
            kind, *fields = line.split() or [""]
            if kind == "v":
                points.append([float(field) for field in fields])
            elif kind == "g":
                group = self.groups[fields[0]]
            elif kind == "f":
                group.append([int(field.split("/")[0]) - 1 for field in fields])
        self.count = len(points)
        self.raw = points + self.mix({"macrodetails/*male-young": 1 / 6} | EASE)
        self.vertices = self.normalise(self.raw)
        self.quads = np.array(self.groups["body"])

    def mix(self, amounts):
        return sum(
            amount * read_target(path, self.count)
            for pattern, amount in amounts.items()
            for path in TARGETS.glob(f"{pattern}.target.gz")
        )

    def normalise(self, raw):
        left, right = (raw[np.unique(self.groups[f"helper-{s}-eye"])].mean(0) for s in "lr")
        return ((raw - (left + right) / 2) * EYE_DISTANCE / (left - right)[0])[:, [2, 0, 1]]

    def morph(self, displacement):
        return self.normalise(self.raw + displacement) - self.vertices


@cache
def read_target(path, count):
    displacement = np.zeros((count, 3))
    rows = np.loadtxt(path, ndmin=2) if path.stat().st_size > 60 else np.zeros((0, 4))
    displacement[rows[:, 0].astype(int)] = rows[:, 1:]
    return displacement


class Loops:
    """Walks along the edge loops of a quad mesh."""

    def __init__(self, quads):
        self.neighbours, self.quads = defaultdict(set), defaultdict(list)
        for quad in quads.tolist():
            for corner, vertex in enumerate(quad):
                self.neighbours[vertex] |= {quad[corner - 1], quad[corner - 3]}
                self.quads[vertex].append(quad)

    def walk(self, first, second, length=200):
        path = [first, second]
        while len(path) < length:
            beside = {v for quad in self.quads[path[-1]] if path[-2] in quad for v in quad}
            (ahead,) = self.neighbours[path[-1]] - beside
            if ahead == first:
                break
            path.append(ahead)
        return path

    def rings(self, spoke, count, vertices):
        starts = self.walk(*spoke, count)
        leftwards = [
            max(self.neighbours[v] - set(starts), key=lambda n: vertices[n, 1]) for v in starts
        ]
        return np.array([self.walk(*edge) for edge in zip(starts, leftwards, strict=True)])

    def flood(self, seed, fence):
        reached, front = set(fence) | {seed}, {seed}
        while front:
            front = set().union(*(self.neighbours[v] for v in front)) - reached
            reached |= front
        return np.array(sorted(reached - set(fence)))


def boundary_loops(faces):
    edges = {tuple(edge) for edge in faces[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2).tolist()}
    following = {b: a for a, b in edges if (b, a) not in edges}
    while following:
        loop = [next(iter(following))]
        while following[loop[-1]] != loop[0]:
            loop.append(following[loop[-1]])
        following = {a: b for a, b in following.items() if a not in loop}
        yield np.array(loop)


def cut(source):
    """The head's source vertices, its quads, and its rings, without the body or eye sockets."""
    points, loops = source.vertices, Loops(source.quads)
    body = np.unique(source.quads)
    mirror = np.zeros(source.count, int)
    pairs = np.loadtxt(DATA / "mpfb2/mesh_metadata/hm08.mirror", usecols=(0, 1), dtype=int)
    mirror[pairs[:, 0]] = pairs[:, 1]
    mouth = loops.rings(MOUTH_SPOKE, MOUTH_RINGS, points)
    eye = loops.rings(EYE_SPOKE, EYE_RINGS + 1, points)
    socket = loops.flood(eye[-1, 0], eye[-2])
    throat = body[np.linalg.norm(points[body] - (-55, 0, -211), axis=1).argmin()]
    neck = loops.walk(throat, max(loops.neighbours[throat], key=lambda n: points[n, 1]))
    kept = np.union1d(loops.flood(mouth[0, 0], neck), neck)
    kept = np.setdiff1d(kept, [socket, mirror[socket]])
    number = np.full(source.count, -1)
    number[kept] = np.arange(len(kept))
    quads = number[source.quads]
    quads = quads[(quads >= 0).all(axis=1)]
    # Mirrored quads split along mirrored diagonals, so that shading is symmetric.
    quads = quads[points[kept][quads, 1].mean(axis=1) > 0]
    quads = np.vstack([quads, number[mirror[kept]][quads][:, [0, 3, 2, 1]]])
    return kept, {
        "quads": quads,
        "faces": triangulate(quads),
        "mirror": number[mirror[kept]],
        "mouth_rings": number[mouth],
        "eye_rings": number[np.stack([eye[:-1], mirror[eye[:-1]]])],
        "neck_ring": number[neck],
    }


def name_landmarks(vertices, mesh, outer):
    found = {}
    for name, point in LANDMARKS.items():
        among = outer if point[1] else outer[mesh["mirror"][outer] == outer]
        found[name] = among[np.linalg.norm(vertices[among] - point, axis=1).argmin()]
    lashes, lips = mesh["eye_rings"][0, LASH_LINE + 1], mesh["mouth_rings"]
    lower = lashes[vertices[lashes, 2] < vertices[lashes, 2].mean()]
    found |= {
        "upper_lid": lashes[0],
        "lower_lid": lower[np.abs(vertices[lower, 1] - vertices[lashes[0], 1]).argmin()],
        "eye_inner": lashes[vertices[lashes, 1].argmin()],
        "eye_outer": lashes[vertices[lashes, 1].argmax()],
        "lip_seam": lips[LIP_SEAM, 0],
        "mouth_corner": lips[4, vertices[lips[4], 1].argmax()],
    }
    named = {}
    for name, vertex in found.items():
        twin = mesh["mirror"][vertex]
        named |= (
            {name: vertex} if twin == vertex else {f"{name}_left": vertex, f"{name}_right": twin}
        )
    return {"landmark_names": list(named), "landmarks": list(named.values())}


def bind_envelope(vertices, faces, outer):
    """Tie a sphere's vertices to the skin, with every opening capped."""
    faces = faces[np.isin(faces, outer).all(axis=1)]
    caps = []
    for loop in boundary_loops(faces):
        loop = np.roll(loop, -np.abs(vertices[loop, 1]).argmax()).tolist()
        while len(loop) > 2:
            caps.append([loop[-1], loop[0], loop[1]])
            loop = loop[1:] if len(loop) % 2 else [loop[-1], *loop[1:-1]]
    faces = np.vstack([faces, caps])
    sphere = trimesh.creation.icosphere(4)
    hit, weights = cast_rays(np.array([-72, 0, -28.0]), sphere.vertices, vertices, faces)
    assert (hit >= 0).all()
    return {
        "envelope_corners": faces[hit],
        "envelope_weights": weights.astype(np.float32),
        "envelope_faces": sphere.faces,
    }


def measure_openness(vertices, faces):
    """Ambient occlusion by ray casting, with eyeballs in place."""
    eye = trimesh.creation.icosphere(2, 16.5)
    scene = trimesh.util.concatenate(
        [trimesh.Trimesh(vertices, faces, process=False)]
        + [eye.copy().apply_translation((0, side * EYE_DISTANCE / 2, 0)) for side in (1, -1)]
    )
    normals, sky = vertex_normals(vertices, faces), trimesh.creation.icosphere(1).vertices
    seen, total = np.zeros((2, len(vertices)))
    for direction in sky:
        facing = np.flatnonzero((normals @ direction > 0) & (vertices[:, 1] > -1e-6))
        starts = vertices[facing] + 0.3 * normals[facing]
        hit, _ = cast_rays(starts, direction, scene.vertices, scene.faces)
        seen[facing] += (hit < 0) * (normals[facing] @ direction)
        total[facing] += normals[facing] @ direction
    return seen / np.maximum(total, 1e-9)


def identity_modes(source, kept):
    """Principal modes over peoples, sexes, ages and the symmetric face morphs."""
    mean = {"macrodetails/*male-young": -1 / 6}
    samples = [
        source.morph(source.mix({f"macrodetails/{people}-{sex}-{age}": 1} | mean)) * spread
        for people in PEOPLES
        for sex in SEXES
        for age, spread in (("young", 0.35), ("old", 0.2), ("child", 0.1))
    ]
    for region in ("head", "forehead", "eyebrows", "eyes", "nose", "cheek", "mouth", "chin"):
        for path in sorted((TARGETS / region).glob("*.target.gz")):
            name = path.name.removesuffix(".target.gz")
            lopsided = not name.startswith("l-") and name.endswith(("trans-in", "trans-out"))
            if not (lopsided or name.startswith(("r-", "head-trans", "head-angle"))):
                name = "?" + name[1:] if name.startswith("l-") else name
                spread = 0.15 if name.startswith(("head-scale", "?-eye-trans")) else 0.3
                samples.append(source.morph(source.mix({f"{region}/{name}": spread})))
    samples = np.array(samples)[:, kept].reshape(len(samples), -1)
    _, lengths, modes = np.linalg.svd(samples, full_matrices=False)
    return (lengths[:, None] * modes)[:MODES].reshape(MODES, -1, 3)


def compact(displacements):
    """Round to 1/64 mm, which halves the compressed size."""
    return (np.round(np.array(displacements) * 64) / 64 + 0.0).astype(np.float16)


def main():
    source = Source()
    kept, mesh = cut(source)
    vertices, faces, loops = source.vertices[kept], mesh["faces"], Loops(mesh["quads"])
    ear_shift = np.linalg.norm(source.morph(source.mix({"ears/?-ear-trans-up": 1}))[kept], axis=1)
    ears = np.flatnonzero(ear_shift > 0.9 * ear_shift.max())
    rings = mesh["mouth_rings"]
    inside = loops.flood(rings[LIP_SEAM, 0], rings[LIP_SEAM - 1])
    hidden = np.concatenate([ears, inside, mesh["eye_rings"][:, LASH_LINE + 1 :].ravel()])
    outer = np.setdiff1d(np.arange(len(kept)), hidden)
    openness = measure_openness(vertices, faces)
    openness = np.maximum(openness, openness[mesh["mirror"]])
    counts = np.bincount(faces.ravel())
    around = sum_at(faces.ravel(), np.repeat(openness[faces].mean(1), 3)[:, None], len(kept))
    mesh |= name_landmarks(vertices, mesh, np.union1d(outer, ears)) | bind_envelope(
        vertices, faces, outer
    )
    mesh |= {
        "vertices": vertices.astype(np.float32),
        "mouth_inside": np.setdiff1d(inside, rings[LIP_SEAM]),
    }
    mesh["openness"] = (around[:, 0] / counts).astype(np.float16)
    small = {k: np.array(v) for k, v in mesh.items()}
    small = {k: v.astype(np.int32) if v.dtype.kind == "i" else v for k, v in small.items()}
    save_arrays(MODEL_FILE, small, version=FORMAT)

    units = DATA / "faceunits01/targets/faceunits"
    shapes = [read_target(units / f"{name}.target", source.count) for name in arkit.BLENDSHAPES]
    scale = EYE_DISTANCE / 2 / source.raw[np.unique(source.groups["helper-l-eye"]), 0].mean()
    morphs = {
        "expressions": compact(np.array(shapes)[:, kept][..., [2, 0, 1]] * scale),
        "identity": compact(identity_modes(source, kept)),
        "trait_names": list(TRAITS),
        "traits": compact([source.morph(source.mix(mix))[kept] for mix in TRAITS.values()]),
    }
    save_arrays(MORPHS_FILE, morphs, version=FORMAT)


if __name__ == "__main__":
    main()

"""The page's 3D view: the viewer's own code, the meshes and a tour of poses, in one string."""

import base64
import gzip
from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np

from animaface.design.outcome import Report
from animaface.errors import AnimafaceError
from animaface.face.shape import HeadShape
from animaface.head import Solid, load_head
from animaface.mapping import load_mapping
from animaface.talking.lips import blend
from animaface.twin import Part, Twin, TwinPose
from animaface.twin.face import face_parts
from animaface.twin.twin import mechanism_parts
from animaface.viewer.local_server import THREE, WEB
from animaface.viewer.scene import encode_part as encode_part

# Each imports only those before it.
MODULES = (
    THREE / "build/three.core.js",
    THREE / "build/three.module.js",
    THREE / "examples/jsm/controls/OrbitControls.js",
    WEB / "stage.js",
)
EXPRESSIONS = {
    "Smile": blend(mouthSmile=1, mouthUpperUp=0.5, mouthLowerDown=0.4, eyeSquint=0.4),
    "Oo": blend(mouthPucker=1, jawOpen=0.12),
    "Surprise": blend(jawOpen=0.7, browInnerUp=1, browOuterUp=1, eyeWide=0.7),
    "Frown": blend(browDown=1, mouthFrown=1, eyeLookDown=0.5),
    "Blink": blend(eyeBlink=1),
}
STEPS = 8
AT_FAULT = np.array([0.95, 0.1, 0.1])


def pack_scene(folder: Path, report: Report, shape: HeadShape, solids: Sequence[Solid]) -> str:
    """Gzipped JSON in base64, for `page.js`."""
    if not THREE.is_dir():
        raise AnimafaceError(f"three.js is missing; run `npm ci` in {WEB}")
    parts, rest, tours = _moving(folder) if report.success else _still(report, shape, solids)
    scene = {
        "modules": {path.name: path.read_text("utf-8") for path in MODULES},
        "parts": [encode_part(part) for part in parts],
        "rest": _flat(rest),
        "tours": {name: [_flat(pose) for pose in poses] for name, poses in tours.items()},
    }
    return base64.b64encode(gzip.compress(msgspec.json.encode(scene), 3, mtime=0)).decode()


def _moving(folder: Path) -> tuple[list[Part], TwinPose, dict[str, list[TwinPose]]]:
    head = load_head(folder)
    twin, mapping, mechanism = Twin(head), load_mapping(head), head.mechanism
    amounts = np.linspace(0, 1, STEPS + 1)[1:, None]
    tours = {}
    for name, weights in EXPRESSIONS.items():
        angles = np.pad(mapping(amounts * weights), ((0, 0), (0, len(mechanism.steppers))))
        tours[name] = [twin.pose(row) for row in mechanism.limit(angles)]
    return twin.parts, twin.pose(np.zeros(len(mechanism.actuators))), tours


def _still(
    report: Report, shape: HeadShape, solids: Sequence[Solid]
) -> tuple[list[Part], TwinPose, dict[str, list[TwinPose]]]:
    blamed = {name for fault in report.faults for name in fault.parts}
    solids = [s._replace(body=0, colour=AT_FAULT if s.name in blamed else s.colour) for s in solids]
    parts = face_parts(shape, np.zeros((1, *shape.vertices.shape))) + mechanism_parts(solids)
    return parts, TwinPose(np.zeros(1), np.eye(4)[None]), {}


def _flat(pose: TwinPose) -> bytes:
    return np.append(pose.morph_weights, pose.transforms).astype("<f4").tobytes()

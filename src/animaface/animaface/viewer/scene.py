"""What the page needs once: the twin's meshes and the actuators' ranges. Arrays go as base64."""

import msgspec
import numpy as np

from animaface.rig import Rig
from animaface.twin import Part, Twin


def encode_scene(rig: Rig, twin: Twin | None, controls: object) -> bytes:
    """JSON for `stage.js`. A head with no design has no parts."""
    return msgspec.json.encode(
        {
            "name": rig.folder.name,
            "actuators": rig.servos + rig.steppers,
            "controls": controls,
            "parts": [encode_part(part) for part in twin.parts] if twin else [],
        }
    )


def encode_part(part: Part) -> dict[str, object]:
    """One mesh as `stage.js` reads it."""
    floats = {
        "vertices": part.vertices,
        "colours": part.colours,
        "uv": part.uv,
        "morphs": part.morphs,
    }
    encoded: dict[str, object] = {
        name: array.astype("<f4").tobytes() for name, array in floats.items() if array is not None
    }
    if part.texture is not None:
        height, width, _ = part.texture.shape
        rgba = np.dstack([part.texture, np.full((height, width), 255, np.uint8)])
        encoded["texture"] = {"width": width, "height": height, "rgba": rgba.tobytes()}
    return encoded | {
        "layer": part.layer,
        "body": int(part.body),
        "roughness": part.roughness,
        "faces": part.faces.astype("<u4").tobytes(),
    }

"""The Face Landmarker's model file: downloaded once, and checked against its hash on every use."""

import hashlib
import urllib.request
from http.client import HTTPException

from animaface.errors import AnimafaceError
from animaface.paths import models_folder
from animaface.storage import replacing

FILE_NAME = "face_landmarker.task"
URL = f"https://storage.googleapis.com/mediapipe-models/face_landmarker/face_landmarker/float16/1/{FILE_NAME}"
SHA256 = "64184e229b263107bc2b804c6625db1341ff2bb731874b0bcc2fe6544e0bc9ff"
MAX_BYTES = 16_000_000
TIMEOUT_SECONDS = 20


def load_tracker_model(url: str = URL) -> bytes:
    """The model's bytes, from the models folder; fetched from `url` if it is not there yet."""
    path = models_folder() / FILE_NAME
    if path.is_file():
        return _checked(path.read_bytes(), f"{path} is damaged; delete it to download it again")
    by_hand = f"save {URL} in {path.parent}, or set ANIMAFACE_MODELS to a folder that holds it"
    try:
        with urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            model = response.read(MAX_BYTES)
    except (OSError, HTTPException) as error:
        raise AnimafaceError(f"cannot download the face tracker ({error}); {by_hand}") from error
    _checked(model, f"the downloaded face tracker has the wrong hash; {by_hand}")
    with replacing(path) as draft:
        draft.write_bytes(model)
    return model


def _checked(model: bytes, complaint: str) -> bytes:
    if hashlib.sha256(model).hexdigest() != SHA256:
        raise AnimafaceError(complaint)
    return model

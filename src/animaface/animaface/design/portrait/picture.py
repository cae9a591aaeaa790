"""Reading a portrait as phones, scanners and editors save it."""

import io
import warnings
from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import Image, ImageCms, ImageOps
from pillow_heif import register_heif_opener

from animaface.errors import AnimafaceError

MAX_PIXELS = 120_000_000
LONGEST_SIDE = 6000
"""Larger JPEGs are decoded at a fraction of their size, which is much quicker."""

register_heif_opener()


def read_picture(path: Path) -> Image.Image:
    """The picture in sRGB, upright, with anything transparent laid on grey."""
    too_large = f"{path} has over {MAX_PIXELS // 10**6} megapixels; crop it to the head"
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", Image.DecompressionBombWarning)
            picture = Image.open(path)
        with picture:
            picture.draft(None, (LONGEST_SIDE // 2, LONGEST_SIDE // 2))
            if picture.width * picture.height > MAX_PIXELS:
                raise AnimafaceError(too_large)
            return _to_srgb(ImageOps.exif_transpose(picture))
    except Image.DecompressionBombError as error:
        raise AnimafaceError(too_large) from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        cause = getattr(error, "strerror", None) or "it is damaged, or of another kind"
        raise AnimafaceError(
            f"cannot read {path} as a picture ({cause}); "
            "give a JPEG, PNG or HEIC portrait, or an OBJ, STL, PLY or GLB mesh"
        ) from error


def _to_srgb(picture: Image.Image) -> Image.Image:
    profile = picture.info.get("icc_profile")
    if picture.mode.startswith(("I", "F")):
        # Pillow clips 16-bit greys instead of scaling them.
        levels = np.asarray(picture, np.float32)
        picture = Image.fromarray(
            (levels * (255 / max(levels.max(), 1e-9))).clip(0).astype(np.uint8)
        )
    if picture.has_transparency_data:
        grey = Image.new("RGBA", picture.size, (200, 200, 200, 255))
        picture = Image.alpha_composite(grey, picture.convert("RGBA")).convert("RGB")
    if profile and picture.mode in ("RGB", "CMYK"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(picture, io.BytesIO(profile), srgb, outputMode="RGB")
                or picture
            )
    return picture if picture.mode == "RGB" else picture.convert("RGB")

"""Which files a batch designs, and which other files each of them needs."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from animaface.design.portrait import sculpt
from animaface.errors import AnimafaceError

PICTURES = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".avif", ".webp", ".tif", ".tiff", ".bmp")
_NAMES_ANOTHER = re.compile(
    rb"^[ \t]*(?:mtllib|map_Kd|comment TextureFile)[ \t]+(.*\S)", re.I | re.M
)


def find_sources(given: Sequence[Path]) -> list[Path]:
    """Each file, and the pictures and meshes directly in each folder, but for meshes' textures."""
    sources = []
    for path in given:
        if not path.is_dir():
            sources.append(path)
            continue
        found = [
            file
            for file in sorted(path.iterdir())
            if file.suffix.lower() in PICTURES + sculpt.SUFFIXES and not file.name.startswith(".")
        ]
        if not found:
            raise AnimafaceError(f"{path} holds no picture or mesh; name the folder that does")
        textures = {texture for file in found for texture in companions(file)}
        sources += [file for file in found if file not in textures]
    for name, count in Counter(source.stem for source in sources).items():
        if count > 1:
            raise AnimafaceError(f"two inputs would both make the head '{name}'; rename one")
    return sources


def companions(file: Path) -> list[Path]:
    """The materials and textures that a mesh names, where they lie in or under its folder."""
    found: list[Path] = []
    if file.suffix.lower() in (".obj", ".ply", ".mtl"):
        with suppress(OSError), file.open("rb") as stream:  # the design reports an unreadable file
            for named in _NAMES_ANOTHER.findall(stream.read(sculpt.MAX_BYTES)):
                name = Path(named.decode(errors="replace").replace("\\", "/"))
                near = [file.parent / each for each in (name, name.name)]
                inside = [p for p in near if p.resolve().is_relative_to(file.parent.resolve())]
                found += [path for path in inside if path.is_file()][:1]
    if file.suffix.lower() == ".obj":
        found += [each for p in found if p.suffix.lower() == ".mtl" for each in companions(p)]
    return found

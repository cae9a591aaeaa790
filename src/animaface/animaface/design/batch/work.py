"""One design from bytes to bytes, so that a worker needs none of the caller's files."""

import hashlib
import tempfile
from collections.abc import Generator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from animaface.design.batch.inputs import companions
from animaface.design.pipeline import design_head
from animaface.design.portrait.sculpt import MAX_BYTES
from animaface.design.settings import using
from animaface.errors import AnimafaceError
from animaface.paths import CONFIG, PACKAGE


class Options(NamedTuple):
    """What every design of a batch shares."""

    eye_distance: float
    face: int | None = None
    landmarks: Path | None = None
    servo: str | None = None
    for_kit: bool = False


class Order(NamedTuple):
    """A design to make. Its paths are the caller's, and only serve to name things."""

    source: Path
    options: Options
    files: dict[Path, bytes]

    @classmethod
    def read(cls, source: Path, options: Options) -> "Order":
        files = {}
        for path in filter(None, (source, options.landmarks, *companions(source))):
            if not path.is_file():
                raise AnimafaceError(f"{path} is not a file; check the path")
            if path.stat().st_size > MAX_BYTES:
                raise AnimafaceError(f"{path} is over {MAX_BYTES // 10**6} MB; make it smaller")
            files[path] = path.read_bytes()
        return cls(source, options, files)

    @property
    def digest(self) -> str:
        """Of all that decides the design."""
        digest = hashlib.sha256(repr(tuple(self.options._replace(landmarks=None))).encode())
        for data in self.files.values():
            digest.update(data)
        return digest.hexdigest()[:16]


Result = dict[str, bytes] | str
"""A head's files by name, or why there are none."""
Results = Generator[tuple[Path, Result], None, None]


def designer_digest() -> str:
    """Of the code and settings here that lay out a head."""
    files = [*sorted((PACKAGE / "design").rglob("*.py")), CONFIG / "design.yaml"]
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


def carry_out(order: Order) -> Result:
    """Design in a scratch folder. Whatever goes wrong, the batch must go on."""
    source, options = order.source, order.options
    with tempfile.TemporaryDirectory(prefix="animaface-") as scratch:
        inputs, out = Path(scratch, "in"), Path(scratch, "out", source.stem)
        inputs.mkdir()
        for path, data in order.files.items():
            (inputs / path.name).write_bytes(data)
        try:
            with using(options.servo):
                report = design_head(
                    inputs / source.name,
                    out,
                    eye_distance=options.eye_distance,
                    face=options.face,
                    for_kit=options.for_kit,
                    landmarks=options.landmarks and inputs / options.landmarks.name,
                )
        except Exception as error:
            why = str(error) if isinstance(error, AnimafaceError) else f"it crashed ({error!r})"
            for path in order.files:
                why = why.replace(str(inputs / path.name), str(path))
            return why
        replace(report, source_digest=order.digest).save(out)
        return {path.name: path.read_bytes() for path in out.iterdir()}

"""Reading and writing the project's own files: checked on the way in, whole or not at all out."""

import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar
from zipfile import BadZipFile

import msgspec
import numpy as np
import yaml

from animaface.errors import AnimafaceError, unknown_name

MAX_YAML_BYTES = 16_000_000
T = TypeVar("T")


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Base of everything kept in YAML: typed, read-only, and refusing unknown keys."""


class _StrictLoader(yaml.CSafeLoader):
    """Refuses a key given twice, of which PyYAML would silently keep the last."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.YAMLError(
                        f"line {key.start_mark.line + 1} gives '{key.value}' twice"
                    )
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def load_yaml(path: Path, kind: type[T], *, version: int | None = None) -> T:
    """Parse `path` into `kind`. With `version`, the file's `format` key must equal it."""
    if path.is_file() and path.stat().st_size > MAX_YAML_BYTES:
        raise AnimafaceError(f"{path} is over {MAX_YAML_BYTES // 10**6} MB; is it the right file?")
    try:
        document = yaml.load(path.read_bytes(), _StrictLoader)
        if document is None:
            raise AnimafaceError(f"{path} is empty; fill it in, or leave it out")
        if version is not None and isinstance(document, dict):
            _check_format(path, document.pop("format", None), version)
        return msgspec.convert(document, kind, strict=False)
    except OSError as error:
        raise AnimafaceError(f"cannot read {path}: {error.strerror}; check the path") from error
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise AnimafaceError(f"{path}: {_explain(error, kind)}") from error


def save_yaml(path: Path, record: Record, *, version: int) -> None:
    """Write `record` with its `format` version first."""
    document = {"format": version, **msgspec.to_builtins(record)}
    with replacing(path) as draft:
        text = yaml.safe_dump(document, sort_keys=False, default_flow_style=None)
        draft.write_text(text, encoding="utf-8")


def load_arrays(path: Path, *, version: int) -> dict[str, np.ndarray]:
    """The arrays that `save_arrays` wrote with the same `version`."""
    try:
        with np.load(path, allow_pickle=False) as stored:
            arrays = dict(stored)
    except (OSError, ValueError, EOFError, BadZipFile) as error:
        raise AnimafaceError(f"cannot read {path} ({error}); restore it or make it anew") from error
    _check_format(path, arrays.pop("format", None), version)
    return arrays


def save_arrays(path: Path, arrays: Mapping[str, Any], *, version: int) -> None:
    """Write a compressed `.npz` with a `format` version and no pickles."""
    with replacing(path) as draft, draft.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, format=version, **arrays)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft path to fill, as a file or a folder; it becomes `path` only on success."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(prefix=".draft-", dir=path.parent))
    except OSError as error:
        raise AnimafaceError(f"cannot write {path}: {error.strerror}; choose another") from error
    try:
        draft = scratch / (path.name or "draft")
        yield draft
        if draft.is_dir() and path.is_dir():
            path.rename(scratch / ".replaced")
        draft.replace(path)
    finally:
        shutil.rmtree(scratch)


def _check_format(path: Path, found: object, version: int) -> None:
    if str(found) != str(version):
        raise AnimafaceError(
            f"{path} has format {found}, but this animaface reads format {version}; "
            "check the file, or upgrade animaface"
        )


def _explain(error: Exception, kind: type) -> str:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        return (
            f"line {error.problem_mark.line + 1} is not YAML ({error.problem}); "
            "indent with plain spaces, not tabs, and put one after each colon"
        )
    message = " ".join(str(error).split())
    if "unknown field" not in message:
        return message
    _, schemas = msgspec.json.schema_components([kind])
    keys = {key for schema in schemas.values() for key in schema.get("properties", ())}
    return str(unknown_name("key", message.split("`")[1], sorted(keys)))

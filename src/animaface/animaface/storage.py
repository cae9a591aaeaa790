"""Reading and writing the project's own files: checked on the way in, whole or not at all out."""

import gzip
import json
import re
import shutil
import tempfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar
from zipfile import BadZipFile

import msgspec
import numpy as np
import yaml

from animaface.errors import AnimafaceError, unknown_name

MAX_YAML_BYTES = 2_000_000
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

    def construct_yaml_int(self, node: yaml.ScalarNode) -> int:
        """Refuses a number such as 010, which YAML 1.1 silently reads as eight."""
        if re.fullmatch(r"[-+]?0+[1-7]\d+", node.value):
            raise yaml.YAMLError(
                f"line {node.start_mark.line + 1}: write {node.value} without its leading zero, "
                "or in quotes if it is not a number"
            )
        return super().construct_yaml_int(node)


_StrictLoader.add_constructor("tag:yaml.org,2002:int", _StrictLoader.construct_yaml_int)


def read_text(path: Path, limit: int) -> str:
    """UTF-8 or Notepad's UTF-16, gzipped if its name says so, of at most `limit` bytes."""
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            data = b"" if (large := path.stat().st_size > limit) else file.read(limit + 1)
        if large or len(data) > limit:
            size = f"{limit // 10**6} MB" if limit >= 10**6 else f"{limit // 1000} kB"
            raise AnimafaceError(
                f"{path} is over {size}; split it, or check that it is the right file"
            )
        text = data.decode(json.detect_encoding(data))
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise AnimafaceError(f"cannot read {path}: {cause}; check the path") from error
    except UnicodeError as error:
        raise AnimafaceError(f"{path} is not UTF-8 text; save it again as UTF-8") from error
    return text.replace("\N{NO-BREAK SPACE}", " ")  # As in text copied from a web page


def load_yaml(path: Path, kind: type[T], *, version: int | None = None) -> T:
    """Parse `path` into `kind`. With `version`, the file's `format` key must equal it."""
    try:
        document = yaml.load(read_text(path, MAX_YAML_BYTES), _StrictLoader)
    except (yaml.YAMLError, ValueError) as error:
        raise AnimafaceError(f"{path}: {_explain_syntax(error)}") from error
    if document is None:
        raise AnimafaceError(f"{path} is empty; fill it in, or leave it out")
    if version is not None and isinstance(document, dict):
        if (found := document.pop("format", None)) is None:
            raise AnimafaceError(f"{path} gives no format; start it with 'format: {version}'")
        _check_format(path, found, version)
    try:
        return msgspec.convert(document, kind, strict=False)
    except msgspec.ValidationError as error:
        raise AnimafaceError(f"{path}: {_explain_value(str(error), document, kind)}") from error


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


def _explain_syntax(error: Exception) -> str:
    if not (isinstance(error, yaml.MarkedYAMLError) and error.problem_mark):
        return " ".join(str(error).split())
    return (
        f"line {error.problem_mark.line + 1} is not YAML ({error.problem}); "
        "indent with plain spaces, not tabs, and put one after each colon"
    )


def _explain_value(message: str, document: Any, kind: type) -> str:
    """msgspec's complaint, with the keys that lead to the fault and the nearest valid word."""
    fault, _, place = message.partition(" - at `")
    if place.startswith("key`"):
        return "a key is read as a number, yes or no; put it in quotes"
    keys = _keys_to(place, message, document, kind)
    where = f"{'.'.join(keys)}: " if keys else ""
    if not (word := re.search(r"unknown field `(.*)`|Invalid enum value '(.*)'", fault)):
        return where + fault[0].lower() + fault[1:].replace("got `null`", "but it is empty")
    schemas = msgspec.json.schema_components([kind])[1].values()
    fields = [each for schema in schemas for each in schema.get("properties", {}).items()]
    if word[2] is not None:
        valid = [value for key, field in fields if key in keys for value in field.get("enum", ())]
        return where + (str(unknown_name("value", word[2], map(str, valid))) if valid else fault)
    if word[1] in dict(fields):
        return f"{where}'{word[1]}' does not belong here; check how it is indented"
    return where + str(unknown_name("key", word[1], sorted(dict(fields))))


def _keys_to(place: str, message: str, document: Any, kind: type) -> list[str]:
    """msgspec writes `[...]` for a key of the user's: it is the one that fails alike by itself."""

    def fails_alone(entries: dict, key: object, value: object) -> bool:
        entries.clear()
        entries[key] = value
        try:
            msgspec.convert(document, kind, strict=False)
        except msgspec.ValidationError as error:
            return str(error) == message
        return False

    keys, node = [], document
    for field, index in re.findall(r"\.(\w+)|\[(\d+|\.{3})\]", place):
        if index == "...":
            key = next((k for k, v in list(node.items()) if fails_alone(node, k, v)), None)
            if key is None:
                break
        else:
            key = field or int(index)
        keys.append(str(key))
        node = node[key]
    return keys

"""Node parameters: the defaults in config/, and a user's file laid over them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from animaface.errors import AnimafaceError, unknown_name
from animaface.graph.arguments import TALKING
from animaface.paths import CONFIG, user_path
from animaface.storage import load_yaml
from animaface.talking.settings import TalkingSettings

Parameters = dict[str, dict[str, Any]]


def default_parameters() -> Parameters:
    """Every node's defaults, by the node's name."""
    return load_yaml(CONFIG / "conversation.yaml", Parameters)


def user_parameters(path: Path) -> Parameters:
    """A user's changes, checked against the names and types of the defaults."""
    defaults, changes = default_parameters(), load_yaml(path, Parameters)
    try:
        for node, values in changes.items():
            if node not in defaults:
                raise unknown_name("node", node, defaults)
            for name, value in values.items():
                if name not in defaults[node]:
                    raise unknown_name(f"{node} parameter", name, defaults[node])
                values[name] = convert(f"{node}.{name}", value, type(defaults[node][name]))
    except AnimafaceError as error:
        raise AnimafaceError(f"{path}: {error}") from error
    return changes


def talking_settings(arguments: Mapping[str, str]) -> TalkingSettings:
    """The talking head's settings, from the text of launch arguments or options."""
    kinds = {field.name: field.type for field in msgspec.structs.fields(TalkingSettings)}
    values = {name: convert(name, arguments[name], kinds[name]) for name, *_ in TALKING}
    if values["model"]:
        values["model"] = str(user_path(values["model"]))
    return TalkingSettings(**values)


def convert(name: str, value: object, kind: Any) -> Any:
    """`value`, which may be text, as `kind`."""
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError as error:
        raise AnimafaceError(f"{name} cannot be '{value}' ({error})") from error

"""The robot's character and its engines' settings: config/persona.yaml, under a user's changes."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import msgspec

from animaface.errors import AnimafaceError, unknown_name
from animaface.paths import CONFIG
from animaface.storage import Record, load_yaml


class Persona(Record, frozen=True):
    """config/persona.yaml explains each field."""

    persona: str
    language: str
    voice: str
    voices: dict[str, str]
    whisper: str
    chat_url: str
    chat_model: str
    openai_url: str
    openai_model: str
    openai_voice: str
    doubao_url: str
    doubao_model: str
    doubao_voices: dict[str, str]

    def __post_init__(self) -> None:
        for url in (self.openai_url, self.doubao_url):
            parts = urlsplit(url)
            if parts.scheme != "wss" and parts.hostname not in ("127.0.0.1", "localhost"):
                raise ValueError(f"{url} would send your key unencrypted; use wss://")

    @property
    def piper_voice(self) -> str:
        """The chosen voice, or else the language's."""
        if not self.voice and self.language not in self.voices:
            raise AnimafaceError(f"no voice is listed for '{self.language}'; set `voice` to one")
        return self.voice or self.voices[self.language]


def load_persona(path: Path | None = None, **changes: str) -> Persona:
    """The defaults, then the file at `path`, then those `changes` that are not empty."""
    values = load_yaml(CONFIG / "persona.yaml", dict[str, Any])
    given = load_yaml(path, dict[str, Any]) if path else {}
    try:
        for key in given.keys() - values.keys():
            raise unknown_name("key", key, values)
        return msgspec.convert(values | given | {k: v for k, v in changes.items() if v}, Persona)
    except (msgspec.ValidationError, AnimafaceError) as error:
        raise AnimafaceError(f"{path}: {error}") from error


def secret(variable: str) -> str:
    """A key from the environment, without the line end that pasting may have left."""
    if not (value := os.environ.get(variable, "").strip()):
        raise AnimafaceError(f"this engine needs a key; put it in the environment as {variable}")
    return value

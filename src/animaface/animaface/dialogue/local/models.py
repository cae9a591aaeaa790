"""Fetch the local engine's models from Hugging Face, once, into the folder of models."""

import importlib.util
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from animaface.dialogue.persona import Persona
from animaface.errors import AnimafaceError
from animaface.paths import models_folder
from animaface.storage import replacing

VOICES = "rhasspy/piper-voices"


def require(*libraries: str) -> None:
    """Raise, naming the cure, unless the extra `talk` has brought these."""
    if missing := [name for name in libraries if not importlib.util.find_spec(name)]:
        raise AnimafaceError(
            f"this needs {missing[0]}; run `make talk`, or install animaface with the extra [talk]"
        )


def fetch_all(persona: Persona) -> None:
    """Everything that `engine:=local` needs."""
    require("piper", "faster_whisper")
    voice_file(persona.piper_voice)
    converted(persona.whisper)
    if not persona.chat_url:
        converted(persona.chat_model)


def voice_file(voice: str) -> Path:
    """A Piper voice's `.onnx` file, with its `.json` beside it."""
    require("piper")
    if voice.endswith(".onnx"):
        if not (path := Path(voice).expanduser()).is_file():
            raise AnimafaceError(f"no voice at {path}; check the path")
        return path
    if not (parts := re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", voice)):
        raise AnimafaceError(f"'{voice}' is no Piper voice; they are named like en_US-john-medium")
    locale, language, name, quality = parts.groups()
    file = f"{language}/{locale}/{name}/{quality}/{voice}.onnx"
    folder = models_folder() / "piper"
    for wanted in (f"{file}.json", file):
        if not (folder / wanted).is_file():
            with _fetching(voice):
                from huggingface_hub import hf_hub_download

                hf_hub_download(VOICES, wanted, local_dir=folder)
    return folder / file


def converted(model: str) -> Path:
    """A Hugging Face model as an 8-bit CTranslate2 folder. Only the conversion needs PyTorch."""
    folder = models_folder() / "ctranslate2" / model.replace("/", "--")
    if not folder.is_dir():
        require("torch", "transformers")
        with _fetching(model), replacing(folder) as draft:
            from ctranslate2.converters import TransformersConverter

            converter = TransformersConverter(
                model, copy_files=["tokenizer.json", "tokenizer_config.json"]
            )
            converter.convert(str(draft), quantization="int8_float32")
    return folder


@contextmanager
def _fetching(name: str) -> Iterator[None]:
    print(f"Fetching {name} into {models_folder()}", flush=True)
    try:
        yield
    except Exception as error:  # The hub's client raises many unrelated kinds.
        cause = str(error).strip().split("\n")[0]
        raise AnimafaceError(
            f"cannot fetch {name} ({cause}); check its name and the network"
        ) from error

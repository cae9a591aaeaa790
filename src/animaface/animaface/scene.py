"""A scripted dialogue between two robots: `Name: line` rows to one recording for each."""

import asyncio
import re
import unicodedata
import wave
from pathlib import Path
from typing import NamedTuple

import numpy as np

from animaface.arrays import Floats
from animaface.audio.files import read_sound
from animaface.dialogue.engine import Sound
from animaface.dialogue.local.engine import VoiceOnly
from animaface.dialogue.persona import load_persona
from animaface.errors import AnimafaceError
from animaface.rates import SAMPLE_RATE
from animaface.storage import read_text

LARGEST_SCRIPT_BYTES = 50_000  # About an hour of speech
PAUSE_SECONDS = 0.45
_ROW = re.compile(r"([^:：]{1,40}?)\s*[:：]\s*(.+)")  # noqa: RUF001
_RECORDING = re.compile(r"\[(.+\.\w{2,4})\]")


class Line(NamedTuple):
    """What speaker 0 or 1 says: text, or a recording."""

    speaker: int
    words: str | Path


def read_script(path: Path) -> list[Line]:
    """Rows of `Name: words` or `Name: [recording.wav]`. Blank rows and `#` comments are skipped."""
    rows = read_text(path, LARGEST_SCRIPT_BYTES).splitlines()
    names: list[str] = []
    lines = []
    for number, row in enumerate(map(str.strip, rows), start=1):
        if not row or row.startswith("#"):
            continue
        if not (parts := _ROW.fullmatch(row)):
            raise AnimafaceError(f"{path}, line {number}: write it as 'Name: words'")
        name, words = unicodedata.normalize("NFKC", parts[1]).casefold(), parts[2]
        names += [name] * (name not in names)
        if len(names) > 2:
            raise AnimafaceError(
                f"{path}, line {number}: '{parts[1]}' is a third name; a scene has two"
            )
        recording = _RECORDING.fullmatch(words)
        lines.append(Line(names.index(name), _beside(path, recording[1]) if recording else words))
    if not lines:
        raise AnimafaceError(f"{path} has no lines; write rows such as 'Name: words'")
    return lines


def _beside(script: Path, name: str) -> Path:
    return script.parent / name.strip().replace("\\", "/")  # As Windows writes folders


def record_scene(lines: list[Line], voices: tuple[str, str], folder: Path) -> list[Path]:
    """Write each robot's side of the scene: itself on the left, and the other on the right."""
    paths = [folder / "first.wav", folder / "second.wav"]
    with wave.open(str(paths[0]), "wb") as first, wave.open(str(paths[1]), "wb") as second:
        for file in (first, second):
            file.setparams((2, 2, SAMPLE_RATE, 0, "NONE", ""))

        async def perform() -> None:
            speakers = [VoiceOnly(load_persona(voice=voice)) for voice in voices]
            try:
                for line in lines:
                    sound = await _sound(line, speakers[line.speaker])
                    both = np.outer(
                        np.pad(sound, (int(PAUSE_SECONDS * SAMPLE_RATE), 0)),
                        np.eye(2)[line.speaker],
                    )
                    pcm = (np.nan_to_num(both).clip(-1, 1) * 32767).astype("<i2")
                    first.writeframes(pcm.tobytes())
                    second.writeframes(pcm[:, ::-1].tobytes())
            finally:
                for speaker in speakers:
                    await speaker.close()

        asyncio.run(perform())
    return paths


async def _sound(line: Line, speaker: VoiceOnly) -> Floats:
    if isinstance(line.words, Path):
        return read_sound(line.words).mean(axis=1)
    pieces = [each.samples async for each in speaker.say(line.words) if isinstance(each, Sound)]
    return np.concatenate([np.zeros(0), *pieces])

"""The one interface of every dialogue engine. Turn-taking is not an engine's business."""

from collections.abc import AsyncGenerator
from typing import NamedTuple, Protocol

from animaface.arrays import Floats
from animaface.dialogue.persona import Persona


class Heard(NamedTuple):
    """What the person said, as recognised."""

    text: str


class Said(NamedTuple):
    """The next words of the robot's answer."""

    text: str


class Sound(NamedTuple):
    """The next mono samples of the robot's answer."""

    samples: Floats
    rate: int


Reply = AsyncGenerator[Heard | Said | Sound, None]


class Engine(Protocol):
    """Used from one asyncio loop, one reply at a time. A reply fails with `AnimafaceError`."""

    fault: str
    """Why it cannot answer just now; empty if it can."""

    async def start(self) -> None:
        """Load models or begin to connect."""

    def hear(self, samples: Floats) -> None:
        """Take the next samples of the person's turn, at 16 kHz."""

    def answer(self, typed: str = "") -> Reply:
        """Reply to `typed`, or else to what was heard since the last answer."""

    def say(self, text: str) -> Reply:
        """Speak these very words."""

    def interrupted(self, heard_seconds: float) -> None:
        """The last reply was cut off after this much of its sound."""

    async def close(self) -> None:
        """Release processes and connections."""


def make_engine(name: str, persona: Persona) -> Engine:
    """The engine that `engine:=` names. `none` only says what it is told to."""
    if name == "openai":
        from animaface.dialogue.remote.openai import OpenAiEngine

        return OpenAiEngine(persona)
    if name == "doubao":
        from animaface.dialogue.remote.doubao import DoubaoEngine

        return DoubaoEngine(persona)
    from animaface.dialogue.local.engine import LocalEngine, VoiceOnly

    return LocalEngine(persona) if name == "local" else VoiceOnly(persona)


def prepare_engine(name: str, persona: Persona) -> None:
    """Check an engine's keys, and fetch its models if they are missing."""
    make_engine(name, persona)
    if name == "local":
        from animaface.dialogue.local.models import fetch_all

        fetch_all(persona)

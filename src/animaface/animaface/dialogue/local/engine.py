"""The local engine, and the part of it that only speaks."""

import asyncio
import os
from collections.abc import AsyncGenerator
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing

import numpy as np

from animaface.arrays import Floats
from animaface.dialogue.engine import Heard, Reply, Said
from animaface.dialogue.local.models import converted
from animaface.dialogue.local.piper import Piper
from animaface.dialogue.local.sentences import Sentences, pronounceable
from animaface.dialogue.persona import Persona
from animaface.errors import AnimafaceError
from animaface.rates import SAMPLE_RATE

REMEMBERED_MESSAGES = 20
NICENESS = 10  # The face's 30 Hz comes first


async def _whole(text: str) -> AsyncGenerator[str, None]:
    yield text


class VoiceOnly:
    """`engine:=none`: it says what it is told to, and answers nothing."""

    fault = ""

    def __init__(self, persona: Persona) -> None:
        self._persona = persona
        self._piper = Piper(persona.piper_voice)
        self._spoken: list[tuple[str, float]] = []

    async def start(self) -> None:
        pass

    def hear(self, samples: Floats) -> None:
        pass

    def answer(self, typed: str = "") -> Reply:
        raise AnimafaceError("there is no engine to answer; start the robot with engine:=local")

    def say(self, text: str) -> Reply:
        self._spoken = []
        return self._speak(_whole(text))

    def interrupted(self, heard_seconds: float) -> None:
        """Keep of the last reply only what was heard, cutting a sentence in proportion."""
        kept = []
        for text, seconds in self._spoken:
            if heard_seconds > 0:
                kept.append((text[: round(len(text) * min(1, heard_seconds / seconds))], seconds))
            heard_seconds -= seconds
        self._spoken = kept

    async def close(self) -> None:
        await self._piper.close()

    async def _speak(self, words: AsyncGenerator[str, None]) -> Reply:
        sentences = Sentences()

        async def pieces() -> AsyncGenerator[str, None]:
            async for text in words:
                for piece in sentences.add(text):
                    yield piece
            yield sentences.rest()

        async with aclosing(words):
            async for piece in pieces():
                yield Said(piece)
                if plain := pronounceable(piece):
                    sound = await self._piper.speak(plain)
                    self._spoken.append((piece, len(sound.samples) / sound.rate))
                    yield sound


class LocalEngine(VoiceOnly):
    """Whisper, then the chat model, then Piper, sentence by sentence."""

    def __init__(self, persona: Persona) -> None:
        super().__init__(persona)
        self._worker = ThreadPoolExecutor(1, initializer=os.nice, initargs=(NICENESS,))
        self._turn: list[Floats] = []
        self._system = {"role": "system", "content": persona.persona}
        self.history: list[dict[str, str]] = []

    async def start(self) -> None:
        await asyncio.gather(
            asyncio.wrap_future(self._worker.submit(self._load)), self._piper.speak("1")
        )
        if not self._persona.chat_url:
            greeting = [self._system, {"role": "user", "content": "Hello."}]
            async with aclosing(self._chat.reply(greeting)) as warming_up:
                await anext(warming_up)

    def hear(self, samples: Floats) -> None:
        self._turn.append(samples)

    async def answer(self, typed: str = "") -> Reply:
        self._remember_reply()
        question = typed
        if not typed:
            # The sound is kept until it is text, in case the person goes on meanwhile.
            pieces = len(self._turn)
            work = self._worker.submit(self._whisper.transcribe, np.concatenate(self._turn))
            question = await asyncio.wrap_future(work)
            del self._turn[:pieces]
            if not pronounceable(question):
                return
        self._add("user", question)
        if not typed:
            yield Heard(question)
        async with aclosing(self._speak(self._chat.reply([self._system, *self.history]))) as reply:
            async for event in reply:
                yield event

    def say(self, text: str) -> Reply:
        self._remember_reply()
        return super().say(text)

    async def close(self) -> None:
        await super().close()
        self._worker.shutdown()

    def _load(self) -> None:
        """On the worker, so that the libraries' own threads inherit its low priority."""
        from animaface.dialogue.local.chat import EmbeddedChat, ServerChat
        from animaface.dialogue.local.whisper import Whisper

        persona, threads = self._persona, min(4, max(1, len(os.sched_getaffinity(0)) - 1))
        self._whisper = Whisper(converted(persona.whisper), persona.language, threads)
        self._whisper.transcribe(np.zeros(SAMPLE_RATE, np.float32))
        self._chat = (
            ServerChat(persona.chat_url, persona.chat_model)
            if persona.chat_url
            else EmbeddedChat(converted(persona.chat_model), self._worker, threads)
        )

    def _remember_reply(self) -> None:
        if said := "".join(text for text, _ in self._spoken).strip():
            self._add("assistant", said)
        self._spoken = []

    def _add(self, role: str, text: str) -> None:
        """Chat templates expect the roles to alternate, starting with the user."""
        if self.history and self.history[-1]["role"] == role:
            text = f"{self.history.pop()['content']} {text}"
        self.history = [*self.history, {"role": role, "content": text}][-REMEMBERED_MESSAGES:]
        if self.history[0]["role"] != "user":
            del self.history[0]

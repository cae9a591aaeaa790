"""One robot's side of a conversation: it listens, thinks, speaks, and gives way."""

import asyncio
import itertools
import time
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

from animaface.arrays import Floats
from animaface.audio.files import stream_sound
from animaface.dialogue.engine import Engine, Heard, Reply, Said, Sound
from animaface.dialogue.turns import Cue, TurnDetector
from animaface.errors import AnimafaceError
from animaface.rates import SAMPLE_RATE

STALL_SECONDS = 20.0
LONGEST_TEXT = 10_000
AHEAD_SECONDS = 20.0
DUCKED_VOLUME = 0.3
FIRST_UTTERANCE = 1_000_000  # Lower ids are for users' own publishers
CUT_SHORT = "it was cut short"
# Up and aside, with the brows a little raised.
THINKING_FACE = {
    **dict.fromkeys(["eyeLookUpLeft", "eyeLookUpRight"], 0.35),
    **dict.fromkeys(["eyeLookOutLeft", "eyeLookInRight"], 0.4),
    "browInnerUp": 0.3,
    "headRoll": 0.04,
}

Speaker = Literal["robot", "partner"]


class Body(Protocol):
    """What the conversation does to the robot."""

    def play(self, utterance: int, sound: Sound) -> None: ...
    def cancel(self, utterance: int) -> None: ...
    def set_volume(self, volume: float) -> None: ...
    def show_thinking(self, thinking: bool) -> None: ...
    def show_partner_speaking(self, speaking: bool) -> None: ...
    def transcribe(self, speaker: Speaker, text: str, *, final: bool) -> None: ...
    def note(self, message: str) -> None: ...
    def warn(self, message: str) -> None: ...


@dataclass
class _Utterance:
    """Seconds of sound: sent to playback, and scheduled by it to end at the steady time `ends`."""

    id: int
    text: str = ""
    sent: float = 0.0
    scheduled: float = 0.0
    ends: float = 0.0

    @property
    def heard(self) -> float:
        return min(self.sent, max(0.0, self.scheduled - max(0.0, self.ends - time.monotonic())))


class Conversation:
    """Call it from one asyncio loop. A new reply always replaces the one in progress."""

    def __init__(
        self,
        engine: Engine,
        body: Body,
        voice_chance: Callable[[Floats], float] | None,
        last_utterance: int = 0,
    ) -> None:
        """Without `voice_chance` it does not listen, and speaks only when told to."""
        self._engine, self._body = engine, body
        self._turns = TurnDetector(voice_chance) if voice_chance else None
        self._ids = itertools.count(max(FIRST_UTTERANCE, last_utterance + 1))
        self._utterance: _Utterance | None = None
        self._task: asyncio.Task[str] | None = None

    def hear(self, samples: Floats) -> None:
        """Take the next samples of the partner's voice, at 16 kHz."""
        speaking = self._utterance is not None and self._utterance.heard > 0
        for event in self._turns.push(samples, robot_speaking=speaking) if self._turns else ():
            if not isinstance(event, Cue):
                self._engine.hear(event)
            elif event is Cue.MAYBE:
                self._body.set_volume(DUCKED_VOLUME)
            elif event is Cue.NEVER_MIND:
                self._body.set_volume(1.0)
            elif event is Cue.TURN_BEGINS:
                if speaking:
                    self._body.note("a voice went on over the robot's, so the robot stopped")
                self.stop()
                self._body.set_volume(1.0)
                self._body.show_partner_speaking(True)
            else:
                self._body.show_partner_speaking(False)
                self._begin(self._engine.answer(), thinking=True)

    def scheduled(self, utterance: int, seconds: float, ends: float) -> None:
        """Playback has taken `seconds` more of an utterance, to end at the steady time `ends`."""
        if self._utterance and self._utterance.id == utterance:
            self._utterance.scheduled += seconds
            self._utterance.ends = ends

    def ask(self, text: str) -> asyncio.Task[str]:
        """Answer typed words. Like `say` and `play`, the task gives why it failed, or ""."""
        self._body.transcribe("partner", text := _checked(text), final=True)
        return self._begin(self._engine.answer(text), thinking=True)

    def say(self, text: str) -> asyncio.Task[str]:
        """Speak these words."""
        return self._begin(self._engine.say(_checked(text)))

    def play(self, path: Path) -> asyncio.Task[str]:
        """Speak a sound file, with its channels mixed."""

        async def blocks() -> Reply:
            for block in stream_sound(path):
                yield Sound(block.mean(axis=1), SAMPLE_RATE)

        return self._begin(blocks())

    def stop(self) -> None:
        """Stop sound and motion together, and tell the engine how much was heard."""
        if self._utterance and self._task:
            self._task.cancel()
            self._cut_off(self._utterance)

    async def close(self) -> None:
        """Stop, let the last reply tidy up, and close the engine."""
        self.stop()
        if self._task:
            await asyncio.wait([self._task])
        await self._engine.close()

    def _cut_off(self, utterance: _Utterance) -> None:
        self._body.cancel(utterance.id)
        self._engine.interrupted(utterance.heard)
        self._end(utterance, " …")

    def _begin(self, reply: Reply, *, thinking: bool = False) -> asyncio.Task[str]:
        self.stop()
        self._utterance = _Utterance(next(self._ids))
        self._body.show_thinking(thinking)
        self._task = asyncio.create_task(self._perform(reply, self._utterance))
        return self._task

    def _end(self, utterance: _Utterance, mark: str = "") -> None:
        self._utterance = None
        self._body.show_thinking(False)
        if utterance.text and utterance.heard:
            self._body.transcribe("robot", utterance.text.strip() + mark, final=True)

    async def _perform(self, reply: Reply, utterance: _Utterance) -> str:
        try:
            async with aclosing(reply):
                while event := await asyncio.wait_for(anext(reply, None), STALL_SECONDS):
                    if self._utterance is not utterance:  # `wait_for` can swallow a cancellation.
                        return CUT_SHORT
                    self._show(event, utterance)
                    await _until_heard(utterance, utterance.sent - AHEAD_SECONDS)
            await _until_heard(utterance, utterance.sent - 0.01)
            if self._utterance is utterance:
                self._end(utterance)
            return ""
        except asyncio.TimeoutError:
            failure = f"no answer or no playback for {STALL_SECONDS:.0f} s; check the engine"
        except Exception as error:  # The face must stay alive, whatever an engine does.
            failure = (
                str(error) if isinstance(error, AnimafaceError) else f"engine error: {error!r}"
            )
        self._body.warn(failure)
        if self._utterance is utterance:
            self._cut_off(utterance)
        return failure

    def _show(self, event: Heard | Said | Sound, utterance: _Utterance) -> None:
        if isinstance(event, Heard):
            self._body.transcribe("partner", event.text, final=True)
        elif isinstance(event, Said):
            utterance.text += event.text
            self._body.transcribe("robot", utterance.text.strip(), final=False)
        else:
            self._body.play(utterance.id, event)
            if not utterance.sent:
                self._body.show_thinking(False)
            utterance.sent += len(event.samples) / event.rate


async def _until_heard(utterance: _Utterance, seconds: float) -> None:
    deadline = time.monotonic() + seconds - utterance.heard + STALL_SECONDS
    while utterance.heard < seconds:
        if time.monotonic() > deadline:
            raise asyncio.TimeoutError
        await asyncio.sleep(0.02)


def _checked(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise AnimafaceError(f"the text is over {LONGEST_TEXT} characters; send it in parts")
    if not (text := " ".join(text.split())):
        raise AnimafaceError("there is no text; give some words")
    return text

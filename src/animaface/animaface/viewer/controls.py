"""What a page may ask of the robot."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass

import msgspec
import numpy as np
from aiohttp import web

from animaface.arrays import Floats
from animaface.audio.speech_queue import HIGHEST_RATE, LOWEST_RATE
from animaface.control import Control
from animaface.errors import AnimafaceError
from animaface.face import arkit


@dataclass(frozen=True)
class Controls:
    """`send` may return a future of why the control failed. `microphone` takes samples and rate."""

    gestures: list[str]
    answers: bool
    send: Callable[[Control], Future[str] | None]
    microphone: Callable[[Floats, int], None] | None

    def describe(self) -> dict[str, object]:
        """What `controls.js` offers."""
        return {
            "gestures": self.gestures,
            "weights": arkit.BLENDSHAPES,
            "answers": self.answers,
            "microphone": self.microphone is not None,
        }

    async def handle(self, request: web.Request) -> web.Response:
        """Send one control. The answer's text is why it failed, if it did."""
        try:
            control = msgspec.json.decode(await request.read(), type=Control)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise AnimafaceError(str(error)) from error
        if control.sound:
            raise AnimafaceError("a page cannot name a file; use `animaface say --sound`")
        outcome = self.send(control)
        return web.Response(text=await asyncio.wrap_future(outcome) if outcome else "")

    def hear(self, block: bytes) -> None:
        """A block from `microphone.js`: float32, the sample rate first."""
        values = np.frombuffer(block, "<f4", len(block) // 4)
        if self.microphone and len(values) > 1 and LOWEST_RATE <= values[0] <= HIGHEST_RATE:
            self.microphone(values[1:], int(values[0]))

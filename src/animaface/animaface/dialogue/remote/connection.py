"""What the remote engines share: one WebSocket, kept open, whose errors never show a key."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import aiohttp
import numpy as np

from animaface.arrays import Floats
from animaface.errors import AnimafaceError

FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 0.5, 30.0
HANDSHAKE_SECONDS = 10.0
RATE = 24_000  # Of both services' speech


def to_pcm(samples: Floats) -> bytes:
    """Little-endian 16-bit."""
    return (samples.clip(-1, 1) * 32767).astype("<i2").tobytes()


def from_pcm(data: bytes) -> Floats:
    """The inverse of `to_pcm`."""
    return np.frombuffer(data, "<i2", len(data) // 2).astype(np.float32) / 32767


class RemoteEngine(ABC):
    """Reconnects with back-off. What is sent while the link is down is dropped, not saved up."""

    def __init__(self, url: str, headers: Mapping[str, str], secrets: list[str]) -> None:
        self._url, self._headers, self._secrets = url, headers, secrets
        self.fault = "connecting"
        self._outgoing: asyncio.Queue[str | bytes] = asyncio.Queue()
        self._incoming: asyncio.Queue[Any] | None = None
        self._tried = asyncio.Event()

    @abstractmethod
    async def greet(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        """Open a session on a new connection."""

    @abstractmethod
    def decode(self, data: Any) -> Any:
        """One message as an event for the reply in progress, or an `AnimafaceError` for it."""

    def farewell(self) -> list[bytes]:
        """What to send before hanging up."""
        return []

    async def start(self) -> None:
        self._keeper = asyncio.create_task(self._stay_connected())
        await self._tried.wait()

    async def close(self) -> None:
        self._keeper.cancel()
        await asyncio.wait([self._keeper])

    def send(self, message: str | bytes) -> None:
        """Queue a text or binary message."""
        if not self.fault:
            self._outgoing.put_nowait(message)

    def begin_reply(self) -> asyncio.Queue[Any]:
        """A new queue for `next_event`; earlier replies' events are forgotten."""
        if self.fault:
            raise AnimafaceError(self.fault)
        self._incoming = asyncio.Queue()
        return self._incoming

    async def next_event(self, events: asyncio.Queue[Any]) -> Any:
        """The next event, or the failure that ended the reply."""
        if isinstance(event := await events.get(), AnimafaceError):
            raise AnimafaceError(self._scrubbed(event))
        return event

    async def _stay_connected(self) -> None:
        pause = FIRST_RETRY_SECONDS
        loop = asyncio.get_running_loop()
        while True:
            began = loop.time()
            try:
                await self._converse()
                cause = "it closed the connection"
            except aiohttp.WSServerHandshakeError as error:
                cure = "check the key" if error.status in (401, 403) else "check the address"
                cause = f"it answered {error.status}; {cure}"
            except asyncio.TimeoutError:
                cause = "it did not answer"
            except Exception as error:  # Whatever a server sends, we try again.
                cause = self._scrubbed(error)
            if not self.fault and loop.time() - began > LAST_RETRY_SECONDS:
                pause = FIRST_RETRY_SECONDS
            self.fault = f"no link to {self._url}: {cause}; trying again in {pause:g} s"
            self._deliver(AnimafaceError(self.fault))
            self._tried.set()
            await asyncio.sleep(pause)
            pause = min(2 * pause, LAST_RETRY_SECONDS)

    async def _converse(self) -> None:
        async with aiohttp.ClientSession() as session:
            connecting = session.ws_connect(self._url, headers=self._headers, heartbeat=15)
            socket = await asyncio.wait_for(connecting, HANDSHAKE_SECONDS)
            await asyncio.wait_for(self.greet(socket), HANDSHAKE_SECONDS)
            self._outgoing, self.fault = asyncio.Queue(), ""
            self._tried.set()
            sender = asyncio.create_task(self._forward(socket))
            try:
                async for message in socket:
                    if message.type is not aiohttp.WSMsgType.ERROR:
                        self._deliver(self.decode(message.data))
            except asyncio.CancelledError:
                for goodbye in self.farewell():
                    await socket.send_bytes(goodbye)
                raise
            finally:
                sender.cancel()

    async def _forward(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        with suppress(ConnectionError):  # The reading side reports it.
            while message := await self._outgoing.get():
                await (
                    socket.send_str(message)
                    if isinstance(message, str)
                    else socket.send_bytes(message)
                )

    def _deliver(self, event: Any) -> None:
        if self._incoming and event is not None:
            self._incoming.put_nowait(event)

    def _scrubbed(self, error: Exception) -> str:
        text = str(error) or type(error).__name__
        for secret in self._secrets:
            text = text.replace(secret, "[key]")
        return text[:300]

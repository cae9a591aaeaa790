"""The conversation's page: poses, sound and status pushed to every open browser."""

import asyncio
import struct
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache

import msgspec
import numpy as np
from aiohttp import web

from animaface.arrays import Floats
from animaface.rig import Rig
from animaface.twin import Twin
from animaface.viewer.controls import Controls
from animaface.viewer.local_server import WEB, LocalServer, file_handler
from animaface.viewer.scene import encode_scene

POSE = 2  # After the two voices; `live.js` has the same numbers
BACKLOG = 60


class LiveView:
    """Draws on joint states alone. A slow page loses its own messages and delays nobody."""

    def __init__(
        self, rig: Rig, set_stop: Callable[[bool], None], controls: Controls | None = None
    ) -> None:
        self._twin = Twin(rig.head) if rig.head else None
        self._scene = cache(lambda: encode_scene(rig, self._twin, controls and controls.describe()))
        self._index = {name: number for number, name in enumerate(rig.names)}
        self._angles = np.zeros(len(self._index))
        self._set_stop, self._controls = set_stop, controls
        self._pages: set[asyncio.Queue[bytes | str]] = set()

    @property
    def watched(self) -> bool:
        """Whether any page is open."""
        return bool(self._pages)

    def routes(self, page: str, base: str = "/") -> list[web.RouteDef]:
        """The file `page` at `base`, and under it all that the page asks for."""
        controls = [web.post(f"{base}control", self._controls.handle)] if self._controls else []
        return [
            web.get(base, file_handler(WEB / page)),
            web.get(f"{base}scene", self._send_scene),
            web.get(f"{base}live", self._stream),
            web.post(base + "{action:stop|release}", self._switch_stop),
            *controls,
        ]

    def show_joints(self, when: float, names: Sequence[str], angles: Sequence[float]) -> None:
        """Some or all actuators' angles at the Unix time `when`. Unknown joints are ignored."""
        if not self._pages:
            return
        for name, angle in zip(names, angles, strict=False):
            if name in self._index and np.isfinite(angle):
                self._angles[self._index[name]] = angle
        pieces: list[Floats] = [self._angles]
        if self._twin:
            weights, transforms = self._twin.pose(self._angles)
            pieces += [weights, transforms.ravel()]
        self._send_array(POSE, when, np.concatenate(pieces))

    def play(self, voice: int, when: float, samples: Floats) -> None:
        """Sound at 16 kHz of voice 0 (robot) or 1 (partner), to be heard at `when`."""
        if self._pages:
            self._send_array(voice, when, samples)

    def tell(self, event: str, detail: object) -> None:
        """Raise a named event in every page."""
        if self._pages:
            self._send(msgspec.json.encode([event, detail]).decode())

    def _send_array(self, kind: int, when: float, values: Floats) -> None:
        self._send(struct.pack("<3d", kind, when, time.time()) + values.astype("<f4").tobytes())

    def _send(self, message: bytes | str) -> None:
        def deliver() -> None:
            for page in self._pages:
                with suppress(asyncio.QueueFull):
                    page.put_nowait(message)

        with suppress(RuntimeError):  # The server has closed.
            self._loop.call_soon_threadsafe(deliver)

    async def _send_scene(self, _: web.Request) -> web.Response:
        scene = await asyncio.to_thread(self._scene)
        return web.Response(body=scene, content_type="application/json")

    async def _switch_stop(self, request: web.Request) -> web.Response:
        self._set_stop(request.match_info["action"] == "stop")
        return web.Response(status=204)

    async def _stream(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        page: asyncio.Queue[bytes | str] = asyncio.Queue(BACKLOG)

        async def forward() -> None:
            with suppress(ConnectionError):
                while True:
                    item = await page.get()
                    await (
                        socket.send_str(item) if isinstance(item, str) else socket.send_bytes(item)
                    )

        self._loop = asyncio.get_running_loop()
        self._pages.add(page)
        sender = asyncio.create_task(forward())
        try:
            async for message in socket:
                if self._controls and message.type is web.WSMsgType.BINARY:
                    self._controls.hear(message.data)
        finally:
            self._pages.discard(page)
            sender.cancel()
        return socket


def serve_views(views: Sequence[LiveView], port: int) -> LocalServer:
    """One robot's page, or two robots' side by side."""
    if len(views) == 1:
        return LocalServer(views[0].routes("index.html"), port)
    frames = [
        route for n, view in enumerate(views) for route in view.routes("index.html", f"/{n}/")
    ]
    return LocalServer([web.get("/", file_handler(WEB / "scene.html")), *frames], port)

"""A web server that only this machine's own pages can use."""

import asyncio
import errno
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterable
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from animaface.errors import AnimafaceError

WEB = Path(__file__).with_name("web")
THREE = WEB / "node_modules" / "three"
USUAL_PORT = 8765
LOCAL_HOSTS = ("127.0.0.1", "localhost")
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A foreign Host is DNS rebinding; a foreign Origin is another site's script."""
    name, _, port = request.host.partition(":")
    origin = request.headers.get("Origin", f"http://{request.host}")
    if name not in LOCAL_HOSTS or not f"{port}0".isdigit() or origin != f"http://{request.host}":
        raise web.HTTPForbidden(text="This page serves only itself, on this machine.")
    try:
        return await handler(request)
    except AnimafaceError as error:
        raise web.HTTPBadRequest(text=str(error)) from error


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


def file_handler(path: Path) -> Handler:
    """A handler that sends one file."""

    async def send(_: web.Request) -> web.StreamResponse:
        return web.FileResponse(path)

    return send


async def _orbit_controls(_: web.Request) -> web.Response:
    """The add-on imports `three` by name, which would take an inline import map."""
    source = (THREE / "examples/jsm/controls/OrbitControls.js").read_text("utf-8")
    source = source.replace("from 'three'", "from './three.module.js'")
    return web.Response(text=source, content_type="text/javascript")


class LocalServer:
    """Serves `routes` and the scripts on loopback, from a thread of its own."""

    def __init__(self, routes: Iterable[web.RouteDef], port: int = 0) -> None:
        """A `port` of 0 takes the usual one, or else any free one."""
        if not THREE.is_dir():
            raise AnimafaceError(f"three.js is missing; run `npm ci` in {WEB}")
        app = web.Application(middlewares=[_guard])
        app.on_response_prepare.append(_add_headers)
        app.add_routes(routes)
        app.router.add_get("/OrbitControls.js", _orbit_controls)
        libraries = [THREE / "build/three.module.js", THREE / "build/three.core.js"]
        for path in [*WEB.glob("*.js"), *WEB.glob("*.css"), *libraries]:
            app.router.add_get(f"/{path.name}", file_handler(path))
        listener = _listen(port)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        self._loop = asyncio.new_event_loop()
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        self._loop.run_until_complete(self._runner.setup())
        self._loop.run_until_complete(web.SockSite(self._runner, listener).start())
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def show(self, title: str, *, open_browser: bool = True) -> bool:
        """Print the address, and open it if a person is at a desktop. Says whether it did."""
        print(f"{title}: {self.url}", flush=True)
        desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        return bool(open_browser and desktop and sys.stdout.isatty() and webbrowser.open(self.url))

    def close(self) -> None:
        """Hang up on every page and free the port."""
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port or USUAL_PORT))
    except OSError as error:
        if not port and error.errno == errno.EADDRINUSE:
            return socket.create_server(("127.0.0.1", 0))
        raise AnimafaceError(
            f"cannot listen on port {port}: {os.strerror(error.errno or 0)}; choose another port"
        ) from error

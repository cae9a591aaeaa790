"""Serve a bring-up in the viewer until its calibration is saved."""

import asyncio
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
import numpy as np
from aiohttp import web
from msgspec.structs import replace

from animaface.bring_up.guide import Guide, Step
from animaface.errors import AnimafaceError
from animaface.hardware.calibration import Calibration, PowerPin, nominal_calibration
from animaface.hardware.direct import real_watchdog
from animaface.hardware.loop import FRAME
from animaface.hardware.ports import RealPorts
from animaface.hardware.sim.bench import Bench
from animaface.paths import real_state_folder
from animaface.rig import Rig
from animaface.viewer.live import LiveView
from animaface.viewer.local_server import LocalServer


def bring_up_real(rig: Rig, i2c_bus: int, power_pin: PowerPin | None) -> None:
    """Find a built head's wiring, and save it in the head's folder."""
    guide = Guide(
        RealPorts(i2c_bus),
        rig,
        i2c_bus=i2c_bus,
        power_pin=power_pin,
        results=rig.folder,
        state_folder=real_state_folder(),
    )
    boards = tuple(map(guide.findings.board, guide.boards))
    with real_watchdog(Calibration(i2c_bus, boards, {}, {}, power_pin=power_pin)):
        _serve(guide, rig, guide.expected_angles)
    print(f"Saved. Run it with: animaface run head:={rig.folder} hardware:=real")


def rehearse(rig: Rig) -> None:
    """The same steps on a simulated build. Nothing is kept, so no real servo can trust it."""
    bench = Bench(rig, imperfect_wiring(rig, seed=0), time.monotonic)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        guide = Guide(bench, rig, i2c_bus=1, power_pin=None, results=folder, state_folder=folder)
        _serve(guide, rig, lambda: bench.angles().tolist())
    print("That was a rehearsal, and nothing was saved. For a built head, add --hardware real.")


def imperfect_wiring(rig: Rig, seed: int) -> Calibration:
    """The nominal channels, with horns a few degrees off and motors turning either way."""
    random = np.random.default_rng(seed)
    wiring = nominal_calibration(rig)
    for name, servo in wiring.servos.items():
        direction, rest = int(random.choice([-1, 1])), 1500 + float(random.uniform(-90, 90))
        wiring.servos[name] = replace(
            servo, direction=direction, rest_us=rest, min_us=500, max_us=2500
        )
    return wiring


def _serve(guide: Guide, rig: Rig, angles: Callable[[], Sequence[float]]) -> None:
    worker = ThreadPoolExecutor(1)  # Steps come one at a time, and never block the stop button.

    async def state(_: web.Request) -> web.Response:
        return web.Response(
            body=msgspec.json.encode(guide.state()), content_type="application/json"
        )

    async def step(request: web.Request) -> web.Response:
        try:
            wanted = msgspec.json.decode(await request.read(), type=Step)
            await asyncio.wrap_future(worker.submit(guide.take, wanted))
        except (msgspec.DecodeError, OSError) as error:
            raise AnimafaceError(str(error)) from error
        return await state(request)

    routes = [web.get("/bring-up", state), web.post("/bring-up", step)]
    view = LiveView(rig, guide.latch.set)
    server = LocalServer([*view.routes("bring_up.html"), *routes])
    server.show("Bring-up")
    try:
        while not guide.saved:
            view.show_joints(time.time(), rig.names, angles())
            view.tell("status", {"mode": "stopped" if guide.latch.engaged else "starting"})
            time.sleep(FRAME)
    finally:
        server.close()
        worker.shutdown(cancel_futures=True)
        guide.close()

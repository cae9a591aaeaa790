"""Print time and filament, from PrusaSlicer where it is installed."""

import os
import re
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from animaface.errors import AnimafaceError
from animaface.kit.printing import Plate, printing, write_3mf

_HOURS = {"d": 24, "h": 1, "m": 1 / 60, "s": 1 / 3600}
_CORES_EACH = 2  # it has threads of its own, but keeps few of them busy
_PATIENCE = 1800  # seconds for one plate


class Estimate(NamedTuple):
    """For one plate, supports included."""

    hours: float
    grams: float


def slicer_program() -> str | None:
    return shutil.which("prusa-slicer") or shutil.which("PrusaSlicer")


class Slicer:
    """Slices plates at low priority while the rest of the kit is made. Leaving it stops them."""

    def __init__(self, program: str) -> None:
        self._program, self._scratch = program, tempfile.TemporaryDirectory()
        self._pool = ThreadPoolExecutor(max((os.cpu_count() or 1) // _CORES_EACH, 1))
        self._jobs: dict[str, Future[Estimate]] = {}
        self._running: list[subprocess.Popen[bytes]] = []
        self._lock, self._left = threading.Lock(), False

    def __enter__(self) -> "Slicer":
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._left = True
            for process in self._running:
                process.kill()
        self._pool.shutdown(cancel_futures=True)
        self._scratch.cleanup()

    def start(self, plates: Sequence[Plate], bed: float) -> None:
        self._jobs = {plate.name: self._pool.submit(self._slice, plate, bed) for plate in plates}

    def estimates(self) -> dict[str, Estimate]:
        """Wait for every plate's."""
        return {name: job.result() for name, job in self._jobs.items()}

    def _slice(self, plate: Plate, bed: float) -> Estimate:
        stem = Path(self._scratch.name, plate.name)
        model, settings, gcode = (stem.with_suffix(end) for end in (".3mf", ".ini", ".gcode"))
        options = printing().printer | printing().profiles[plate.profile]
        options |= {"bed_shape": f"0x0,{bed}x0,{bed}x{bed},0x{bed}", "max_print_height": bed}
        settings.write_text("".join(f"{key} = {value}\n" for key, value in options.items()))
        write_3mf(plate, model)
        command = ["nice", self._program, "--export-gcode", "--dont-arrange", "--datadir", stem]
        command += ["--load", settings, "-o", gcode, model]
        with self._lock:
            if self._left:
                return Estimate(0.0, 0.0)
            process = subprocess.Popen(
                list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
            )
            self._running.append(process)
        try:
            said = process.communicate(timeout=_PATIENCE)[1].decode(errors="replace")
        except subprocess.TimeoutExpired:
            said = "it did not finish"
        ending = gcode.read_bytes()[-50_000:].decode(errors="replace") if gcode.is_file() else ""
        gcode.unlink(missing_ok=True)
        time = re.search(r"estimated printing time \(normal mode\) = (.+)", ending)
        grams = re.search(r"filament used \[g\] = ([\d.]+)", ending)
        if not (time and grams):
            raise AnimafaceError(
                f"PrusaSlicer could not slice {plate.name} ({' '.join(said.split())[-200:]}); "
                "check config/kit.yaml, or give --no-slice"
            )
        hours = sum(int(n) * _HOURS[unit] for n, unit in re.findall(r"(\d+)([dhms])", time[1]))
        return Estimate(round(hours, 2), float(grams[1]))

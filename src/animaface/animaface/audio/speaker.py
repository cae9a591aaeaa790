"""Sound to a speaker, opened at its own rate, heard at the time that each chunk names."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np

from animaface.arrays import Floats
from animaface.audio.devices import KeptStream
from animaface.audio.resampler import Resampler
from animaface.rates import SAMPLE_RATE


class Schedule:
    """Sound waiting for its time. It plays unbroken, and skips only when the clocks drift apart.

    Sound that cannot be on time, as on a Bluetooth speaker, is played late rather than lost.
    """

    TOLERANCE_SECONDS = 0.015
    RESTART_SECONDS = 0.1
    SMOOTHING = 0.05
    CAPACITY_SECONDS = 4
    LATEST_SECONDS = 1.0
    REMEMBERED_READS = 200

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._ring = np.zeros(rate * self.CAPACITY_SECONDS, np.float32)
        self._lock = threading.Lock()
        self._written = 0
        self._origin: float | None = None
        self._cursor = 0
        self._error = 0.0
        self._shortfalls: deque[float] = deque([0.0], maxlen=self.REMEMBERED_READS)
        self.late = 0.0
        self._volume = self._wanted_volume = 1.0

    def write(self, samples: Floats, when: float) -> None:
        """Append samples whose first is to sound at the time `when`."""
        with self._lock:
            self._origin = when - self._written / self._rate
            self._ring.put(self._written + np.arange(len(samples)), samples, mode="wrap")
            self._written += len(samples)

    def set_volume(self, volume: float) -> None:
        """Scale all that is yet to sound by 0 to 1."""
        self._wanted_volume = min(volume, 1.0) if volume > 0 else 0.0

    def silence(self) -> None:
        """Drop all that has not sounded yet."""
        with self._lock:
            self._ring[:] = 0

    def read(self, count: int, when: float) -> Floats:
        """The `count` samples that start to sound at `when`; zeros where there are none."""
        with self._lock:
            if self._origin is None:
                return np.zeros(count, np.float32)
            shortfall = when - self._origin - (self._written - count) / self._rate
            self._shortfalls.append(shortfall + self.TOLERANCE_SECONDS)
            self.late = min(max(0.0, *self._shortfalls), self.LATEST_SECONDS)
            error = when - self.late - self._origin - self._cursor / self._rate
            self._error += self.SMOOTHING * (error - self._error)
            if abs(error) > self.RESTART_SECONDS:
                self._error = error
            if abs(self._error) > self.TOLERANCE_SECONDS:
                self._cursor += round(self._error * self._rate)
                self._error = 0.0
            wanted = self._cursor + np.arange(count)
            self._cursor += count
            held = (wanted >= max(0, self._written - len(self._ring))) & (wanted < self._written)
            ramp = np.linspace(self._volume, self._wanted_volume, count, dtype=np.float32)
            self._volume = float(ramp[-1])
            return self._ring[wanted % len(self._ring)] * held * ramp


class Speaker(KeptStream):
    """A PortAudio output that plays a `Schedule`. While its device is gone, sound is dropped."""

    LATENCY_SECONDS = 0.06

    def __init__(self, name: str, warn: Callable[[str], None], *, patient: bool = False) -> None:
        self.underruns = 0
        self._set_rate(SAMPLE_RATE)
        super().__init__(name, "output", warn, patient=patient)

    def play(self, samples: Floats, when: float) -> None:
        """Continue the sound with 16 kHz samples, of which the first sounds at this steady time."""
        self.schedule.write(self._resampler.push(samples).clip(-1, 1), when)

    def _set_rate(self, rate: int) -> None:
        self._resampler, self.schedule = Resampler(SAMPLE_RATE, rate), Schedule(rate)

    def _open(self, sounddevice: Any, device: Any) -> Any:
        self._set_rate(rate := round(device["default_samplerate"]))
        return sounddevice.OutputStream(
            device=device["index"],
            samplerate=rate,
            channels=min(2, device["max_output_channels"]),
            dtype="float32",
            latency=self.LATENCY_SECONDS,
            callback=self._fill,
        )

    def _fill(self, out: Floats, count: int, clock: Any, status: Any) -> None:
        self.note_call()
        self.underruns += status.output_underflow
        until_heard = clock.outputBufferDacTime - clock.currentTime
        out[:] = self.schedule.read(count, time.monotonic() + until_heard)[:, None]

"""Sound from a microphone, opened at its own rate."""

import queue
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from animaface.arrays import Floats
from animaface.audio.chunks import Chunk, frame_chunks
from animaface.audio.devices import KeptStream
from animaface.audio.echo import EchoCanceller
from animaface.audio.resampler import Resampler
from animaface.rates import SAMPLE_RATE, first_sample_of

BLOCK_SECONDS = 0.01
PATIENCE_SECONDS = 0.4


class SampleClock:
    """The time of any sample, from the times at which blocks arrive.

    Blocks arrive late by varying amounts but never early, so the earliest arrivals mark the truth.
    """

    DRIFT = 1e-3  # Ten times what a sound card's crystal may be off
    LOST_SOUND_SECONDS = 0.25

    def __init__(self, first_sample: int = 0) -> None:
        self._origin = float("inf")
        self.samples = first_sample

    def arrived(self, samples: int, now: float) -> None:
        """Note that `samples` more were complete at `now`."""
        self.samples += samples
        origin = now - self.samples / SAMPLE_RATE
        if origin - self._origin > self.LOST_SOUND_SECONDS:
            self._origin = origin
        self._origin = min(origin, self._origin + self.DRIFT * samples / SAMPLE_RATE)

    def time_of(self, sample: int) -> float:
        """When the sample with this index was sensed."""
        return self._origin + sample / SAMPLE_RATE


class Microphone(KeptStream):
    """While its device is gone it gives silence, so that the face lives on."""

    def __init__(self, name: str, warn: Callable[[str], None], *, patient: bool = False) -> None:
        self._arrivals: queue.SimpleQueue[tuple[float, Floats, int]] = queue.SimpleQueue()
        super().__init__(name, "input", warn, patient=patient)

    def chunks(self, first_frame: int, echo: EchoCanceller | None) -> Iterator[tuple[float, Chunk]]:
        """Yield mono chunks at 16 kHz, each with the steady time of its first sample."""
        clock = SampleClock(first_sample_of(first_frame))

        def cleaned() -> Iterator[Floats]:
            for now, samples in self._blocks():
                clock.arrived(len(samples), now)
                began = clock.time_of(clock.samples - len(samples))
                yield echo.push(samples, began) if echo else samples

        try:
            for chunk in frame_chunks(cleaned(), first_frame):
                yield clock.time_of(chunk.first_sample), chunk
        finally:
            self.close()

    def _open(self, sounddevice: Any, device: Any) -> Any:
        rate = round(device["default_samplerate"])

        def take(block: Floats, *_: object) -> None:
            self.note_call()
            self._arrivals.put((time.monotonic(), block[:, 0].copy(), rate))

        return sounddevice.InputStream(
            device=device["index"],
            samplerate=rate,
            blocksize=round(rate * BLOCK_SECONDS),
            channels=1,
            dtype="float32",
            latency="low",
            callback=take,
        )

    def _blocks(self) -> Iterator[tuple[float, Floats]]:
        """Samples at 16 kHz, with the time at which they were complete."""
        resampler, patience, last = Resampler(SAMPLE_RATE, SAMPLE_RATE), PATIENCE_SECONDS, 0.0
        while True:
            try:
                last, block, rate = self._arrivals.get(timeout=patience)
            except queue.Empty:
                now = time.monotonic()
                silent = min(now - last, PATIENCE_SECONDS)
                last, patience = now, BLOCK_SECONDS
                yield now, np.zeros(round(silent * SAMPLE_RATE), np.float32)
                continue
            if rate != resampler.source_rate:
                resampler = Resampler(rate, SAMPLE_RATE)
            patience = PATIENCE_SECONDS
            yield last, resampler.push(block)

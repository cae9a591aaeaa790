"""Sound from a microphone, opened at its own rate."""

import queue
import time
from collections.abc import Iterator

from animaface.arrays import Floats
from animaface.audio.chunks import Chunk, frame_chunks
from animaface.audio.devices import sound_device
from animaface.audio.echo import EchoCanceller
from animaface.audio.resampler import Resampler
from animaface.errors import AnimafaceError
from animaface.rates import SAMPLE_RATE

BLOCK_SECONDS = 0.01
SILENT_DEVICE_SECONDS = 3.0


class SampleClock:
    """The Unix time of any sample, from the times at which blocks arrive.

    Blocks arrive late by varying amounts but never early, so the earliest arrivals mark the truth.
    """

    DRIFT = 1e-3  # Ten times what a sound card's crystal may be off
    LOST_SOUND_SECONDS = 0.25

    def __init__(self) -> None:
        self._origin = float("inf")
        self.samples = 0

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


def listen(name: str, echo: EchoCanceller | None) -> Iterator[tuple[float, Chunk]]:
    """Yield mono chunks at 16 kHz, each with the Unix time of its first sample."""
    arrivals: queue.SimpleQueue[tuple[float, Floats]] = queue.SimpleQueue()
    clock = SampleClock()

    def resampled(resampler: Resampler) -> Iterator[Floats]:
        while True:
            try:
                now, block = arrivals.get(timeout=SILENT_DEVICE_SECONDS)
            except queue.Empty:
                raise AnimafaceError(
                    f"the microphone '{name}' stopped sending sound; plug it in and start again"
                ) from None
            samples = resampler.push(block)
            clock.arrived(len(samples), now)
            yield (
                echo.push(samples, clock.time_of(clock.samples - len(samples))) if echo else samples
            )

    with sound_device(name, "input") as (sounddevice, device):
        rate = round(device["default_samplerate"])
        stream = sounddevice.InputStream(
            device=device["index"],
            samplerate=rate,
            blocksize=round(rate * BLOCK_SECONDS),
            channels=1,
            dtype="float32",
            latency="low",
            callback=lambda block, *_: arrivals.put((time.time(), block[:, 0].copy())),
        )
        stream.start()
    try:
        for chunk in frame_chunks(resampled(Resampler(rate, SAMPLE_RATE))):
            yield clock.time_of(chunk.first_sample), chunk
    finally:
        stream.close()

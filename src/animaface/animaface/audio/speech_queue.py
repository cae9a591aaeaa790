"""What the robot has yet to say, utterance by utterance."""

from collections import deque

import numpy as np

from animaface.arrays import Floats
from animaface.audio.resampler import Resampler
from animaface.errors import AnimafaceError
from animaface.rates import SAMPLE_RATE

MAX_SECONDS = 600
LOWEST_RATE, HIGHEST_RATE = 8_000, 192_000
REMEMBERED_CANCELLATIONS = 64


class SpeechQueue:
    """Takes pieces of any size and rate, and gives them out in order at 16 kHz."""

    def __init__(self) -> None:
        self._pieces: deque[tuple[int, Floats]] = deque()
        self._cancelled: deque[int] = deque(maxlen=REMEMBERED_CANCELLATIONS)
        self._resampler = Resampler(SAMPLE_RATE, SAMPLE_RATE)
        self._samples = 0

    @property
    def seconds(self) -> float:
        """The length of all that waits."""
        return self._samples / SAMPLE_RATE

    def add(self, utterance: int, samples: Floats, rate: int) -> None:
        """Queue a piece. Late pieces of a cancelled utterance are dropped."""
        if not LOWEST_RATE <= rate <= HIGHEST_RATE:
            raise AnimafaceError(f"speech at {rate} Hz; send {LOWEST_RATE} to {HIGHEST_RATE} Hz")
        if self.seconds + len(samples) / rate > MAX_SECONDS:
            raise AnimafaceError(f"over {MAX_SECONDS} s of speech would wait; send it more slowly")
        if utterance in self._cancelled:
            return
        if rate != self._resampler.source_rate:
            self._resampler = Resampler(rate, SAMPLE_RATE)
        piece = self._resampler.push(np.nan_to_num(samples, posinf=0, neginf=0))
        if len(piece):
            self._pieces.append((utterance, piece))
            self._samples += len(piece)

    def cancel(self, utterance: int) -> None:
        """Drop what is left of one utterance."""
        if utterance:
            self._cancelled.append(utterance)
        self._pieces = deque(piece for piece in self._pieces if piece[0] != utterance)
        self._samples = sum(len(samples) for _, samples in self._pieces)

    def speak_over(self, background: Floats) -> tuple[int, Floats]:
        """The next utterance id and samples: waiting speech in place of `background` (n,)."""
        samples, utterance, filled = background.copy(), 0, 0
        while self._pieces and filled < len(samples):
            utterance, piece = self._pieces.popleft()
            count = min(len(piece), len(samples) - filled)
            samples[filled : filled + count] = piece[:count]
            filled += count
            if count < len(piece):
                self._pieces.appendleft((utterance, piece[count:]))
        self._samples -= filled
        return utterance, samples

"""Change the rate of a live mono stream."""

import av
import numpy as np

from animaface.arrays import Floats


class Resampler:
    """FFmpeg's resampler, which holds back only about a millisecond of sound."""

    def __init__(self, source_rate: int, target_rate: int) -> None:
        self.source_rate = source_rate
        self._resampler = av.AudioResampler(format="flt", layout="mono", rate=target_rate)

    def push(self, samples: Floats) -> Floats:
        """The next samples (m,) at the target rate, for the next (n,) at the source rate."""
        pieces = [np.zeros(0, np.float32)]
        if len(samples):
            row = np.ascontiguousarray(samples, np.float32)[None]
            frame = av.AudioFrame.from_ndarray(row, format="flt", layout="mono")
            frame.sample_rate = self.source_rate
            pieces += [block.to_ndarray()[0] for block in self._resampler.resample(frame)]
        return np.concatenate(pieces)

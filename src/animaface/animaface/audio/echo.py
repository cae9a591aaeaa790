"""Keep the robot's own voice out of what its microphone hears."""

from collections import deque

import numpy as np
from pywebrtc_audio import AudioProcessor

from animaface.arrays import Floats
from animaface.audio.speaker import Schedule
from animaface.rates import FRAME_RATE, SAMPLE_RATE

FRAME = SAMPLE_RATE // 100  # The canceller works on 10 ms
# It finds the room's delay itself, as long as the reference comes before the echo.
REFERENCE_LEAD_SECONDS = 0.06


class EchoCanceller:
    """WebRTC's AEC3. `reference` is given what the speaker is given."""

    def __init__(self) -> None:
        self.reference = Schedule(SAMPLE_RATE)
        self._processor = AudioProcessor(SAMPLE_RATE, echo_cancellation=True)
        self._pending = np.zeros(0, np.float32)

    def push(self, samples: Floats, when: float) -> Floats:
        """Clean samples, in whole frames, for the microphone's next, sensed from `when` on."""
        when -= len(self._pending) / SAMPLE_RATE
        heard = np.concatenate([self._pending, samples], dtype=np.float32)
        heard, self._pending = np.split(heard, [len(heard) // FRAME * FRAME])
        if not len(heard):
            return heard
        played = self.reference.read(len(heard), when + REFERENCE_LEAD_SECONDS)
        return self._processor.process(heard, played)


class HalfDuplex:
    """Where cancelling fails: the robot is deaf while it sounds, and a little after."""

    ECHO_SECONDS = 0.3
    QUIETEST = 1e-3

    def __init__(self) -> None:
        self._sounding: deque[tuple[float, float]] = deque(maxlen=2 * FRAME_RATE)

    def played(self, samples: Floats, when: float) -> None:
        """Take what the speaker is given, which sounds from `when` on."""
        if np.abs(samples).max(initial=0) > self.QUIETEST:
            self._sounding.append((when - 1 / FRAME_RATE, when + len(samples) / SAMPLE_RATE))

    def is_deaf(self, when: float) -> bool:
        """Whether the microphone's chunk from `when` on may hold the robot's voice."""
        return any(start <= when < end + self.ECHO_SECONDS for start, end in list(self._sounding))

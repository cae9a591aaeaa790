"""Stamps are Unix time, which can step. Whatever waits or counts uses the steady clock."""

import time


def to_steady(unix: float) -> float:
    """A Unix time on the clock of `time.monotonic`."""
    return unix - time.time() + time.monotonic()


def to_unix(steady: float) -> float:
    """A time on the clock of `time.monotonic` as Unix time."""
    return steady - time.monotonic() + time.time()

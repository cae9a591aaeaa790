"""Undoing steps of the clock in a bag's stamps, by the recorder's own times, which are steady."""

import numpy as np

from animaface.arrays import Floats

_LEAST_STEP = 0.7  # Seconds; a stamp may be a third of that from its message's arrival
_AROUND = 150  # Messages; more than a stalled recorder finds waiting


def find_offsets(stamps: Floats, arrivals: Floats) -> Floats:
    """How far the clock was from its first setting at various times, from one regular topic."""
    ahead, offsets = stamps - arrivals, [0.0]
    jumps = (np.abs(np.diff(stamps)) > _LEAST_STEP) & (np.abs(np.diff(ahead)) > _LEAST_STEP)
    first = np.median(ahead[: 1 + jumps.argmax()]) if jumps.any() else 0.0
    for at in np.flatnonzero(jumps) + 1:
        after = ahead[at : at + _AROUND]
        offset, spread = np.median(after) - first, np.ptp(np.percentile(after, [25, 75]))
        if spread < _LEAST_STEP / 4 and np.abs(offset - np.array(offsets)).min() > _LEAST_STEP:
            offsets.append(float(offset))
    return np.array(offsets)


def without_steps(stamps: Floats, arrivals: Floats, offsets: Floats) -> Floats:
    """Each stamp less the offset that brings it nearest to its arrival. Equal ones stay so."""
    ranked = np.sort(offsets)
    return stamps - ranked[np.searchsorted((ranked[1:] + ranked[:-1]) / 2, stamps - arrivals)]

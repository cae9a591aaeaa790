"""How a hobby servo trails its command. It moves the simulation, and estimates real positions."""

import numpy as np

from animaface.arrays import Floats

TOP_SPEED = 8.7  # rad/s: 60 degrees in 0.12 s, an SG90 at 4.8 V
TIME_CONSTANT = 0.03  # s


def trail(position: Floats, target: Floats, seconds: float, lag: float = TIME_CONSTANT) -> Floats:
    """Where servos are `seconds` later: at top speed while far, then closing exponentially."""
    gap = np.abs(target - position)
    at_top_speed = ((gap - TOP_SPEED * lag) / TOP_SPEED).clip(0, seconds)
    gap = (gap - TOP_SPEED * at_top_speed) * np.exp((at_top_speed - seconds) / lag)
    return target - np.sign(target - position) * gap

"""Blinks, saccades and looking away. All designed, and sampled from the seed."""

from random import Random

from animaface.talking.behaviour.dynamics import FRAME_SECONDS
from animaface.talking.behaviour.turns import Turns

BLINKS_PER_MINUTE = 26
# Lids close in about 70 ms and open more slowly; two shut frames let a servo arrive.
_BLINK = (0.5, 1.0, 1.0, 0.75, 0.45, 0.2, 0.07)
_SHORTEST_BLINK_GAP_SECONDS = 0.4

# Speakers look away more than listeners do, and most of all as they begin.
_GLANCES_PER_SECOND_TALKING, _GLANCES_PER_SECOND_OTHERWISE = 0.22, 0.08
_GLANCE_CHANCE_AT_TURN_START = 0.5
_SACCADE_SHARE = 0.6


class Blinks:
    """Blinks at gamma-distributed intervals: irregular, but seldom far apart."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._wait = random.uniform(0.6, 2.0)
        self._phase = len(_BLINK)

    def step(self) -> float:
        """How shut the lids are, from 0 to 1."""
        self._wait -= FRAME_SECONDS
        self._phase += 1
        if self._wait <= 0:
            spare = 60 / BLINKS_PER_MINUTE - _SHORTEST_BLINK_GAP_SECONDS
            self._wait += _SHORTEST_BLINK_GAP_SECONDS + self._random.gammavariate(3, spare / 3)
            self._phase = 0
        return _BLINK[self._phase] if self._phase < len(_BLINK) else 0.0


class Gaze:
    """Small saccades over the face straight ahead, and glances away from it."""

    def __init__(self, random: Random, glance_rate: float) -> None:
        self._random, self._glance_rate = random, glance_rate
        self._target = self._now = (0.0, 0.0)
        self._fixation = 0.5
        self._away = self._had_turn = False

    def step(self, turns: Turns) -> tuple[float, float]:
        """Yaw and pitch of the line of sight in the room, in radians."""
        random = self._random
        rate = _GLANCES_PER_SECOND_TALKING if turns.robot_turn else _GLANCES_PER_SECOND_OTHERWISE
        chance = rate * FRAME_SECONDS
        if turns.robot_turn and not self._had_turn:
            chance = _GLANCE_CHANCE_AT_TURN_START
        handing_over = self._had_turn and not turns.robot_turn
        self._had_turn = turns.robot_turn
        self._fixation -= FRAME_SECONDS
        if random.random() < chance * self._glance_rate and not self._away:
            self._away, self._fixation = True, random.uniform(0.7, 2.0)
            side = random.choice((-1, 1))
            self._target = (side * random.uniform(0.12, 0.26), random.uniform(-0.1, 0.12))
        elif self._fixation <= 0 or handing_over:
            self._away, self._fixation = False, random.uniform(0.4, 1.6)
            self._target = (random.uniform(-0.035, 0.035), random.uniform(-0.015, 0.035))
        (yaw, pitch), (to_yaw, to_pitch) = self._now, self._target
        yaw += _SACCADE_SHARE * (to_yaw - yaw)
        pitch += _SACCADE_SHARE * (to_pitch - pitch)
        self._now = (yaw, pitch)
        return self._now

"""The face's servos, on cascaded PCA9685 boards."""

from collections.abc import Iterator

import numpy as np

from animaface.arrays import Bools, Floats
from animaface.hardware.calibration import CHANNELS_PER_BOARD, Calibration
from animaface.hardware.limiter import narrowed_envelope
from animaface.hardware.pca9685 import ServoBoard, count_us, switch_off
from animaface.hardware.ports import Ports, on_every
from animaface.rates import FRAME_RATE
from animaface.rig import Rig

CHECK_EVERY_TICKS = 15


def switch_all_off(ports: Ports, calibration: Calibration) -> None:
    """Stop the pulses of every board that answers, then raise if one did not."""
    on_every(calibration.boards, lambda board: switch_off(ports, board.address))


class Servos:
    """Angles to pulses. Servos start one after another, and go limp after a while at rest."""

    def __init__(self, ports: Ports, rig: Rig, calibration: Calibration, relax: float) -> None:
        """`relax` is the seconds at rest after which a servo gets no pulses; 0 is never."""
        self._ports, self._calibration = ports, calibration
        wiring = [calibration.servos[servo.name] for servo in rig.servos]
        addresses = [board.address for board in calibration.boards]
        self._board = np.array([addresses.index(each.board) for each in wiring])
        self._channel = np.array([each.channel for each in wiring])
        self._used = [
            self._channel[self._board == board].max(initial=0) + 1
            for board in range(len(addresses))
        ]
        count = np.array([count_us(board) for board in calibration.boards])[self._board]
        self._rest = np.array([each.rest_us for each in wiring]) / count
        self._per_radian = np.array([each.us_per_radian for each in wiring]) / count
        self.envelope = narrowed_envelope(
            rig.servos,
            rig.coupled_limits(rig.servos),
            np.array([each.angles for each in wiring]),
            1 / np.abs(self._per_radian),
        )
        ends = self._rest + self._per_radian * [self.envelope.lower, self.envelope.upper]
        self._fewest, self._most = np.ceil(ends.min(axis=0)), np.floor(ends.max(axis=0))
        self._rest_counts = self._counts(np.zeros(len(wiring)))
        self._relax_ticks = relax * FRAME_RATE or np.inf
        self._ticks_at_rest = np.zeros(len(wiring))
        self._ticks = 0
        self._boards: list[ServoBoard] = []

    def start(self, position: Floats) -> Iterator[Floats]:
        self._boards = [ServoBoard(self._ports, board) for board in self._calibration.boards]
        self._ticks_at_rest[:] = 0
        yield position
        for last in range(len(position)):
            self._send(self._counts(position), np.arange(len(position)) <= last)
            yield position

    def write(self, position: Floats) -> None:
        counts = self._counts(position)
        self._ticks_at_rest = (self._ticks_at_rest + 1) * (counts == self._rest_counts)
        self._send(counts, self._ticks_at_rest <= self._relax_ticks)
        self._ticks += 1
        if self._ticks % CHECK_EVERY_TICKS == 0:
            for board in self._boards:
                board.check()

    def stop(self) -> None:
        switch_all_off(self._ports, self._calibration)

    def _counts(self, position: Floats) -> Floats:
        return np.rint(self._rest + self._per_radian * position).clip(self._fewest, self._most)

    def _send(self, counts: Floats, powered: Bools) -> None:
        table = np.zeros((len(self._boards), CHANNELS_PER_BOARD), int)
        table[self._board, self._channel] = counts * powered
        for board, row, used in zip(self._boards, table.tolist(), self._used, strict=True):
            board.write(row[:used])

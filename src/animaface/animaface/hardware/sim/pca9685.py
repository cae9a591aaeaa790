"""A PCA9685 as its datasheet describes it, register by register."""

import numpy as np

from animaface.arrays import Floats

MODE1, FIRST_LED, LAST_LED, ALL_LED, PRESCALE = 0x00, 0x06, 0x45, 0xFA, 0xFE
SLEEP, AUTO_INCREMENT, RESTART = 0x10, 0x20, 0x80
FULL = 0x1000


class SimulatedPca9685:
    """Like the chip, it keeps pulsing when its host is gone."""

    def __init__(self, oscillator_hz: float) -> None:
        self.oscillator_hz = oscillator_hz
        self.power_up()

    def power_up(self) -> None:
        """Reset: asleep, at 200 Hz, every channel forced off."""
        self.registers = bytearray(256)
        self.registers[MODE1], self.registers[PRESCALE] = 0x11, 0x1E
        self.registers[1:FIRST_LED] = b"\x04\xe2\xe4\xe8\xe0"  # MODE2 and the group addresses
        self.registers[FIRST_LED + 3 : LAST_LED + 1 : 4] = bytes([FULL >> 8] * 16)
        self._pointer = 0

    def transfer(self, data: bytes, read: int) -> bytes:
        """One transaction: a register's number and values to write, then bytes to read."""
        if data:
            self._pointer = data[0]
        for value in data[1:]:
            self._write(self._next_register(), value)
        return bytes(self.registers[self._next_register()] for _ in range(read))

    def pulses_us(self) -> Floats:
        """The high time (16,) of each channel; 0 for none."""
        on, off = np.frombuffer(self.registers, "<u2", 32, FIRST_LED).astype(int).reshape(16, 2).T
        counts = np.where(off & FULL, 0, np.where(on & FULL, FULL, (off - on) % FULL))
        awake = not self.registers[MODE1] & SLEEP
        return awake * counts * (self.registers[PRESCALE] + 1) * 1e6 / self.oscillator_hz

    def _next_register(self) -> int:
        register = self._pointer
        if self.registers[MODE1] & AUTO_INCREMENT:
            self._pointer = 0 if register in (LAST_LED, PRESCALE) else (register + 1) % 256
        return register

    def _write(self, register: int, value: int) -> None:
        if ALL_LED <= register < PRESCALE:
            self.registers[FIRST_LED + register - ALL_LED : LAST_LED + 1 : 4] = bytes([value] * 16)
        elif register == MODE1:
            self.registers[MODE1] = value & ~RESTART
        elif register != PRESCALE or self.registers[MODE1] & SLEEP:
            self.registers[register] = value

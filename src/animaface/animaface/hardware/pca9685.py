"""One PCA9685 servo board, through Adafruit's library, with block writes added."""

import errno
import struct
from collections.abc import Sequence

from adafruit_pca9685 import PCA9685

from animaface.hardware.calibration import Board
from animaface.hardware.ports import Ports, retried

PULSE_RATE_HZ = 50
COUNTS = 4096
LED0_ON_L, ALL_LED_OFF_H = 0x06, 0xFD
SLEEP, AUTO_INCREMENT = 0x10, 0x20
FULL_OFF = 0x1000
ALL_OFF = bytes([ALL_LED_OFF_H, FULL_OFF >> 8])
FACTORY_GROUP_ADDRESSES = b"\xe2\xe4\xe8"


def switch_off(ports: Ports, address: int) -> None:
    """Stop every pulse of a board, whatever state it is in. The library's `deinit` does not."""
    _Bus(ports).writeto(address, ALL_OFF)


def find_boards(ports: Ports) -> list[int]:
    """The addresses from 0x40 to 0x4F at which a PCA9685, and no other chip, answers."""
    found = []
    for address in range(0x40, 0x50):
        try:
            group_addresses = [ports.i2c(address, bytes([register]), 1) for register in (2, 3, 4)]
        except OSError:
            continue
        if b"".join(group_addresses) == FACTORY_GROUP_ADDRESSES:
            found.append(address)
    return found


def count_us(board: Board) -> float:
    """The length of one count of this board's pulses, in microseconds."""
    prescale = int(board.oscillator_hz / COUNTS / PULSE_RATE_HZ + 0.5)
    return 1e6 * prescale / board.oscillator_hz


class _Bus:
    """The part of `busio.I2C` that the library uses, with each transaction retried."""

    def __init__(self, ports: Ports) -> None:
        self._ports = ports

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass

    def writeto(self, address: int, data: bytes, start: int = 0, end: int | None = None) -> None:
        self._transfer(address, data[start:end], 0)

    def readfrom_into(self, address: int, reply: bytearray) -> None:
        reply[:] = self._transfer(address, b"", len(reply))

    def writeto_then_readfrom(
        self, address: int, data: bytes, reply: bytearray, **spans: int
    ) -> None:
        sent = data[spans["out_start"] : spans["out_end"]]
        start, end = spans["in_start"], spans["in_end"]
        reply[start:end] = self._transfer(address, sent, end - start)

    def _transfer(self, address: int, data: bytes, read: int) -> bytes:
        name = f"the servo board at {address:#x}"
        return retried(name, lambda: self._ports.i2c(address, bytes(data), read))


class ServoBoard:
    """A board set to 50 Hz, with every output off until `write` says otherwise."""

    def __init__(self, ports: Ports, board: Board) -> None:
        self._address = board.address
        # First, since the library wakes the chip, and with it the last program's pulses.
        switch_off(ports, board.address)
        try:
            self._chip = PCA9685(
                _Bus(ports), address=board.address, reference_clock_speed=round(board.oscillator_hz)
            )
        except ValueError as error:
            raise OSError(errno.ENODEV, str(error)) from error
        self._chip.frequency = PULSE_RATE_HZ

    def write(self, counts: Sequence[int]) -> None:
        """Set the pulses of the first channels in one transaction; a count of 0 is off."""
        registers = [value for count in counts for value in (0, count or FULL_OFF)]
        with self._chip.i2c_device as device:
            device.write(struct.pack(f"<B{len(registers)}H", LED0_ON_L, *registers))

    def check(self) -> None:
        """Raise `OSError` if a brown-out has reset the chip."""
        if self._chip.mode1_reg & (SLEEP | AUTO_INCREMENT) != AUTO_INCREMENT:
            raise OSError(errno.EIO, f"the servo board at {self._address:#x} was reset")

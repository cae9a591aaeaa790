"""The boundary between the drivers and the devices: I²C bytes, USB transfers and one pin."""

import errno
from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeVar

from animaface.errors import AnimafaceError
from animaface.hardware.calibration import PowerPin

T = TypeVar("T")
ATTEMPTS = 3
POLOLU = 0x1FFB
TIC_PRODUCTS = (0xB3, 0xB5, 0xBD, 0xC3, 0xC9, 0xCB)


class Ports(Protocol):
    """Real or simulated. A device that does not answer raises `OSError`."""

    def i2c(self, address: int, data: bytes, read: int = 0) -> bytes:
        """One transaction: write `data`, then read `read` bytes after a repeated start."""

    def usb(self, serial: str, kind: int, request: int, value: int, index: int, read: int) -> bytes:
        """One control transfer to the Tic with this serial number."""

    def tics(self) -> list[str]:
        """The serial numbers of the connected Tics."""

    def power(self, on: bool) -> None:
        """Drive the servos' power-cut pin, if there is one."""


def retried(device: str, transaction: Callable[[], bytes]) -> bytes:
    """Try a transaction a few times, then raise an `OSError` that names the device."""
    for _ in range(ATTEMPTS):
        try:
            return transaction()
        except OSError as error:
            failure = error
    raise OSError(failure.errno, f"{device}: {failure.strerror or failure}")


def on_every(devices: Iterable[T], action: Callable[[T], object]) -> None:
    """Act on each device, so that one dead one cannot keep the rest running; then raise."""
    failures = []
    for device in devices:
        try:
            action(device)
        except OSError as error:
            failures.append(error)
    if failures:
        raise failures[0]


class RealPorts:
    """Linux's I²C, USB and GPIO devices, each opened when first used.

    The bus is opened by number, because board detection fails on some Jetsons.
    """

    def __init__(self, i2c_bus: int, power_pin: PowerPin | None = None) -> None:
        self._bus_number = i2c_bus
        self._pin = power_pin
        self._bus: Any = None
        self._line: Any = None
        self._tics: dict[str, Any] = {}

    def i2c(self, address: int, data: bytes, read: int = 0) -> bytes:
        from smbus2 import SMBus, i2c_msg

        try:
            self._bus = self._bus or SMBus(self._bus_number)
        except OSError as error:
            raise AnimafaceError(
                f"cannot open I²C bus {self._bus_number} ({error.strerror}); enable I²C, "
                "check the bus's number, and join the group i2c"
            ) from error
        reply = i2c_msg.read(address, read)
        messages = [i2c_msg.write(address, data)] if data or not read else []
        self._bus.i2c_rdwr(*messages, *([reply] if read else []))
        return bytes(reply)

    def usb(self, serial: str, kind: int, request: int, value: int, index: int, read: int) -> bytes:
        if serial not in self._tics and serial not in self.tics():
            raise OSError(errno.ENODEV, f"no Tic with serial number {serial} on USB")
        try:
            reply = self._tics[serial].ctrl_transfer(kind, request, value, index, read, timeout=50)
        except OSError:
            del self._tics[serial]  # A replugged Tic is a new USB device.
            raise
        return bytes(reply) if read else b""

    def tics(self) -> list[str]:
        import usb.core

        try:
            found = usb.core.find(find_all=True, idVendor=POLOLU)
            self._tics = {tic.serial_number: tic for tic in found if tic.idProduct in TIC_PRODUCTS}
        except usb.core.NoBackendError as error:
            raise AnimafaceError("libusb is missing; run: sudo apt install libusb-1.0-0") from error
        except ValueError as error:
            raise OSError(errno.EACCES, "no permission to use the Tics; add a udev rule") from error
        return list(self._tics)

    def power(self, on: bool) -> None:
        if self._pin is None:
            return
        import gpiod
        from gpiod.line import Direction, Value

        if self._line is None:
            config: dict = {self._pin.line: gpiod.LineSettings(direction=Direction.OUTPUT)}
            self._line = gpiod.request_lines(self._pin.chip, config, consumer="animaface")
        self._line.set_value(self._pin.line, Value.ACTIVE if on else Value.INACTIVE)

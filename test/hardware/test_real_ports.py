"""The real ports down to the kernel's and libusb's calls, where simulated devices answer."""

import ctypes
import os
from array import array

import numpy as np
import pytest
import smbus2
import usb.core

from animaface.errors import AnimafaceError
from animaface.hardware.driver import Driver
from animaface.hardware.pca9685 import find_boards
from animaface.hardware.ports import RealPorts
from animaface.hardware.servos import Servos
from animaface.hardware.steppers import Steppers

I2C_RDWR, I2C_M_RD = 0x0707, 1


def test_servos_run_through_the_kernels_i2c_transactions(rigged, rig, monkeypatch):
    test = rigged("servos")

    def ioctl(_, request, transaction):
        assert request == I2C_RDWR
        for message in transaction.msgs[: transaction.nmsgs]:
            if message.flags & I2C_M_RD:
                ctypes.memmove(
                    message.buf, test.bench.i2c(message.addr, b"", message.len), message.len
                )
            else:
                test.bench.i2c(message.addr, ctypes.string_at(message.buf, message.len))

    monkeypatch.setattr(smbus2.smbus2, "ioctl", ioctl)
    monkeypatch.setattr(
        smbus2.SMBus, "open", lambda bus, _: setattr(bus, "fd", os.open(os.devnull, 0))
    )
    ports = RealPorts(1)
    assert find_boards(ports) == [0x40, 0x41]
    test.driver = Driver(Servos(ports, rig, test.calibration, 0))
    target = 0.3 * np.eye(len(rig.servos))[rig.names.index("jaw")]
    test.start().run(30, target)
    np.testing.assert_allclose(test.bench.angles()[: len(target)], target, atol=0.01)


def test_steppers_run_through_usb_control_transfers(rigged, rig, monkeypatch):
    test = rigged("steppers")

    class Device:
        idProduct = 0xBD  # noqa: N815

        def __init__(self, serial):
            self.serial_number = serial

        def ctrl_transfer(self, kind, request, value, index, length, timeout):
            assert kind == (0xC0 if length else 0x40)
            reply = test.bench.usb(self.serial_number, kind, request, value, index, length)
            return array("B", reply) if length else 0

    monkeypatch.setattr(usb.core, "find", lambda **_: map(Device, test.bench.tics()))
    test.driver = Driver(Steppers(RealPorts(1), rig, test.calibration))
    test.start().run(60, [-0.3, 0, 0])
    assert test.bench.angles()[rig.names.index("neck_yaw")] == pytest.approx(-0.3, abs=0.005)


def test_a_missing_bus_names_the_cure():
    with pytest.raises(AnimafaceError, match="cannot open I²C bus 9999"):
        find_boards(RealPorts(9999))

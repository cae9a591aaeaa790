"""`Ports` across a Unix socket, so that the simulated devices outlive any driver's process."""

import errno
import socket
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from animaface.errors import AnimafaceError
from animaface.hardware.ports import Ports

SOCKET_NAME = "devices"
LARGEST_PACKET = 4096
CONNECT_SECONDS = 30


class DeviceServer:
    """Serves `ports` to every client of a socket in `folder`."""

    def __init__(self, ports: Ports, folder: Path) -> None:
        self._calls = {
            call.__name__: call for call in (ports.i2c, ports.usb, ports.tics, ports.power)
        }
        self._clients: list[threading.Thread] = []
        self._listener = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        (folder / SOCKET_NAME).unlink(missing_ok=True)
        self._listener.bind(str(folder / SOCKET_NAME))
        self._listener.listen()
        threading.Thread(target=self._accept, daemon=True).start()

    def wait_for_clients(self, seconds: float) -> None:
        """Return when all have hung up, or after `seconds`."""
        deadline = time.monotonic() + seconds
        for client in self._clients:
            client.join(deadline - time.monotonic())

    def _accept(self) -> None:
        while True:
            connection, _ = self._listener.accept()
            client = threading.Thread(target=self._serve, args=[connection], daemon=True)
            client.start()
            self._clients.append(client)

    def _serve(self, connection: socket.socket) -> None:
        with connection, suppress(ConnectionError):
            while packet := connection.recv(LARGEST_PACKET):
                name, *arguments = msgspec.msgpack.decode(packet)
                try:
                    reply: list[object] = [0, self._calls[name](*arguments)]
                except OSError as error:
                    reply = [error.errno, error.strerror]
                connection.send(msgspec.msgpack.encode(reply))


class SimulatedPorts:
    """The client's end. Use it from one thread."""

    def __init__(self, folder: Path) -> None:
        self._address = str(folder / SOCKET_NAME)
        deadline = time.monotonic() + CONNECT_SECONDS
        while not self._connect():
            if time.monotonic() > deadline:
                raise AnimafaceError(f"no simulated devices in {folder}; start sim_devices too")
            time.sleep(0.02)

    def i2c(self, address: int, data: bytes, read: int = 0) -> bytes:
        return self._call("i2c", address, data, read)

    def usb(self, serial: str, kind: int, request: int, value: int, index: int, read: int) -> bytes:
        return self._call("usb", serial, kind, request, value, index, read)

    def tics(self) -> list[str]:
        return self._call("tics")

    def power(self, on: bool) -> None:
        self._call("power", on)

    def close(self) -> None:
        """Hang up, which lets the devices' process end."""
        self._socket.close()

    def _connect(self) -> bool:
        self._socket = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        return not self._socket.connect_ex(self._address)

    def _call(self, *request: object) -> Any:
        packet = b""
        with suppress(OSError):
            self._socket.send(msgspec.msgpack.encode(request))
            packet = self._socket.recv(LARGEST_PACKET)
        if not packet:
            self._socket.close()
            self._connect()
            raise OSError(errno.EPIPE, "the simulated devices have gone")
        code, reply = msgspec.msgpack.decode(packet)
        if code:
            raise OSError(code, reply)
        return reply

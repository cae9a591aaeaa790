"""Run a command in a network namespace of its own, at one end of a slow and lossy link.

    unshare --map-root-user --net python slow_link.py SOCKET ADDRESS DELAY LOSS COMMAND...

SOCKET is an inherited datagram socket to the other end. SIGUSR1 cuts the link, or mends it.
"""

import fcntl
import os
import random
import select
import signal
import struct
import subprocess
import sys
import time
from collections import deque
from contextlib import suppress

TUNSETIFF, IFF_TUN, IFF_NO_PI = 0x400454CA, 0x0001, 0x1000


def open_interface(address: str) -> int:
    device = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(device, TUNSETIFF, struct.pack("16sH22x", b"link0", IFF_TUN | IFF_NO_PI))
    setup = f"link set lo up\naddress add {address}/24 dev link0\nlink set link0 up\n"
    subprocess.run(["ip", "-batch", "-"], input=setup, text=True, check=True)
    return device


def main() -> int:
    wire, address, delay, loss, *command = sys.argv[1:]
    device, far = open_interface(address), int(wire)
    child, chance, cuts = subprocess.Popen(command), random.Random(address), []
    signal.signal(signal.SIGUSR1, lambda *_: cuts.append(True))
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    on_the_way = deque()
    while child.poll() is None:
        wait = max(on_the_way[0][0] - time.monotonic(), 0) if on_the_way else 0.1
        for source in select.select([device, far], [], [], wait)[0]:
            packet = os.read(source, 2048)
            if len(cuts) % 2:
                continue
            if source == far:
                on_the_way.append((time.monotonic() + float(delay), packet))
            elif chance.random() >= float(loss):
                with suppress(OSError):  # The other end is behind, or has left.
                    os.write(far, packet)
        while on_the_way and on_the_way[0][0] <= time.monotonic():
            os.write(device, on_the_way.popleft()[1])
    return child.returncode


if __name__ == "__main__":
    sys.exit(main())

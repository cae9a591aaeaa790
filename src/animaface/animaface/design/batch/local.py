"""A process for each design, so that a crash loses one head and memory never builds up."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path

import psutil

from animaface.design.batch.work import Order, Results, carry_out

BYTES_PER_DESIGN = 10**9
_CGROUP = Path("/sys/fs/cgroup")


def affordable_jobs() -> int:
    """One design for each core that this process may use, as far as memory goes."""
    memory, cores = psutil.virtual_memory().available, len(os.sched_getaffinity(0))
    # A container's limits; each file says "max" where there is none.
    with suppress(OSError, ValueError):
        memory = min(memory, int((_CGROUP / "memory.max").read_text()))
    with suppress(OSError, ValueError):
        quota, period = map(int, (_CGROUP / "cpu.max").read_text().split())
        cores = min(cores, -(-quota // period))
    return max(1, min(cores, memory // BYTES_PER_DESIGN))


def on_this_machine(orders: Iterator[Order], jobs: int) -> Results:
    """Each source with its result, as they finish. Closing this ends the designs under way."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([__name__, "mediapipe"])
    running: dict[Connection, tuple[Path, BaseProcess]] = {}
    try:
        while True:
            for order in islice(orders, jobs - len(running)):
                receiver, sender = context.Pipe(duplex=False)
                child = context.Process(target=_work, args=(order, sender))
                child.start()
                running[receiver] = order.source, child
                sender.close()
            if not running:
                return
            ready = wait(list(running))
            for receiver in [each for each in running if each in ready]:
                try:
                    result = receiver.recv()
                except (EOFError, OSError):
                    result = "its process died, perhaps for want of memory; try fewer --jobs"
                source, process = running.pop(receiver)
                process.join()
                yield source, result
    finally:
        for _, process in running.values():
            process.terminate()
        for _, process in running.values():
            process.join()


def _work(order: Order, sender: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then ends this
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # and the scratch folder is removed
    with suppress(BrokenPipeError):
        sender.send(carry_out(order))

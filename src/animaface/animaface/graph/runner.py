"""Start plans' nodes as processes, restart those that die, and stop them all at the end.

Nodes are forked after the libraries that they share are loaded, which saves each of them the time
and the memory of loading its own.
"""

import ctypes
import importlib
import os
import signal
import sys
import time
from collections.abc import Collection
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from setproctitle import setproctitle

from animaface.graph.child import forking
from animaface.graph.plan import Plan
from animaface.graph.ros_install import ensure_ros
from animaface.graph.supervision import EXPLAINED, GRACE_SECONDS, STOP_SIGNALS, Sequel, Supervised

POLL_SECONDS = 0.1
PR_SET_PDEATHSIG = 1


def run_plans(plans: list[Plan]) -> int:
    """Run until the input ends or a signal comes. Returns 0, or 1 if the cause has been printed."""
    ensure_ros()
    importlib.import_module("animaface.nodes.base")
    stopping: list[int] = []
    for stop_signal in STOP_SIGNALS:
        signal.signal(stop_signal, lambda number, _: stopping.append(number))
    running: dict[BaseProcess, tuple[Supervised, Plan]] = {}
    sequels: set[Sequel] = set()

    def start(node: Supervised, plan: Plan) -> None:
        with forking() as context:
            process = context.Process(target=_become_node, args=[node, plan])
            process.start()
        running[process] = node, plan

    try:
        for plan in plans:
            for node in plan.nodes:
                start(node, plan)
        while not (stopping or sequels & {Sequel.FINISH, Sequel.FAIL}):
            for process, (node, plan) in list(running.items()):
                if process.exitcode is not None:
                    del running[process]
                    sequels.add(sequel := node.after_exit(process.exitcode))
                    if sequel is Sequel.RESTART:
                        start(node, plan)
            wait([process.sentinel for process in running], POLL_SECONDS)
    finally:
        _stop(running)
        for plan in plans:
            plan.close()
    failed = Sequel.FAIL in sequels or any((process.exitcode or 0) > 0 for process in running)
    return EXPLAINED if failed else 0


def _become_node(node: Supervised, plan: Plan) -> None:
    for stop_signal in STOP_SIGNALS:
        signal.signal(stop_signal, signal.SIG_DFL)
    os.setpgid(0, 0)  # Ctrl-C reaches the runner alone, which then stops every node once.
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGTERM)
    os.environ.update(plan.environment | node.environment)
    sys.argv = [node.program or f"animaface.nodes.{node.name}", "--ros-args"]
    sys.argv += ["-r", f"__ns:={plan.namespace}", "--params-file", str(plan.parameter_file)]
    if node.program:
        os.execv(node.program, sys.argv)
    setproctitle(" ".join(sys.argv))
    importlib.import_module(sys.argv[0]).main()


def _stop(processes: Collection[BaseProcess]) -> None:
    for process in processes:
        process.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    for process in processes:
        process.join(max(0, deadline - time.monotonic()))
        process.kill()
        process.join()

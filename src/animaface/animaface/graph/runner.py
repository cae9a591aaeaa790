"""Start plans' nodes as processes, and stop them all when one ends.

Nodes are forked after the libraries that they share are loaded, which saves each of them the time
and the memory of loading its own.
"""

import ctypes
import importlib
import os
import signal
import sys
import time
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

from setproctitle import setproctitle

from animaface.errors import AnimafaceError
from animaface.graph.child import forking
from animaface.graph.plan import Plan
from animaface.graph.ros_install import ensure_ros

STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
POLL_SECONDS = 0.1
GRACE_SECONDS = 10
EXPLAINED = 1  # The exit status of a node that has said why it failed
PR_SET_PDEATHSIG = 1


def run_plans(plans: list[Plan]) -> int:
    """Run until a node ends or a signal comes. Returns 0, or 1 if a node has said why not."""
    ensure_ros()
    importlib.import_module("animaface.nodes.base")
    stopping: list[int] = []
    for stop_signal in STOP_SIGNALS:
        signal.signal(stop_signal, lambda number, _: stopping.append(number))
    nodes: list[BaseProcess] = []
    try:
        with forking() as context:
            for plan in plans:
                for name in plan.nodes:
                    nodes.append(context.Process(target=_become_node, args=[name, plan], name=name))
                    nodes[-1].start()
        while not (stopping or wait([node.sentinel for node in nodes], POLL_SECONDS)):
            pass
    finally:
        _stop([node for node in nodes if node.pid])
        for plan in plans:
            plan.close()
    for node in nodes:
        if node.exitcode == EXPLAINED:
            return EXPLAINED
        # A node that is still importing has no handler yet for our SIGTERM.
        if node.exitcode and node.exitcode != -signal.SIGTERM:
            raise AnimafaceError(f"{node.name} died with status {node.exitcode}; the graph stopped")
    return 0


def _become_node(name: str, plan: Plan) -> None:
    for stop_signal in STOP_SIGNALS:
        signal.signal(stop_signal, signal.SIG_DFL)
    os.setpgid(0, 0)  # Ctrl-C reaches the runner alone, which then stops every node once.
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGTERM)
    os.environ.update(plan.environment)
    sys.argv = [f"animaface.nodes.{name}", "--ros-args", "-r", f"__ns:={plan.namespace}"]
    sys.argv += ["--params-file", str(plan.parameter_file)]
    setproctitle(" ".join(sys.argv))
    importlib.import_module(sys.argv[0]).main()


def _stop(nodes: list[BaseProcess]) -> None:
    for node in nodes:
        node.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    for node in nodes:
        node.join(max(0, deadline - time.monotonic()))
        node.kill()
        node.join()

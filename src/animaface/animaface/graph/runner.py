"""Start a plan's nodes as processes, and stop them all when one ends."""

import ctypes
import os
import signal
import subprocess
import sys
import time

from animaface.errors import AnimafaceError
from animaface.graph.plan import Plan

STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
POLL_SECONDS = 0.05
GRACE_SECONDS = 10
EXPLAINED = 1  # The exit status of a node that has said why it failed
PR_SET_PDEATHSIG = 1


def run_plan(plan: Plan) -> int:
    """Run until a node ends or a signal comes. Returns 0, or 1 if a node has said why not."""
    stopping: list[int] = []
    for stop_signal in STOP_SIGNALS:
        signal.signal(stop_signal, lambda number, _: stopping.append(number))
    processes: dict[str, subprocess.Popen[bytes]] = {}
    try:
        for node in plan.nodes:
            processes[node] = _start(node, plan)
        ended: list[str] = []
        while not (ended or stopping):
            time.sleep(POLL_SECONDS)
            ended = [node for node, process in processes.items() if process.poll() is not None]
    finally:
        _stop(list(processes.values()))
        plan.close()
    for node, process in processes.items():
        if process.returncode == EXPLAINED:
            return EXPLAINED
        # A node that is still importing has no handler yet for our SIGTERM.
        if process.returncode and (node in ended or process.returncode != -signal.SIGTERM):
            raise AnimafaceError(f"{node} died with status {process.returncode}; the graph stopped")
    return 0


def _start(node: str, plan: Plan) -> subprocess.Popen[bytes]:
    def follow_parent() -> None:
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGTERM)

    command = [sys.executable, "-m", f"animaface.nodes.{node}", "--ros-args"]
    command += ["-r", f"__ns:={plan.namespace}", "--params-file", str(plan.parameter_file)]
    return subprocess.Popen(
        command,
        env=os.environ | plan.environment,
        stdin=subprocess.DEVNULL,
        start_new_session=True,
        preexec_fn=follow_parent,
    )


def _stop(processes: list[subprocess.Popen[bytes]]) -> None:
    for process in processes:
        process.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    for process in processes:
        try:
            process.wait(deadline - time.monotonic())
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()

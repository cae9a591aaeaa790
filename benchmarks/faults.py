"""Faults in a running conversation: how long the head stops following, and whether limits hold.

    python benchmarks/faults.py [kills host devices network lossy_network] [name:=value ...]

Each runs the real graph on simulated hardware. The tests run shorter forms of them.
"""

import itertools
import os
import resource
import signal
import socket
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np

from fault_trial import Outcome, Trial
from running_graph import Devices, Graph, SoundServer, wait_until


def kills(folder: Path, *arguments: str, pause: float = 3, rounds: int | None = None) -> Outcome:
    """SIGKILL for each node in turn, or for several at once in so many `rounds`."""
    with Graph(f"record:={folder / 'bag'}", *arguments) as graph:
        run = Trial(graph, folder / "bag", pause)
        nodes = dict(sorted(graph.nodes().items()))
        for turn in range(rounds := rounds or len(nodes)):
            names = list(nodes)[turn::rounds]
            with run.fault(f"{', '.join(names)} killed"):
                for name in names:
                    nodes[name].kill()
        assert graph.nodes().keys() == nodes.keys()
        return run.outcome()


def host(
    folder: Path, *arguments: str, pause: float = 10, steps=(3600, -7200, 0.3, -1.5)
) -> Outcome:
    """Clock steps, a slow viewer, a starved CPU and a full disk, one after another."""
    # Python's clock steps in every node. The machine's own, which DDS reads, is left alone.
    offset, draft = folder / "offset", folder / "draft"
    offset.write_text("0")
    (folder / "sitecustomize.py").write_text(
        "import pathlib, time\n"
        f"real, offset = time.time, pathlib.Path({str(offset)!r})\n"
        "time.time = lambda: real() + float(offset.read_text())\n"
    )
    stepping = {"PYTHONPATH": os.pathsep.join([str(folder), *sys.path])}
    with Graph(f"record:={folder / 'bag'}", *arguments, env=stepping) as graph:
        run = Trial(graph, folder / "bag", pause)
        for step, total in zip(steps, itertools.accumulate(steps), strict=True):
            with run.fault(f"clock stepped by {step:+} s"):
                draft.write_text(str(total))
                draft.replace(offset)
        _slow_the_viewer(run)
        _starve(run, max(pause / 2, 1))
        _fill_the_disk(run)
        return run.outcome()


def _slow_the_viewer(run: Trial) -> None:
    address, node = urlsplit(run.graph.url()), run.graph.nodes()["viewer"]
    with socket.socket() as page:
        with run.fault("a page that never reads"):
            page.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            page.connect((address.hostname, address.port))
            page.sendall(
                f"GET /live HTTP/1.1\r\nHost: {address.netloc}\r\nConnection: Upgrade\r\n"
                f"Upgrade: websocket\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
                "Sec-WebSocket-Version: 13\r\n\r\n".encode()
            )
            assert page.recv(12) == b"HTTP/1.1 101"
        with run.fault("viewer frozen"):
            node.suspend()
        node.resume()


def _starve(run: Trial, seconds: float) -> None:
    nodes = run.graph.nodes().values()
    for name, frozen in (("a tenth of the CPU", 0.18), ("no CPU", seconds)):
        with run.fault(f"{name} for {seconds:g} s"):
            for _ in range(round(seconds / frozen)):
                for node in nodes:
                    node.suspend()
                time.sleep(frozen)
                for node in nodes:
                    node.resume()
                time.sleep(0.02)


def _fill_the_disk(run: Trial) -> None:
    """The bag can grow no more, so the devices themselves must show that the head moves on."""
    run.judge_no_further()
    size = next(run.bag.glob("*.mcap")).stat().st_size + 10_000
    run.graph.nodes()["recorder"].rlimit(resource.RLIMIT_FSIZE, (size, size))
    time.sleep(1.5)
    with Devices(run.graph) as devices:
        before = devices.pulses()
        wait_until(lambda: devices.pulses() not in (before, [0] * 16), timeout=10)


def devices(folder: Path, *arguments: str, pause: float = 6) -> Outcome:
    """The sound server, and with it the microphone and the speaker, goes and comes back."""
    names = "audio:=mic", "microphone:=pulse", "speaker:=pulse", f"record:={folder / 'bag'}"
    with SoundServer(folder) as server, Graph(*names, *arguments, env=server.environment) as graph:
        run = Trial(graph, folder / "bag", pause)
        with run.fault("microphone and speaker gone"):
            server.stop()
        with run.fault("microphone and speaker back"):
            server.start()
            wait_until(lambda: server.streams() == 2, timeout=10)
        return run.outcome()


def network(
    folder: Path, *arguments: str, pause: float = 30, cuts=(3, 30), delay=0.02, loss=0.0
) -> Outcome:
    """The robot and the brain in two network namespaces, `delay` seconds apart each way."""
    wires, bag = socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM), folder / "bag"

    def machine(role: str, side: int, namespace: str | None = None) -> Graph:
        wires[side].setblocking(False)
        wire, link = wires[side].fileno(), Path(__file__).with_name("slow_link.py")
        under = ["unshare", "--map-root-user", "--net", sys.executable, link]
        under += [wire, f"10.99.0.{1 + side}", delay, loss]
        peer = {
            "ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST",
            "ROS_STATIC_PEERS": f"10.99.0.{2 - side}",
        }
        own = f"machine:={role}", "network:=on", f"record:={bag}"
        return Graph(*own, *arguments, env=peer, namespace=namespace, under=under, pass_fds=[wire])

    with machine("brain", 0) as brain, machine("robot", 1, brain.namespace) as robot:
        run = Trial(brain, bag, pause)
        with run.fault(f"{1000 * delay:.0f} ms each way, {loss:.0%} lost"):
            pass
        for seconds in cuts:
            with run.fault(f"link cut for {seconds} s"):
                brain.process.send_signal(signal.SIGUSR1)
                time.sleep(seconds)
                brain.process.send_signal(signal.SIGUSR1)
        return run.outcome(robot)


def lossy_network(folder: Path, *arguments: str) -> Outcome:
    return network(folder, *arguments, cuts=(), loss=0.01)


def main() -> None:
    trials = {each.__name__: each for each in (kills, host, devices, network, lossy_network)}
    arguments = [word for word in sys.argv[1:] if ":=" in word]
    for name in [word for word in sys.argv[1:] if word not in arguments] or trials:
        with tempfile.TemporaryDirectory() as folder:
            outcome = trials[name](Path(folder), *arguments)
        states = outcome.session.rows("servos/state")
        frames = len(outcome.session.rows("face"))
        share = np.isfinite(states["command"]).sum() / frames
        print(f"{name}: {outcome.broken_limits} limits broken; {share:.1%} of {frames} frames used")
        for fault, seconds in outcome.recovery.items():
            print(f"  {fault:36}{seconds:5.1f} s", flush=True)


if __name__ == "__main__":
    main()

"""A graph in processes of its own, and a sound server for it. The tests use these too."""

import json
import os
import struct
import subprocess
import sys
import time
import uuid
from pathlib import Path

import psutil

from animaface.hardware.sim.link import SimulatedPorts


def wait_until(condition, timeout=60):
    """The first true value of `condition`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


class Graph:
    """`animaface run` in a namespace of its own."""

    def __init__(self, *arguments, env=None, verb="run", namespace=None, under=(), **options):
        """`under` is a command that runs it."""
        self.namespace = namespace or f"test_{uuid.uuid4().hex[:8]}"
        command = [*under, sys.executable, "-m", "animaface", verb, *arguments]
        self.process = subprocess.Popen(
            [*map(str, command), f"namespace:={self.namespace}"],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | (env or {}),
            **options,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def url(self):
        return next(line for line in self.process.stdout if "http://" in line).split()[-1]

    def nodes(self):
        """The living node processes by name, orphans included."""
        found = {}
        for process in psutil.process_iter(["cmdline"]):
            words = " ".join(process.info["cmdline"] or []).split()
            if any(word.startswith(f"__ns:=/{self.namespace}") for word in words):
                found[words[0].split(".")[-1]] = process
        return found

    def finish(self, stop_signal=None):
        """The exit status and the error output, once no process is left."""
        if stop_signal:
            self.process.send_signal(stop_signal)
        _, errors = self.process.communicate(timeout=120)
        assert not self.nodes()
        # Fast DDS complains when two processes race for a port, and then takes the next.
        lines = [line for line in errors.splitlines(True) if "Failed init_port" not in line]
        return self.process.returncode, "".join(lines)


class Devices:
    """Reads a running graph's first simulated servo board over its own bus."""

    def __init__(self, graph: Graph):
        words = " ".join(wait_until(lambda: graph.nodes().get("sim_devices")).cmdline()).split()
        parameters = json.loads(Path(words[-1]).read_text())
        folder = parameters[f"/{graph.namespace}/sim_devices"]["ros__parameters"]["simulation"]
        self.ports = SimulatedPorts(Path(folder))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.ports.close()

    def pulses(self):
        """Each channel's pulse in counts; 0 for none."""
        registers = b"".join(self.ports.i2c(0x40, bytes([6 + n]), 1) for n in range(64))
        return [off * (off < 0x1000) for _, off in struct.iter_unpack("<HH", registers)]

    def pulsing(self):
        return sum(map(bool, self.pulses()))


class SoundServer:
    """PulseAudio with two null sinks: `room` feeds the microphone, and `speaker` is the output."""

    def __init__(self, folder: Path):
        self._folder = folder
        self.environment = {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_SOURCE": "room.monitor",
            "PULSE_SINK": "speaker",
        }

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def streams(self):
        """How many programs are playing or recording."""
        listing = ["pactl", f"--server={self.environment['PULSE_SERVER']}", "list", "short"]
        kinds = "sink-inputs", "source-outputs"
        return sum(len(subprocess.check_output([*listing, kind]).splitlines()) for kind in kinds)

    def start(self):
        folder = self._folder
        modules = [
            "module-null-sink sink_name=room rate=44100 norewinds=1",
            "module-null-sink sink_name=speaker rate=48000 norewinds=1",
            f"module-native-protocol-unix auth-anonymous=1 socket={folder}/socket",
        ]
        env = {"HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "PATH": "/usr/bin:/bin"}
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={m}" for m in modules)]
        self._server = subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL)
        wait_until((folder / "socket").exists)

    def stop(self):
        self._server.terminate()
        self._server.wait()
        (self._folder / "socket").unlink(missing_ok=True)

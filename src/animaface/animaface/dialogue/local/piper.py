"""Speech from Piper, which is GPL, and so runs as a program of its own."""

import asyncio
import sys
import tempfile
from pathlib import Path

from animaface.audio.files import read_sound
from animaface.dialogue.engine import Sound
from animaface.dialogue.local.models import voice_file
from animaface.errors import AnimafaceError
from animaface.rates import SAMPLE_RATE

LOUDNESS = 0.6  # Piper scales each line to full scale


class Piper:
    """One voice, started when first needed and kept running: a line in, a WAV file out."""

    def __init__(self, voice: str) -> None:
        self._voice = voice
        self._process: asyncio.subprocess.Process | None = None
        self._folder = tempfile.TemporaryDirectory(prefix="animaface-")
        self._turn = asyncio.Lock()

    async def speak(self, text: str) -> Sound:
        """One sentence, with something to pronounce in it."""
        # Shielded, so that a cancelled sentence's file is not taken for the next one's.
        return await asyncio.shield(self._speak(" ".join(text.split())))

    async def close(self) -> None:
        async with self._turn:
            if self._process and self._process.returncode is None:
                self._process.kill()
                await self._process.communicate()
        self._folder.cleanup()

    async def _speak(self, line: str) -> Sound:
        async with self._turn:
            if self._process is None or self._process.returncode is not None:
                self._process = await self._start()
            assert self._process.stdin and self._process.stderr
            self._process.stdin.write(f"{line}\n".encode())
            last = b""
            while report := await self._process.stderr.readline():
                if b":Wrote " in (last := report):
                    path = Path(report.split(b":Wrote ")[1].decode().strip())
                    samples = read_sound(path)[:, 0]
                    path.unlink()
                    return Sound(LOUDNESS * samples, SAMPLE_RATE)
            await self._process.wait()
            raise AnimafaceError(f"Piper stopped: {last.decode(errors='replace').strip()}")

    async def _start(self) -> asyncio.subprocess.Process:
        model = await asyncio.to_thread(voice_file, self._voice)
        return await asyncio.create_subprocess_exec(
            *("nice", sys.executable, "-X", "utf8", "-m", "piper"),
            *("--model", str(model), "--output-dir", self._folder.name),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.DEVNULL,
            stderr=asyncio.subprocess.PIPE,
        )

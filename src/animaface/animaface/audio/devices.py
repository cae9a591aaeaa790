"""Find a sound device through PortAudio, and find it again after it has been unplugged."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Literal

from animaface.errors import AnimafaceError

GONE_SECONDS = 1.0
Kind = Literal["input", "output"]

_CURES = {
    "input": ("microphone", "plug one in, name one with microphone:=NAME, or use audio:=FILE"),
    "output": ("speaker", "plug one in, name one with speaker:=NAME, or use speaker:=off"),
}


@contextmanager
def sound_device(name: str, kind: Kind) -> Iterator[tuple[Any, Any]]:
    """Yield `sounddevice` and the description of the device; its failures name the cure.

    `name` is "default", part of a device's name, or its number.
    """
    try:
        import sounddevice  # Here, since it fails without PortAudio, which files do not need.
    except OSError as error:
        raise AnimafaceError("PortAudio is missing; run: sudo apt install libportaudio2") from error
    wanted = None if name == "default" else int(name) if name.isdecimal() else name
    try:
        yield sounddevice, sounddevice.query_devices(wanted, kind)
    except (sounddevice.PortAudioError, ValueError) as error:
        what, cure = _CURES[kind]
        cause = " ".join(str(error).split())
        raise AnimafaceError(f"cannot open the {what} '{name}' ({cause}); {cure}") from error


def check_device(name: str, kind: Kind) -> str:
    """The device's name and rate, if it is there."""
    with sound_device(name, kind) as (_, device):
        return f"{device['name']}, {device['default_samplerate']:.0f} Hz"


class KeptStream(ABC):
    """A PortAudio stream that is opened again whenever its callback has fallen silent.

    A process can have only one, since looking for devices anew closes every stream.
    """

    def __init__(
        self, name: str, kind: Kind, warn: Callable[[str], None], *, patient: bool
    ) -> None:
        """A device that is missing at first is an error, unless `patient`."""
        self._name, self._kind, self._warn = name, kind, warn
        self._stream: Any = None
        self._called = self._opened = time.monotonic()
        self._closing = threading.Event()
        with suppress(*[AnimafaceError] * patient):
            self._start()
        self._keeper = threading.Thread(target=self._keep, daemon=True)
        self._keeper.start()

    @property
    def fault(self) -> str:
        """Empty while sound flows."""
        gone = time.monotonic() - self._called > GONE_SECONDS
        return f"the {_CURES[self._kind][0]} '{self._name}' has gone; plug it in again" * gone

    def note_call(self) -> None:
        """The stream's callback must call this."""
        self._called = time.monotonic()

    def close(self) -> None:
        """Release the device. One that has gone may never answer, and is not waited for."""
        self._closing.set()
        self._keeper.join(GONE_SECONDS)

    @abstractmethod
    def _open(self, sounddevice: Any, device: Any) -> Any:
        """A stream on the device with this description, not yet started."""

    def _start(self) -> None:
        with sound_device(self._name, self._kind) as (sounddevice, device):
            self._stream = self._open(sounddevice, device)
            self._stream.start()
        self._opened = time.monotonic()
        if self._name.isdecimal():  # Its number may be another device's next time.
            self._name = device["name"].partition(" (hw:")[0]

    def _keep(self) -> None:
        import sounddevice

        while not self._closing.wait(GONE_SECONDS / 2):
            if (fault := self.fault) and time.monotonic() - self._opened > GONE_SECONDS:
                self._warn(fault)
                self._release()
                with suppress(AnimafaceError, sounddevice.PortAudioError):
                    # PortAudio lists devices only as it starts, and this is how to restart it.
                    with suppress(sounddevice.PortAudioError):
                        sounddevice._terminate()
                    sounddevice._initialize()
                    self._start()
        self._release()

    def _release(self) -> None:
        if self._stream:
            self._stream.close()
        self._stream = None

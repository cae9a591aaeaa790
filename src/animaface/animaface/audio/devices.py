"""Find a sound device through PortAudio."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

from animaface.errors import AnimafaceError

_CURES = {
    "input": ("microphone", "plug one in, name one with microphone:=NAME, or use audio:=FILE"),
    "output": ("speaker", "plug one in, name one with speaker:=NAME, or use speaker:=off"),
}


@contextmanager
def sound_device(name: str, kind: Literal["input", "output"]) -> Iterator[tuple[Any, Any]]:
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


def check_device(name: str, kind: Literal["input", "output"]) -> str:
    """The device's name and rate, if it is there."""
    with sound_device(name, kind) as (_, device):
        return f"{device['name']}, {device['default_samplerate']:.0f} Hz"

"""Make the sample conversation from two Piper voices: the robot left, its partner right.

    python tools/make_sample.py ROBOT.onnx PARTNER.onnx

It runs the separate program `piper` (pip install piper-tts), which must be on the PATH.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

import av
import numpy as np

from animaface.arrays import Floats
from animaface.audio.chunks import PARTNER, ROBOT
from animaface.audio.files import read_sound
from animaface.paths import SAMPLE_CONVERSATION
from animaface.rates import SAMPLE_RATE

PAUSE_SECONDS = 0.5
SCRIPT = (
    (ROBOT, "Hello! Welcome to my workshop. I am a robot, and you can print me at home."),
    (PARTNER, "Nice to meet you. I have always wanted to build one. How does your face move?"),
    (ROBOT, "Small motors pull my lips, my brows and my eyes. Look through my skin, and see."),
    (PARTNER, "That is clever. And while I am talking, you just wait for your turn?"),
    (ROBOT, "Oh no. I blink, I nod, and I listen to you. Would you like to make me a new face?"),
)


def speak(voice: Path, text: str) -> Floats:
    """One line as samples (n,) at 16 kHz."""
    with tempfile.NamedTemporaryFile(suffix=".wav") as sound:
        command = ["piper", "--model", str(voice), "--output-file", sound.name]
        subprocess.run([*command, "--sentence-silence", "0.2"], input=text.encode(), check=True)
        return read_sound(Path(sound.name))[:, 0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", nargs=2, type=Path)
    voices = parser.parse_args().voices
    turns = []
    for speaker, text in SCRIPT:
        line = np.pad(0.6 * speak(voices[speaker], text), (int(PAUSE_SECONDS * SAMPLE_RATE), 0))
        turns.append(np.outer(np.eye(2, dtype=np.float32)[speaker], line))
    frame = av.AudioFrame.from_ndarray(np.hstack(turns), format="fltp", layout="stereo")
    frame.sample_rate = SAMPLE_RATE
    with av.open(str(SAMPLE_CONVERSATION), "w") as file:
        stream = file.add_stream("flac", SAMPLE_RATE, layout="stereo", format="s16")
        file.mux([*stream.encode(frame), *stream.encode()])


if __name__ == "__main__":
    main()

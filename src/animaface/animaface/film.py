"""An animation as an MP4 of the twin, with its sound."""

from collections.abc import Iterator
from pathlib import Path

import av
import numpy as np
from tqdm import tqdm

from animaface.animation import Stretch
from animaface.errors import AnimafaceError
from animaface.rates import FRAME_RATE, SAMPLE_RATE
from animaface.rig import Rig
from animaface.twin import Twin
from animaface.twin.renderer import Renderer

SIZE = 512


def write_mp4(stretches: Iterator[Stretch], rig: Rig, path: Path) -> None:
    """H.264 and AAC, with both voices mixed."""
    if rig.head is None:
        raise AnimafaceError(f"{rig.folder} has no design, so no twin to film; write a .csv")
    renderer = Renderer(Twin(rig.head), SIZE, SIZE)
    with av.open(str(path.absolute()), "w") as film, tqdm(unit=" frames", disable=None) as progress:
        video = film.add_stream("libx264", FRAME_RATE, {"preset": "veryfast", "crf": "21"})
        video.width = video.height = SIZE
        audio = film.add_stream("aac", SAMPLE_RATE, layout="mono")
        samples = 0
        for stretch in stretches:
            if len(stretch.sound):
                mixed = stretch.sound.sum(axis=1, dtype=np.float32).clip(-1, 1)
                sound = av.AudioFrame.from_ndarray(mixed[None], format="fltp", layout="mono")
                sound.sample_rate, sound.pts = SAMPLE_RATE, samples
                samples += len(mixed)
                film.mux(audio.encode(sound))
            for angles in stretch.angles:
                film.mux(video.encode(av.VideoFrame.from_ndarray(renderer.draw(angles), "rgb24")))
                progress.update()
        film.mux([*video.encode(), *audio.encode()])

"""An animation as an MP4 of the twin, with its sound."""

from collections.abc import Iterator, Sequence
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


def write_mp4(parts: Sequence[Iterator[Stretch]], rigs: Sequence[Rig], path: Path) -> None:
    """H.264 and AAC: the heads side by side, with both voices of the first one's part mixed."""
    renderers = [_renderer(rig) for rig in rigs]
    with av.open(str(path.absolute()), "w") as film, tqdm(unit=" frames", disable=None) as progress:
        size: dict = {"width": SIZE * len(rigs), "height": SIZE}
        video = film.add_stream("libx264", FRAME_RATE, {"preset": "veryfast", "crf": "21"}, **size)
        audio = film.add_stream("aac", SAMPLE_RATE, layout="mono")
        samples = 0
        for stretches in zip(*parts, strict=True):
            if len(stretches[0].sound):
                mixed = stretches[0].sound.sum(axis=1, dtype=np.float32).clip(-1, 1)
                sound = av.AudioFrame.from_ndarray(mixed[None], format="fltp", layout="mono")
                sound.sample_rate, sound.pts = SAMPLE_RATE, samples
                samples += len(mixed)
                film.mux(audio.encode(sound))
            drawn = map(Renderer.draw_all, renderers, (stretch.angles for stretch in stretches))
            for pictures in zip(*drawn, strict=True):
                picture = np.hstack(pictures)
                film.mux(video.encode(av.VideoFrame.from_ndarray(picture, "rgb24")))
                progress.update()
        film.mux([*video.encode(), *audio.encode()])


def _renderer(rig: Rig) -> Renderer:
    if rig.head is None:
        raise AnimafaceError(f"{rig.folder} has no design, so no twin to film; write a .csv")
    return Renderer(Twin(rig.head), SIZE, SIZE)

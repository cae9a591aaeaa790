import av
import numpy as np
import pytest

from animaface.face import arkit
from animaface.forecast.landmarks import EXPRESSIONS
from animaface.head import load_head
from animaface.mapping import load_mapping
from animaface.twin import Twin
from animaface.twin.renderer import Renderer

LEVELS = 16


@pytest.fixture(scope="session")
def smiling(tracker_model):
    """A function from a smile, 0 to 1, to a picture of the twin."""
    head = load_head(None)
    weights = np.zeros((LEVELS + 1, len(arkit.BLENDSHAPES)))
    weights[:, arkit.indices(*EXPRESSIONS["smile"])] = np.linspace(0, 0.8, LEVELS + 1)[:, None]
    renderer = Renderer(Twin(head), 240, 240)
    pictures = [renderer.draw(np.pad(angles, (0, 3))) for angles in load_mapping(head)(weights)]
    renderer.close()
    return lambda amount: pictures[round(np.clip(amount, 0, 1) * LEVELS)]


@pytest.fixture(scope="session")
def film():
    """Writes pictures, each with its time in seconds, without loss."""

    def write(path, timed_pictures, rotation=0):
        with av.open(str(path), "w") as container:
            height, width = timed_pictures[0][1].shape[:2]
            form = {"width": width, "height": height, "pix_fmt": "rgb24"}
            options = {"qp": "0", "preset": "ultrafast"}
            stream = container.add_stream("libx264rgb", 1000, options, **form)
            stream.set_display_rotation(rotation)
            for time, picture in timed_pictures:
                frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(picture), "rgb24")
                frame.pts = round(1000 * time)
                container.mux(stream.encode(frame))
            container.mux(stream.encode())
        return path

    return write

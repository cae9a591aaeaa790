import numpy as np
import pytest

from animaface.audio.files import read_sound
from animaface.paths import ASSETS
from animaface.talking.live import TalkingHead
from animaface.talking.settings import TalkingSettings


@pytest.fixture(scope="session")
def conversation():
    """The sample's two voices, (2, n)."""
    return np.ascontiguousarray(read_sound(ASSETS / "sample_conversation.flac").T)


@pytest.fixture(scope="session")
def monologue(conversation):
    """The sample's first voice with its long pauses cut out."""
    seconds = conversation[0, : conversation.shape[1] // 8000 * 8000].reshape(-1, 8000)
    return seconds[np.abs(seconds).max(axis=1) > 0.02].ravel()


@pytest.fixture(scope="session")
def animate():
    def run(robot, partner=None, **settings):
        partner = np.zeros_like(robot) if partner is None else partner
        return TalkingHead(TalkingSettings(**settings)).push(robot, partner).values

    return run

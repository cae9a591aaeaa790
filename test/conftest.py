import os
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
os.environ["ROS_LOCALHOST_ONLY"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpora():
    """The folder of public corpora that `ANIMAFACE_DATA` names."""
    if not os.environ.get("ANIMAFACE_DATA"):
        pytest.skip("set ANIMAFACE_DATA to the folder of corpora")
    return Path(os.environ["ANIMAFACE_DATA"])

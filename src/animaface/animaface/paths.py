"""Where the package's own files and the user's downloads live."""

import os
from pathlib import Path

from platformdirs import user_cache_path, user_state_path

PACKAGE = Path(__file__).parent
CONFIG = PACKAGE / "config"
ASSETS = PACKAGE / "assets"
STOCK_HEAD = ASSETS / "stock_head"
SAMPLE_CONVERSATION = ASSETS / "sample_conversation.flac"
EXAMPLE_SCENE = ASSETS / "example_scene.txt"
CACHE = user_cache_path("animaface")


def models_folder() -> Path:
    """The folder of downloaded models, which `ANIMAFACE_MODELS` can name."""
    return Path(os.environ.get("ANIMAFACE_MODELS") or CACHE / "models").expanduser()


def real_state_folder() -> Path:
    """Where the real hardware's emergency stop outlives every process, and a reboot."""
    return user_state_path("animaface", ensure_exists=True)


def user_path(text: str) -> Path:
    """An argument as an absolute path. Shells leave `~` alone after `:=`."""
    return Path(text).expanduser().absolute()

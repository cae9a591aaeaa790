"""What a user chooses about the talking head."""

from animaface.errors import AnimafaceError, unknown_name
from animaface.paths import CONFIG
from animaface.storage import Record, load_yaml

ABLATIONS = ("none", "speaker_only", "no_neck", "random_neck", "mouth_only")
MAX_EXPRESSIVENESS = 2.0


class Style(Record, frozen=True):
    """Sizes of lip, head and brow motion and rates of events, where 1 is natural; and a weight."""

    lips: float
    head: float
    brows: float
    smiles: float
    nods: float
    glances: float
    resting_smile: float


def load_styles() -> dict[str, Style]:
    """The styles of `config/talking_styles.yaml`, by name."""
    return load_yaml(CONFIG / "talking_styles.yaml", dict[str, Style])


class TalkingSettings(Record, frozen=True):
    """Refuses a bad value as soon as it is made."""

    seed: int = 0
    """Decides what sound does not: blinks, glances, smiles and sway."""
    style: str = "natural"
    expressiveness: float = 1.0
    """From 0 to 2; scales the head, brows and smiles, and leaves the lips to the speech."""
    ablation: str = "none"
    """One of `ABLATIONS`: the conditions of the paper's user study."""
    model: str = ""
    """A file from `animaface train talking`; empty for the shipped one."""

    def __post_init__(self) -> None:
        if self.style not in (styles := load_styles()):
            raise unknown_name("style", self.style, styles)
        if self.ablation not in ABLATIONS:
            raise unknown_name("ablation", self.ablation, ABLATIONS)
        if not 0 <= self.expressiveness <= MAX_EXPRESSIVENESS:
            raise AnimafaceError(
                f"expressiveness is {self.expressiveness}; use 0 to {MAX_EXPRESSIVENESS:g}"
            )

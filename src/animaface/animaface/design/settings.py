"""The designer's settings; config/design.yaml explains each."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from msgspec.structs import replace

from animaface.errors import AnimafaceError, unknown_name
from animaface.paths import CONFIG
from animaface.storage import Record, load_yaml

Triple = tuple[float, float, float]
CLEARANCES = (0.1, 0.2)


class Travel(Record, frozen=True):
    brow: float
    brow_down: float
    smile: float
    corner_outward: float
    corner_down: float
    corner_inward: float
    upper_lip: float
    lower_lip: float
    lip_press: float
    jaw: float
    gaze: float
    neck: Triple
    largest_scale: float
    least_share: float


class Optimiser(Record, frozen=True):
    waypoints: int
    alpha_min: float
    alpha_limit: float
    amplitude_weight: float
    fit_weight: float
    manipulability_weight: float
    outer_iterations: int
    clearance: float
    largest_step: float
    decay: float
    lbfgs_iterations: int
    lbfgs_tolerance: float


class Soundness(Record, frozen=True):
    least_transmission: float
    largest_swivel: float
    skin_stiffness: float
    torque_margin: float
    poses: int


class Shell(Record, frozen=True):
    skin: float
    skull: float
    eyelid_skin: float


class Fit(Record, frozen=True):
    clearance: float
    pilot: float


class Servo(Record, frozen=True):
    body: Triple
    height: float
    shaft_inset: float
    shaft_diameter: float
    tabs: Triple
    hole_spacing: float
    horn: Triple
    stall_torque: float
    sweep: float
    max_speed: float
    max_acceleration: float


class Stepper(Record, frozen=True):
    max_speed: float
    max_acceleration: float

    def carrying(self, scale: float) -> "Stepper":
        """Under a head of `scale` times the default size: more inertia, and less spare torque."""
        return replace(self, max_acceleration=self.max_acceleration / max(scale, 1) ** 4)


class Settings(Record, frozen=True):
    travel: Travel
    optimiser: Optimiser
    soundness: Soundness
    shell: Shell
    fit: Fit
    default_servo: str
    servos: dict[str, Servo]
    stepper: Stepper

    @property
    def servo(self) -> Servo:
        return self.servos[self.default_servo]


_chosen: ContextVar[Settings | None] = ContextVar("settings", default=None)


@cache
def _configured() -> Settings:
    return load_yaml(CONFIG / "design.yaml", Settings, version=1)


def settings() -> Settings:
    """The contents of config/design.yaml, with whatever `using` has changed."""
    return _chosen.get() or _configured()


@contextmanager
def using(servo: str | None = None, clearance: float | None = None) -> Iterator[None]:
    """Make parts for another of the configured servos, or with another bearing clearance."""
    now = settings()
    name = (servo or now.default_servo).lower()
    if name not in now.servos:
        raise unknown_name("servo", name, list(now.servos))
    gap = now.fit.clearance if clearance is None else clearance
    if not CLEARANCES[0] <= gap <= CLEARANCES[1]:
        raise AnimafaceError(
            f"a clearance of {gap:g} mm is out of range; give {CLEARANCES[0]} to {CLEARANCES[1]}"
        )
    token = _chosen.set(replace(now, default_servo=name, fit=replace(now.fit, clearance=gap)))
    try:
        yield
    finally:
        _chosen.reset(token)

"""The designer's settings; config/design.yaml explains each."""

from functools import cache

from animaface.paths import CONFIG
from animaface.storage import Record, load_yaml

Triple = tuple[float, float, float]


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


class Settings(Record, frozen=True):
    travel: Travel
    optimiser: Optimiser
    soundness: Soundness
    shell: Shell
    servo: Servo
    stepper: Stepper


@cache
def settings() -> Settings:
    """The contents of config/design.yaml."""
    return load_yaml(CONFIG / "design.yaml", Settings, version=1)

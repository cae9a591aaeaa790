"""The trained mapping as it is stored and run."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from animaface.arrays import Bools, Floats
from animaface.errors import AnimafaceError
from animaface.face import arkit
from animaface.storage import load_arrays, save_arrays

if TYPE_CHECKING:
    from animaface.head import Head

FORMAT = 1
MAPPING_FILE = "mapping.npz"
ROBOT_FOLDER, TWIN_FOLDER = "calibrated_robot", "calibrated_twin"
_LAYERS = ("first", "first_floor", "second", "second_floor", "last", "offset", "lower", "upper")


class Mapping:
    """Weights (..., 52) to the angles (..., n) of `servos`, within their own limits.

    The regions' networks lie side by side in block-diagonal matrices, so a frame costs three
    products. A unit gives max(input, floor), which is a ReLU whose bias has moved downstream.
    """

    def __init__(self, servos: Sequence[str], layers: Sequence[Floats]) -> None:
        self.servos = tuple(servos)
        self._layers = tuple(np.ascontiguousarray(layer, np.float32) for layer in layers)

    @property
    def driven(self) -> Bools:
        """(n,): false for servos that it leaves at rest, since no camera sees what they do."""
        return np.count_nonzero(self._layers[_LAYERS.index("last")], axis=0) > 0

    def __call__(self, weights: Floats) -> Floats:
        first, first_floor, second, second_floor, last, offset, lower, upper = self._layers
        hidden = np.maximum(np.dot(np.asarray(weights, np.float32), first), first_floor)
        angles = np.maximum(hidden.dot(second), second_floor).dot(last)
        angles += offset
        return np.minimum(np.maximum(angles, lower), upper)

    def save(self, folder: Path) -> None:
        """Write `mapping.npz` into `folder`."""
        arrays = dict(zip(_LAYERS, self._layers, strict=True))
        save_arrays(folder / MAPPING_FILE, arrays | {"servos": self.servos}, version=FORMAT)


def read_mapping(folder: Path) -> Mapping:
    """The mapping that `Mapping.save` wrote into `folder`."""
    arrays = load_arrays(folder / MAPPING_FILE, version=FORMAT)
    try:
        mapping = Mapping(arrays["servos"].tolist(), [arrays[name] for name in _LAYERS])
        mapping(np.zeros(len(arkit.BLENDSHAPES)))
    except (KeyError, ValueError) as error:
        raise AnimafaceError(
            f"{folder / MAPPING_FILE} is not a mapping; restore it or run `animaface calibrate`"
        ) from error
    return mapping


def find_mapping(folder: Path, servos: Sequence[str]) -> Mapping | None:
    """A head folder's mapping: as calibrated on its robot, or on its twin, or as designed."""
    for place in (folder / ROBOT_FOLDER, folder / TWIN_FOLDER, folder):
        if (place / MAPPING_FILE).is_file():
            mapping = read_mapping(place)
            if mapping.servos != tuple(servos):
                raise AnimafaceError(
                    f"{place / MAPPING_FILE} was made for other servos; run `animaface calibrate`"
                )
            return mapping
    return None


def load_mapping(head: "Head") -> Mapping:
    """The mapping of a designed head, which always has one."""
    mapping = find_mapping(head.folder, [servo.name for servo in head.mechanism.servos])
    if mapping is None:
        raise AnimafaceError(f"{head.folder} has lost its mapping; run `animaface calibrate`")
    return mapping

"""What the mechanism needs to know of a head: appendix D1's measurements, made symmetric."""

from dataclasses import dataclass

import numpy as np

from animaface.arrays import Floats
from animaface.design.cavity import Cavity
from animaface.design.settings import settings
from animaface.face.model import LID_MARGIN, head_model
from animaface.face.shape import HeadShape
from animaface.mechanism.spatial import MIRROR, X, Y, Z, length, rotation, turn_to_plane, unit

PAD = 2.5  # the radius of the pads that the skin is fixed to
LID_GAP, LID_THICKNESS = 0.4, 1.2
_EYEBALL = (12.0, 22.0)  # the least radius that holds the yoke, and the most that clears its post
_NARROWEST_MOUTH = 17.0  # from the midline to a corner's pad, which must pass the teeth
_LID_HINGES = 13.6  # the room that hubs and balls need between a lid and the midline


def fit_sphere(points: Floats, guess: Floats) -> tuple[Floats, float]:
    """The least-squares centre and radius. `guess` steadies the fit of a nearly flat contour."""
    offsets = points - guess
    system = np.vstack([np.c_[2 * offsets, np.ones(len(points))], np.eye(3, 4)])
    centre = np.linalg.lstsq(system, np.r_[(offsets**2).sum(1), 0, 0, 0], rcond=None)[0][:3]
    return guess + centre, float(length(offsets - centre).mean())


@dataclass(frozen=True)
class Eye:
    """The left eye. `upper` and `lower` are the elevations of the lids' edges at rest."""

    centre: Floats
    radius: float
    upper: float
    lower: float

    @property
    def outer_radius(self) -> float:
        return self.radius + LID_GAP + LID_THICKNESS

    def edge(self, sign: int) -> float:
        return self.upper if sign > 0 else self.lower


class Anatomy:
    """Millimetres in the head's frame. Paired landmarks are the left one, without its suffix."""

    def __init__(self, shape: HeadShape) -> None:
        found, travel = shape.landmarks, settings().travel
        self.eye_distance, self.scale = shape.eye_distance, shape.scale
        self.travel_scale = min(shape.scale, travel.largest_scale)
        self.landmarks = marks = {
            name.removesuffix("_left"): (point + found[name.replace("_left", "_right")] * MIRROR)
            / 2
            for name, point in found.items()
            if not name.endswith("_right")
        }
        self.cavity = cavity = Cavity(*shape.envelope(), marks["ear"] * [1, 0, 1])
        self.eye = self._fit_eye(shape)
        self.seam = float(marks["lip_seam"][2])
        self.pads = self._place_pads()
        self.teeth = float(min(self.pads[lip][0] for lip in ("upper_lip", "lower_lip")) - 7.5)

        hinge = marks["jaw_hinge"] - X * 6 * self.scale
        self.jaw_hinge = cavity.tucked(hinge, hinge * [1, 0, 1], 10.5)
        drop = travel.jaw * self.travel_scale * 1.01
        arm = self.pads["lower_lip"] - self.jaw_hinge
        self.jaw_opening = float(np.nan_to_num(turn_to_plane(Y, arm, Z, arm[2] - drop, Z), nan=0.6))

        # The skull's rim, the corner of the chin's own shell, and the gap between the two.
        self.rim = self.seam - 22 * self.scale
        self.chin_top, self.cheek_bottom = self.seam - 6.0, self.seam + 4.0
        self.neck_pivot = self._place_neck()
        self.chin_back = self._end_chin()
        self.jaw_angle = self._bend_jaw()

    def _bend_jaw(self) -> Floats:
        """Where the jaw's arm turns forward: in the skull and ahead of the neck, open or shut."""
        angle = self.jaw_hinge * [1, 1, 0] + X * 12 + Z * (self.seam - 18 * self.scale)
        angle[0] += max(self.neck_pivot[0] + 23 - self.with_jaw(angle, self.jaw_opening)[0], 0)
        both = angle, self.with_jaw(angle, self.jaw_opening)
        return angle * [1, 0, 1] + Y * min(
            self.cavity.tucked(at, at * [1, 0, 1], 6.0)[1] for at in both
        )

    def _place_neck(self) -> Floats:
        """Behind the jaw, as far as the nape leaves room for the platform."""
        wanted = X * min(self.landmarks["neck"][0], self.jaw_hinge[0] - 34) + Z * self.rim
        corner = np.array([-27.0, 20.0, 14.0])
        return self.cavity.tucked(wanted + corner, wanted + corner + X * 12, 0.0) - corner

    def _end_chin(self) -> float:
        """Where the chin's shell ends, so that it misses the neck's post in an open-mouthed nod."""
        backs = self.jaw_hinge[0] + 22 * self.scale + np.arange(40.0)
        opened = self.with_jaw(backs[:, None] * X + Z * (self.cavity.low[2] + 4), self.jaw_opening)
        nodded = (opened - self.neck_pivot) @ rotation(Y, np.radians(settings().travel.neck[1])).T
        return float(backs[(nodded[:, 0] > 9).argmax()])

    def _fit_eye(self, shape: HeadShape) -> Eye:
        contours = shape.vertices[head_model().eye_rings[:, LID_MARGIN]]
        centre, fitted = fit_sphere(
            np.vstack([contours[0], contours[1] * MIRROR]), shape.eye_centres[0]
        )
        layers = LID_GAP + LID_THICKNESS
        radius = min(fitted - settings().shell.eyelid_skin, centre[1] - _LID_HINGES) - layers
        edges = [self.landmarks[name] - centre for name in ("upper_lid", "lower_lid")]
        upper, lower = (float(np.arctan2(edge[2], edge[0])) for edge in edges)
        upper, lower = np.clip([upper, lower], [0.1, -0.6], [0.6, -0.1]).tolist()
        return Eye(centre, float(np.clip(radius, *_EYEBALL)), upper, lower)

    def _place_pads(self) -> dict[str, Floats]:
        """The pads' centres: under the skin at their landmarks, and clear of each other."""
        marks, depth = self.landmarks, settings().shell.skin + PAD
        inward = {"brow_inner": X, "brow_peak": unit(2 * X + Y), "mouth_corner": unit(2 * X + Y)}
        inward |= {"upper_lip": X, "lower_lip": X}
        pads = {name: marks[name] - way * depth for name, way in inward.items()}
        pads["upper_lip"][2] = max(pads["upper_lip"][2], self.seam + 5)
        pads["lower_lip"][2] = min(pads["lower_lip"][2], self.seam - 5)
        pads["brow_inner"][1] = max(pads["brow_inner"][1], 9.0)
        pads["mouth_corner"][1] = max(pads["mouth_corner"][1], _NARROWEST_MOUTH)
        lowered = Z * (settings().travel.brow_down * self.travel_scale + 1)
        for name in ("brow_inner", "brow_peak"):
            while (
                length(pads[name] - lowered - self.eye.centre) < self.eye.outer_radius + PAD + 2.5
            ):
                pads[name][2] += 0.5
        return pads

    def with_jaw(self, points: Floats, angle: float) -> Floats:
        """Where `points` (..., 3) on the jaw are when it has opened by `angle`."""
        return (points - self.jaw_hinge) @ rotation(Y, angle).T + self.jaw_hinge

    def room(self, points: Floats, on_jaw: bool, sheltered: bool = False) -> Floats:
        """How far `points` of the head or the jaw stay from the skull while the jaw opens.

        If they must be `sheltered`, the skull's open underside counts as a wall too.
        """
        room = self.cavity.depth(points)
        if sheltered:
            covered = np.maximum(points[..., 0] - self.chin_back, points[..., 2] - self.rim)
            room = np.minimum(room, covered)
        low = points[..., 2] < (np.inf if on_jaw else self.cheek_bottom + 6)
        for share in (0.5, 1.0):
            moved = self.with_jaw(points[low], self.jaw_opening * share * (1 if on_jaw else -1))
            x, z = moved[:, 0], moved[:, 2]
            if on_jaw:
                beside = np.maximum(
                    np.minimum(x - self.chin_back, self.cheek_bottom - z), self.rim - z
                )
            else:
                beside = np.maximum(self.chin_back - x, z - self.chin_top)
            room[low] = np.minimum(room[low], np.maximum(self.cavity.depth(moved), beside))
        return room

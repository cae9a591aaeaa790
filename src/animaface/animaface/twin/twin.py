"""A head's twin, posed from actuator angles through the mechanism's kinematics."""

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from animaface.arrays import Floats
from animaface.face.shape import load_shape
from animaface.twin.face import Bodies, face_parts
from animaface.twin.parts import Part, TwinPose
from animaface.twin.skin import Skin

if TYPE_CHECKING:
    from animaface.head import Head

# The face draws its own eyes and teeth, and the skull would hide the linkages.
HIDDEN_SOLIDS = ("skull_", "eyeball_", "teeth_")


class Twin:
    """What the robot would look like. It never sees the requested expression, only the angles."""

    def __init__(self, head: "Head", *, skin_spread: float = 1.0) -> None:
        self.head = head
        self.mechanism = mechanism = head.mechanism
        self.shape = load_shape(head.folder)
        pivots = np.array(mechanism.jaw_pivot), np.array(mechanism.neck.pivot)
        self.skin = Skin(self.shape, *pivots, skin_spread)
        self._rest = mechanism.forward(np.zeros(len(mechanism.servos))).contacts
        moving = ("head", "jaw", "eye_pitch_left", "eye_pitch_right")
        self._bodies = Bodies(len(mechanism.body_names), *map(mechanism.body_names.index, moving))

    @cached_property
    def face(self) -> list[Part]:
        """The parts seen from outside."""
        return face_parts(self.shape, self.skin.morphs, self._bodies)

    @cached_property
    def parts(self) -> list[Part]:
        """The face, then the mechanism's solids."""
        solids = [s for s in self.head.solids() if not s.name.startswith(HIDDEN_SOLIDS)]
        return self.face + [
            Part(
                s.name,
                "mechanism",
                s.body,
                s.vertices,
                s.faces,
                np.tile(s.colour, (len(s.vertices), 1)),
            )
            for s in solids
        ]

    def pose(self, angles: Floats) -> TwinPose:
        """The pose at `angles` (n,) of all actuators. The last transform is the fixed base's."""
        transforms = self.mechanism.transforms(angles)
        servos = angles[: len(self.mechanism.servos)]
        weights = self.skin_weights(servos, transforms[self._bodies.head, :3, :3])
        return TwinPose(weights, np.concatenate([transforms, np.eye(4)[None]]))

    def skin_weights(self, servo_angles: Floats, rotation: Floats | None = None) -> Floats:
        """Morph weights (..., K) at `servo_angles` (..., n), with the head turned by `rotation`."""
        face = self.mechanism.forward(servo_angles)
        rotation = np.eye(3) if rotation is None else rotation
        return self.skin.weights(face.contacts - self._rest, face.lids, face.jaw, rotation)

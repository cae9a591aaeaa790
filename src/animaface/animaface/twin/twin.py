"""A head's twin, posed from actuator angles through the mechanism's kinematics."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from animaface.arrays import Floats
from animaface.face.shape import load_shape
from animaface.head import Head, Solid
from animaface.mechanism.assembly import Face
from animaface.twin.face import Bodies, face_parts
from animaface.twin.parts import Part, TwinPose
from animaface.twin.skin import Silicone, Skin

# The face draws its own eyes and teeth, and the skull would hide the linkages.
HIDDEN_SOLIDS = ("skull_", "eyeball_", "teeth_")


class Twin:
    """What the robot would look like. It never sees the requested expression, only the angles."""

    def __init__(self, head: Head, silicone: Silicone | None = None) -> None:
        self.head = head
        self.mechanism = mechanism = head.mechanism
        self.shape = load_shape(head.folder)
        pivots = np.array(mechanism.jaw_pivot), np.array(mechanism.neck.pivot)
        self.skin = Skin(self.shape, pivots[0], pivots[1], silicone)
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
        return self.face + mechanism_parts(self.head.solids())

    def pose(self, angles: Floats) -> TwinPose:
        """The pose at `angles` (..., n) of all actuators. The last transform is the base's."""
        face, transforms = self.mechanism.pose(angles)
        base = np.broadcast_to(np.eye(4), (*transforms.shape[:-3], 1, 4, 4))
        weights = self._weights(face, transforms[..., self._bodies.head, :3, :3])
        return TwinPose(weights, np.concatenate([transforms, base], axis=-3))

    def skin_weights(self, servo_angles: Floats) -> Floats:
        """Morph weights (..., K) at `servo_angles` (..., n), with the neck at rest."""
        return self._weights(self.mechanism.forward(servo_angles), np.eye(3))

    def _weights(self, face: Face, rotation: Floats) -> Floats:
        return self.skin.weights(face.contacts - self._rest, face.lids, face.jaw, rotation)


def mechanism_parts(solids: Sequence[Solid]) -> list[Part]:
    """The solids that show through the skin."""
    return [
        Part(name, "mechanism", body, vertices, faces, np.tile(colour, (len(vertices), 1)))
        for name, body, vertices, faces, colour in solids
        if not name.startswith(HIDDEN_SOLIDS)
    ]

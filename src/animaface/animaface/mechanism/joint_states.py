"""What `joint_states` carries: the actuators, then the passive joints that a URDF needs."""

from collections.abc import Callable, Sequence

import numpy as np

from animaface.arrays import Floats
from animaface.mechanism.assembly import Mechanism
from animaface.mechanism.tree import Tree

# Under 0.001 mm anywhere in a head. The zero bits that rounding leaves compress away in a bag.
_RESOLUTION = 2.0**-20


class JointStates:
    """For the servos, the steppers, or both in that order. Without a mechanism, they are all."""

    def __init__(self, mechanism: Mechanism | None, actuators: Sequence[str]) -> None:
        self.names = list(actuators)
        self._solvers: list[tuple[Callable[[Floats], Floats], slice]] = []
        if mechanism:
            tree = Tree(mechanism)
            if mechanism.servos[0].name in actuators:
                self.names += tree.face_joints
                self._solvers.append((tree.face, slice(len(mechanism.servos))))
            if mechanism.steppers[0].name in actuators:
                self.names += tree.neck_joints
                self._solvers.append((tree.neck, slice(-len(mechanism.steppers), None)))
        self._passive = np.zeros(len(self.names) - len(actuators))

    def positions(self, angles: Floats) -> Floats:
        """Those of `names`. Where a loop cannot close, its joints stay as they last were."""
        if self._solvers:
            found = np.concatenate([solve(angles[own]) for solve, own in self._solvers])
            rounded = np.rint(found / _RESOLUTION) * _RESOLUTION
            self._passive = np.where(np.isfinite(found), rounded, self._passive)
        return np.concatenate([angles, self._passive])

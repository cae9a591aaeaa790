import subprocess
import sys

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from animaface.head import load_head
from animaface.mechanism.joint_states import JointStates

MECHANISM = load_head().mechanism
NAMES = MECHANISM.names


@given(st.lists(st.floats(-2, 2), min_size=22, max_size=22))
def test_two_drivers_together_say_what_the_simulation_says(wanted):
    angles, found = MECHANISM.limit(wanted), {}
    for own in (slice(19), slice(19, None)):
        states = JointStates(MECHANISM, NAMES[own])
        found |= dict(zip(states.names, states.positions(angles[own]), strict=True))
    whole = JointStates(MECHANISM, NAMES)
    assert found == dict(zip(whole.names, whole.positions(angles), strict=True))
    assert whole.names[:22] == list(NAMES)
    assert (whole.positions(angles)[:22] == angles).all()


def test_a_loop_that_cannot_close_keeps_its_last_positions():
    states, angles = JointStates(MECHANISM, NAMES), MECHANISM.limit(MECHANISM.upper / 2)
    hinge, before = states.names.index("jaw_hinge"), states.positions(angles)
    angles[NAMES.index("jaw")] = np.nan
    assert states.positions(angles)[hinge] == before[hinge] != 0


def test_a_head_without_a_design_has_only_its_servos():
    states = JointStates(None, ["jaw", "pan"])
    assert states.names == ["jaw", "pan"]
    assert states.positions(np.array([0.1, 0.2])).tolist() == [0.1, 0.2]


def test_it_needs_no_heavy_library():
    code = "import sys, animaface.mechanism.joint_states; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"scipy", "trimesh", "manifold3d"} & set(loaded)

"""MuJoCo closes each loop from its joints alone, with none of our equations."""

import numpy as np
import pytest

from animaface.head import load_head
from animaface.mechanism.spatial import apply, cross, unit

mujoco = pytest.importorskip("mujoco")
MECHANISM = load_head().mechanism
PLANS = {plan.name: plan for plan in MECHANISM.plan.linkages}


def text(vector):
    return " ".join(map(repr, np.asarray(vector, float).tolist()))


def joint(kind, point, axis, name=""):
    name = name and f'name="{name}"'
    return f'<joint {name} type="{kind}" pos="{text(point)}" axis="{text(axis)}"/>'


def body(name, *contents):
    return f'<body name="{name}"><geom size="1"/>{"".join(contents)}</body>'


def rod(name, tip):
    return body(name, joint("ball", tip, (0, 0, 1)))


def crank(actuator, geometry, child):
    return body(actuator, joint("hinge", geometry.pivot, geometry.axis, actuator), child)


def four_bar(name, carried=""):
    linkage = PLANS[name].build()
    rocker = body(f"{name}_out", joint("hinge", linkage.hinge, linkage.hinge_axis), carried)
    drive = crank(name, linkage.crank, rod(f"{name}_rod", linkage.crank.tip))
    return drive, rocker, (f"{name}_rod", f"{name}_out", linkage.joint)


def assert_agrees(bodies, loops, outputs):
    """Walk MuJoCo's driven joints to random poses, closing its loops by Newton's method."""
    connects = "".join(
        f'<connect body1="{a}" body2="{b}" anchor="{text(p)}"/>' for a, b, p in loops
    )
    model = mujoco.MjModel.from_xml_string(
        '<mujoco><option jacobian="dense"><flag contact="disable"/></option>'
        f"<worldbody>{''.join(bodies)}</worldbody><equality>{connects}</equality></mujoco>"
    )
    driven = [model.joint(i) for i in range(model.njnt) if model.joint(i).name]
    columns = [MECHANISM.names.index(motor.name) for motor in driven]
    passive = np.setdiff1d(np.arange(model.nv), [motor.dofadr[0] for motor in driven])
    for pose in np.random.default_rng(1).uniform(MECHANISM.lower, MECHANISM.upper, (6, 22)):
        angles, data = MECHANISM.limit(pose * np.isin(range(22), columns)), mujoco.MjData(model)
        for share in [*np.linspace(0, 1, 30), *[1] * 5]:
            data.qpos[[motor.qposadr[0] for motor in driven]] = share * angles[columns]
            mujoco.mj_fwdPosition(model, data)
            jacobian, step = data.efc_J.reshape(-1, model.nv)[: data.nefc], np.zeros(model.nv)
            step[passive] = np.linalg.lstsq(jacobian[:, passive], -data.efc_pos, rcond=1e-8)[0]
            mujoco.mj_integratePos(model, data.qpos, step, 1)
        ours = MECHANISM.transforms(angles)
        for theirs, name in outputs.items():
            found = data.body(theirs)
            expected = np.eye(3) * 50 @ found.xmat.reshape(3, 3).T + found.xpos
            moved = apply(ours[MECHANISM.body_names.index(name)], np.eye(3) * 50)
            assert np.allclose(moved, expected, atol=1e-5)


@pytest.mark.parametrize("name", ["lid_upper_left", "lid_lower_right", "lip_upper"])
def test_four_bar(name):
    *bodies, loop = four_bar(name)
    assert_agrees(bodies, [loop], {f"{name}_out": name})


@pytest.mark.parametrize("side", ["left", "right"])
def test_eye_gimbal(side):
    pitch_drive, eyeball, pitch_loop = four_bar(f"eye_pitch_{side}")
    *bodies, yaw_loop = four_bar(f"eye_yaw_{side}", carried=eyeball)
    outputs = {f"eye_pitch_{side}_out": f"eye_pitch_{side}"}
    assert_agrees([pitch_drive, *bodies], [pitch_loop, yaw_loop], outputs)


def test_lower_lip_on_the_jaw():
    *lip, lip_loop = four_bar("lip_lower")
    *bodies, jaw_loop = four_bar("jaw", carried="".join(lip))
    assert_agrees(bodies, [lip_loop, jaw_loop], {"jaw_out": "jaw", "lip_lower_out": "lip_lower"})


@pytest.mark.parametrize("name", ["corner_left", "corner_right"])
def test_five_bar(name):
    linkage = PLANS[name].build()
    links = zip(PLANS[name].actuators, linkage.cranks, ("coupler", "link"), strict=True)
    bodies = [crank(a, c, body(link, joint("hinge", c.tip, c.axis))) for a, c, link in links]
    assert_agrees(bodies, [("coupler", "link", linkage.elbow)], {"link": name})


@pytest.mark.parametrize("name", ["brow_left", "brow_right"])
def test_six_bar_on_its_guide(name):
    linkage, (inner, outer) = PLANS[name].build(), PLANS[name].actuators
    at, normal = linkage.outer_joint, linkage.normal
    along = unit(at - linkage.inner_joint)
    guide = joint("slide", at, along), joint("slide", at, cross(normal, along))
    pinned = body("link", joint("hinge", linkage.outer.tip, linkage.outer.axis))
    bodies = [body("bar", *guide, joint("hinge", at, normal)), crank(outer, linkage.outer, pinned)]
    bodies += [crank(inner, linkage.inner, rod("rod", linkage.inner.tip))]
    assert_agrees(bodies, [("rod", "bar", linkage.inner_joint), ("link", "bar", at)], {"bar": name})


def test_neck():
    neck, sides = MECHANISM.neck, ("neck_left", "neck_right")
    cranks, pivot = neck.cranks, neck.pivot
    head = body("head", joint("hinge", pivot, (0, 1, 0)), joint("hinge", pivot, (1, 0, 0)))
    chains = [
        body(s, joint("hinge", cranks.pivot[i], cranks.axis[i], s), rod(f"{s}_rod", cranks.tip[i]))
        for i, s in enumerate(sides)
    ]
    stage = body("stage", joint("hinge", pivot, (0, 0, 1), "neck_yaw"), head, *chains)
    loops = [(f"{side}_rod", "head", neck.joints[i]) for i, side in enumerate(sides)]
    assert_agrees([stage], loops, {"head": "head"})

"""A head as a URDF, in metres. Its loops are cut, so `joint_states` carries the passive joints."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import trimesh

from animaface.arrays import Floats
from animaface.design.settings import settings, using
from animaface.head import Head, Solid
from animaface.kit.mass import Inertia, body_inertias, loads
from animaface.kit.xml_tree import add, as_text
from animaface.mechanism import Mechanism
from animaface.mechanism.tree import ROOT, Body, Tree

URDF_FILE, MESHES = "head.urdf", "meshes"
_POSES, _SLACK = 300, 0.1  # passive limits: the range over these poses, widened by this share
_PASSIVE_SPEED = 100.0
_TOKEN = 1e-3  # grams for a link between two joints of one body; simulators refuse none at all


class Limit(NamedTuple):
    """A joint's `<limit>`, in SI units."""

    lower: float
    upper: float
    effort: float
    velocity: float


def joint_limits(head: Head, tree: Tree) -> dict[str, Limit]:
    """Of every joint. A passive one has no effort."""
    mechanism, limits = head.mechanism, {}
    with using(head.servo):
        stall = settings().servo.stall_torque / 1000
    for motor in mechanism.actuators:
        torque = stall if motor in mechanism.servos else loads().holding_torque
        limits[motor.name] = Limit(motor.lower, motor.upper, torque, motor.max_speed)
    found = np.array([[*tree.face(pose), *tree.neck(pose[-3:])] for pose in _poses(mechanism)])
    names = tree.face_joints + tree.neck_joints
    for name, low, high in zip(names, found.min(0), found.max(0), strict=True):
        slack = _SLACK * (high - low) + 1e-4
        limits[name] = Limit(round(low - slack, 5), round(high + slack, 5), 0.0, _PASSIVE_SPEED)
    return limits


def write_meshes(solids: Sequence[Solid], folder: Path) -> None:
    """One STL for each solid, in millimetres in the head's frame."""
    (folder / MESHES).mkdir(parents=True, exist_ok=True)
    for solid in solids:
        mesh = trimesh.Trimesh(solid.vertices, solid.faces, process=False)
        (folder / MESHES / f"{solid.name}.stl").write_bytes(trimesh.exchange.stl.export_stl(mesh))


def write_urdf(head: Head, solids: Sequence[Solid], folder: Path, meshes: str = MESHES) -> None:
    """Write `head.urdf` and `meshes/`. The URDF calls that folder `meshes`, a path or a URI."""
    write_meshes(solids, folder)
    text = _describe(head, solids, meshes, body_inertias(head, solids))
    (folder / URDF_FILE).write_text(text, encoding="utf-8")


def robot_description(head: Head, folder: Path) -> str:
    """A URDF for robot_state_publisher and RViz, whose meshes are written under `folder`.

    It has no inertias, which neither reads, and which would hold up a launch.
    """
    solids = head.solids()
    write_meshes(solids, folder)
    return _describe(head, solids, (folder / MESHES).absolute().as_uri(), {})


def _poses(mechanism: Mechanism) -> Floats:
    """Seeded poses, many of them at their limits."""
    shares = np.random.default_rng(0).uniform(-0.5, 1.5, (_POSES, len(mechanism.names)))
    return mechanism.limit(mechanism.lower + shares * (mechanism.upper - mechanism.lower))


def _describe(
    head: Head, solids: Sequence[Solid], meshes: str, inertias: Mapping[str, Inertia]
) -> str:
    tree, robot = Tree(head.mechanism), Element("robot", name="animaface")
    limits, zero = joint_limits(head, tree), np.zeros(3)
    origins = {ROOT: zero} | {body.name: body.origin for body in tree.bodies}
    for name, colour in {_paint(solid): solid.colour for solid in solids}.items():
        add(add(robot, "material", name=name), "color", rgba=[*colour, 1])
    # KDL, in robot_state_publisher, wants a root without inertia.
    add(robot, "link", name="base_link")
    _add_joint(robot, "mount", "fixed", ("base_link", f"{ROOT}_link"), zero)
    for index, name in enumerate(head.mechanism.body_names):
        link = add(robot, "link", name=f"{name}_link")
        if name in inertias:
            _add_inertia(link, inertias[name], origins[name])
        for solid in solids:
            if solid.body == index:
                _add_solid(link, solid, meshes, origins[name])
    for body in tree.bodies:
        _add_chain(robot, body, body.origin - origins[body.parent], limits)
    add(robot, "link", name="between_eyes")
    _add_joint(robot, "to_eyes", "fixed", ("head_link", "between_eyes"), -origins["head"])
    return as_text(robot)


def _paint(solid: Solid) -> str:
    return "rgb_" + bytes(np.rint(solid.colour * 255).astype(np.uint8)).hex()


def _add_solid(link: Element, solid: Solid, meshes: str, origin: Floats) -> None:
    for role in ("visual", "collision"):
        shape = add(link, role, name=solid.name)
        add(shape, "origin", xyz=-origin / 1000)
        add(add(shape, "geometry"), "mesh", filename=f"{meshes}/{solid.name}.stl", scale=[1e-3] * 3)
        if role == "visual":
            add(shape, "material", name=_paint(solid))


def _add_inertia(link: Element, inertia: Inertia, origin: Floats) -> None:
    inertial = add(link, "inertial")
    add(inertial, "origin", xyz=(inertia.centre - origin) / 1000)
    add(inertial, "mass", value=inertia.grams / 1000)
    names = "ixx", "ixy", "ixz", "iyy", "iyz", "izz"
    moments = inertia.tensor[np.triu_indices(3)] * 1e-9
    add(inertial, "inertia", **dict(zip(names, moments, strict=True)))


def _add_chain(robot: Element, body: Body, offset: Floats, limits: Mapping[str, Limit]) -> None:
    """A body's joints. URDF allows one for each link, so a small link goes between them."""
    parent, zero = f"{body.parent}_link", np.zeros(3)
    for joint in body.joints:
        child = f"{body.name}_link"
        if joint is not body.joints[-1]:
            child = f"{joint.name}_link"
            _add_inertia(add(robot, "link", name=child), Inertia(_TOKEN, zero, np.eye(3)), zero)
        kind = "prismatic" if joint.slides else "revolute"
        element = _add_joint(robot, joint.name, kind, (parent, child), offset)
        add(element, "axis", xyz=joint.axis)
        add(element, "limit", **limits[joint.name]._asdict())
        parent, offset = child, zero


def _add_joint(robot: Element, name: str, kind: str, links: tuple[str, str], at: Floats) -> Element:
    joint = add(robot, "joint", name=name, type=kind)
    add(joint, "parent", link=links[0])
    add(joint, "child", link=links[1])
    add(joint, "origin", xyz=at / 1000)
    return joint

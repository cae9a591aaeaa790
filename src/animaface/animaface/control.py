"""Something that a person asks of a running robot, from the viewer or the command line."""

import os
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from animaface.errors import AnimafaceError
from animaface.graph.network import node_environment
from animaface.graph.plan import checked_namespace
from animaface.graph.ros_install import ensure_ros
from animaface.storage import Record

Bounded = Annotated[float, Meta(ge=-1000, le=1000)]


class Control(Record, frozen=True):
    """`text` is the words to say or to answer, a gesture's name, or a marker."""

    action: Literal["say", "ask", "hush", "look", "expression", "gesture", "mark"]
    text: str = ""
    sound: str = ""
    point: tuple[Bounded, Bounded, Bounded] = (1.0, 0.0, 0.0)
    expression: dict[str, Bounded] = msgspec.field(default_factory=dict)
    hold: Annotated[float, Meta(ge=0, le=86_400)] = 3.0


def send_control(fields: dict[str, object], namespace: str, *, network: bool) -> None:
    """Send the control with these fields, which may be text, to the robot in `namespace`."""
    try:
        control = msgspec.convert(fields, Control, strict=False)
    except msgspec.ValidationError as error:
        raise AnimafaceError(f"cannot read that ({error}); see --help") from error
    ensure_ros()
    os.environ.update(node_environment(network=network))
    from animaface.nodes.remote import send_once

    send_once(control, checked_namespace(namespace))

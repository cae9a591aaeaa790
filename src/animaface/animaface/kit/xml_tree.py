"""What the URDF, the MJCF and the wiring diagram share: XML with numbers in it."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np


def add(parent: Element, tag: str, /, **attributes: object) -> Element:
    """A new child. A number or a vector is written to nine figures."""
    return ElementTree.SubElement(parent, tag, {k: _text(v) for k, v in attributes.items()})


def as_text(root: Element) -> str:
    """The document, indented."""
    ElementTree.indent(root)
    return ElementTree.tostring(root, "unicode") + "\n"


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    numbers = np.asarray(value, float).ravel().round(15) + 0.0
    return " ".join(f"{number:.9g}" for number in numbers)

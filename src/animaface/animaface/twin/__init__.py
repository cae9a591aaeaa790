"""The digital twin: a skin driven by the linkages, and the means to draw it."""

from animaface.twin.parts import Part, TwinPose
from animaface.twin.twin import Twin

__all__ = ["Part", "Twin", "TwinPose"]

"""The linkages that move the face, their limits, and the neck. Needs numpy only."""

from animaface.mechanism.assembly import Face, Mechanism

__all__ = ["Face", "Mechanism"]

"""From a portrait or a head mesh to a head's shape."""

from animaface.design.portrait.fit import Fit, fit_head

__all__ = ["Fit", "fit_head"]

"""From ARKit weights to servo angles, region by region. Running a mapping needs numpy only."""

from animaface.mapping.network import Mapping, find_mapping, load_mapping

__all__ = ["Mapping", "find_mapping", "load_mapping"]

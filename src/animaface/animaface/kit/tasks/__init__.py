"""What a builder does, in a natural order. `order` finds the nearest one that is possible."""

from animaface.kit.tasks.drives import Stage, Task, cranks
from animaface.kit.tasks.head import DEVICES, stages

__all__ = ["DEVICES", "Stage", "Task", "cranks", "stages"]

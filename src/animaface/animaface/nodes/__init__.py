"""The ROS 2 nodes, one a module. They translate messages and hold no logic."""

import signal
import sys
from pathlib import Path

# `ros2 launch` stops nodes with SIGINT. One that is still importing should leave quietly.
if Path(sys.argv[0]).parent.name == "animaface":
    signal.signal(signal.SIGINT, signal.SIG_DFL)

"""The ROS 2 nodes, one a module. They translate messages and hold no logic."""

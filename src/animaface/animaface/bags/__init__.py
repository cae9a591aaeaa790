"""ROS 2 bags, written and read without ROS."""

BAG_FORMAT = 1  # Of animaface's topics and messages

<?xml version="1.0"?>
<package format="3">
  <name>animaface</name>
  <version>0.2.0</version>
  <description>One portrait becomes a printable animatronic head that talks and listens.</description>
  <maintainer email="maintainers@animaface.invalid">The animaface maintainers</maintainer>
  <license>Apache-2.0</license>

  <!-- Python libraries come from pyproject.toml: several have no rosdep key. -->
  <build_depend>npm</build_depend>
  <exec_depend>ament_index_python</exec_depend>
  <exec_depend>animaface_interfaces</exec_depend>
  <exec_depend>diagnostic_msgs</exec_depend>
  <exec_depend>geometry_msgs</exec_depend>
  <exec_depend>launch</exec_depend>
  <exec_depend>launch_ros</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>robot_state_publisher</exec_depend>
  <exec_depend>sensor_msgs</exec_depend>
  <exec_depend>std_msgs</exec_depend>
  <exec_depend>std_srvs</exec_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>

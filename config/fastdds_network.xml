<?xml version="1.0" encoding="UTF-8"?>
<!-- For a graph on two machines. A reader asks for a lost packet only after the writer's next
     heartbeat, and holds back all later ones meanwhile. By default that takes up to 3 s. -->
<profiles xmlns="http://www.eprosima.com">
  <data_writer profile_name="animaface" is_default_profile="true">
    <times>
      <heartbeat_period><sec>0</sec><nanosec>50000000</nanosec></heartbeat_period>
    </times>
  </data_writer>
  <participant profile_name="animaface" is_default_profile="true">
    <rtps>
      <!-- Looking up types, which ROS does not need, can crash Fast DDS 3.2 as a node starts. -->
      <propertiesPolicy>
        <properties>
          <property><name>fastdds.type_propagation</name><value>registration_only</value></property>
        </properties>
      </propertiesPolicy>
    </rtps>
  </participant>
</profiles>

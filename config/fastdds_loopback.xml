<?xml version="1.0" encoding="UTF-8"?>
<!-- ROS 2's LOCALHOST range sends only to this machine, but still listens on every interface.
     This transport takes the ports first, on loopback alone. -->
<profiles xmlns="http://www.eprosima.com">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>loopback</transport_id>
      <type>UDPv4</type>
      <receiveBufferSize>4194304</receiveBufferSize>
      <interfaceWhiteList>
        <address>127.0.0.1</address>
      </interfaceWhiteList>
    </transport_descriptor>
  </transport_descriptors>
  <!-- A restarted node may hear nothing until a writer's next heartbeat: by default, 3 s. -->
  <data_writer profile_name="animaface" is_default_profile="true">
    <times>
      <heartbeat_period><sec>0</sec><nanosec>400000000</nanosec></heartbeat_period>
    </times>
  </data_writer>
  <participant profile_name="animaface" is_default_profile="true">
    <rtps>
      <!-- Nodes that start or restart lose some greetings; the default retry takes 3 s. -->
      <builtin>
        <discovery_config>
          <leaseAnnouncement><sec>1</sec><nanosec>0</nanosec></leaseAnnouncement>
          <initialAnnouncements>
            <count>12</count>
            <period><sec>0</sec><nanosec>250000000</nanosec></period>
          </initialAnnouncements>
        </discovery_config>
      </builtin>
      <!-- Looking up types, which ROS does not need, can crash Fast DDS 3.2 as a node starts. -->
      <propertiesPolicy>
        <properties>
          <property><name>fastdds.type_propagation</name><value>registration_only</value></property>
        </properties>
      </propertiesPolicy>
      <userTransports>
        <transport_id>loopback</transport_id>
      </userTransports>
      <useBuiltinTransports>false</useBuiltinTransports>
    </rtps>
  </participant>
</profiles>

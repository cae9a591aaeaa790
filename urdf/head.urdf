<robot name="animaface">
  <material name="rgb_d91f33">
    <color rgba="0.85 0.12 0.2 1" />
  </material>
  <material name="rgb_e67321">
    <color rgba="0.9 0.45 0.13 1" />
  </material>
  <material name="rgb_21409e">
    <color rgba="0.13 0.25 0.62 1" />
  </material>
  <material name="rgb_f2f0e6">
    <color rgba="0.95 0.94 0.9 1" />
  </material>
  <material name="rgb_ccccd1">
    <color rgba="0.8 0.8 0.82 1" />
  </material>
  <material name="rgb_212126">
    <color rgba="0.13 0.13 0.15 1" />
  </material>
  <material name="rgb_9ea6b2">
    <color rgba="0.62 0.65 0.7 1" />
  </material>
  <material name="rgb_e0dbcc">
    <color rgba="0.88 0.86 0.8 1" />
  </material>
  <link name="base_link" />
  <joint name="mount" type="fixed">
    <parent link="base_link" />
    <child link="neck_base_link" />
    <origin xyz="0 0 0" />
  </joint>
  <link name="head_link">
    <inertial>
      <origin xyz="0.0411925154 0.000687042414 0.103551119" />
      <mass value="0.970317108" />
      <inertia ixx="0.00490929982" ixy="4.07629584e-05" ixz="0.000545129444" iyy="0.00639614463" iyz="4.12024579e-07" izz="0.00479489384" />
    </inertial>
    <visual name="servo_brow_inner_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_brow_inner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_brow_inner_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_brow_inner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_brow_inner_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_brow_inner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_brow_inner_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_brow_inner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_brow_inner_1_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_brow_inner_1_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_brow_inner_1_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_brow_inner_1_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_brow_inner_1_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_brow_inner_1_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_brow_inner_1_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_brow_inner_1_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_brow_inner_2_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_brow_inner_2_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_brow_inner_2_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_brow_inner_2_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_brow_inner_2_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_brow_inner_2_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_brow_inner_2_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_brow_inner_2_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_brow_outer_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_brow_outer_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_brow_outer_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_brow_outer_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_brow_outer_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_brow_outer_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_brow_outer_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_brow_outer_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_brow_outer_1_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_brow_outer_1_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_brow_outer_1_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_brow_outer_1_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_brow_outer_1_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_brow_outer_1_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_brow_outer_1_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_brow_outer_1_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_brow_outer_2_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_brow_outer_2_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_brow_outer_2_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_brow_outer_2_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_brow_outer_2_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_brow_outer_2_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_brow_outer_2_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_brow_outer_2_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_lid_upper_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_lid_upper_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_lid_upper_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_lid_upper_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_lid_upper_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_lid_upper_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_lid_upper_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_lid_upper_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_lid_upper_1_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lid_upper_1_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_lid_upper_1_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lid_upper_1_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_lid_upper_1_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lid_upper_1_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_lid_upper_1_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lid_upper_1_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_lid_upper_2_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lid_upper_2_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_lid_upper_2_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lid_upper_2_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_lid_upper_2_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lid_upper_2_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_lid_upper_2_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lid_upper_2_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_lid_lower_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_lid_lower_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_lid_lower_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_lid_lower_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_lid_lower_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_lid_lower_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_lid_lower_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_lid_lower_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_lid_lower_1_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lid_lower_1_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_lid_lower_1_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lid_lower_1_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_lid_lower_1_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lid_lower_1_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_lid_lower_1_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lid_lower_1_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="pin_eye_yaw_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_eye_yaw_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_eye_yaw_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_eye_yaw_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="pin_eye_yaw_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_eye_yaw_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_eye_yaw_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_eye_yaw_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="pin_lids_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_lids_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_lids_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_lids_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="pin_lids_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_lids_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_lids_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_lids_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_eye_yaw_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_eye_yaw_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_eye_yaw_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_eye_yaw_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_eye_yaw_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_eye_yaw_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_eye_yaw_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_eye_yaw_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_eye_yaw_1_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_eye_yaw_1_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_eye_yaw_1_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_eye_yaw_1_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_eye_yaw_1_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_eye_yaw_1_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_eye_yaw_1_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_eye_yaw_1_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_eye_yaw_2_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_eye_yaw_2_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_eye_yaw_2_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_eye_yaw_2_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_eye_yaw_2_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_eye_yaw_2_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_eye_yaw_2_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_eye_yaw_2_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_eye_pitch_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_eye_pitch_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_eye_pitch_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_eye_pitch_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_eye_pitch_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_eye_pitch_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_eye_pitch_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_eye_pitch_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_eye_pitch_1_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_eye_pitch_1_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_eye_pitch_1_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_eye_pitch_1_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_eye_pitch_1_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_eye_pitch_1_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_eye_pitch_1_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_eye_pitch_1_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_eye_pitch_2_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_eye_pitch_2_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_eye_pitch_2_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_eye_pitch_2_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_eye_pitch_2_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_eye_pitch_2_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_eye_pitch_2_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_eye_pitch_2_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="pin_lip_upper">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_lip_upper.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_lip_upper">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_lip_upper.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_lip_upper">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_lip_upper.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_lip_upper">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_lip_upper.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_lip_upper_1">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lip_upper_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_lip_upper_1">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lip_upper_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_lip_upper_2">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lip_upper_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_lip_upper_2">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lip_upper_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_corner_front_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_corner_front_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_corner_front_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_corner_front_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_corner_front_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_corner_front_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_corner_front_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_corner_front_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_corner_front_1_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_corner_front_1_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_corner_front_1_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_corner_front_1_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_corner_front_1_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_corner_front_1_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_corner_front_1_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_corner_front_1_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_corner_front_2_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_corner_front_2_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_corner_front_2_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_corner_front_2_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_corner_front_2_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_corner_front_2_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_corner_front_2_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_corner_front_2_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_corner_back_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_corner_back_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_corner_back_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_corner_back_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_corner_back_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_corner_back_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_corner_back_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_corner_back_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_corner_back_1_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_corner_back_1_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_corner_back_1_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_corner_back_1_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_corner_back_1_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_corner_back_1_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_corner_back_1_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_corner_back_1_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_corner_back_2_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_corner_back_2_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_corner_back_2_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_corner_back_2_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_corner_back_2_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_corner_back_2_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_corner_back_2_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_corner_back_2_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_jaw">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_jaw.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_jaw">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_jaw.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_jaw_1">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_jaw_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_jaw_1">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_jaw_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_jaw_2">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_jaw_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_jaw_2">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_jaw_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="camera">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/camera.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_212126" />
    </visual>
    <collision name="camera">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/camera.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="microphone">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/microphone.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_212126" />
    </visual>
    <collision name="microphone">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/microphone.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="speaker">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/speaker.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_212126" />
    </visual>
    <collision name="speaker">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/speaker.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="cables">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/cables.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_212126" />
    </visual>
    <collision name="cables">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/cables.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_neck_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_neck_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_neck_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_neck_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_neck_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_neck_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_neck_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_neck_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="teeth_upper">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/teeth_upper.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="teeth_upper">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/teeth_upper.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="pin_jaw_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_jaw_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_jaw_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_jaw_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="pin_jaw_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_jaw_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_jaw_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_jaw_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="frame_head">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/frame_head.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_9ea6b2" />
    </visual>
    <collision name="frame_head">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/frame_head.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="skull_cranium">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/skull_cranium.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e0dbcc" />
    </visual>
    <collision name="skull_cranium">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/skull_cranium.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="neck_base_link">
    <inertial>
      <origin xyz="-0.0988326051 -8.69518681e-05 -0.249633521" />
      <mass value="0.494517876" />
      <inertia ixx="0.00026694959" ixy="1.48277935e-06" ixz="-3.37352134e-06" iyy="0.00027257625" iyz="8.69906065e-07" izz="0.000249055607" />
    </inertial>
    <visual name="neck_motor_yaw">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_motor_yaw.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_212126" />
    </visual>
    <collision name="neck_motor_yaw">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_motor_yaw.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_motor_yaw_1">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_yaw_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_motor_yaw_1">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_yaw_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_motor_yaw_2">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_yaw_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_motor_yaw_2">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_yaw_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_motor_yaw_3">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_yaw_3.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_motor_yaw_3">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_yaw_3.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_motor_yaw_4">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_yaw_4.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_motor_yaw_4">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_yaw_4.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="neck_switch_yaw">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_switch_yaw.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_212126" />
    </visual>
    <collision name="neck_switch_yaw">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_switch_yaw.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_switch_yaw_1">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_switch_yaw_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_switch_yaw_1">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_switch_yaw_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_switch_yaw_2">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_switch_yaw_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_switch_yaw_2">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_switch_yaw_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="neck_bearing">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_bearing.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="neck_bearing">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_bearing.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="neck_base">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_base.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_9ea6b2" />
    </visual>
    <collision name="neck_base">
      <origin xyz="0 0 0" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_base.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="neck_stage_link">
    <inertial>
      <origin xyz="-0.0700772474 1.42460289e-05 -0.0923369704" />
      <mass value="0.847554358" />
      <inertia ixx="0.00146448087" ixy="-1.05105834e-06" ixz="2.72461901e-06" iyy="0.000519316679" iyz="3.03806769e-07" izz="0.00164876843" />
    </inertial>
    <visual name="neck_motor_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_motor_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_212126" />
    </visual>
    <collision name="neck_motor_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_motor_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_motor_left_1">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_left_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_motor_left_1">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_left_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_motor_left_2">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_left_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_motor_left_2">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_left_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_motor_left_3">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_left_3.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_motor_left_3">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_left_3.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_motor_left_4">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_left_4.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_motor_left_4">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_left_4.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="neck_switch_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_switch_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_212126" />
    </visual>
    <collision name="neck_switch_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_switch_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_switch_left_1">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_switch_left_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_switch_left_1">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_switch_left_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_switch_left_2">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_switch_left_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_switch_left_2">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_switch_left_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="neck_motor_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_motor_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_212126" />
    </visual>
    <collision name="neck_motor_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_motor_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_motor_right_1">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_right_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_motor_right_1">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_right_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_motor_right_2">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_right_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_motor_right_2">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_right_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_motor_right_3">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_right_3.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_motor_right_3">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_right_3.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_motor_right_4">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_right_4.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_motor_right_4">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_motor_right_4.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="neck_switch_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_switch_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_212126" />
    </visual>
    <collision name="neck_switch_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_switch_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_switch_right_1">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_switch_right_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_switch_right_1">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_switch_right_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_switch_right_2">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_switch_right_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_switch_right_2">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_switch_right_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="neck_stage">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_stage.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_9ea6b2" />
    </visual>
    <collision name="neck_stage">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_stage.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_stage">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_stage.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_stage">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_stage.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="neck_cross_link">
    <inertial>
      <origin xyz="8.577e-12 7.265e-12 -3.062e-12" />
      <mass value="0.00756693088" />
      <inertia ixx="5.78353869e-07" ixy="-4.6e-14" ixz="-1.2e-14" iyy="5.78354062e-07" iyz="1.6e-14" izz="1.11746308e-06" />
    </inertial>
    <visual name="pin_neck_front">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_neck_front.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_neck_front">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_neck_front.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="pin_neck_back">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_neck_back.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_neck_back">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_neck_back.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="pin_neck_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_neck_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_neck_left">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_neck_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="pin_neck_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_neck_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_neck_right">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_neck_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="neck_cross">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_cross.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="neck_cross">
      <origin xyz="0.0992645493 0 0.101699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_cross.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="neck_left_crank_link">
    <inertial>
      <origin xyz="-0.00622162859 -0.00767968035 -0.00036591185" />
      <mass value="0.00370783374" />
      <inertia ixx="5.87201715e-07" ixy="4.132946e-08" ixz="-1.055996e-09" iyy="1.49020374e-07" iyz="5.7279933e-08" izz="4.91281331e-07" />
    </inertial>
    <visual name="neck_crank_left">
      <origin xyz="0.123264549 -0.038 0.193699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_crank_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="neck_crank_left">
      <origin xyz="0.123264549 -0.038 0.193699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_crank_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_crank_left">
      <origin xyz="0.123264549 -0.038 0.193699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_crank_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_crank_left">
      <origin xyz="0.123264549 -0.038 0.193699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_crank_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_neck_crank_left">
      <origin xyz="0.123264549 -0.038 0.193699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_neck_crank_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_neck_crank_left">
      <origin xyz="0.123264549 -0.038 0.193699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_neck_crank_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="neck_right_crank_link">
    <inertial>
      <origin xyz="-0.00622160934 0.00767930628 -0.000365391826" />
      <mass value="0.00370773638" />
      <inertia ixx="5.87194039e-07" ixy="-4.1330576e-08" ixz="-1.054476e-09" iyy="1.4901521e-07" iyz="-5.7275459e-08" izz="4.91278124e-07" />
    </inertial>
    <visual name="neck_crank_right">
      <origin xyz="0.123264549 0.038 0.193699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_crank_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="neck_crank_right">
      <origin xyz="0.123264549 0.038 0.193699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_crank_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_neck_crank_right">
      <origin xyz="0.123264549 0.038 0.193699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_crank_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_neck_crank_right">
      <origin xyz="0.123264549 0.038 0.193699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_neck_crank_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_neck_crank_right">
      <origin xyz="0.123264549 0.038 0.193699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_neck_crank_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_neck_crank_right">
      <origin xyz="0.123264549 0.038 0.193699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_neck_crank_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="neck_left_rod_link">
    <inertial>
      <origin xyz="5.416e-12 -1.98483e-10 0.0459999962" />
      <mass value="0.00387689262" />
      <inertia ixx="4.5684044e-06" ixy="1.9e-14" ixz="7.5e-14" iyy="4.56527285e-06" iyz="7.485e-12" izz="7.565079e-09" />
    </inertial>
    <visual name="neck_rod_left">
      <origin xyz="0.123264549 -0.016 0.193699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_rod_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="neck_rod_left">
      <origin xyz="0.123264549 -0.016 0.193699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_rod_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="neck_right_rod_link">
    <inertial>
      <origin xyz="-4.554e-12 2.15485e-10 0.0459999961" />
      <mass value="0.00387689262" />
      <inertia ixx="4.5684044e-06" ixy="1.9e-14" ixz="7.5e-14" iyy="4.56527285e-06" iyz="7.485e-12" izz="7.565079e-09" />
    </inertial>
    <visual name="neck_rod_right">
      <origin xyz="0.123264549 0.016 0.193699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_rod_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="neck_rod_right">
      <origin xyz="0.123264549 0.016 0.193699326" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/neck_rod_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lid_upper_left_link">
    <inertial>
      <origin xyz="0.00307575616 -0.0125629418 0.00789049977" />
      <mass value="0.00146172249" />
      <inertia ixx="2.07438045e-07" ixy="-9.248746e-08" ixz="1.087499e-09" iyy="8.2150046e-08" iyz="-8.247608e-09" izz="2.57444993e-07" />
    </inertial>
    <visual name="lid_upper_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/lid_upper_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="lid_upper_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/lid_upper_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_lid_upper_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lid_upper_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_lid_upper_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lid_upper_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lid_upper_left_crank_link">
    <inertial>
      <origin xyz="-0.00211929136 -0.00712971053 0.00181036981" />
      <mass value="0.000666046749" />
      <inertia ixx="1.4665998e-08" ixy="-1.183573e-09" ixz="-2.77242e-10" iyy="6.616263e-09" iyz="-4.542488e-09" izz="1.0527766e-08" />
    </inertial>
    <visual name="horn_lid_upper_left">
      <origin xyz="0.061353396 -0.0167910124 0.0018652956" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_lid_upper_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_lid_upper_left">
      <origin xyz="0.061353396 -0.0167910124 0.0018652956" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_lid_upper_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_lid_upper_horn_left">
      <origin xyz="0.061353396 -0.0167910124 0.0018652956" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lid_upper_horn_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_lid_upper_horn_left">
      <origin xyz="0.061353396 -0.0167910124 0.0018652956" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lid_upper_horn_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lid_upper_left_rod_link">
    <inertial>
      <origin xyz="0.0298614027 0.00103449926 0.00577307903" />
      <mass value="0.00312147416" />
      <inertia ixx="6.8712083e-08" ixy="-5.5248643e-08" ixz="-3.08328308e-07" iyy="1.66161316e-06" iyz="-1.0681217e-08" izz="1.60391879e-06" />
    </inertial>
    <visual name="rod_lid_upper_left">
      <origin xyz="0.0634808042 -0.00789818463 0.00227658409" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_lid_upper_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="rod_lid_upper_left">
      <origin xyz="0.0634808042 -0.00789818463 0.00227658409" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_lid_upper_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lid_upper_right_link">
    <inertial>
      <origin xyz="0.00307575616 0.0125629418 0.00789049977" />
      <mass value="0.00146172249" />
      <inertia ixx="2.07438045e-07" ixy="9.248746e-08" ixz="1.087499e-09" iyy="8.2150046e-08" iyz="8.247608e-09" izz="2.57444993e-07" />
    </inertial>
    <visual name="lid_upper_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/lid_upper_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="lid_upper_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/lid_upper_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_lid_upper_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lid_upper_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_lid_upper_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lid_upper_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lid_upper_right_crank_link">
    <inertial>
      <origin xyz="-0.00211929136 0.00712971053 0.00181036981" />
      <mass value="0.000666046749" />
      <inertia ixx="1.4665998e-08" ixy="1.183573e-09" ixz="-2.77242e-10" iyy="6.616263e-09" iyz="4.542488e-09" izz="1.0527766e-08" />
    </inertial>
    <visual name="horn_lid_upper_right">
      <origin xyz="0.061353396 0.0167910124 0.0018652956" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_lid_upper_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_lid_upper_right">
      <origin xyz="0.061353396 0.0167910124 0.0018652956" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_lid_upper_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_lid_upper_horn_right">
      <origin xyz="0.061353396 0.0167910124 0.0018652956" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lid_upper_horn_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_lid_upper_horn_right">
      <origin xyz="0.061353396 0.0167910124 0.0018652956" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lid_upper_horn_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lid_upper_right_rod_link">
    <inertial>
      <origin xyz="0.0298614027 -0.00103449926 0.00577307903" />
      <mass value="0.00312147416" />
      <inertia ixx="6.8712083e-08" ixy="5.5248643e-08" ixz="-3.08328308e-07" iyy="1.66161316e-06" iyz="1.0681217e-08" izz="1.60391879e-06" />
    </inertial>
    <visual name="rod_lid_upper_right">
      <origin xyz="0.0634808042 0.00789818463 0.00227658409" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_lid_upper_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="rod_lid_upper_right">
      <origin xyz="0.0634808042 0.00789818463 0.00227658409" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_lid_upper_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lid_lower_left_link">
    <inertial>
      <origin xyz="0.00333528745 -0.0161556343 -0.0082304829" />
      <mass value="0.0013203299" />
      <inertia ixx="2.09425789e-07" ixy="-7.4275285e-08" ixz="9.49667e-10" iyy="5.3187331e-08" iyz="6.983901e-09" izz="2.35144204e-07" />
    </inertial>
    <visual name="lid_lower_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/lid_lower_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="lid_lower_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/lid_lower_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_lid_lower_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lid_lower_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_lid_lower_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lid_lower_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lid_lower_left_crank_link">
    <inertial>
      <origin xyz="-0.00123976382 0.00217983811 -0.0086952427" />
      <mass value="0.000665926627" />
      <inertia ixx="1.8755973e-08" ixy="-8.10366e-10" ixz="-1.80386e-09" iyy="1.4887741e-08" iyz="-5.683485e-09" izz="6.380303e-09" />
    </inertial>
    <visual name="horn_lid_lower_left">
      <origin xyz="0.0675209922 -0.0224453863 -0.00587418182" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_lid_lower_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_lid_lower_left">
      <origin xyz="0.0675209922 -0.0224453863 -0.00587418182" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_lid_lower_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_lid_lower_horn_left">
      <origin xyz="0.0675209922 -0.0224453863 -0.00587418182" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lid_lower_horn_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_lid_lower_horn_left">
      <origin xyz="0.0675209922 -0.0224453863 -0.00587418182" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lid_lower_horn_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lid_lower_left_rod_link">
    <inertial>
      <origin xyz="0.0338575601 -0.00783890839 -0.00232717495" />
      <mass value="0.00333267002" />
      <inertia ixx="1.34269687e-07" ixy="5.04077896e-07" ixz="1.49427854e-07" iyy="2.19476457e-06" iyz="-3.4645795e-08" izz="2.29807548e-06" />
    </inertial>
    <visual name="rod_lid_lower_left">
      <origin xyz="0.0691068502 -0.0224453863 0.00524833046" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_lid_lower_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="rod_lid_lower_left">
      <origin xyz="0.0691068502 -0.0224453863 0.00524833046" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_lid_lower_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lid_lower_right_link">
    <inertial>
      <origin xyz="0.00333528745 0.0161556343 -0.0082304829" />
      <mass value="0.0013203299" />
      <inertia ixx="2.09425789e-07" ixy="7.4275285e-08" ixz="9.49667e-10" iyy="5.3187331e-08" iyz="-6.983901e-09" izz="2.35144204e-07" />
    </inertial>
    <visual name="lid_lower_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/lid_lower_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="lid_lower_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/lid_lower_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_lid_lower_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lid_lower_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_lid_lower_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lid_lower_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lid_lower_right_crank_link">
    <inertial>
      <origin xyz="-0.00123976382 -0.00217983811 -0.0086952427" />
      <mass value="0.000665926627" />
      <inertia ixx="1.8755973e-08" ixy="8.10366e-10" ixz="-1.80386e-09" iyy="1.4887741e-08" iyz="5.683485e-09" izz="6.380303e-09" />
    </inertial>
    <visual name="horn_lid_lower_right">
      <origin xyz="0.0675209922 0.0224453863 -0.00587418182" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_lid_lower_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_lid_lower_right">
      <origin xyz="0.0675209922 0.0224453863 -0.00587418182" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_lid_lower_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_lid_lower_horn_right">
      <origin xyz="0.0675209922 0.0224453863 -0.00587418182" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lid_lower_horn_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_lid_lower_horn_right">
      <origin xyz="0.0675209922 0.0224453863 -0.00587418182" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lid_lower_horn_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lid_lower_right_rod_link">
    <inertial>
      <origin xyz="0.0338575601 0.00783890839 -0.00232717495" />
      <mass value="0.00333267002" />
      <inertia ixx="1.34269687e-07" ixy="-5.04077896e-07" ixz="1.49427854e-07" iyy="2.19476457e-06" iyz="3.4645795e-08" izz="2.29807548e-06" />
    </inertial>
    <visual name="rod_lid_lower_right">
      <origin xyz="0.0691068502 0.0224453863 0.00524833046" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_lid_lower_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="rod_lid_lower_right">
      <origin xyz="0.0691068502 0.0224453863 0.00524833046" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_lid_lower_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="eye_yaw_left_link">
    <inertial>
      <origin xyz="-0.00394877597 0.00391900078 -0.00179256193" />
      <mass value="0.00141788103" />
      <inertia ixx="7.9468497e-08" ixy="2.584646e-08" ixz="-1.2136891e-08" iyy="3.7645797e-08" iyz="1.3732556e-08" izz="9.5442373e-08" />
    </inertial>
    <visual name="yoke_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/yoke_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="yoke_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/yoke_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="pin_eye_outer_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_eye_outer_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_eye_outer_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_eye_outer_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="pin_eye_inner_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_eye_inner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_eye_inner_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_eye_inner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_eye_yaw_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_eye_yaw_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_eye_yaw_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_eye_yaw_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="eye_yaw_left_crank_link">
    <inertial>
      <origin xyz="0.00327540722 -0.00831710243 0.00217979683" />
      <mass value="0.000665937359" />
      <inertia ixx="1.7725504e-08" ixy="4.576581e-09" ixz="2.1581e-09" iyy="7.925404e-09" iyz="-5.479882e-09" izz="1.5402472e-08" />
    </inertial>
    <visual name="horn_eye_yaw_left">
      <origin xyz="0.0337711982 -0.0460294374 0.0116011054" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_eye_yaw_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_eye_yaw_left">
      <origin xyz="0.0337711982 -0.0460294374 0.0116011054" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_eye_yaw_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_eye_yaw_horn_left">
      <origin xyz="0.0337711982 -0.0460294374 0.0116011054" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_eye_yaw_horn_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_eye_yaw_horn_left">
      <origin xyz="0.0337711982 -0.0460294374 0.0116011054" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_eye_yaw_horn_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="eye_yaw_left_rod_link">
    <inertial>
      <origin xyz="0.010386148 0.00406627369 0.0028005501" />
      <mass value="0.00221130463" />
      <inertia ixx="3.3730405e-08" ixy="-4.6411246e-08" ixz="-3.2694153e-08" iyy="1.34088848e-07" iyz="-1.2799875e-08" izz="1.4656808e-07" />
    </inertial>
    <visual name="rod_eye_yaw_left">
      <origin xyz="0.0295723173 -0.035367445 0.0116011054" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_eye_yaw_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="rod_eye_yaw_left">
      <origin xyz="0.0295723173 -0.035367445 0.0116011054" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_eye_yaw_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="eye_yaw_right_link">
    <inertial>
      <origin xyz="-0.00394877597 -0.00391900078 -0.00179256193" />
      <mass value="0.00141788103" />
      <inertia ixx="7.9468497e-08" ixy="-2.584646e-08" ixz="-1.2136891e-08" iyy="3.7645797e-08" iyz="-1.3732556e-08" izz="9.5442373e-08" />
    </inertial>
    <visual name="yoke_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/yoke_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="yoke_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/yoke_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="pin_eye_outer_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_eye_outer_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_eye_outer_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_eye_outer_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="pin_eye_inner_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_eye_inner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_eye_inner_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_eye_inner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_eye_yaw_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_eye_yaw_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_eye_yaw_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_eye_yaw_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="eye_yaw_right_crank_link">
    <inertial>
      <origin xyz="0.00327540722 0.00831710243 0.00217979683" />
      <mass value="0.000665937359" />
      <inertia ixx="1.7725504e-08" ixy="-4.576581e-09" ixz="2.1581e-09" iyy="7.925404e-09" iyz="5.479882e-09" izz="1.5402472e-08" />
    </inertial>
    <visual name="horn_eye_yaw_right">
      <origin xyz="0.0337711982 0.0460294374 0.0116011054" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_eye_yaw_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_eye_yaw_right">
      <origin xyz="0.0337711982 0.0460294374 0.0116011054" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_eye_yaw_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_eye_yaw_horn_right">
      <origin xyz="0.0337711982 0.0460294374 0.0116011054" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_eye_yaw_horn_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_eye_yaw_horn_right">
      <origin xyz="0.0337711982 0.0460294374 0.0116011054" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_eye_yaw_horn_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="eye_yaw_right_rod_link">
    <inertial>
      <origin xyz="0.010386148 -0.00406627369 0.0028005501" />
      <mass value="0.00221130463" />
      <inertia ixx="3.3730405e-08" ixy="4.6411246e-08" ixz="-3.2694153e-08" iyy="1.34088848e-07" iyz="1.2799875e-08" izz="1.4656808e-07" />
    </inertial>
    <visual name="rod_eye_yaw_right">
      <origin xyz="0.0295723173 0.035367445 0.0116011054" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_eye_yaw_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="rod_eye_yaw_right">
      <origin xyz="0.0295723173 0.035367445 0.0116011054" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_eye_yaw_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lip_upper_link">
    <inertial>
      <origin xyz="0.00816129312 0.00179104056 0.00357192696" />
      <mass value="0.00122918512" />
      <inertia ixx="5.8383457e-08" ixy="1.2965347e-08" ixz="5.9937226e-08" iyy="1.6448514e-07" iyz="-1.3575781e-08" izz="1.23854168e-07" />
    </inertial>
    <visual name="contact_lip_upper">
      <origin xyz="-0.00505620999 0 0.064127027" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/contact_lip_upper.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_d91f33" />
    </visual>
    <collision name="contact_lip_upper">
      <origin xyz="-0.00505620999 0 0.064127027" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/contact_lip_upper.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="link_lip_upper">
      <origin xyz="-0.00505620999 0 0.064127027" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/link_lip_upper.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="link_lip_upper">
      <origin xyz="-0.00505620999 0 0.064127027" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/link_lip_upper.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_lip_upper">
      <origin xyz="-0.00505620999 0 0.064127027" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lip_upper.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_lip_upper">
      <origin xyz="-0.00505620999 0 0.064127027" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lip_upper.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lip_upper_crank_link">
    <inertial>
      <origin xyz="0.000798642776 0.00658963 0.00212505627" />
      <mass value="0.000665940659" />
      <inertia ixx="1.3284404e-08" ixy="-4.08222e-10" ixz="3.843e-11" iyy="6.189057e-09" iyz="3.697504e-09" izz="9.165779e-09" />
    </inertial>
    <visual name="horn_lip_upper">
      <origin xyz="0.0437061947 0.00454815189 0.0504919946" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_lip_upper.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_lip_upper">
      <origin xyz="0.0437061947 0.00454815189 0.0504919946" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_lip_upper.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_lip_upper_horn">
      <origin xyz="0.0437061947 0.00454815189 0.0504919946" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lip_upper_horn.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_lip_upper_horn">
      <origin xyz="0.0437061947 0.00454815189 0.0504919946" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lip_upper_horn.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lip_upper_rod_link">
    <inertial>
      <origin xyz="0.025128922 0.000983318266 -0.0019186916" />
      <mass value="0.00287049235" />
      <inertia ixx="1.4701137e-08" ixy="-4.0589057e-08" ixz="7.9188051e-08" iyy="1.05019891e-06" iyz="3.0992e-09" izz="1.04574099e-06" />
    </inertial>
    <visual name="rod_lip_upper">
      <origin xyz="0.0429302496 -0.0035332171 0.0505512392" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_lip_upper.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="rod_lip_upper">
      <origin xyz="0.0429302496 -0.0035332171 0.0505512392" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_lip_upper.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lip_lower_link">
    <inertial>
      <origin xyz="0.0113168642 0.00143097399 -0.0059305865" />
      <mass value="0.00153847181" />
      <inertia ixx="3.2885536e-08" ixy="2.8235021e-08" ixz="-4.1302136e-08" iyy="3.75092332e-07" iyz="8.79766e-09" izz="3.62002075e-07" />
    </inertial>
    <visual name="contact_lip_lower">
      <origin xyz="0.0104323149 0 0.0876628669" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/contact_lip_lower.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_d91f33" />
    </visual>
    <collision name="contact_lip_lower">
      <origin xyz="0.0104323149 0 0.0876628669" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/contact_lip_lower.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="link_lip_lower">
      <origin xyz="0.0104323149 0 0.0876628669" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/link_lip_lower.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="link_lip_lower">
      <origin xyz="0.0104323149 0 0.0876628669" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/link_lip_lower.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_lip_lower">
      <origin xyz="0.0104323149 0 0.0876628669" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lip_lower.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_lip_lower">
      <origin xyz="0.0104323149 0 0.0876628669" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lip_lower.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lip_lower_crank_link">
    <inertial>
      <origin xyz="0.00136838763 -0.00865308638 0.00194291025" />
      <mass value="0.000666040376" />
      <inertia ixx="1.8686277e-08" ixy="1.99983e-10" ixz="-2.25867e-10" iyy="6.272516e-09" iyz="-5.791335e-09" izz="1.4549447e-08" />
    </inertial>
    <visual name="horn_lip_lower">
      <origin xyz="0.0495216833 -0.0133880675 0.0898229419" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_lip_lower.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_lip_lower">
      <origin xyz="0.0495216833 -0.0133880675 0.0898229419" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_lip_lower.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_lip_lower_horn">
      <origin xyz="0.0495216833 -0.0133880675 0.0898229419" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lip_lower_horn.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_lip_lower_horn">
      <origin xyz="0.0495216833 -0.0133880675 0.0898229419" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_lip_lower_horn.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="lip_lower_rod_link">
    <inertial>
      <origin xyz="0.0181942141 0.0015830418 -0.00376012853" />
      <mass value="0.00255485474" />
      <inertia ixx="3.0624457e-08" ixy="-4.1029e-08" ixz="9.7461047e-08" iyy="4.98623224e-07" iyz="8.479316e-09" izz="4.82051529e-07" />
    </inertial>
    <visual name="rod_lip_lower">
      <origin xyz="0.0483369557 -0.00233331116 0.0900677841" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_lip_lower.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="rod_lip_lower">
      <origin xyz="0.0483369557 -0.00233331116 0.0900677841" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_lip_lower.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="jaw_link">
    <inertial>
      <origin xyz="0.0357625322 -0.0509791491 -0.0573298248" />
      <mass value="0.0615627151" />
      <inertia ixx="9.78847007e-05" ixy="1.36411976e-05" ixz="2.95488833e-05" iyy="9.07878145e-05" iyz="-1.32768221e-05" izz="0.000105995584" />
    </inertial>
    <visual name="pin_lip_lower">
      <origin xyz="0.0652645493 -0.0588038853 0.0307723198" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_lip_lower.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_lip_lower">
      <origin xyz="0.0652645493 -0.0588038853 0.0307723198" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_lip_lower.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="servo_lip_lower">
      <origin xyz="0.0652645493 -0.0588038853 0.0307723198" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_lip_lower.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_21409e" />
    </visual>
    <collision name="servo_lip_lower">
      <origin xyz="0.0652645493 -0.0588038853 0.0307723198" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/servo_lip_lower.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_lip_lower_1">
      <origin xyz="0.0652645493 -0.0588038853 0.0307723198" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lip_lower_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_lip_lower_1">
      <origin xyz="0.0652645493 -0.0588038853 0.0307723198" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lip_lower_1.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_lip_lower_2">
      <origin xyz="0.0652645493 -0.0588038853 0.0307723198" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lip_lower_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_lip_lower_2">
      <origin xyz="0.0652645493 -0.0588038853 0.0307723198" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_lip_lower_2.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_jaw">
      <origin xyz="0.0652645493 -0.0588038853 0.0307723198" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_jaw.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_jaw">
      <origin xyz="0.0652645493 -0.0588038853 0.0307723198" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_jaw.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="teeth_lower">
      <origin xyz="0.0652645493 -0.0588038853 0.0307723198" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/teeth_lower.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="teeth_lower">
      <origin xyz="0.0652645493 -0.0588038853 0.0307723198" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/teeth_lower.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="frame_jaw">
      <origin xyz="0.0652645493 -0.0588038853 0.0307723198" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/frame_jaw.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_9ea6b2" />
    </visual>
    <collision name="frame_jaw">
      <origin xyz="0.0652645493 -0.0588038853 0.0307723198" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/frame_jaw.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="skull_jaw">
      <origin xyz="0.0652645493 -0.0588038853 0.0307723198" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/skull_jaw.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e0dbcc" />
    </visual>
    <collision name="skull_jaw">
      <origin xyz="0.0652645493 -0.0588038853 0.0307723198" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/skull_jaw.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="jaw_crank_link">
    <inertial>
      <origin xyz="-0.00195383538 0.00597910324 -0.00310205123" />
      <mass value="0.000664813284" />
      <inertia ixx="9.043149e-09" ixy="-3.543171e-09" ixz="1.424385e-09" iyy="7.552542e-09" iyz="2.643206e-09" izz="1.223512e-08" />
    </inertial>
    <visual name="horn_jaw">
      <origin xyz="0.112200115 -0.0236015477 0.0088940014" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_jaw.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_jaw">
      <origin xyz="0.112200115 -0.0236015477 0.0088940014" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_jaw.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_jaw_horn">
      <origin xyz="0.112200115 -0.0236015477 0.0088940014" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_jaw_horn.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_jaw_horn">
      <origin xyz="0.112200115 -0.0236015477 0.0088940014" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_jaw_horn.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="jaw_rod_link">
    <inertial>
      <origin xyz="0.000831317377 0.002750905 -0.011113633" />
      <mass value="0.00221486305" />
      <inertia ixx="1.5353366e-07" ixy="-2.560737e-09" ixz="1.0345079e-08" iyy="1.45817155e-07" iyz="3.4234934e-08" izz="1.5986626e-08" />
    </inertial>
    <visual name="rod_jaw">
      <origin xyz="0.111930052 -0.0309465779 0.012504724" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_jaw.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="rod_jaw">
      <origin xyz="0.111930052 -0.0309465779 0.012504724" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_jaw.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="eye_pitch_left_link">
    <inertial>
      <origin xyz="0.00521723181 -0.000143865266 0.00107732346" />
      <mass value="0.00539879847" />
      <inertia ixx="5.86494044e-07" ixy="-6.753637e-09" ixz="5.2117805e-08" iyy="4.36634635e-07" iyz="6.896036e-09" izz="4.06157665e-07" />
    </inertial>
    <visual name="eyeball_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/eyeball_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="eyeball_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/eyeball_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_eye_pitch_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_eye_pitch_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_eye_pitch_left">
      <origin xyz="1.26e-10 -0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_eye_pitch_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="eye_pitch_left_crank_link">
    <inertial>
      <origin xyz="0.000510715203 -0.00822596277 0.00241147624" />
      <mass value="0.000666066788" />
      <inertia ixx="1.6622809e-08" ixy="2.938649e-09" ixz="1.655272e-09" iyy="6.342467e-09" iyz="-4.605199e-09" izz="1.4074858e-08" />
    </inertial>
    <visual name="horn_eye_pitch_left">
      <origin xyz="0.0826561111 -0.0441252637 0.012285656" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_eye_pitch_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_eye_pitch_left">
      <origin xyz="0.0826561111 -0.0441252637 0.012285656" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_eye_pitch_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_eye_pitch_horn_left">
      <origin xyz="0.0826561111 -0.0441252637 0.012285656" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_eye_pitch_horn_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_eye_pitch_horn_left">
      <origin xyz="0.0826561111 -0.0441252637 0.012285656" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_eye_pitch_horn_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="eye_pitch_left_rod_link">
    <inertial>
      <origin xyz="0.038467066 0.000159959479 0.0109405688" />
      <mass value="0.00358130528" />
      <inertia ixx="2.49087035e-07" ixy="-1.2423505e-08" ixz="-8.4954325e-07" iyy="3.23601555e-06" iyz="-3.533366e-09" izz="2.99444599e-06" />
    </inertial>
    <visual name="rod_eye_pitch_left">
      <origin xyz="0.0812505388 -0.033679989 0.0118858901" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_eye_pitch_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="rod_eye_pitch_left">
      <origin xyz="0.0812505388 -0.033679989 0.0118858901" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_eye_pitch_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="eye_pitch_right_link">
    <inertial>
      <origin xyz="0.00521723181 0.000143865266 0.00107732346" />
      <mass value="0.00539879847" />
      <inertia ixx="5.86494044e-07" ixy="6.753637e-09" ixz="5.2117805e-08" iyy="4.36634635e-07" iyz="-6.896036e-09" izz="4.06157665e-07" />
    </inertial>
    <visual name="eyeball_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/eyeball_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="eyeball_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/eyeball_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_eye_pitch_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_eye_pitch_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_eye_pitch_right">
      <origin xyz="1.26e-10 0.0340000002 -4.71e-10" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_eye_pitch_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="eye_pitch_right_crank_link">
    <inertial>
      <origin xyz="0.000510715203 0.00822596277 0.00241147624" />
      <mass value="0.000666066788" />
      <inertia ixx="1.6622809e-08" ixy="-2.938649e-09" ixz="1.655272e-09" iyy="6.342467e-09" iyz="4.605199e-09" izz="1.4074858e-08" />
    </inertial>
    <visual name="horn_eye_pitch_right">
      <origin xyz="0.0826561111 0.0441252637 0.012285656" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_eye_pitch_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_eye_pitch_right">
      <origin xyz="0.0826561111 0.0441252637 0.012285656" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_eye_pitch_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_eye_pitch_horn_right">
      <origin xyz="0.0826561111 0.0441252637 0.012285656" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_eye_pitch_horn_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_eye_pitch_horn_right">
      <origin xyz="0.0826561111 0.0441252637 0.012285656" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_eye_pitch_horn_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="eye_pitch_right_rod_link">
    <inertial>
      <origin xyz="0.038467066 -0.000159959479 0.0109405688" />
      <mass value="0.00358130528" />
      <inertia ixx="2.49087035e-07" ixy="1.2423505e-08" ixz="-8.4954325e-07" iyy="3.23601555e-06" iyz="3.533366e-09" izz="2.99444599e-06" />
    </inertial>
    <visual name="rod_eye_pitch_right">
      <origin xyz="0.0812505388 0.033679989 0.0118858901" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_eye_pitch_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="rod_eye_pitch_right">
      <origin xyz="0.0812505388 0.033679989 0.0118858901" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_eye_pitch_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="corner_left_link">
    <inertial>
      <origin xyz="0.012716733 -0.00602761232 -0.0128293885" />
      <mass value="0.000940985302" />
      <inertia ixx="1.19235281e-07" ixy="4.4276446e-08" ixz="6.9984703e-08" iyy="1.4594425e-07" iyz="-5.1885159e-08" izz="9.5229953e-08" />
    </inertial>
    <visual name="contact_corner_left">
      <origin xyz="0.00801807083 -0.0402378668 0.0481707111" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/contact_corner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_d91f33" />
    </visual>
    <collision name="contact_corner_left">
      <origin xyz="0.00801807083 -0.0402378668 0.0481707111" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/contact_corner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="link_corner_left">
      <origin xyz="0.00801807083 -0.0402378668 0.0481707111" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/link_corner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="link_corner_left">
      <origin xyz="0.00801807083 -0.0402378668 0.0481707111" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/link_corner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="corner_left_front_crank_link">
    <inertial>
      <origin xyz="-0.00199643523 -0.00118560046 0.00923420235" />
      <mass value="0.000989394404" />
      <inertia ixx="4.3471895e-08" ixy="-2.307677e-09" ixz="-5.228543e-09" iyy="4.1652835e-08" iyz="-9.373511e-09" izz="9.106292e-09" />
    </inertial>
    <visual name="pin_corner_front_left">
      <origin xyz="0.0115494508 -0.0435210978 0.086260052" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_corner_front_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_corner_front_left">
      <origin xyz="0.0115494508 -0.0435210978 0.086260052" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_corner_front_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="horn_corner_front_left">
      <origin xyz="0.0115494508 -0.0435210978 0.086260052" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_corner_front_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_corner_front_left">
      <origin xyz="0.0115494508 -0.0435210978 0.086260052" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_corner_front_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="crank_corner_front_left">
      <origin xyz="0.0115494508 -0.0435210978 0.086260052" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/crank_corner_front_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="crank_corner_front_left">
      <origin xyz="0.0115494508 -0.0435210978 0.086260052" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/crank_corner_front_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_crank_corner_front_left">
      <origin xyz="0.0115494508 -0.0435210978 0.086260052" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_crank_corner_front_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_crank_corner_front_left">
      <origin xyz="0.0115494508 -0.0435210978 0.086260052" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_crank_corner_front_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="corner_left_back_crank_link">
    <inertial>
      <origin xyz="-0.0046355115 0.00197747147 -0.00874125497" />
      <mass value="0.00105568454" />
      <inertia ixx="5.405689e-08" ixy="6.79536e-10" ixz="-4.17235e-09" iyy="3.9766077e-08" iyz="2.1943309e-08" izz="2.3335576e-08" />
    </inertial>
    <visual name="pin_corner_back_left">
      <origin xyz="0.00200200733 -0.0346445501 0.0330263386" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_corner_back_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_corner_back_left">
      <origin xyz="0.00200200733 -0.0346445501 0.0330263386" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_corner_back_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="horn_corner_back_left">
      <origin xyz="0.00200200733 -0.0346445501 0.0330263386" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_corner_back_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_corner_back_left">
      <origin xyz="0.00200200733 -0.0346445501 0.0330263386" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_corner_back_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="crank_corner_back_left">
      <origin xyz="0.00200200733 -0.0346445501 0.0330263386" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/crank_corner_back_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="crank_corner_back_left">
      <origin xyz="0.00200200733 -0.0346445501 0.0330263386" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/crank_corner_back_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_crank_corner_back_left">
      <origin xyz="0.00200200733 -0.0346445501 0.0330263386" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_crank_corner_back_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_crank_corner_back_left">
      <origin xyz="0.00200200733 -0.0346445501 0.0330263386" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_crank_corner_back_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="corner_left_coupler_link">
    <inertial>
      <origin xyz="0.0121919722 -0.00888462875 0.00326776767" />
      <mass value="0.00083024311" />
      <inertia ixx="2.7081107e-08" ixy="2.733112e-08" ixz="-1.030867e-08" iyy="4.5557849e-08" iyz="7.431752e-09" izz="6.343932e-08" />
    </inertial>
    <visual name="pin_corner_elbow_left">
      <origin xyz="0.012403366 -0.0443150086 0.0698183426" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_corner_elbow_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_corner_elbow_left">
      <origin xyz="0.012403366 -0.0443150086 0.0698183426" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_corner_elbow_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="coupler_corner_left">
      <origin xyz="0.012403366 -0.0443150086 0.0698183426" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/coupler_corner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="coupler_corner_left">
      <origin xyz="0.012403366 -0.0443150086 0.0698183426" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/coupler_corner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="corner_right_link">
    <inertial>
      <origin xyz="0.012716733 0.00602761232 -0.0128293885" />
      <mass value="0.000940985302" />
      <inertia ixx="1.19235281e-07" ixy="-4.4276446e-08" ixz="6.9984703e-08" iyy="1.4594425e-07" iyz="5.1885159e-08" izz="9.5229953e-08" />
    </inertial>
    <visual name="contact_corner_right">
      <origin xyz="0.00801807083 0.0402378668 0.0481707111" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/contact_corner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_d91f33" />
    </visual>
    <collision name="contact_corner_right">
      <origin xyz="0.00801807083 0.0402378668 0.0481707111" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/contact_corner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="link_corner_right">
      <origin xyz="0.00801807083 0.0402378668 0.0481707111" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/link_corner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="link_corner_right">
      <origin xyz="0.00801807083 0.0402378668 0.0481707111" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/link_corner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="corner_right_front_crank_link">
    <inertial>
      <origin xyz="-0.00199643523 0.00118560046 0.00923420235" />
      <mass value="0.000989394404" />
      <inertia ixx="4.3471895e-08" ixy="2.307677e-09" ixz="-5.228543e-09" iyy="4.1652835e-08" iyz="9.373511e-09" izz="9.106292e-09" />
    </inertial>
    <visual name="pin_corner_front_right">
      <origin xyz="0.0115494508 0.0435210978 0.086260052" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_corner_front_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_corner_front_right">
      <origin xyz="0.0115494508 0.0435210978 0.086260052" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_corner_front_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="horn_corner_front_right">
      <origin xyz="0.0115494508 0.0435210978 0.086260052" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_corner_front_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_corner_front_right">
      <origin xyz="0.0115494508 0.0435210978 0.086260052" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_corner_front_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="crank_corner_front_right">
      <origin xyz="0.0115494508 0.0435210978 0.086260052" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/crank_corner_front_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="crank_corner_front_right">
      <origin xyz="0.0115494508 0.0435210978 0.086260052" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/crank_corner_front_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_crank_corner_front_right">
      <origin xyz="0.0115494508 0.0435210978 0.086260052" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_crank_corner_front_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_crank_corner_front_right">
      <origin xyz="0.0115494508 0.0435210978 0.086260052" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_crank_corner_front_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="corner_right_back_crank_link">
    <inertial>
      <origin xyz="-0.0046355115 -0.00197747147 -0.00874125497" />
      <mass value="0.00105568454" />
      <inertia ixx="5.405689e-08" ixy="-6.79536e-10" ixz="-4.17235e-09" iyy="3.9766077e-08" iyz="-2.1943309e-08" izz="2.3335576e-08" />
    </inertial>
    <visual name="pin_corner_back_right">
      <origin xyz="0.00200200733 0.0346445501 0.0330263386" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_corner_back_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_corner_back_right">
      <origin xyz="0.00200200733 0.0346445501 0.0330263386" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_corner_back_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="horn_corner_back_right">
      <origin xyz="0.00200200733 0.0346445501 0.0330263386" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_corner_back_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_corner_back_right">
      <origin xyz="0.00200200733 0.0346445501 0.0330263386" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_corner_back_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="crank_corner_back_right">
      <origin xyz="0.00200200733 0.0346445501 0.0330263386" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/crank_corner_back_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="crank_corner_back_right">
      <origin xyz="0.00200200733 0.0346445501 0.0330263386" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/crank_corner_back_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="screw_crank_corner_back_right">
      <origin xyz="0.00200200733 0.0346445501 0.0330263386" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_crank_corner_back_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="screw_crank_corner_back_right">
      <origin xyz="0.00200200733 0.0346445501 0.0330263386" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/screw_crank_corner_back_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="corner_right_coupler_link">
    <inertial>
      <origin xyz="0.0121919722 0.00888462875 0.00326776767" />
      <mass value="0.00083024311" />
      <inertia ixx="2.7081107e-08" ixy="-2.733112e-08" ixz="-1.030867e-08" iyy="4.5557849e-08" iyz="-7.431752e-09" izz="6.343932e-08" />
    </inertial>
    <visual name="pin_corner_elbow_right">
      <origin xyz="0.012403366 0.0443150086 0.0698183426" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_corner_elbow_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_corner_elbow_right">
      <origin xyz="0.012403366 0.0443150086 0.0698183426" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_corner_elbow_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="coupler_corner_right">
      <origin xyz="0.012403366 0.0443150086 0.0698183426" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/coupler_corner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="coupler_corner_right">
      <origin xyz="0.012403366 0.0443150086 0.0698183426" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/coupler_corner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="brow_left_link">
    <inertial>
      <origin xyz="0.00323018568 -0.0133130503 -0.00102362005" />
      <mass value="0.0026782001" />
      <inertia ixx="2.57725582e-07" ixy="3.877875e-08" ixz="3.0549487e-08" iyy="1.02169434e-07" iyz="-1.2374398e-08" izz="3.10076096e-07" />
    </inertial>
    <visual name="contact_brow_inner_left">
      <origin xyz="-0.00378760513 -0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/contact_brow_inner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_d91f33" />
    </visual>
    <collision name="contact_brow_inner_left">
      <origin xyz="-0.00378760513 -0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/contact_brow_inner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="contact_brow_peak_left">
      <origin xyz="-0.00378760513 -0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/contact_brow_peak_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_d91f33" />
    </visual>
    <collision name="contact_brow_peak_left">
      <origin xyz="-0.00378760513 -0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/contact_brow_peak_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="link_brow_left">
      <origin xyz="-0.00378760513 -0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/link_brow_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="link_brow_left">
      <origin xyz="-0.00378760513 -0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/link_brow_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_brow_inner_left">
      <origin xyz="-0.00378760513 -0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_brow_inner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_brow_inner_left">
      <origin xyz="-0.00378760513 -0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_brow_inner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_brow_outer_left">
      <origin xyz="-0.00378760513 -0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_brow_outer_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_brow_outer_left">
      <origin xyz="-0.00378760513 -0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_brow_outer_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="brow_left_inner_crank_link">
    <inertial>
      <origin xyz="0.00568371876 0.00267190939 0.00673190254" />
      <mass value="0.000665954765" />
      <inertia ixx="1.3073666e-08" ixy="3.683114e-09" ixz="-7.014255e-09" iyy="1.6066016e-08" iyz="3.854839e-09" izz="1.1951446e-08" />
    </inertial>
    <visual name="horn_brow_inner_left">
      <origin xyz="0.0423908917 -0.0153126803 -0.0440134234" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_brow_inner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_brow_inner_left">
      <origin xyz="0.0423908917 -0.0153126803 -0.0440134234" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_brow_inner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_brow_inner_horn_left">
      <origin xyz="0.0423908917 -0.0153126803 -0.0440134234" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_brow_inner_horn_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_brow_inner_horn_left">
      <origin xyz="0.0423908917 -0.0153126803 -0.0440134234" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_brow_inner_horn_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="brow_left_outer_crank_link">
    <inertial>
      <origin xyz="-0.00329648218 -0.002784634 -0.00716426695" />
      <mass value="0.000479469147" />
      <inertia ixx="1.5142377e-08" ixy="2.533089e-09" ixz="-5.087166e-09" iyy="1.370781e-08" iyz="4.417006e-09" izz="8.316762e-09" />
    </inertial>
    <visual name="horn_brow_outer_left">
      <origin xyz="0.0241513809 -0.041916184 -0.0749053098" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_brow_outer_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_brow_outer_left">
      <origin xyz="0.0241513809 -0.041916184 -0.0749053098" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_brow_outer_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="pin_brow_outer_left">
      <origin xyz="0.0241513809 -0.041916184 -0.0749053098" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_brow_outer_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_brow_outer_left">
      <origin xyz="0.0241513809 -0.041916184 -0.0749053098" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_brow_outer_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="brow_left_inner_rod_link">
    <inertial>
      <origin xyz="0.0204309869 0.00121841999 -0.0118729947" />
      <mass value="0.00279522792" />
      <inertia ixx="2.33801798e-07" ixy="-3.9828827e-08" ixz="3.86136148e-07" iyy="8.98958714e-07" iyz="2.2993127e-08" izz="6.73812955e-07" />
    </inertial>
    <visual name="rod_brow_inner_left">
      <origin xyz="0.0348671568 -0.0159537424 -0.0526437201" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_brow_inner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="rod_brow_inner_left">
      <origin xyz="0.0348671568 -0.0159537424 -0.0526437201" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_brow_inner_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="brow_left_outer_rod_link">
    <inertial>
      <origin xyz="0.0216030983 0.00179737144 -0.0233629526" />
      <mass value="0.00205993645" />
      <inertia ixx="2.84695434e-07" ixy="-2.2286239e-08" ixz="2.56845083e-07" iyy="5.21566478e-07" iyz="2.3969614e-08" izz="2.43957702e-07" />
    </inertial>
    <visual name="rod_brow_outer_left">
      <origin xyz="0.0292054325 -0.0414855521 -0.0645844029" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_brow_outer_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="rod_brow_outer_left">
      <origin xyz="0.0292054325 -0.0414855521 -0.0645844029" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_brow_outer_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="link_brow_outer_eye_left">
      <origin xyz="0.0292054325 -0.0414855521 -0.0645844029" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/link_brow_outer_eye_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="link_brow_outer_eye_left">
      <origin xyz="0.0292054325 -0.0414855521 -0.0645844029" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/link_brow_outer_eye_left.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="brow_right_link">
    <inertial>
      <origin xyz="0.00323018568 0.0133130503 -0.00102362005" />
      <mass value="0.0026782001" />
      <inertia ixx="2.57725582e-07" ixy="-3.877875e-08" ixz="3.0549487e-08" iyy="1.02169434e-07" iyz="1.2374398e-08" izz="3.10076096e-07" />
    </inertial>
    <visual name="contact_brow_inner_right">
      <origin xyz="-0.00378760513 0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/contact_brow_inner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_d91f33" />
    </visual>
    <collision name="contact_brow_inner_right">
      <origin xyz="-0.00378760513 0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/contact_brow_inner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="contact_brow_peak_right">
      <origin xyz="-0.00378760513 0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/contact_brow_peak_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_d91f33" />
    </visual>
    <collision name="contact_brow_peak_right">
      <origin xyz="-0.00378760513 0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/contact_brow_peak_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="link_brow_right">
      <origin xyz="-0.00378760513 0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/link_brow_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="link_brow_right">
      <origin xyz="-0.00378760513 0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/link_brow_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_brow_inner_right">
      <origin xyz="-0.00378760513 0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_brow_inner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_brow_inner_right">
      <origin xyz="-0.00378760513 0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_brow_inner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_brow_outer_right">
      <origin xyz="-0.00378760513 0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_brow_outer_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_brow_outer_right">
      <origin xyz="-0.00378760513 0.0442967338 -0.028897649" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_brow_outer_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="brow_right_inner_crank_link">
    <inertial>
      <origin xyz="0.00568371876 -0.00267190939 0.00673190254" />
      <mass value="0.000665954765" />
      <inertia ixx="1.3073666e-08" ixy="-3.683114e-09" ixz="-7.014255e-09" iyy="1.6066016e-08" iyz="-3.854839e-09" izz="1.1951446e-08" />
    </inertial>
    <visual name="horn_brow_inner_right">
      <origin xyz="0.0423908917 0.0153126803 -0.0440134234" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_brow_inner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_brow_inner_right">
      <origin xyz="0.0423908917 0.0153126803 -0.0440134234" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_brow_inner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="ball_brow_inner_horn_right">
      <origin xyz="0.0423908917 0.0153126803 -0.0440134234" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_brow_inner_horn_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="ball_brow_inner_horn_right">
      <origin xyz="0.0423908917 0.0153126803 -0.0440134234" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/ball_brow_inner_horn_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="brow_right_outer_crank_link">
    <inertial>
      <origin xyz="-0.00329648218 0.002784634 -0.00716426695" />
      <mass value="0.000479469147" />
      <inertia ixx="1.5142377e-08" ixy="-2.533089e-09" ixz="-5.087166e-09" iyy="1.370781e-08" iyz="-4.417006e-09" izz="8.316762e-09" />
    </inertial>
    <visual name="horn_brow_outer_right">
      <origin xyz="0.0241513809 0.041916184 -0.0749053098" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_brow_outer_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_f2f0e6" />
    </visual>
    <collision name="horn_brow_outer_right">
      <origin xyz="0.0241513809 0.041916184 -0.0749053098" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/horn_brow_outer_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="pin_brow_outer_right">
      <origin xyz="0.0241513809 0.041916184 -0.0749053098" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_brow_outer_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="pin_brow_outer_right">
      <origin xyz="0.0241513809 0.041916184 -0.0749053098" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/pin_brow_outer_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="brow_right_inner_rod_link">
    <inertial>
      <origin xyz="0.0204309869 -0.00121841999 -0.0118729947" />
      <mass value="0.00279522792" />
      <inertia ixx="2.33801798e-07" ixy="3.9828827e-08" ixz="3.86136148e-07" iyy="8.98958714e-07" iyz="-2.2993127e-08" izz="6.73812955e-07" />
    </inertial>
    <visual name="rod_brow_inner_right">
      <origin xyz="0.0348671568 0.0159537424 -0.0526437201" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_brow_inner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="rod_brow_inner_right">
      <origin xyz="0.0348671568 0.0159537424 -0.0526437201" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_brow_inner_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <link name="brow_right_outer_rod_link">
    <inertial>
      <origin xyz="0.0216030983 -0.00179737144 -0.0233629526" />
      <mass value="0.00205993645" />
      <inertia ixx="2.84695434e-07" ixy="2.2286239e-08" ixz="2.56845083e-07" iyy="5.21566478e-07" iyz="-2.3969614e-08" izz="2.43957702e-07" />
    </inertial>
    <visual name="rod_brow_outer_right">
      <origin xyz="0.0292054325 0.0414855521 -0.0645844029" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_brow_outer_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_ccccd1" />
    </visual>
    <collision name="rod_brow_outer_right">
      <origin xyz="0.0292054325 0.0414855521 -0.0645844029" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/rod_brow_outer_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
    <visual name="link_brow_outer_eye_right">
      <origin xyz="0.0292054325 0.0414855521 -0.0645844029" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/link_brow_outer_eye_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
      <material name="rgb_e67321" />
    </visual>
    <collision name="link_brow_outer_eye_right">
      <origin xyz="0.0292054325 0.0414855521 -0.0645844029" />
      <geometry>
        <mesh filename="package://animaface/urdf/meshes/link_brow_outer_eye_right.stl" scale="0.001 0.001 0.001" />
      </geometry>
    </collision>
  </link>
  <joint name="neck_yaw" type="revolute">
    <parent link="neck_base_link" />
    <child link="neck_stage_link" />
    <origin xyz="-0.0992645493 0 -0.101699326" />
    <axis xyz="0 0 1" />
    <limit lower="-1.047198" upper="1.047198" effort="0.59" velocity="3.49" />
  </joint>
  <joint name="neck_pitch" type="revolute">
    <parent link="neck_stage_link" />
    <child link="neck_cross_link" />
    <origin xyz="0 0 0" />
    <axis xyz="0 1 0" />
    <limit lower="-0.43345" upper="0.43805" effort="0" velocity="100" />
  </joint>
  <joint name="neck_roll" type="revolute">
    <parent link="neck_cross_link" />
    <child link="head_link" />
    <origin xyz="0 0 0" />
    <axis xyz="1 0 0" />
    <limit lower="-0.32685" upper="0.32685" effort="0" velocity="100" />
  </joint>
  <joint name="neck_left" type="revolute">
    <parent link="neck_stage_link" />
    <child link="neck_left_crank_link" />
    <origin xyz="-0.024 0.038 -0.092" />
    <axis xyz="1 0 0" />
    <limit lower="-0.601997" upper="0.586511" effort="0.59" velocity="3.49" />
  </joint>
  <link name="neck_left_rod_swing_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="neck_left_rod_swing" type="revolute">
    <parent link="neck_left_crank_link" />
    <child link="neck_left_rod_swing_link" />
    <origin xyz="0 -0.022 0" />
    <axis xyz="1 0 0" />
    <limit lower="-0.63089" upper="0.7542" effort="0" velocity="100" />
  </joint>
  <joint name="neck_left_rod_tilt" type="revolute">
    <parent link="neck_left_rod_swing_link" />
    <child link="neck_left_rod_link" />
    <origin xyz="0 0 0" />
    <axis xyz="0 1 0" />
    <limit lower="-0.00776" upper="0.03476" effort="0" velocity="100" />
  </joint>
  <joint name="neck_right" type="revolute">
    <parent link="neck_stage_link" />
    <child link="neck_right_crank_link" />
    <origin xyz="-0.024 -0.038 -0.092" />
    <axis xyz="-1 0 0" />
    <limit lower="-0.601997" upper="0.586511" effort="0.59" velocity="3.49" />
  </joint>
  <link name="neck_right_rod_swing_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="neck_right_rod_swing" type="revolute">
    <parent link="neck_right_crank_link" />
    <child link="neck_right_rod_swing_link" />
    <origin xyz="0 0.022 0" />
    <axis xyz="-1 0 0" />
    <limit lower="-0.65316" upper="0.74886" effort="0" velocity="100" />
  </joint>
  <joint name="neck_right_rod_tilt" type="revolute">
    <parent link="neck_right_rod_swing_link" />
    <child link="neck_right_rod_link" />
    <origin xyz="0 0 0" />
    <axis xyz="0 -1 0" />
    <limit lower="-0.03565" upper="0.00778" effort="0" velocity="100" />
  </joint>
  <link name="brow_left_along_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="brow_left_along" type="prismatic">
    <parent link="head_link" />
    <child link="brow_left_along_link" />
    <origin xyz="0.103052154 0.0442967338 0.130596975" />
    <axis xyz="-0.0848976828 0.996389675 0" />
    <limit lower="-0.0001" upper="0.0001" effort="0" velocity="100" />
  </joint>
  <link name="brow_left_across_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="brow_left_across" type="prismatic">
    <parent link="brow_left_along_link" />
    <child link="brow_left_across_link" />
    <origin xyz="0 0 0" />
    <axis xyz="-0.316266883 -0.0269476152 0.948287448" />
    <limit lower="-0.00564" upper="0.0099" effort="0" velocity="100" />
  </joint>
  <joint name="brow_left_turn" type="revolute">
    <parent link="brow_left_across_link" />
    <child link="brow_left_link" />
    <origin xyz="0 0 0" />
    <axis xyz="0.944863822 0.080507407 0.317412847" />
    <limit lower="-0.36769" upper="0.3936" effort="0" velocity="100" />
  </joint>
  <joint name="brow_inner_left" type="revolute">
    <parent link="head_link" />
    <child link="brow_left_inner_crank_link" />
    <origin xyz="0.0568736575 0.0153126803 0.145712749" />
    <axis xyz="0.084897683 -0.996389675 0" />
    <limit lower="-0.29989" upper="0.531171" effort="0.18" velocity="8.73" />
  </joint>
  <link name="brow_left_inner_rod_swing_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="brow_left_inner_rod_swing" type="revolute">
    <parent link="brow_left_inner_crank_link" />
    <child link="brow_left_inner_rod_swing_link" />
    <origin xyz="0.00752373496 0.000641062107 0.00863029669" />
    <axis xyz="0.084897683 -0.996389675 0" />
    <limit lower="-0.4694" upper="0.33155" effort="0" velocity="100" />
  </joint>
  <joint name="brow_left_inner_rod_tilt" type="revolute">
    <parent link="brow_left_inner_rod_swing_link" />
    <child link="brow_left_inner_rod_link" />
    <origin xyz="0 0 0" />
    <axis xyz="-0.500089897 -0.0426103106 -0.864924538" />
    <limit lower="-0.03273" upper="0.00307" effort="0" velocity="100" />
  </joint>
  <joint name="brow_outer_left" type="revolute">
    <parent link="head_link" />
    <child link="brow_left_outer_crank_link" />
    <origin xyz="0.0751131684 0.041916184 0.176604635" />
    <axis xyz="-0.084897683 0.996389675 0" />
    <limit lower="-0.427711" upper="0.675619" effort="0.18" velocity="8.73" />
  </joint>
  <joint name="brow_left_outer_rod_swing" type="revolute">
    <parent link="brow_left_outer_crank_link" />
    <child link="brow_left_outer_rod_link" />
    <origin xyz="-0.00505405162 -0.000430631993 -0.0103209069" />
    <axis xyz="-0.084897683 0.996389675 0" />
    <limit lower="-0.87949" upper="0.64607" effort="0" velocity="100" />
  </joint>
  <link name="brow_right_along_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="brow_right_along" type="prismatic">
    <parent link="head_link" />
    <child link="brow_right_along_link" />
    <origin xyz="0.103052154 -0.0442967338 0.130596975" />
    <axis xyz="-0.0848976828 -0.996389675 0" />
    <limit lower="-0.0001" upper="0.0001" effort="0" velocity="100" />
  </joint>
  <link name="brow_right_across_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="brow_right_across" type="prismatic">
    <parent link="brow_right_along_link" />
    <child link="brow_right_across_link" />
    <origin xyz="0 0 0" />
    <axis xyz="0.316266883 -0.0269476152 -0.948287448" />
    <limit lower="-0.0099" upper="0.00564" effort="0" velocity="100" />
  </joint>
  <joint name="brow_right_turn" type="revolute">
    <parent link="brow_right_across_link" />
    <child link="brow_right_link" />
    <origin xyz="0 0 0" />
    <axis xyz="0.944863822 -0.080507407 0.317412847" />
    <limit lower="-0.3936" upper="0.36769" effort="0" velocity="100" />
  </joint>
  <joint name="brow_inner_right" type="revolute">
    <parent link="head_link" />
    <child link="brow_right_inner_crank_link" />
    <origin xyz="0.0568736575 -0.0153126803 0.145712749" />
    <axis xyz="-0.084897683 -0.996389675 0" />
    <limit lower="-0.29989" upper="0.531171" effort="0.18" velocity="8.73" />
  </joint>
  <link name="brow_right_inner_rod_swing_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="brow_right_inner_rod_swing" type="revolute">
    <parent link="brow_right_inner_crank_link" />
    <child link="brow_right_inner_rod_swing_link" />
    <origin xyz="0.00752373496 -0.000641062107 0.00863029669" />
    <axis xyz="-0.084897683 -0.996389675 0" />
    <limit lower="-0.4694" upper="0.33155" effort="0" velocity="100" />
  </joint>
  <joint name="brow_right_inner_rod_tilt" type="revolute">
    <parent link="brow_right_inner_rod_swing_link" />
    <child link="brow_right_inner_rod_link" />
    <origin xyz="0 0 0" />
    <axis xyz="-0.500089897 0.0426103106 -0.864924538" />
    <limit lower="-0.00307" upper="0.03273" effort="0" velocity="100" />
  </joint>
  <joint name="brow_outer_right" type="revolute">
    <parent link="head_link" />
    <child link="brow_right_outer_crank_link" />
    <origin xyz="0.0751131684 -0.041916184 0.176604635" />
    <axis xyz="0.084897683 0.996389675 0" />
    <limit lower="-0.427711" upper="0.675619" effort="0.18" velocity="8.73" />
  </joint>
  <joint name="brow_right_outer_rod_swing" type="revolute">
    <parent link="brow_right_outer_crank_link" />
    <child link="brow_right_outer_rod_link" />
    <origin xyz="-0.00505405162 0.000430631993 -0.0103209069" />
    <axis xyz="0.084897683 0.996389675 0" />
    <limit lower="-0.87949" upper="0.64607" effort="0" velocity="100" />
  </joint>
  <joint name="lid_upper_left_hinge" type="revolute">
    <parent link="head_link" />
    <child link="lid_upper_left_link" />
    <origin xyz="0.0992645491 0.0340000002 0.101699326" />
    <axis xyz="0 1 0" />
    <limit lower="-0.24976" upper="0.70634" effort="0" velocity="100" />
  </joint>
  <joint name="lid_upper_left" type="revolute">
    <parent link="head_link" />
    <child link="lid_upper_left_crank_link" />
    <origin xyz="0.0379111532 0.0167910124 0.09983403" />
    <axis xyz="-0.189813741 0 0.981820118" />
    <limit lower="-0.190873" upper="0.683859" effort="0.18" velocity="8.73" />
  </joint>
  <link name="lid_upper_left_rod_swing_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="lid_upper_left_rod_swing" type="revolute">
    <parent link="lid_upper_left_crank_link" />
    <child link="lid_upper_left_rod_swing_link" />
    <origin xyz="-0.00212740822 -0.00889282773 -0.00041128849" />
    <axis xyz="-0.189813741 0 0.981820118" />
    <limit lower="-0.78189" upper="0.26913" effort="0" velocity="100" />
  </joint>
  <joint name="lid_upper_left_rod_tilt" type="revolute">
    <parent link="lid_upper_left_rod_swing_link" />
    <child link="lid_upper_left_rod_link" />
    <origin xyz="0 0 0" />
    <axis xyz="0.0333754528 -0.999422056 0.00645242386" />
    <limit lower="-0.01377" upper="0.00467" effort="0" velocity="100" />
  </joint>
  <joint name="lid_upper_right_hinge" type="revolute">
    <parent link="head_link" />
    <child link="lid_upper_right_link" />
    <origin xyz="0.0992645491 -0.0340000002 0.101699326" />
    <axis xyz="0 1 0" />
    <limit lower="-0.24976" upper="0.70634" effort="0" velocity="100" />
  </joint>
  <joint name="lid_upper_right" type="revolute">
    <parent link="head_link" />
    <child link="lid_upper_right_crank_link" />
    <origin xyz="0.0379111532 -0.0167910124 0.09983403" />
    <axis xyz="0.189813741 0 -0.981820118" />
    <limit lower="-0.190873" upper="0.683859" effort="0.18" velocity="8.73" />
  </joint>
  <link name="lid_upper_right_rod_swing_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="lid_upper_right_rod_swing" type="revolute">
    <parent link="lid_upper_right_crank_link" />
    <child link="lid_upper_right_rod_swing_link" />
    <origin xyz="-0.00212740822 0.00889282773 -0.00041128849" />
    <axis xyz="0.189813741 0 -0.981820118" />
    <limit lower="-0.78189" upper="0.26913" effort="0" velocity="100" />
  </joint>
  <joint name="lid_upper_right_rod_tilt" type="revolute">
    <parent link="lid_upper_right_rod_swing_link" />
    <child link="lid_upper_right_rod_link" />
    <origin xyz="0 0 0" />
    <axis xyz="0.0333754528 0.999422056 0.00645242386" />
    <limit lower="-0.00466" upper="0.01377" effort="0" velocity="100" />
  </joint>
  <joint name="lid_lower_left_hinge" type="revolute">
    <parent link="head_link" />
    <child link="lid_lower_left_link" />
    <origin xyz="0.0992645491 0.0340000002 0.101699326" />
    <axis xyz="0 -1 0" />
    <limit lower="-0.1081" upper="0.2281" effort="0" velocity="100" />
  </joint>
  <joint name="lid_lower_left" type="revolute">
    <parent link="head_link" />
    <child link="lid_lower_left_crank_link" />
    <origin xyz="0.0317435571 0.0224453863 0.107573507" />
    <axis xyz="0 -1 0" />
    <limit lower="-0.071183" upper="0.177901" effort="0.18" velocity="8.73" />
  </joint>
  <link name="lid_lower_left_rod_swing_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="lid_lower_left_rod_swing" type="revolute">
    <parent link="lid_lower_left_crank_link" />
    <child link="lid_lower_left_rod_swing_link" />
    <origin xyz="-0.00158585797 0 -0.0111225123" />
    <axis xyz="0 -1 0" />
    <limit lower="-0.20249" upper="0.09618" effort="0" velocity="100" />
  </joint>
  <joint name="lid_lower_left_rod_tilt" type="revolute">
    <parent link="lid_lower_left_rod_swing_link" />
    <child link="lid_lower_left_rod_link" />
    <origin xyz="0 0 0" />
    <axis xyz="-0.068572486 0 -0.997646137" />
    <limit lower="-0.0001" upper="0.0001" effort="0" velocity="100" />
  </joint>
  <joint name="lid_lower_right_hinge" type="revolute">
    <parent link="head_link" />
    <child link="lid_lower_right_link" />
    <origin xyz="0.0992645491 -0.0340000002 0.101699326" />
    <axis xyz="0 -1 0" />
    <limit lower="-0.1081" upper="0.2281" effort="0" velocity="100" />
  </joint>
  <joint name="lid_lower_right" type="revolute">
    <parent link="head_link" />
    <child link="lid_lower_right_crank_link" />
    <origin xyz="0.0317435571 -0.0224453863 0.107573507" />
    <axis xyz="0 -1 0" />
    <limit lower="-0.071183" upper="0.177901" effort="0.18" velocity="8.73" />
  </joint>
  <link name="lid_lower_right_rod_swing_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="lid_lower_right_rod_swing" type="revolute">
    <parent link="lid_lower_right_crank_link" />
    <child link="lid_lower_right_rod_swing_link" />
    <origin xyz="-0.00158585797 0 -0.0111225123" />
    <axis xyz="0 -1 0" />
    <limit lower="-0.20249" upper="0.09618" effort="0" velocity="100" />
  </joint>
  <joint name="lid_lower_right_rod_tilt" type="revolute">
    <parent link="lid_lower_right_rod_swing_link" />
    <child link="lid_lower_right_rod_link" />
    <origin xyz="0 0 0" />
    <axis xyz="-0.068572486 0 -0.997646137" />
    <limit lower="-0.0001" upper="0.0001" effort="0" velocity="100" />
  </joint>
  <joint name="eye_yaw_left_hinge" type="revolute">
    <parent link="head_link" />
    <child link="eye_yaw_left_link" />
    <origin xyz="0.0992645491 0.0340000002 0.101699326" />
    <axis xyz="0 0 1" />
    <limit lower="-0.52893" upper="0.52893" effort="0" velocity="100" />
  </joint>
  <joint name="eye_yaw_left" type="revolute">
    <parent link="head_link" />
    <child link="eye_yaw_left_crank_link" />
    <origin xyz="0.0654933511 0.0460294374 0.0900982202" />
    <axis xyz="0 0 -1" />
    <limit lower="-0.511128" upper="0.387036" effort="0.18" velocity="8.73" />
  </joint>
  <link name="eye_yaw_left_rod_swing_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="eye_yaw_left_rod_swing" type="revolute">
    <parent link="eye_yaw_left_crank_link" />
    <child link="eye_yaw_left_rod_swing_link" />
    <origin xyz="0.00419888086 -0.0106619923 0" />
    <axis xyz="0 0 -1" />
    <limit lower="-0.28093" upper="0.61303" effort="0" velocity="100" />
  </joint>
  <joint name="eye_yaw_left_rod_tilt" type="revolute">
    <parent link="eye_yaw_left_rod_swing_link" />
    <child link="eye_yaw_left_rod_link" />
    <origin xyz="0 0 0" />
    <axis xyz="-0.364564839 0.931178006 0" />
    <limit lower="-0.0001" upper="0.0001" effort="0" velocity="100" />
  </joint>
  <joint name="eye_yaw_right_hinge" type="revolute">
    <parent link="head_link" />
    <child link="eye_yaw_right_link" />
    <origin xyz="0.0992645491 -0.0340000002 0.101699326" />
    <axis xyz="0 0 -1" />
    <limit lower="-0.52893" upper="0.52893" effort="0" velocity="100" />
  </joint>
  <joint name="eye_yaw_right" type="revolute">
    <parent link="head_link" />
    <child link="eye_yaw_right_crank_link" />
    <origin xyz="0.0654933511 -0.0460294374 0.0900982202" />
    <axis xyz="0 0 -1" />
    <limit lower="-0.387036" upper="0.511128" effort="0.18" velocity="8.73" />
  </joint>
  <link name="eye_yaw_right_rod_swing_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="eye_yaw_right_rod_swing" type="revolute">
    <parent link="eye_yaw_right_crank_link" />
    <child link="eye_yaw_right_rod_swing_link" />
    <origin xyz="0.00419888086 0.0106619923 0" />
    <axis xyz="0 0 -1" />
    <limit lower="-0.61303" upper="0.28093" effort="0" velocity="100" />
  </joint>
  <joint name="eye_yaw_right_rod_tilt" type="revolute">
    <parent link="eye_yaw_right_rod_swing_link" />
    <child link="eye_yaw_right_rod_link" />
    <origin xyz="0 0 0" />
    <axis xyz="0.364564839 0.931178006 0" />
    <limit lower="-0.0001" upper="0.0001" effort="0" velocity="100" />
  </joint>
  <joint name="lip_upper_hinge" type="revolute">
    <parent link="head_link" />
    <child link="lip_upper_link" />
    <origin xyz="0.104320759 0 0.0375722986" />
    <axis xyz="0 -1 0" />
    <limit lower="-0.07901" upper="0.25781" effort="0" velocity="100" />
  </joint>
  <joint name="lip_upper" type="revolute">
    <parent link="head_link" />
    <child link="lip_upper_crank_link" />
    <origin xyz="0.0555583546 -0.00454815189 0.0512073309" />
    <axis xyz="0.076129942 0 0.997097905" />
    <limit lower="-0.062485" upper="0.282753" effort="0.18" velocity="8.73" />
  </joint>
  <link name="lip_upper_rod_swing_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="lip_upper_rod_swing" type="revolute">
    <parent link="lip_upper_crank_link" />
    <child link="lip_upper_rod_swing_link" />
    <origin xyz="0.000775945114 0.008081369 -5.924459e-05" />
    <axis xyz="0.076129942 0 0.997097905" />
    <limit lower="-0.31524" upper="0.09831" effort="0" velocity="100" />
  </joint>
  <joint name="lip_upper_rod_tilt" type="revolute">
    <parent link="lip_upper_rod_swing_link" />
    <child link="lip_upper_rod_link" />
    <origin xyz="0 0 0" />
    <axis xyz="0.0388769612 -0.999239596 -0.00296831514" />
    <limit lower="-0.0023" upper="0.00283" effort="0" velocity="100" />
  </joint>
  <joint name="corner_front_left" type="revolute">
    <parent link="head_link" />
    <child link="corner_left_front_crank_link" />
    <origin xyz="0.0877150985 0.0435210978 0.0154392736" />
    <axis xyz="0.68090673 0.732370142 0" />
    <limit lower="-0.370731" upper="0.411904" effort="0.18" velocity="8.73" />
  </joint>
  <joint name="corner_left_coupler_swing" type="revolute">
    <parent link="corner_left_front_crank_link" />
    <child link="corner_left_coupler_link" />
    <origin xyz="-0.000853915217 0.000793910873 0.0164417094" />
    <axis xyz="0.68090673 0.732370142 0" />
    <limit lower="-0.47886" upper="0.29774" effort="0" velocity="100" />
  </joint>
  <joint name="corner_back_left" type="revolute">
    <parent link="head_link" />
    <child link="corner_left_back_crank_link" />
    <origin xyz="0.0972625419 0.0346445501 0.0686729869" />
    <axis xyz="0.68090673 0.732370142 0" />
    <limit lower="-0.371015" upper="0.879329" effort="0.18" velocity="8.73" />
  </joint>
  <joint name="corner_left_swing" type="revolute">
    <parent link="corner_left_back_crank_link" />
    <child link="corner_left_link" />
    <origin xyz="-0.0060160635 0.00559331668 -0.0151443724" />
    <axis xyz="0.68090673 0.732370142 0" />
    <limit lower="-0.94513" upper="0.54786" effort="0" velocity="100" />
  </joint>
  <joint name="corner_front_right" type="revolute">
    <parent link="head_link" />
    <child link="corner_right_front_crank_link" />
    <origin xyz="0.0877150985 -0.0435210978 0.0154392736" />
    <axis xyz="-0.68090673 0.732370142 0" />
    <limit lower="-0.370731" upper="0.411904" effort="0.18" velocity="8.73" />
  </joint>
  <joint name="corner_right_coupler_swing" type="revolute">
    <parent link="corner_right_front_crank_link" />
    <child link="corner_right_coupler_link" />
    <origin xyz="-0.000853915217 -0.000793910873 0.0164417094" />
    <axis xyz="-0.68090673 0.732370142 0" />
    <limit lower="-0.47301" upper="0.29739" effort="0" velocity="100" />
  </joint>
  <joint name="corner_back_right" type="revolute">
    <parent link="head_link" />
    <child link="corner_right_back_crank_link" />
    <origin xyz="0.0972625419 -0.0346445501 0.0686729869" />
    <axis xyz="-0.68090673 0.732370142 0" />
    <limit lower="-0.371015" upper="0.879329" effort="0.18" velocity="8.73" />
  </joint>
  <joint name="corner_right_swing" type="revolute">
    <parent link="corner_right_back_crank_link" />
    <child link="corner_right_link" />
    <origin xyz="-0.0060160635 -0.00559331668 -0.0151443724" />
    <axis xyz="-0.68090673 0.732370142 0" />
    <limit lower="-0.94522" upper="0.54515" effort="0" velocity="100" />
  </joint>
  <joint name="jaw_hinge" type="revolute">
    <parent link="head_link" />
    <child link="jaw_link" />
    <origin xyz="0.034 0.0588038853 0.0709270058" />
    <axis xyz="0 1 0" />
    <limit lower="-0.0289" upper="0.3169" effort="0" velocity="100" />
  </joint>
  <joint name="jaw" type="revolute">
    <parent link="head_link" />
    <child link="jaw_crank_link" />
    <origin xyz="-0.012935566 0.0236015477 0.0928053242" />
    <axis xyz="0.997214544 0 0.074586552" />
    <limit lower="0" upper="1.653599" effort="0.18" velocity="8.73" />
  </joint>
  <link name="jaw_rod_swing_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="jaw_rod_swing" type="revolute">
    <parent link="jaw_crank_link" />
    <child link="jaw_rod_swing_link" />
    <origin xyz="0.000270063602 0.0073450302 -0.00361072264" />
    <axis xyz="0.997214544 0 0.074586552" />
    <limit lower="-1.59672" upper="0.14525" effort="0" velocity="100" />
  </joint>
  <joint name="jaw_rod_tilt" type="revolute">
    <parent link="jaw_rod_swing_link" />
    <child link="jaw_rod_link" />
    <origin xyz="0 0 0" />
    <axis xyz="0.0178742812 -0.970860627 -0.238977306" />
    <limit lower="-0.00763" upper="0.08058" effort="0" velocity="100" />
  </joint>
  <joint name="eye_pitch_left_hinge" type="revolute">
    <parent link="eye_yaw_left_link" />
    <child link="eye_pitch_left_link" />
    <origin xyz="0 0 0" />
    <axis xyz="0 1 0" />
    <limit lower="-0.64481" upper="0.5439" effort="0" velocity="100" />
  </joint>
  <joint name="eye_pitch_left" type="revolute">
    <parent link="head_link" />
    <child link="eye_pitch_left_crank_link" />
    <origin xyz="0.0166084381 0.0441252637 0.0894136695" />
    <axis xyz="-0.273565562 0 0.961853359" />
    <limit lower="-0.4268" upper="0.491328" effort="0.18" velocity="8.73" />
  </joint>
  <link name="eye_pitch_left_rod_swing_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="eye_pitch_left_rod_swing" type="revolute">
    <parent link="eye_pitch_left_crank_link" />
    <child link="eye_pitch_left_rod_swing_link" />
    <origin xyz="0.00140557236 -0.0104452747 0.000399765921" />
    <axis xyz="-0.273565562 0 0.961853359" />
    <limit lower="-0.61645" upper="0.56881" effort="0" velocity="100" />
  </joint>
  <joint name="eye_pitch_left_rod_tilt" type="revolute">
    <parent link="eye_pitch_left_rod_swing_link" />
    <child link="eye_pitch_left_rod_link" />
    <origin xyz="0 0 0" />
    <axis xyz="0.00384740318 -0.999992 0.00109425933" />
    <limit lower="-0.03494" upper="0.00435" effort="0" velocity="100" />
  </joint>
  <joint name="eye_pitch_right_hinge" type="revolute">
    <parent link="eye_yaw_right_link" />
    <child link="eye_pitch_right_link" />
    <origin xyz="0 0 0" />
    <axis xyz="0 1 0" />
    <limit lower="-0.64481" upper="0.5439" effort="0" velocity="100" />
  </joint>
  <joint name="eye_pitch_right" type="revolute">
    <parent link="head_link" />
    <child link="eye_pitch_right_crank_link" />
    <origin xyz="0.0166084381 -0.0441252637 0.0894136695" />
    <axis xyz="0.273565562 0 -0.961853359" />
    <limit lower="-0.4268" upper="0.491328" effort="0.18" velocity="8.73" />
  </joint>
  <link name="eye_pitch_right_rod_swing_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="eye_pitch_right_rod_swing" type="revolute">
    <parent link="eye_pitch_right_crank_link" />
    <child link="eye_pitch_right_rod_swing_link" />
    <origin xyz="0.00140557236 0.0104452747 0.000399765921" />
    <axis xyz="0.273565562 0 -0.961853359" />
    <limit lower="-0.61645" upper="0.56881" effort="0" velocity="100" />
  </joint>
  <joint name="eye_pitch_right_rod_tilt" type="revolute">
    <parent link="eye_pitch_right_rod_swing_link" />
    <child link="eye_pitch_right_rod_link" />
    <origin xyz="0 0 0" />
    <axis xyz="0.00384740318 0.999992 0.00109425933" />
    <limit lower="-0.00437" upper="0.03494" effort="0" velocity="100" />
  </joint>
  <joint name="lip_lower_hinge" type="revolute">
    <parent link="jaw_link" />
    <child link="lip_lower_link" />
    <origin xyz="0.0548322343 -0.0588038853 -0.0568905471" />
    <axis xyz="0 1 0" />
    <limit lower="-0.0542" upper="0.16231" effort="0" velocity="100" />
  </joint>
  <joint name="lip_lower" type="revolute">
    <parent link="jaw_link" />
    <child link="lip_lower_crank_link" />
    <origin xyz="0.0157428659 -0.0454158178 -0.0590506221" />
    <axis xyz="-0.202388543 0 -0.979305304" />
    <limit lower="-0.0324" upper="0.129765" effort="0.18" velocity="8.73" />
  </joint>
  <link name="lip_lower_rod_swing_link">
    <inertial>
      <origin xyz="0 0 0" />
      <mass value="1e-06" />
      <inertia ixx="1e-09" ixy="0" ixz="0" iyy="1e-09" iyz="0" izz="1e-09" />
    </inertial>
  </link>
  <joint name="lip_lower_rod_swing" type="revolute">
    <parent link="lip_lower_crank_link" />
    <child link="lip_lower_rod_swing_link" />
    <origin xyz="0.00118472762 -0.0110547564 -0.000244842234" />
    <axis xyz="-0.202388543 0 -0.979305304" />
    <limit lower="-0.14809" upper="0.05022" effort="0" velocity="100" />
  </joint>
  <joint name="lip_lower_rod_tilt" type="revolute">
    <parent link="lip_lower_rod_swing_link" />
    <child link="lip_lower_rod_link" />
    <origin xyz="0 0 0" />
    <axis xyz="-0.083140751 0.996389675 0.0171823183" />
    <limit lower="-0.00095" upper="0.00059" effort="0" velocity="100" />
  </joint>
  <link name="between_eyes" />
  <joint name="to_eyes" type="fixed">
    <parent link="head_link" />
    <child link="between_eyes" />
    <origin xyz="0.0992645493 0 0.101699326" />
  </joint>
</robot>

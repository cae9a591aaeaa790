<mujoco model="animaface">
  <compiler angle="radian" meshdir="meshes" />
  <option timestep="0.001" integrator="implicitfast" />
  <visual>
    <global azimuth="210" elevation="-10" />
  </visual>
  <default>
    <mesh scale="0.001 0.001 0.001" />
    <geom type="mesh" contype="0" conaffinity="0" />
    <equality solref="0.002 1" solimp="0.9999 0.9999 0.001" />
  </default>
  <asset>
    <mesh name="contact_brow_inner_left" file="contact_brow_inner_left.stl" />
    <mesh name="contact_brow_inner_right" file="contact_brow_inner_right.stl" />
    <mesh name="contact_brow_peak_left" file="contact_brow_peak_left.stl" />
    <mesh name="contact_brow_peak_right" file="contact_brow_peak_right.stl" />
    <mesh name="link_brow_left" file="link_brow_left.stl" />
    <mesh name="link_brow_right" file="link_brow_right.stl" />
    <mesh name="servo_brow_inner_left" file="servo_brow_inner_left.stl" />
    <mesh name="servo_brow_inner_right" file="servo_brow_inner_right.stl" />
    <mesh name="horn_brow_inner_left" file="horn_brow_inner_left.stl" />
    <mesh name="horn_brow_inner_right" file="horn_brow_inner_right.stl" />
    <mesh name="screw_brow_inner_1_left" file="screw_brow_inner_1_left.stl" />
    <mesh name="screw_brow_inner_1_right" file="screw_brow_inner_1_right.stl" />
    <mesh name="screw_brow_inner_2_left" file="screw_brow_inner_2_left.stl" />
    <mesh name="screw_brow_inner_2_right" file="screw_brow_inner_2_right.stl" />
    <mesh name="ball_brow_inner_horn_left" file="ball_brow_inner_horn_left.stl" />
    <mesh name="ball_brow_inner_horn_right" file="ball_brow_inner_horn_right.stl" />
    <mesh name="rod_brow_inner_left" file="rod_brow_inner_left.stl" />
    <mesh name="rod_brow_inner_right" file="rod_brow_inner_right.stl" />
    <mesh name="ball_brow_inner_left" file="ball_brow_inner_left.stl" />
    <mesh name="ball_brow_inner_right" file="ball_brow_inner_right.stl" />
    <mesh name="servo_brow_outer_left" file="servo_brow_outer_left.stl" />
    <mesh name="servo_brow_outer_right" file="servo_brow_outer_right.stl" />
    <mesh name="horn_brow_outer_left" file="horn_brow_outer_left.stl" />
    <mesh name="horn_brow_outer_right" file="horn_brow_outer_right.stl" />
    <mesh name="screw_brow_outer_1_left" file="screw_brow_outer_1_left.stl" />
    <mesh name="screw_brow_outer_1_right" file="screw_brow_outer_1_right.stl" />
    <mesh name="screw_brow_outer_2_left" file="screw_brow_outer_2_left.stl" />
    <mesh name="screw_brow_outer_2_right" file="screw_brow_outer_2_right.stl" />
    <mesh name="pin_brow_outer_left" file="pin_brow_outer_left.stl" />
    <mesh name="pin_brow_outer_right" file="pin_brow_outer_right.stl" />
    <mesh name="rod_brow_outer_left" file="rod_brow_outer_left.stl" />
    <mesh name="rod_brow_outer_right" file="rod_brow_outer_right.stl" />
    <mesh name="link_brow_outer_eye_left" file="link_brow_outer_eye_left.stl" />
    <mesh name="link_brow_outer_eye_right" file="link_brow_outer_eye_right.stl" />
    <mesh name="ball_brow_outer_left" file="ball_brow_outer_left.stl" />
    <mesh name="ball_brow_outer_right" file="ball_brow_outer_right.stl" />
    <mesh name="lid_upper_left" file="lid_upper_left.stl" />
    <mesh name="lid_upper_right" file="lid_upper_right.stl" />
    <mesh name="servo_lid_upper_left" file="servo_lid_upper_left.stl" />
    <mesh name="servo_lid_upper_right" file="servo_lid_upper_right.stl" />
    <mesh name="horn_lid_upper_left" file="horn_lid_upper_left.stl" />
    <mesh name="horn_lid_upper_right" file="horn_lid_upper_right.stl" />
    <mesh name="screw_lid_upper_1_left" file="screw_lid_upper_1_left.stl" />
    <mesh name="screw_lid_upper_1_right" file="screw_lid_upper_1_right.stl" />
    <mesh name="screw_lid_upper_2_left" file="screw_lid_upper_2_left.stl" />
    <mesh name="screw_lid_upper_2_right" file="screw_lid_upper_2_right.stl" />
    <mesh name="ball_lid_upper_horn_left" file="ball_lid_upper_horn_left.stl" />
    <mesh name="ball_lid_upper_horn_right" file="ball_lid_upper_horn_right.stl" />
    <mesh name="rod_lid_upper_left" file="rod_lid_upper_left.stl" />
    <mesh name="rod_lid_upper_right" file="rod_lid_upper_right.stl" />
    <mesh name="ball_lid_upper_left" file="ball_lid_upper_left.stl" />
    <mesh name="ball_lid_upper_right" file="ball_lid_upper_right.stl" />
    <mesh name="lid_lower_left" file="lid_lower_left.stl" />
    <mesh name="lid_lower_right" file="lid_lower_right.stl" />
    <mesh name="servo_lid_lower_left" file="servo_lid_lower_left.stl" />
    <mesh name="servo_lid_lower_right" file="servo_lid_lower_right.stl" />
    <mesh name="horn_lid_lower_left" file="horn_lid_lower_left.stl" />
    <mesh name="horn_lid_lower_right" file="horn_lid_lower_right.stl" />
    <mesh name="screw_lid_lower_1_left" file="screw_lid_lower_1_left.stl" />
    <mesh name="screw_lid_lower_1_right" file="screw_lid_lower_1_right.stl" />
    <mesh name="ball_lid_lower_horn_left" file="ball_lid_lower_horn_left.stl" />
    <mesh name="ball_lid_lower_horn_right" file="ball_lid_lower_horn_right.stl" />
    <mesh name="rod_lid_lower_left" file="rod_lid_lower_left.stl" />
    <mesh name="rod_lid_lower_right" file="rod_lid_lower_right.stl" />
    <mesh name="ball_lid_lower_left" file="ball_lid_lower_left.stl" />
    <mesh name="ball_lid_lower_right" file="ball_lid_lower_right.stl" />
    <mesh name="yoke_left" file="yoke_left.stl" />
    <mesh name="yoke_right" file="yoke_right.stl" />
    <mesh name="pin_eye_yaw_left" file="pin_eye_yaw_left.stl" />
    <mesh name="pin_eye_yaw_right" file="pin_eye_yaw_right.stl" />
    <mesh name="pin_lids_left" file="pin_lids_left.stl" />
    <mesh name="pin_lids_right" file="pin_lids_right.stl" />
    <mesh name="pin_eye_outer_left" file="pin_eye_outer_left.stl" />
    <mesh name="pin_eye_outer_right" file="pin_eye_outer_right.stl" />
    <mesh name="pin_eye_inner_left" file="pin_eye_inner_left.stl" />
    <mesh name="pin_eye_inner_right" file="pin_eye_inner_right.stl" />
    <mesh name="servo_eye_yaw_left" file="servo_eye_yaw_left.stl" />
    <mesh name="servo_eye_yaw_right" file="servo_eye_yaw_right.stl" />
    <mesh name="horn_eye_yaw_left" file="horn_eye_yaw_left.stl" />
    <mesh name="horn_eye_yaw_right" file="horn_eye_yaw_right.stl" />
    <mesh name="screw_eye_yaw_1_left" file="screw_eye_yaw_1_left.stl" />
    <mesh name="screw_eye_yaw_1_right" file="screw_eye_yaw_1_right.stl" />
    <mesh name="screw_eye_yaw_2_left" file="screw_eye_yaw_2_left.stl" />
    <mesh name="screw_eye_yaw_2_right" file="screw_eye_yaw_2_right.stl" />
    <mesh name="ball_eye_yaw_horn_left" file="ball_eye_yaw_horn_left.stl" />
    <mesh name="ball_eye_yaw_horn_right" file="ball_eye_yaw_horn_right.stl" />
    <mesh name="rod_eye_yaw_left" file="rod_eye_yaw_left.stl" />
    <mesh name="rod_eye_yaw_right" file="rod_eye_yaw_right.stl" />
    <mesh name="ball_eye_yaw_left" file="ball_eye_yaw_left.stl" />
    <mesh name="ball_eye_yaw_right" file="ball_eye_yaw_right.stl" />
    <mesh name="eyeball_left" file="eyeball_left.stl" />
    <mesh name="eyeball_right" file="eyeball_right.stl" />
    <mesh name="servo_eye_pitch_left" file="servo_eye_pitch_left.stl" />
    <mesh name="servo_eye_pitch_right" file="servo_eye_pitch_right.stl" />
    <mesh name="horn_eye_pitch_left" file="horn_eye_pitch_left.stl" />
    <mesh name="horn_eye_pitch_right" file="horn_eye_pitch_right.stl" />
    <mesh name="screw_eye_pitch_1_left" file="screw_eye_pitch_1_left.stl" />
    <mesh name="screw_eye_pitch_1_right" file="screw_eye_pitch_1_right.stl" />
    <mesh name="screw_eye_pitch_2_left" file="screw_eye_pitch_2_left.stl" />
    <mesh name="screw_eye_pitch_2_right" file="screw_eye_pitch_2_right.stl" />
    <mesh name="ball_eye_pitch_horn_left" file="ball_eye_pitch_horn_left.stl" />
    <mesh name="ball_eye_pitch_horn_right" file="ball_eye_pitch_horn_right.stl" />
    <mesh name="rod_eye_pitch_left" file="rod_eye_pitch_left.stl" />
    <mesh name="rod_eye_pitch_right" file="rod_eye_pitch_right.stl" />
    <mesh name="ball_eye_pitch_left" file="ball_eye_pitch_left.stl" />
    <mesh name="ball_eye_pitch_right" file="ball_eye_pitch_right.stl" />
    <mesh name="contact_lip_upper" file="contact_lip_upper.stl" />
    <mesh name="link_lip_upper" file="link_lip_upper.stl" />
    <mesh name="pin_lip_upper" file="pin_lip_upper.stl" />
    <mesh name="servo_lip_upper" file="servo_lip_upper.stl" />
    <mesh name="horn_lip_upper" file="horn_lip_upper.stl" />
    <mesh name="screw_lip_upper_1" file="screw_lip_upper_1.stl" />
    <mesh name="screw_lip_upper_2" file="screw_lip_upper_2.stl" />
    <mesh name="ball_lip_upper_horn" file="ball_lip_upper_horn.stl" />
    <mesh name="rod_lip_upper" file="rod_lip_upper.stl" />
    <mesh name="ball_lip_upper" file="ball_lip_upper.stl" />
    <mesh name="contact_lip_lower" file="contact_lip_lower.stl" />
    <mesh name="link_lip_lower" file="link_lip_lower.stl" />
    <mesh name="pin_lip_lower" file="pin_lip_lower.stl" />
    <mesh name="servo_lip_lower" file="servo_lip_lower.stl" />
    <mesh name="horn_lip_lower" file="horn_lip_lower.stl" />
    <mesh name="screw_lip_lower_1" file="screw_lip_lower_1.stl" />
    <mesh name="screw_lip_lower_2" file="screw_lip_lower_2.stl" />
    <mesh name="ball_lip_lower_horn" file="ball_lip_lower_horn.stl" />
    <mesh name="rod_lip_lower" file="rod_lip_lower.stl" />
    <mesh name="ball_lip_lower" file="ball_lip_lower.stl" />
    <mesh name="pin_corner_front_left" file="pin_corner_front_left.stl" />
    <mesh name="pin_corner_front_right" file="pin_corner_front_right.stl" />
    <mesh name="pin_corner_back_left" file="pin_corner_back_left.stl" />
    <mesh name="pin_corner_back_right" file="pin_corner_back_right.stl" />
    <mesh name="pin_corner_elbow_left" file="pin_corner_elbow_left.stl" />
    <mesh name="pin_corner_elbow_right" file="pin_corner_elbow_right.stl" />
    <mesh name="servo_corner_front_left" file="servo_corner_front_left.stl" />
    <mesh name="servo_corner_front_right" file="servo_corner_front_right.stl" />
    <mesh name="horn_corner_front_left" file="horn_corner_front_left.stl" />
    <mesh name="horn_corner_front_right" file="horn_corner_front_right.stl" />
    <mesh name="screw_corner_front_1_left" file="screw_corner_front_1_left.stl" />
    <mesh name="screw_corner_front_1_right" file="screw_corner_front_1_right.stl" />
    <mesh name="screw_corner_front_2_left" file="screw_corner_front_2_left.stl" />
    <mesh name="screw_corner_front_2_right" file="screw_corner_front_2_right.stl" />
    <mesh name="crank_corner_front_left" file="crank_corner_front_left.stl" />
    <mesh name="crank_corner_front_right" file="crank_corner_front_right.stl" />
    <mesh name="screw_crank_corner_front_left" file="screw_crank_corner_front_left.stl" />
    <mesh name="screw_crank_corner_front_right" file="screw_crank_corner_front_right.stl" />
    <mesh name="servo_corner_back_left" file="servo_corner_back_left.stl" />
    <mesh name="servo_corner_back_right" file="servo_corner_back_right.stl" />
    <mesh name="horn_corner_back_left" file="horn_corner_back_left.stl" />
    <mesh name="horn_corner_back_right" file="horn_corner_back_right.stl" />
    <mesh name="screw_corner_back_1_left" file="screw_corner_back_1_left.stl" />
    <mesh name="screw_corner_back_1_right" file="screw_corner_back_1_right.stl" />
    <mesh name="screw_corner_back_2_left" file="screw_corner_back_2_left.stl" />
    <mesh name="screw_corner_back_2_right" file="screw_corner_back_2_right.stl" />
    <mesh name="crank_corner_back_left" file="crank_corner_back_left.stl" />
    <mesh name="crank_corner_back_right" file="crank_corner_back_right.stl" />
    <mesh name="screw_crank_corner_back_left" file="screw_crank_corner_back_left.stl" />
    <mesh name="screw_crank_corner_back_right" file="screw_crank_corner_back_right.stl" />
    <mesh name="contact_corner_left" file="contact_corner_left.stl" />
    <mesh name="contact_corner_right" file="contact_corner_right.stl" />
    <mesh name="link_corner_left" file="link_corner_left.stl" />
    <mesh name="link_corner_right" file="link_corner_right.stl" />
    <mesh name="coupler_corner_left" file="coupler_corner_left.stl" />
    <mesh name="coupler_corner_right" file="coupler_corner_right.stl" />
    <mesh name="servo_jaw" file="servo_jaw.stl" />
    <mesh name="horn_jaw" file="horn_jaw.stl" />
    <mesh name="screw_jaw_1" file="screw_jaw_1.stl" />
    <mesh name="screw_jaw_2" file="screw_jaw_2.stl" />
    <mesh name="ball_jaw_horn" file="ball_jaw_horn.stl" />
    <mesh name="rod_jaw" file="rod_jaw.stl" />
    <mesh name="ball_jaw" file="ball_jaw.stl" />
    <mesh name="camera" file="camera.stl" />
    <mesh name="microphone" file="microphone.stl" />
    <mesh name="speaker" file="speaker.stl" />
    <mesh name="cables" file="cables.stl" />
    <mesh name="pin_neck_front" file="pin_neck_front.stl" />
    <mesh name="pin_neck_back" file="pin_neck_back.stl" />
    <mesh name="pin_neck_left" file="pin_neck_left.stl" />
    <mesh name="pin_neck_right" file="pin_neck_right.stl" />
    <mesh name="neck_motor_left" file="neck_motor_left.stl" />
    <mesh name="screw_neck_motor_left_1" file="screw_neck_motor_left_1.stl" />
    <mesh name="screw_neck_motor_left_2" file="screw_neck_motor_left_2.stl" />
    <mesh name="screw_neck_motor_left_3" file="screw_neck_motor_left_3.stl" />
    <mesh name="screw_neck_motor_left_4" file="screw_neck_motor_left_4.stl" />
    <mesh name="neck_switch_left" file="neck_switch_left.stl" />
    <mesh name="screw_neck_switch_left_1" file="screw_neck_switch_left_1.stl" />
    <mesh name="screw_neck_switch_left_2" file="screw_neck_switch_left_2.stl" />
    <mesh name="neck_crank_left" file="neck_crank_left.stl" />
    <mesh name="screw_neck_crank_left" file="screw_neck_crank_left.stl" />
    <mesh name="ball_neck_crank_left" file="ball_neck_crank_left.stl" />
    <mesh name="ball_neck_left" file="ball_neck_left.stl" />
    <mesh name="neck_rod_left" file="neck_rod_left.stl" />
    <mesh name="neck_motor_right" file="neck_motor_right.stl" />
    <mesh name="screw_neck_motor_right_1" file="screw_neck_motor_right_1.stl" />
    <mesh name="screw_neck_motor_right_2" file="screw_neck_motor_right_2.stl" />
    <mesh name="screw_neck_motor_right_3" file="screw_neck_motor_right_3.stl" />
    <mesh name="screw_neck_motor_right_4" file="screw_neck_motor_right_4.stl" />
    <mesh name="neck_switch_right" file="neck_switch_right.stl" />
    <mesh name="screw_neck_switch_right_1" file="screw_neck_switch_right_1.stl" />
    <mesh name="screw_neck_switch_right_2" file="screw_neck_switch_right_2.stl" />
    <mesh name="neck_crank_right" file="neck_crank_right.stl" />
    <mesh name="screw_neck_crank_right" file="screw_neck_crank_right.stl" />
    <mesh name="ball_neck_crank_right" file="ball_neck_crank_right.stl" />
    <mesh name="ball_neck_right" file="ball_neck_right.stl" />
    <mesh name="neck_rod_right" file="neck_rod_right.stl" />
    <mesh name="neck_stage" file="neck_stage.stl" />
    <mesh name="screw_neck_stage" file="screw_neck_stage.stl" />
    <mesh name="neck_motor_yaw" file="neck_motor_yaw.stl" />
    <mesh name="screw_neck_motor_yaw_1" file="screw_neck_motor_yaw_1.stl" />
    <mesh name="screw_neck_motor_yaw_2" file="screw_neck_motor_yaw_2.stl" />
    <mesh name="screw_neck_motor_yaw_3" file="screw_neck_motor_yaw_3.stl" />
    <mesh name="screw_neck_motor_yaw_4" file="screw_neck_motor_yaw_4.stl" />
    <mesh name="neck_switch_yaw" file="neck_switch_yaw.stl" />
    <mesh name="screw_neck_switch_yaw_1" file="screw_neck_switch_yaw_1.stl" />
    <mesh name="screw_neck_switch_yaw_2" file="screw_neck_switch_yaw_2.stl" />
    <mesh name="neck_bearing" file="neck_bearing.stl" />
    <mesh name="neck_base" file="neck_base.stl" />
    <mesh name="neck_cross" file="neck_cross.stl" />
    <mesh name="teeth_upper" file="teeth_upper.stl" />
    <mesh name="teeth_lower" file="teeth_lower.stl" />
    <mesh name="pin_jaw_left" file="pin_jaw_left.stl" />
    <mesh name="pin_jaw_right" file="pin_jaw_right.stl" />
    <mesh name="frame_head" file="frame_head.stl" />
    <mesh name="frame_jaw" file="frame_jaw.stl" />
    <mesh name="skull_cranium" file="skull_cranium.stl" />
    <mesh name="skull_jaw" file="skull_jaw.stl" />
  </asset>
  <worldbody>
    <light pos="1 0.5 1" dir="-1 -0.5 -1" directional="true" />
    <body name="neck_base" pos="0 0 0">
      <inertial pos="-0.0988326051 -8.69518681e-05 -0.249633521" mass="0.494517876" fullinertia="0.00026694959 0.00027257625 0.000249055607 1.48277935e-06 -3.37352134e-06 8.69906065e-07" />
      <body name="neck_stage" pos="-0.0992645493 0 -0.101699326">
        <inertial pos="-0.0700772474 1.42460289e-05 -0.0923369704" mass="0.847554358" fullinertia="0.00146448087 0.000519316679 0.00164876843 -1.05105834e-06 2.72461901e-06 3.03806769e-07" />
        <joint name="neck_yaw" type="hinge" axis="0 0 1" range="-1.047198 1.047198" armature="0.001" />
        <body name="neck_cross" pos="0 0 0">
          <inertial pos="8.577e-12 7.265e-12 -3.062e-12" mass="0.00756693088" fullinertia="5.78353869e-07 5.78354062e-07 1.11746308e-06 -4.6e-14 -1.2e-14 1.6e-14" />
          <joint name="neck_pitch" type="hinge" axis="0 1 0" range="-0.43345 0.43805" armature="1e-06" />
          <body name="head" pos="0 0 0">
            <inertial pos="0.0411925154 0.000687042414 0.103551119" mass="0.970317108" fullinertia="0.00490929982 0.00639614463 0.00479489384 4.07629584e-05 0.000545129444 4.12024579e-07" />
            <joint name="neck_roll" type="hinge" axis="1 0 0" range="-0.32685 0.32685" armature="1e-06" />
            <body name="brow_left" pos="0.103052154 0.0442967338 0.130596975">
              <inertial pos="0.00323018568 -0.0133130503 -0.00102362005" mass="0.0026782001" fullinertia="2.57725582e-07 1.02169434e-07 3.10076096e-07 3.877875e-08 3.0549487e-08 -1.2374398e-08" />
              <joint name="brow_left_along" type="slide" axis="-0.0848976828 0.996389675 0" range="-0.0001 0.0001" armature="0.002" />
              <joint name="brow_left_across" type="slide" axis="-0.316266883 -0.0269476152 0.948287448" range="-0.00564 0.0099" armature="0.002" />
              <joint name="brow_left_turn" type="hinge" axis="0.944863822 0.080507407 0.317412847" range="-0.36769 0.3936" armature="1e-06" />
              <geom name="contact_brow_inner_left" mesh="contact_brow_inner_left" pos="-0.00378760513 -0.0442967338 -0.028897649" rgba="0.85 0.12 0.2 1" />
              <geom name="contact_brow_peak_left" mesh="contact_brow_peak_left" pos="-0.00378760513 -0.0442967338 -0.028897649" rgba="0.85 0.12 0.2 1" />
              <geom name="link_brow_left" mesh="link_brow_left" pos="-0.00378760513 -0.0442967338 -0.028897649" rgba="0.9 0.45 0.13 1" />
              <geom name="ball_brow_inner_left" mesh="ball_brow_inner_left" pos="-0.00378760513 -0.0442967338 -0.028897649" rgba="0.8 0.8 0.82 1" />
              <geom name="ball_brow_outer_left" mesh="ball_brow_outer_left" pos="-0.00378760513 -0.0442967338 -0.028897649" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="brow_left_inner_crank" pos="0.0568736575 0.0153126803 0.145712749">
              <inertial pos="0.00568371876 0.00267190939 0.00673190254" mass="0.000665954765" fullinertia="1.3073666e-08 1.6066016e-08 1.1951446e-08 3.683114e-09 -7.014255e-09 3.854839e-09" />
              <joint name="brow_inner_left" type="hinge" axis="0.084897683 -0.996389675 0" range="-0.29989 0.531171" armature="0.0002" />
              <body name="brow_left_inner_rod" pos="0.00752373496 0.000641062107 0.00863029669">
                <inertial pos="0.0204309869 0.00121841999 -0.0118729947" mass="0.00279522792" fullinertia="2.33801798e-07 8.98958714e-07 6.73812955e-07 -3.9828827e-08 3.86136148e-07 2.2993127e-08" />
                <joint name="brow_left_inner_rod_swing" type="hinge" axis="0.084897683 -0.996389675 0" range="-0.4694 0.33155" armature="1e-06" />
                <joint name="brow_left_inner_rod_tilt" type="hinge" axis="-0.500089897 -0.0426103106 -0.864924538" range="-0.03273 0.00307" armature="1e-06" />
                <geom name="rod_brow_inner_left" mesh="rod_brow_inner_left" pos="0.0348671568 -0.0159537424 -0.0526437201" rgba="0.8 0.8 0.82 1" />
              </body>
              <geom name="horn_brow_inner_left" mesh="horn_brow_inner_left" pos="0.0423908917 -0.0153126803 -0.0440134234" rgba="0.95 0.94 0.9 1" />
              <geom name="ball_brow_inner_horn_left" mesh="ball_brow_inner_horn_left" pos="0.0423908917 -0.0153126803 -0.0440134234" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="brow_left_outer_crank" pos="0.0751131684 0.041916184 0.176604635">
              <inertial pos="-0.00329648218 -0.002784634 -0.00716426695" mass="0.000479469147" fullinertia="1.5142377e-08 1.370781e-08 8.316762e-09 2.533089e-09 -5.087166e-09 4.417006e-09" />
              <joint name="brow_outer_left" type="hinge" axis="-0.084897683 0.996389675 0" range="-0.427711 0.675619" armature="0.0002" />
              <body name="brow_left_outer_rod" pos="-0.00505405162 -0.000430631993 -0.0103209069">
                <inertial pos="0.0216030983 0.00179737144 -0.0233629526" mass="0.00205993645" fullinertia="2.84695434e-07 5.21566478e-07 2.43957702e-07 -2.2286239e-08 2.56845083e-07 2.3969614e-08" />
                <joint name="brow_left_outer_rod_swing" type="hinge" axis="-0.084897683 0.996389675 0" range="-0.87949 0.64607" armature="1e-06" />
                <geom name="rod_brow_outer_left" mesh="rod_brow_outer_left" pos="0.0292054325 -0.0414855521 -0.0645844029" rgba="0.8 0.8 0.82 1" />
                <geom name="link_brow_outer_eye_left" mesh="link_brow_outer_eye_left" pos="0.0292054325 -0.0414855521 -0.0645844029" rgba="0.9 0.45 0.13 1" />
              </body>
              <geom name="horn_brow_outer_left" mesh="horn_brow_outer_left" pos="0.0241513809 -0.041916184 -0.0749053098" rgba="0.95 0.94 0.9 1" />
              <geom name="pin_brow_outer_left" mesh="pin_brow_outer_left" pos="0.0241513809 -0.041916184 -0.0749053098" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="brow_right" pos="0.103052154 -0.0442967338 0.130596975">
              <inertial pos="0.00323018568 0.0133130503 -0.00102362005" mass="0.0026782001" fullinertia="2.57725582e-07 1.02169434e-07 3.10076096e-07 -3.877875e-08 3.0549487e-08 1.2374398e-08" />
              <joint name="brow_right_along" type="slide" axis="-0.0848976828 -0.996389675 0" range="-0.0001 0.0001" armature="0.002" />
              <joint name="brow_right_across" type="slide" axis="0.316266883 -0.0269476152 -0.948287448" range="-0.0099 0.00564" armature="0.002" />
              <joint name="brow_right_turn" type="hinge" axis="0.944863822 -0.080507407 0.317412847" range="-0.3936 0.36769" armature="1e-06" />
              <geom name="contact_brow_inner_right" mesh="contact_brow_inner_right" pos="-0.00378760513 0.0442967338 -0.028897649" rgba="0.85 0.12 0.2 1" />
              <geom name="contact_brow_peak_right" mesh="contact_brow_peak_right" pos="-0.00378760513 0.0442967338 -0.028897649" rgba="0.85 0.12 0.2 1" />
              <geom name="link_brow_right" mesh="link_brow_right" pos="-0.00378760513 0.0442967338 -0.028897649" rgba="0.9 0.45 0.13 1" />
              <geom name="ball_brow_inner_right" mesh="ball_brow_inner_right" pos="-0.00378760513 0.0442967338 -0.028897649" rgba="0.8 0.8 0.82 1" />
              <geom name="ball_brow_outer_right" mesh="ball_brow_outer_right" pos="-0.00378760513 0.0442967338 -0.028897649" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="brow_right_inner_crank" pos="0.0568736575 -0.0153126803 0.145712749">
              <inertial pos="0.00568371876 -0.00267190939 0.00673190254" mass="0.000665954765" fullinertia="1.3073666e-08 1.6066016e-08 1.1951446e-08 -3.683114e-09 -7.014255e-09 -3.854839e-09" />
              <joint name="brow_inner_right" type="hinge" axis="-0.084897683 -0.996389675 0" range="-0.29989 0.531171" armature="0.0002" />
              <body name="brow_right_inner_rod" pos="0.00752373496 -0.000641062107 0.00863029669">
                <inertial pos="0.0204309869 -0.00121841999 -0.0118729947" mass="0.00279522792" fullinertia="2.33801798e-07 8.98958714e-07 6.73812955e-07 3.9828827e-08 3.86136148e-07 -2.2993127e-08" />
                <joint name="brow_right_inner_rod_swing" type="hinge" axis="-0.084897683 -0.996389675 0" range="-0.4694 0.33155" armature="1e-06" />
                <joint name="brow_right_inner_rod_tilt" type="hinge" axis="-0.500089897 0.0426103106 -0.864924538" range="-0.00307 0.03273" armature="1e-06" />
                <geom name="rod_brow_inner_right" mesh="rod_brow_inner_right" pos="0.0348671568 0.0159537424 -0.0526437201" rgba="0.8 0.8 0.82 1" />
              </body>
              <geom name="horn_brow_inner_right" mesh="horn_brow_inner_right" pos="0.0423908917 0.0153126803 -0.0440134234" rgba="0.95 0.94 0.9 1" />
              <geom name="ball_brow_inner_horn_right" mesh="ball_brow_inner_horn_right" pos="0.0423908917 0.0153126803 -0.0440134234" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="brow_right_outer_crank" pos="0.0751131684 -0.041916184 0.176604635">
              <inertial pos="-0.00329648218 0.002784634 -0.00716426695" mass="0.000479469147" fullinertia="1.5142377e-08 1.370781e-08 8.316762e-09 -2.533089e-09 -5.087166e-09 -4.417006e-09" />
              <joint name="brow_outer_right" type="hinge" axis="0.084897683 0.996389675 0" range="-0.427711 0.675619" armature="0.0002" />
              <body name="brow_right_outer_rod" pos="-0.00505405162 0.000430631993 -0.0103209069">
                <inertial pos="0.0216030983 -0.00179737144 -0.0233629526" mass="0.00205993645" fullinertia="2.84695434e-07 5.21566478e-07 2.43957702e-07 2.2286239e-08 2.56845083e-07 -2.3969614e-08" />
                <joint name="brow_right_outer_rod_swing" type="hinge" axis="0.084897683 0.996389675 0" range="-0.87949 0.64607" armature="1e-06" />
                <geom name="rod_brow_outer_right" mesh="rod_brow_outer_right" pos="0.0292054325 0.0414855521 -0.0645844029" rgba="0.8 0.8 0.82 1" />
                <geom name="link_brow_outer_eye_right" mesh="link_brow_outer_eye_right" pos="0.0292054325 0.0414855521 -0.0645844029" rgba="0.9 0.45 0.13 1" />
              </body>
              <geom name="horn_brow_outer_right" mesh="horn_brow_outer_right" pos="0.0241513809 0.041916184 -0.0749053098" rgba="0.95 0.94 0.9 1" />
              <geom name="pin_brow_outer_right" mesh="pin_brow_outer_right" pos="0.0241513809 0.041916184 -0.0749053098" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="lid_upper_left" pos="0.0992645491 0.0340000002 0.101699326">
              <inertial pos="0.00307575616 -0.0125629418 0.00789049977" mass="0.00146172249" fullinertia="2.07438045e-07 8.2150046e-08 2.57444993e-07 -9.248746e-08 1.087499e-09 -8.247608e-09" />
              <joint name="lid_upper_left_hinge" type="hinge" axis="0 1 0" range="-0.24976 0.70634" armature="1e-06" />
              <geom name="lid_upper_left" mesh="lid_upper_left" pos="1.26e-10 -0.0340000002 -4.71e-10" rgba="0.9 0.45 0.13 1" />
              <geom name="ball_lid_upper_left" mesh="ball_lid_upper_left" pos="1.26e-10 -0.0340000002 -4.71e-10" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="lid_upper_left_crank" pos="0.0379111532 0.0167910124 0.09983403">
              <inertial pos="-0.00211929136 -0.00712971053 0.00181036981" mass="0.000666046749" fullinertia="1.4665998e-08 6.616263e-09 1.0527766e-08 -1.183573e-09 -2.77242e-10 -4.542488e-09" />
              <joint name="lid_upper_left" type="hinge" axis="-0.189813741 0 0.981820118" range="-0.190873 0.683859" armature="0.0002" />
              <body name="lid_upper_left_rod" pos="-0.00212740822 -0.00889282773 -0.00041128849">
                <inertial pos="0.0298614027 0.00103449926 0.00577307903" mass="0.00312147416" fullinertia="6.8712083e-08 1.66161316e-06 1.60391879e-06 -5.5248643e-08 -3.08328308e-07 -1.0681217e-08" />
                <joint name="lid_upper_left_rod_swing" type="hinge" axis="-0.189813741 0 0.981820118" range="-0.78189 0.26913" armature="1e-06" />
                <joint name="lid_upper_left_rod_tilt" type="hinge" axis="0.0333754528 -0.999422056 0.00645242386" range="-0.01377 0.00467" armature="1e-06" />
                <geom name="rod_lid_upper_left" mesh="rod_lid_upper_left" pos="0.0634808042 -0.00789818463 0.00227658409" rgba="0.8 0.8 0.82 1" />
              </body>
              <geom name="horn_lid_upper_left" mesh="horn_lid_upper_left" pos="0.061353396 -0.0167910124 0.0018652956" rgba="0.95 0.94 0.9 1" />
              <geom name="ball_lid_upper_horn_left" mesh="ball_lid_upper_horn_left" pos="0.061353396 -0.0167910124 0.0018652956" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="lid_upper_right" pos="0.0992645491 -0.0340000002 0.101699326">
              <inertial pos="0.00307575616 0.0125629418 0.00789049977" mass="0.00146172249" fullinertia="2.07438045e-07 8.2150046e-08 2.57444993e-07 9.248746e-08 1.087499e-09 8.247608e-09" />
              <joint name="lid_upper_right_hinge" type="hinge" axis="0 1 0" range="-0.24976 0.70634" armature="1e-06" />
              <geom name="lid_upper_right" mesh="lid_upper_right" pos="1.26e-10 0.0340000002 -4.71e-10" rgba="0.9 0.45 0.13 1" />
              <geom name="ball_lid_upper_right" mesh="ball_lid_upper_right" pos="1.26e-10 0.0340000002 -4.71e-10" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="lid_upper_right_crank" pos="0.0379111532 -0.0167910124 0.09983403">
              <inertial pos="-0.00211929136 0.00712971053 0.00181036981" mass="0.000666046749" fullinertia="1.4665998e-08 6.616263e-09 1.0527766e-08 1.183573e-09 -2.77242e-10 4.542488e-09" />
              <joint name="lid_upper_right" type="hinge" axis="0.189813741 0 -0.981820118" range="-0.190873 0.683859" armature="0.0002" />
              <body name="lid_upper_right_rod" pos="-0.00212740822 0.00889282773 -0.00041128849">
                <inertial pos="0.0298614027 -0.00103449926 0.00577307903" mass="0.00312147416" fullinertia="6.8712083e-08 1.66161316e-06 1.60391879e-06 5.5248643e-08 -3.08328308e-07 1.0681217e-08" />
                <joint name="lid_upper_right_rod_swing" type="hinge" axis="0.189813741 0 -0.981820118" range="-0.78189 0.26913" armature="1e-06" />
                <joint name="lid_upper_right_rod_tilt" type="hinge" axis="0.0333754528 0.999422056 0.00645242386" range="-0.00466 0.01377" armature="1e-06" />
                <geom name="rod_lid_upper_right" mesh="rod_lid_upper_right" pos="0.0634808042 0.00789818463 0.00227658409" rgba="0.8 0.8 0.82 1" />
              </body>
              <geom name="horn_lid_upper_right" mesh="horn_lid_upper_right" pos="0.061353396 0.0167910124 0.0018652956" rgba="0.95 0.94 0.9 1" />
              <geom name="ball_lid_upper_horn_right" mesh="ball_lid_upper_horn_right" pos="0.061353396 0.0167910124 0.0018652956" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="lid_lower_left" pos="0.0992645491 0.0340000002 0.101699326">
              <inertial pos="0.00333528745 -0.0161556343 -0.0082304829" mass="0.0013203299" fullinertia="2.09425789e-07 5.3187331e-08 2.35144204e-07 -7.4275285e-08 9.49667e-10 6.983901e-09" />
              <joint name="lid_lower_left_hinge" type="hinge" axis="0 -1 0" range="-0.1081 0.2281" armature="1e-06" />
              <geom name="lid_lower_left" mesh="lid_lower_left" pos="1.26e-10 -0.0340000002 -4.71e-10" rgba="0.9 0.45 0.13 1" />
              <geom name="ball_lid_lower_left" mesh="ball_lid_lower_left" pos="1.26e-10 -0.0340000002 -4.71e-10" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="lid_lower_left_crank" pos="0.0317435571 0.0224453863 0.107573507">
              <inertial pos="-0.00123976382 0.00217983811 -0.0086952427" mass="0.000665926627" fullinertia="1.8755973e-08 1.4887741e-08 6.380303e-09 -8.10366e-10 -1.80386e-09 -5.683485e-09" />
              <joint name="lid_lower_left" type="hinge" axis="0 -1 0" range="-0.071183 0.177901" armature="0.0002" />
              <body name="lid_lower_left_rod" pos="-0.00158585797 0 -0.0111225123">
                <inertial pos="0.0338575601 -0.00783890839 -0.00232717495" mass="0.00333267002" fullinertia="1.34269687e-07 2.19476457e-06 2.29807548e-06 5.04077896e-07 1.49427854e-07 -3.4645795e-08" />
                <joint name="lid_lower_left_rod_swing" type="hinge" axis="0 -1 0" range="-0.20249 0.09618" armature="1e-06" />
                <joint name="lid_lower_left_rod_tilt" type="hinge" axis="-0.068572486 0 -0.997646137" range="-0.0001 0.0001" armature="1e-06" />
                <geom name="rod_lid_lower_left" mesh="rod_lid_lower_left" pos="0.0691068502 -0.0224453863 0.00524833046" rgba="0.8 0.8 0.82 1" />
              </body>
              <geom name="horn_lid_lower_left" mesh="horn_lid_lower_left" pos="0.0675209922 -0.0224453863 -0.00587418182" rgba="0.95 0.94 0.9 1" />
              <geom name="ball_lid_lower_horn_left" mesh="ball_lid_lower_horn_left" pos="0.0675209922 -0.0224453863 -0.00587418182" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="lid_lower_right" pos="0.0992645491 -0.0340000002 0.101699326">
              <inertial pos="0.00333528745 0.0161556343 -0.0082304829" mass="0.0013203299" fullinertia="2.09425789e-07 5.3187331e-08 2.35144204e-07 7.4275285e-08 9.49667e-10 -6.983901e-09" />
              <joint name="lid_lower_right_hinge" type="hinge" axis="0 -1 0" range="-0.1081 0.2281" armature="1e-06" />
              <geom name="lid_lower_right" mesh="lid_lower_right" pos="1.26e-10 0.0340000002 -4.71e-10" rgba="0.9 0.45 0.13 1" />
              <geom name="ball_lid_lower_right" mesh="ball_lid_lower_right" pos="1.26e-10 0.0340000002 -4.71e-10" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="lid_lower_right_crank" pos="0.0317435571 -0.0224453863 0.107573507">
              <inertial pos="-0.00123976382 -0.00217983811 -0.0086952427" mass="0.000665926627" fullinertia="1.8755973e-08 1.4887741e-08 6.380303e-09 8.10366e-10 -1.80386e-09 5.683485e-09" />
              <joint name="lid_lower_right" type="hinge" axis="0 -1 0" range="-0.071183 0.177901" armature="0.0002" />
              <body name="lid_lower_right_rod" pos="-0.00158585797 0 -0.0111225123">
                <inertial pos="0.0338575601 0.00783890839 -0.00232717495" mass="0.00333267002" fullinertia="1.34269687e-07 2.19476457e-06 2.29807548e-06 -5.04077896e-07 1.49427854e-07 3.4645795e-08" />
                <joint name="lid_lower_right_rod_swing" type="hinge" axis="0 -1 0" range="-0.20249 0.09618" armature="1e-06" />
                <joint name="lid_lower_right_rod_tilt" type="hinge" axis="-0.068572486 0 -0.997646137" range="-0.0001 0.0001" armature="1e-06" />
                <geom name="rod_lid_lower_right" mesh="rod_lid_lower_right" pos="0.0691068502 0.0224453863 0.00524833046" rgba="0.8 0.8 0.82 1" />
              </body>
              <geom name="horn_lid_lower_right" mesh="horn_lid_lower_right" pos="0.0675209922 0.0224453863 -0.00587418182" rgba="0.95 0.94 0.9 1" />
              <geom name="ball_lid_lower_horn_right" mesh="ball_lid_lower_horn_right" pos="0.0675209922 0.0224453863 -0.00587418182" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="eye_yaw_left" pos="0.0992645491 0.0340000002 0.101699326">
              <inertial pos="-0.00394877597 0.00391900078 -0.00179256193" mass="0.00141788103" fullinertia="7.9468497e-08 3.7645797e-08 9.5442373e-08 2.584646e-08 -1.2136891e-08 1.3732556e-08" />
              <joint name="eye_yaw_left_hinge" type="hinge" axis="0 0 1" range="-0.52893 0.52893" armature="1e-06" />
              <body name="eye_pitch_left" pos="0 0 0">
                <inertial pos="0.00521723181 -0.000143865266 0.00107732346" mass="0.00539879847" fullinertia="5.86494044e-07 4.36634635e-07 4.06157665e-07 -6.753637e-09 5.2117805e-08 6.896036e-09" />
                <joint name="eye_pitch_left_hinge" type="hinge" axis="0 1 0" range="-0.64481 0.5439" armature="1e-06" />
                <geom name="eyeball_left" mesh="eyeball_left" pos="1.26e-10 -0.0340000002 -4.71e-10" rgba="0.95 0.94 0.9 1" />
                <geom name="ball_eye_pitch_left" mesh="ball_eye_pitch_left" pos="1.26e-10 -0.0340000002 -4.71e-10" rgba="0.8 0.8 0.82 1" />
              </body>
              <geom name="yoke_left" mesh="yoke_left" pos="1.26e-10 -0.0340000002 -4.71e-10" rgba="0.9 0.45 0.13 1" />
              <geom name="pin_eye_outer_left" mesh="pin_eye_outer_left" pos="1.26e-10 -0.0340000002 -4.71e-10" rgba="0.8 0.8 0.82 1" />
              <geom name="pin_eye_inner_left" mesh="pin_eye_inner_left" pos="1.26e-10 -0.0340000002 -4.71e-10" rgba="0.8 0.8 0.82 1" />
              <geom name="ball_eye_yaw_left" mesh="ball_eye_yaw_left" pos="1.26e-10 -0.0340000002 -4.71e-10" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="eye_yaw_left_crank" pos="0.0654933511 0.0460294374 0.0900982202">
              <inertial pos="0.00327540722 -0.00831710243 0.00217979683" mass="0.000665937359" fullinertia="1.7725504e-08 7.925404e-09 1.5402472e-08 4.576581e-09 2.1581e-09 -5.479882e-09" />
              <joint name="eye_yaw_left" type="hinge" axis="0 0 -1" range="-0.511128 0.387036" armature="0.0002" />
              <body name="eye_yaw_left_rod" pos="0.00419888086 -0.0106619923 0">
                <inertial pos="0.010386148 0.00406627369 0.0028005501" mass="0.00221130463" fullinertia="3.3730405e-08 1.34088848e-07 1.4656808e-07 -4.6411246e-08 -3.2694153e-08 -1.2799875e-08" />
                <joint name="eye_yaw_left_rod_swing" type="hinge" axis="0 0 -1" range="-0.28093 0.61303" armature="1e-06" />
                <joint name="eye_yaw_left_rod_tilt" type="hinge" axis="-0.364564839 0.931178006 0" range="-0.0001 0.0001" armature="1e-06" />
                <geom name="rod_eye_yaw_left" mesh="rod_eye_yaw_left" pos="0.0295723173 -0.035367445 0.0116011054" rgba="0.8 0.8 0.82 1" />
              </body>
              <geom name="horn_eye_yaw_left" mesh="horn_eye_yaw_left" pos="0.0337711982 -0.0460294374 0.0116011054" rgba="0.95 0.94 0.9 1" />
              <geom name="ball_eye_yaw_horn_left" mesh="ball_eye_yaw_horn_left" pos="0.0337711982 -0.0460294374 0.0116011054" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="eye_yaw_right" pos="0.0992645491 -0.0340000002 0.101699326">
              <inertial pos="-0.00394877597 -0.00391900078 -0.00179256193" mass="0.00141788103" fullinertia="7.9468497e-08 3.7645797e-08 9.5442373e-08 -2.584646e-08 -1.2136891e-08 -1.3732556e-08" />
              <joint name="eye_yaw_right_hinge" type="hinge" axis="0 0 -1" range="-0.52893 0.52893" armature="1e-06" />
              <body name="eye_pitch_right" pos="0 0 0">
                <inertial pos="0.00521723181 0.000143865266 0.00107732346" mass="0.00539879847" fullinertia="5.86494044e-07 4.36634635e-07 4.06157665e-07 6.753637e-09 5.2117805e-08 -6.896036e-09" />
                <joint name="eye_pitch_right_hinge" type="hinge" axis="0 1 0" range="-0.64481 0.5439" armature="1e-06" />
                <geom name="eyeball_right" mesh="eyeball_right" pos="1.26e-10 0.0340000002 -4.71e-10" rgba="0.95 0.94 0.9 1" />
                <geom name="ball_eye_pitch_right" mesh="ball_eye_pitch_right" pos="1.26e-10 0.0340000002 -4.71e-10" rgba="0.8 0.8 0.82 1" />
              </body>
              <geom name="yoke_right" mesh="yoke_right" pos="1.26e-10 0.0340000002 -4.71e-10" rgba="0.9 0.45 0.13 1" />
              <geom name="pin_eye_outer_right" mesh="pin_eye_outer_right" pos="1.26e-10 0.0340000002 -4.71e-10" rgba="0.8 0.8 0.82 1" />
              <geom name="pin_eye_inner_right" mesh="pin_eye_inner_right" pos="1.26e-10 0.0340000002 -4.71e-10" rgba="0.8 0.8 0.82 1" />
              <geom name="ball_eye_yaw_right" mesh="ball_eye_yaw_right" pos="1.26e-10 0.0340000002 -4.71e-10" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="eye_yaw_right_crank" pos="0.0654933511 -0.0460294374 0.0900982202">
              <inertial pos="0.00327540722 0.00831710243 0.00217979683" mass="0.000665937359" fullinertia="1.7725504e-08 7.925404e-09 1.5402472e-08 -4.576581e-09 2.1581e-09 5.479882e-09" />
              <joint name="eye_yaw_right" type="hinge" axis="0 0 -1" range="-0.387036 0.511128" armature="0.0002" />
              <body name="eye_yaw_right_rod" pos="0.00419888086 0.0106619923 0">
                <inertial pos="0.010386148 -0.00406627369 0.0028005501" mass="0.00221130463" fullinertia="3.3730405e-08 1.34088848e-07 1.4656808e-07 4.6411246e-08 -3.2694153e-08 1.2799875e-08" />
                <joint name="eye_yaw_right_rod_swing" type="hinge" axis="0 0 -1" range="-0.61303 0.28093" armature="1e-06" />
                <joint name="eye_yaw_right_rod_tilt" type="hinge" axis="0.364564839 0.931178006 0" range="-0.0001 0.0001" armature="1e-06" />
                <geom name="rod_eye_yaw_right" mesh="rod_eye_yaw_right" pos="0.0295723173 0.035367445 0.0116011054" rgba="0.8 0.8 0.82 1" />
              </body>
              <geom name="horn_eye_yaw_right" mesh="horn_eye_yaw_right" pos="0.0337711982 0.0460294374 0.0116011054" rgba="0.95 0.94 0.9 1" />
              <geom name="ball_eye_yaw_horn_right" mesh="ball_eye_yaw_horn_right" pos="0.0337711982 0.0460294374 0.0116011054" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="lip_upper" pos="0.104320759 0 0.0375722986">
              <inertial pos="0.00816129312 0.00179104056 0.00357192696" mass="0.00122918512" fullinertia="5.8383457e-08 1.6448514e-07 1.23854168e-07 1.2965347e-08 5.9937226e-08 -1.3575781e-08" />
              <joint name="lip_upper_hinge" type="hinge" axis="0 -1 0" range="-0.07901 0.25781" armature="1e-06" />
              <geom name="contact_lip_upper" mesh="contact_lip_upper" pos="-0.00505620999 0 0.064127027" rgba="0.85 0.12 0.2 1" />
              <geom name="link_lip_upper" mesh="link_lip_upper" pos="-0.00505620999 0 0.064127027" rgba="0.9 0.45 0.13 1" />
              <geom name="ball_lip_upper" mesh="ball_lip_upper" pos="-0.00505620999 0 0.064127027" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="lip_upper_crank" pos="0.0555583546 -0.00454815189 0.0512073309">
              <inertial pos="0.000798642776 0.00658963 0.00212505627" mass="0.000665940659" fullinertia="1.3284404e-08 6.189057e-09 9.165779e-09 -4.08222e-10 3.843e-11 3.697504e-09" />
              <joint name="lip_upper" type="hinge" axis="0.076129942 0 0.997097905" range="-0.062485 0.282753" armature="0.0002" />
              <body name="lip_upper_rod" pos="0.000775945114 0.008081369 -5.924459e-05">
                <inertial pos="0.025128922 0.000983318266 -0.0019186916" mass="0.00287049235" fullinertia="1.4701137e-08 1.05019891e-06 1.04574099e-06 -4.0589057e-08 7.9188051e-08 3.0992e-09" />
                <joint name="lip_upper_rod_swing" type="hinge" axis="0.076129942 0 0.997097905" range="-0.31524 0.09831" armature="1e-06" />
                <joint name="lip_upper_rod_tilt" type="hinge" axis="0.0388769612 -0.999239596 -0.00296831514" range="-0.0023 0.00283" armature="1e-06" />
                <geom name="rod_lip_upper" mesh="rod_lip_upper" pos="0.0429302496 -0.0035332171 0.0505512392" rgba="0.8 0.8 0.82 1" />
              </body>
              <geom name="horn_lip_upper" mesh="horn_lip_upper" pos="0.0437061947 0.00454815189 0.0504919946" rgba="0.95 0.94 0.9 1" />
              <geom name="ball_lip_upper_horn" mesh="ball_lip_upper_horn" pos="0.0437061947 0.00454815189 0.0504919946" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="corner_left_front_crank" pos="0.0877150985 0.0435210978 0.0154392736">
              <inertial pos="-0.00199643523 -0.00118560046 0.00923420235" mass="0.000989394404" fullinertia="4.3471895e-08 4.1652835e-08 9.106292e-09 -2.307677e-09 -5.228543e-09 -9.373511e-09" />
              <joint name="corner_front_left" type="hinge" axis="0.68090673 0.732370142 0" range="-0.370731 0.411904" armature="0.0002" />
              <body name="corner_left_coupler" pos="-0.000853915217 0.000793910873 0.0164417094">
                <inertial pos="0.0121919722 -0.00888462875 0.00326776767" mass="0.00083024311" fullinertia="2.7081107e-08 4.5557849e-08 6.343932e-08 2.733112e-08 -1.030867e-08 7.431752e-09" />
                <joint name="corner_left_coupler_swing" type="hinge" axis="0.68090673 0.732370142 0" range="-0.47886 0.29774" armature="1e-06" />
                <geom name="pin_corner_elbow_left" mesh="pin_corner_elbow_left" pos="0.012403366 -0.0443150086 0.0698183426" rgba="0.8 0.8 0.82 1" />
                <geom name="coupler_corner_left" mesh="coupler_corner_left" pos="0.012403366 -0.0443150086 0.0698183426" rgba="0.9 0.45 0.13 1" />
              </body>
              <geom name="pin_corner_front_left" mesh="pin_corner_front_left" pos="0.0115494508 -0.0435210978 0.086260052" rgba="0.8 0.8 0.82 1" />
              <geom name="horn_corner_front_left" mesh="horn_corner_front_left" pos="0.0115494508 -0.0435210978 0.086260052" rgba="0.95 0.94 0.9 1" />
              <geom name="crank_corner_front_left" mesh="crank_corner_front_left" pos="0.0115494508 -0.0435210978 0.086260052" rgba="0.9 0.45 0.13 1" />
              <geom name="screw_crank_corner_front_left" mesh="screw_crank_corner_front_left" pos="0.0115494508 -0.0435210978 0.086260052" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="corner_left_back_crank" pos="0.0972625419 0.0346445501 0.0686729869">
              <inertial pos="-0.0046355115 0.00197747147 -0.00874125497" mass="0.00105568454" fullinertia="5.405689e-08 3.9766077e-08 2.3335576e-08 6.79536e-10 -4.17235e-09 2.1943309e-08" />
              <joint name="corner_back_left" type="hinge" axis="0.68090673 0.732370142 0" range="-0.371015 0.879329" armature="0.0002" />
              <body name="corner_left" pos="-0.0060160635 0.00559331668 -0.0151443724">
                <inertial pos="0.012716733 -0.00602761232 -0.0128293885" mass="0.000940985302" fullinertia="1.19235281e-07 1.4594425e-07 9.5229953e-08 4.4276446e-08 6.9984703e-08 -5.1885159e-08" />
                <joint name="corner_left_swing" type="hinge" axis="0.68090673 0.732370142 0" range="-0.94513 0.54786" armature="1e-06" />
                <geom name="contact_corner_left" mesh="contact_corner_left" pos="0.00801807083 -0.0402378668 0.0481707111" rgba="0.85 0.12 0.2 1" />
                <geom name="link_corner_left" mesh="link_corner_left" pos="0.00801807083 -0.0402378668 0.0481707111" rgba="0.9 0.45 0.13 1" />
              </body>
              <geom name="pin_corner_back_left" mesh="pin_corner_back_left" pos="0.00200200733 -0.0346445501 0.0330263386" rgba="0.8 0.8 0.82 1" />
              <geom name="horn_corner_back_left" mesh="horn_corner_back_left" pos="0.00200200733 -0.0346445501 0.0330263386" rgba="0.95 0.94 0.9 1" />
              <geom name="crank_corner_back_left" mesh="crank_corner_back_left" pos="0.00200200733 -0.0346445501 0.0330263386" rgba="0.9 0.45 0.13 1" />
              <geom name="screw_crank_corner_back_left" mesh="screw_crank_corner_back_left" pos="0.00200200733 -0.0346445501 0.0330263386" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="corner_right_front_crank" pos="0.0877150985 -0.0435210978 0.0154392736">
              <inertial pos="-0.00199643523 0.00118560046 0.00923420235" mass="0.000989394404" fullinertia="4.3471895e-08 4.1652835e-08 9.106292e-09 2.307677e-09 -5.228543e-09 9.373511e-09" />
              <joint name="corner_front_right" type="hinge" axis="-0.68090673 0.732370142 0" range="-0.370731 0.411904" armature="0.0002" />
              <body name="corner_right_coupler" pos="-0.000853915217 -0.000793910873 0.0164417094">
                <inertial pos="0.0121919722 0.00888462875 0.00326776767" mass="0.00083024311" fullinertia="2.7081107e-08 4.5557849e-08 6.343932e-08 -2.733112e-08 -1.030867e-08 -7.431752e-09" />
                <joint name="corner_right_coupler_swing" type="hinge" axis="-0.68090673 0.732370142 0" range="-0.47301 0.29739" armature="1e-06" />
                <geom name="pin_corner_elbow_right" mesh="pin_corner_elbow_right" pos="0.012403366 0.0443150086 0.0698183426" rgba="0.8 0.8 0.82 1" />
                <geom name="coupler_corner_right" mesh="coupler_corner_right" pos="0.012403366 0.0443150086 0.0698183426" rgba="0.9 0.45 0.13 1" />
              </body>
              <geom name="pin_corner_front_right" mesh="pin_corner_front_right" pos="0.0115494508 0.0435210978 0.086260052" rgba="0.8 0.8 0.82 1" />
              <geom name="horn_corner_front_right" mesh="horn_corner_front_right" pos="0.0115494508 0.0435210978 0.086260052" rgba="0.95 0.94 0.9 1" />
              <geom name="crank_corner_front_right" mesh="crank_corner_front_right" pos="0.0115494508 0.0435210978 0.086260052" rgba="0.9 0.45 0.13 1" />
              <geom name="screw_crank_corner_front_right" mesh="screw_crank_corner_front_right" pos="0.0115494508 0.0435210978 0.086260052" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="corner_right_back_crank" pos="0.0972625419 -0.0346445501 0.0686729869">
              <inertial pos="-0.0046355115 -0.00197747147 -0.00874125497" mass="0.00105568454" fullinertia="5.405689e-08 3.9766077e-08 2.3335576e-08 -6.79536e-10 -4.17235e-09 -2.1943309e-08" />
              <joint name="corner_back_right" type="hinge" axis="-0.68090673 0.732370142 0" range="-0.371015 0.879329" armature="0.0002" />
              <body name="corner_right" pos="-0.0060160635 -0.00559331668 -0.0151443724">
                <inertial pos="0.012716733 0.00602761232 -0.0128293885" mass="0.000940985302" fullinertia="1.19235281e-07 1.4594425e-07 9.5229953e-08 -4.4276446e-08 6.9984703e-08 5.1885159e-08" />
                <joint name="corner_right_swing" type="hinge" axis="-0.68090673 0.732370142 0" range="-0.94522 0.54515" armature="1e-06" />
                <geom name="contact_corner_right" mesh="contact_corner_right" pos="0.00801807083 0.0402378668 0.0481707111" rgba="0.85 0.12 0.2 1" />
                <geom name="link_corner_right" mesh="link_corner_right" pos="0.00801807083 0.0402378668 0.0481707111" rgba="0.9 0.45 0.13 1" />
              </body>
              <geom name="pin_corner_back_right" mesh="pin_corner_back_right" pos="0.00200200733 0.0346445501 0.0330263386" rgba="0.8 0.8 0.82 1" />
              <geom name="horn_corner_back_right" mesh="horn_corner_back_right" pos="0.00200200733 0.0346445501 0.0330263386" rgba="0.95 0.94 0.9 1" />
              <geom name="crank_corner_back_right" mesh="crank_corner_back_right" pos="0.00200200733 0.0346445501 0.0330263386" rgba="0.9 0.45 0.13 1" />
              <geom name="screw_crank_corner_back_right" mesh="screw_crank_corner_back_right" pos="0.00200200733 0.0346445501 0.0330263386" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="jaw" pos="0.034 0.0588038853 0.0709270058">
              <inertial pos="0.0357625322 -0.0509791491 -0.0573298248" mass="0.0615627151" fullinertia="9.78847007e-05 9.07878145e-05 0.000105995584 1.36411976e-05 2.95488833e-05 -1.32768221e-05" />
              <joint name="jaw_hinge" type="hinge" axis="0 1 0" range="-0.0289 0.3169" armature="1e-06" />
              <body name="lip_lower" pos="0.0548322343 -0.0588038853 -0.0568905471">
                <inertial pos="0.0113168642 0.00143097399 -0.0059305865" mass="0.00153847181" fullinertia="3.2885536e-08 3.75092332e-07 3.62002075e-07 2.8235021e-08 -4.1302136e-08 8.79766e-09" />
                <joint name="lip_lower_hinge" type="hinge" axis="0 1 0" range="-0.0542 0.16231" armature="1e-06" />
                <geom name="contact_lip_lower" mesh="contact_lip_lower" pos="0.0104323149 0 0.0876628669" rgba="0.85 0.12 0.2 1" />
                <geom name="link_lip_lower" mesh="link_lip_lower" pos="0.0104323149 0 0.0876628669" rgba="0.9 0.45 0.13 1" />
                <geom name="ball_lip_lower" mesh="ball_lip_lower" pos="0.0104323149 0 0.0876628669" rgba="0.8 0.8 0.82 1" />
              </body>
              <body name="lip_lower_crank" pos="0.0157428659 -0.0454158178 -0.0590506221">
                <inertial pos="0.00136838763 -0.00865308638 0.00194291025" mass="0.000666040376" fullinertia="1.8686277e-08 6.272516e-09 1.4549447e-08 1.99983e-10 -2.25867e-10 -5.791335e-09" />
                <joint name="lip_lower" type="hinge" axis="-0.202388543 0 -0.979305304" range="-0.0324 0.129765" armature="0.0002" />
                <body name="lip_lower_rod" pos="0.00118472762 -0.0110547564 -0.000244842234">
                  <inertial pos="0.0181942141 0.0015830418 -0.00376012853" mass="0.00255485474" fullinertia="3.0624457e-08 4.98623224e-07 4.82051529e-07 -4.1029e-08 9.7461047e-08 8.479316e-09" />
                  <joint name="lip_lower_rod_swing" type="hinge" axis="-0.202388543 0 -0.979305304" range="-0.14809 0.05022" armature="1e-06" />
                  <joint name="lip_lower_rod_tilt" type="hinge" axis="-0.083140751 0.996389675 0.0171823183" range="-0.00095 0.00059" armature="1e-06" />
                  <geom name="rod_lip_lower" mesh="rod_lip_lower" pos="0.0483369557 -0.00233331116 0.0900677841" rgba="0.8 0.8 0.82 1" />
                </body>
                <geom name="horn_lip_lower" mesh="horn_lip_lower" pos="0.0495216833 -0.0133880675 0.0898229419" rgba="0.95 0.94 0.9 1" />
                <geom name="ball_lip_lower_horn" mesh="ball_lip_lower_horn" pos="0.0495216833 -0.0133880675 0.0898229419" rgba="0.8 0.8 0.82 1" />
              </body>
              <geom name="pin_lip_lower" mesh="pin_lip_lower" pos="0.0652645493 -0.0588038853 0.0307723198" rgba="0.8 0.8 0.82 1" />
              <geom name="servo_lip_lower" mesh="servo_lip_lower" pos="0.0652645493 -0.0588038853 0.0307723198" rgba="0.13 0.25 0.62 1" />
              <geom name="screw_lip_lower_1" mesh="screw_lip_lower_1" pos="0.0652645493 -0.0588038853 0.0307723198" rgba="0.8 0.8 0.82 1" />
              <geom name="screw_lip_lower_2" mesh="screw_lip_lower_2" pos="0.0652645493 -0.0588038853 0.0307723198" rgba="0.8 0.8 0.82 1" />
              <geom name="ball_jaw" mesh="ball_jaw" pos="0.0652645493 -0.0588038853 0.0307723198" rgba="0.8 0.8 0.82 1" />
              <geom name="teeth_lower" mesh="teeth_lower" pos="0.0652645493 -0.0588038853 0.0307723198" rgba="0.95 0.94 0.9 1" />
              <geom name="frame_jaw" mesh="frame_jaw" pos="0.0652645493 -0.0588038853 0.0307723198" rgba="0.62 0.65 0.7 1" />
              <geom name="skull_jaw" mesh="skull_jaw" pos="0.0652645493 -0.0588038853 0.0307723198" rgba="0.88 0.86 0.8 1" />
            </body>
            <body name="jaw_crank" pos="-0.012935566 0.0236015477 0.0928053242">
              <inertial pos="-0.00195383538 0.00597910324 -0.00310205123" mass="0.000664813284" fullinertia="9.043149e-09 7.552542e-09 1.223512e-08 -3.543171e-09 1.424385e-09 2.643206e-09" />
              <joint name="jaw" type="hinge" axis="0.997214544 0 0.074586552" range="0 1.653599" armature="0.0002" />
              <body name="jaw_rod" pos="0.000270063602 0.0073450302 -0.00361072264">
                <inertial pos="0.000831317377 0.002750905 -0.011113633" mass="0.00221486305" fullinertia="1.5353366e-07 1.45817155e-07 1.5986626e-08 -2.560737e-09 1.0345079e-08 3.4234934e-08" />
                <joint name="jaw_rod_swing" type="hinge" axis="0.997214544 0 0.074586552" range="-1.59672 0.14525" armature="1e-06" />
                <joint name="jaw_rod_tilt" type="hinge" axis="0.0178742812 -0.970860627 -0.238977306" range="-0.00763 0.08058" armature="1e-06" />
                <geom name="rod_jaw" mesh="rod_jaw" pos="0.111930052 -0.0309465779 0.012504724" rgba="0.8 0.8 0.82 1" />
              </body>
              <geom name="horn_jaw" mesh="horn_jaw" pos="0.112200115 -0.0236015477 0.0088940014" rgba="0.95 0.94 0.9 1" />
              <geom name="ball_jaw_horn" mesh="ball_jaw_horn" pos="0.112200115 -0.0236015477 0.0088940014" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="eye_pitch_left_crank" pos="0.0166084381 0.0441252637 0.0894136695">
              <inertial pos="0.000510715203 -0.00822596277 0.00241147624" mass="0.000666066788" fullinertia="1.6622809e-08 6.342467e-09 1.4074858e-08 2.938649e-09 1.655272e-09 -4.605199e-09" />
              <joint name="eye_pitch_left" type="hinge" axis="-0.273565562 0 0.961853359" range="-0.4268 0.491328" armature="0.0002" />
              <body name="eye_pitch_left_rod" pos="0.00140557236 -0.0104452747 0.000399765921">
                <inertial pos="0.038467066 0.000159959479 0.0109405688" mass="0.00358130528" fullinertia="2.49087035e-07 3.23601555e-06 2.99444599e-06 -1.2423505e-08 -8.4954325e-07 -3.533366e-09" />
                <joint name="eye_pitch_left_rod_swing" type="hinge" axis="-0.273565562 0 0.961853359" range="-0.61645 0.56881" armature="1e-06" />
                <joint name="eye_pitch_left_rod_tilt" type="hinge" axis="0.00384740318 -0.999992 0.00109425933" range="-0.03494 0.00435" armature="1e-06" />
                <geom name="rod_eye_pitch_left" mesh="rod_eye_pitch_left" pos="0.0812505388 -0.033679989 0.0118858901" rgba="0.8 0.8 0.82 1" />
              </body>
              <geom name="horn_eye_pitch_left" mesh="horn_eye_pitch_left" pos="0.0826561111 -0.0441252637 0.012285656" rgba="0.95 0.94 0.9 1" />
              <geom name="ball_eye_pitch_horn_left" mesh="ball_eye_pitch_horn_left" pos="0.0826561111 -0.0441252637 0.012285656" rgba="0.8 0.8 0.82 1" />
            </body>
            <body name="eye_pitch_right_crank" pos="0.0166084381 -0.0441252637 0.0894136695">
              <inertial pos="0.000510715203 0.00822596277 0.00241147624" mass="0.000666066788" fullinertia="1.6622809e-08 6.342467e-09 1.4074858e-08 -2.938649e-09 1.655272e-09 4.605199e-09" />
              <joint name="eye_pitch_right" type="hinge" axis="0.273565562 0 -0.961853359" range="-0.4268 0.491328" armature="0.0002" />
              <body name="eye_pitch_right_rod" pos="0.00140557236 0.0104452747 0.000399765921">
                <inertial pos="0.038467066 -0.000159959479 0.0109405688" mass="0.00358130528" fullinertia="2.49087035e-07 3.23601555e-06 2.99444599e-06 1.2423505e-08 -8.4954325e-07 3.533366e-09" />
                <joint name="eye_pitch_right_rod_swing" type="hinge" axis="0.273565562 0 -0.961853359" range="-0.61645 0.56881" armature="1e-06" />
                <joint name="eye_pitch_right_rod_tilt" type="hinge" axis="0.00384740318 0.999992 0.00109425933" range="-0.00437 0.03494" armature="1e-06" />
                <geom name="rod_eye_pitch_right" mesh="rod_eye_pitch_right" pos="0.0812505388 0.033679989 0.0118858901" rgba="0.8 0.8 0.82 1" />
              </body>
              <geom name="horn_eye_pitch_right" mesh="horn_eye_pitch_right" pos="0.0826561111 0.0441252637 0.012285656" rgba="0.95 0.94 0.9 1" />
              <geom name="ball_eye_pitch_horn_right" mesh="ball_eye_pitch_horn_right" pos="0.0826561111 0.0441252637 0.012285656" rgba="0.8 0.8 0.82 1" />
            </body>
            <geom name="servo_brow_inner_left" mesh="servo_brow_inner_left" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="servo_brow_inner_right" mesh="servo_brow_inner_right" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="screw_brow_inner_1_left" mesh="screw_brow_inner_1_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_brow_inner_1_right" mesh="screw_brow_inner_1_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_brow_inner_2_left" mesh="screw_brow_inner_2_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_brow_inner_2_right" mesh="screw_brow_inner_2_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="servo_brow_outer_left" mesh="servo_brow_outer_left" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="servo_brow_outer_right" mesh="servo_brow_outer_right" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="screw_brow_outer_1_left" mesh="screw_brow_outer_1_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_brow_outer_1_right" mesh="screw_brow_outer_1_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_brow_outer_2_left" mesh="screw_brow_outer_2_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_brow_outer_2_right" mesh="screw_brow_outer_2_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="servo_lid_upper_left" mesh="servo_lid_upper_left" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="servo_lid_upper_right" mesh="servo_lid_upper_right" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="screw_lid_upper_1_left" mesh="screw_lid_upper_1_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_lid_upper_1_right" mesh="screw_lid_upper_1_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_lid_upper_2_left" mesh="screw_lid_upper_2_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_lid_upper_2_right" mesh="screw_lid_upper_2_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="servo_lid_lower_left" mesh="servo_lid_lower_left" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="servo_lid_lower_right" mesh="servo_lid_lower_right" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="screw_lid_lower_1_left" mesh="screw_lid_lower_1_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_lid_lower_1_right" mesh="screw_lid_lower_1_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="pin_eye_yaw_left" mesh="pin_eye_yaw_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="pin_eye_yaw_right" mesh="pin_eye_yaw_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="pin_lids_left" mesh="pin_lids_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="pin_lids_right" mesh="pin_lids_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="servo_eye_yaw_left" mesh="servo_eye_yaw_left" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="servo_eye_yaw_right" mesh="servo_eye_yaw_right" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="screw_eye_yaw_1_left" mesh="screw_eye_yaw_1_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_eye_yaw_1_right" mesh="screw_eye_yaw_1_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_eye_yaw_2_left" mesh="screw_eye_yaw_2_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_eye_yaw_2_right" mesh="screw_eye_yaw_2_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="servo_eye_pitch_left" mesh="servo_eye_pitch_left" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="servo_eye_pitch_right" mesh="servo_eye_pitch_right" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="screw_eye_pitch_1_left" mesh="screw_eye_pitch_1_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_eye_pitch_1_right" mesh="screw_eye_pitch_1_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_eye_pitch_2_left" mesh="screw_eye_pitch_2_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_eye_pitch_2_right" mesh="screw_eye_pitch_2_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="pin_lip_upper" mesh="pin_lip_upper" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="servo_lip_upper" mesh="servo_lip_upper" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="screw_lip_upper_1" mesh="screw_lip_upper_1" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_lip_upper_2" mesh="screw_lip_upper_2" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="servo_corner_front_left" mesh="servo_corner_front_left" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="servo_corner_front_right" mesh="servo_corner_front_right" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="screw_corner_front_1_left" mesh="screw_corner_front_1_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_corner_front_1_right" mesh="screw_corner_front_1_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_corner_front_2_left" mesh="screw_corner_front_2_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_corner_front_2_right" mesh="screw_corner_front_2_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="servo_corner_back_left" mesh="servo_corner_back_left" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="servo_corner_back_right" mesh="servo_corner_back_right" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="screw_corner_back_1_left" mesh="screw_corner_back_1_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_corner_back_1_right" mesh="screw_corner_back_1_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_corner_back_2_left" mesh="screw_corner_back_2_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_corner_back_2_right" mesh="screw_corner_back_2_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="servo_jaw" mesh="servo_jaw" pos="0.0992645493 0 0.101699326" rgba="0.13 0.25 0.62 1" />
            <geom name="screw_jaw_1" mesh="screw_jaw_1" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="screw_jaw_2" mesh="screw_jaw_2" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="camera" mesh="camera" pos="0.0992645493 0 0.101699326" rgba="0.13 0.13 0.15 1" />
            <geom name="microphone" mesh="microphone" pos="0.0992645493 0 0.101699326" rgba="0.13 0.13 0.15 1" />
            <geom name="speaker" mesh="speaker" pos="0.0992645493 0 0.101699326" rgba="0.13 0.13 0.15 1" />
            <geom name="cables" mesh="cables" pos="0.0992645493 0 0.101699326" rgba="0.13 0.13 0.15 1" />
            <geom name="ball_neck_left" mesh="ball_neck_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="ball_neck_right" mesh="ball_neck_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="teeth_upper" mesh="teeth_upper" pos="0.0992645493 0 0.101699326" rgba="0.95 0.94 0.9 1" />
            <geom name="pin_jaw_left" mesh="pin_jaw_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="pin_jaw_right" mesh="pin_jaw_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
            <geom name="frame_head" mesh="frame_head" pos="0.0992645493 0 0.101699326" rgba="0.62 0.65 0.7 1" />
            <geom name="skull_cranium" mesh="skull_cranium" pos="0.0992645493 0 0.101699326" rgba="0.88 0.86 0.8 1" />
            <site name="spring_head" pos="-0.03 0 -0.02" size="0.001" />
          </body>
          <geom name="pin_neck_front" mesh="pin_neck_front" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
          <geom name="pin_neck_back" mesh="pin_neck_back" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
          <geom name="pin_neck_left" mesh="pin_neck_left" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
          <geom name="pin_neck_right" mesh="pin_neck_right" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
          <geom name="neck_cross" mesh="neck_cross" pos="0.0992645493 0 0.101699326" rgba="0.9 0.45 0.13 1" />
        </body>
        <body name="neck_left_crank" pos="-0.024 0.038 -0.092">
          <inertial pos="-0.00622162859 -0.00767968035 -0.00036591185" mass="0.00370783374" fullinertia="5.87201715e-07 1.49020374e-07 4.91281331e-07 4.132946e-08 -1.055996e-09 5.7279933e-08" />
          <joint name="neck_left" type="hinge" axis="1 0 0" range="-0.601997 0.586511" armature="0.001" />
          <body name="neck_left_rod" pos="0 -0.022 0">
            <inertial pos="5.416e-12 -1.98483e-10 0.0459999962" mass="0.00387689262" fullinertia="4.5684044e-06 4.56527285e-06 7.565079e-09 1.9e-14 7.5e-14 7.485e-12" />
            <joint name="neck_left_rod_swing" type="hinge" axis="1 0 0" range="-0.63089 0.7542" armature="1e-06" />
            <joint name="neck_left_rod_tilt" type="hinge" axis="0 1 0" range="-0.00776 0.03476" armature="1e-06" />
            <geom name="neck_rod_left" mesh="neck_rod_left" pos="0.123264549 -0.016 0.193699326" rgba="0.8 0.8 0.82 1" />
          </body>
          <geom name="neck_crank_left" mesh="neck_crank_left" pos="0.123264549 -0.038 0.193699326" rgba="0.9 0.45 0.13 1" />
          <geom name="screw_neck_crank_left" mesh="screw_neck_crank_left" pos="0.123264549 -0.038 0.193699326" rgba="0.8 0.8 0.82 1" />
          <geom name="ball_neck_crank_left" mesh="ball_neck_crank_left" pos="0.123264549 -0.038 0.193699326" rgba="0.8 0.8 0.82 1" />
        </body>
        <body name="neck_right_crank" pos="-0.024 -0.038 -0.092">
          <inertial pos="-0.00622160934 0.00767930628 -0.000365391826" mass="0.00370773638" fullinertia="5.87194039e-07 1.4901521e-07 4.91278124e-07 -4.1330576e-08 -1.054476e-09 -5.7275459e-08" />
          <joint name="neck_right" type="hinge" axis="-1 0 0" range="-0.601997 0.586511" armature="0.001" />
          <body name="neck_right_rod" pos="0 0.022 0">
            <inertial pos="-4.554e-12 2.15485e-10 0.0459999961" mass="0.00387689262" fullinertia="4.5684044e-06 4.56527285e-06 7.565079e-09 1.9e-14 7.5e-14 7.485e-12" />
            <joint name="neck_right_rod_swing" type="hinge" axis="-1 0 0" range="-0.65316 0.74886" armature="1e-06" />
            <joint name="neck_right_rod_tilt" type="hinge" axis="0 -1 0" range="-0.03565 0.00778" armature="1e-06" />
            <geom name="neck_rod_right" mesh="neck_rod_right" pos="0.123264549 0.016 0.193699326" rgba="0.8 0.8 0.82 1" />
          </body>
          <geom name="neck_crank_right" mesh="neck_crank_right" pos="0.123264549 0.038 0.193699326" rgba="0.9 0.45 0.13 1" />
          <geom name="screw_neck_crank_right" mesh="screw_neck_crank_right" pos="0.123264549 0.038 0.193699326" rgba="0.8 0.8 0.82 1" />
          <geom name="ball_neck_crank_right" mesh="ball_neck_crank_right" pos="0.123264549 0.038 0.193699326" rgba="0.8 0.8 0.82 1" />
        </body>
        <geom name="neck_motor_left" mesh="neck_motor_left" pos="0.0992645493 0 0.101699326" rgba="0.13 0.13 0.15 1" />
        <geom name="screw_neck_motor_left_1" mesh="screw_neck_motor_left_1" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
        <geom name="screw_neck_motor_left_2" mesh="screw_neck_motor_left_2" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
        <geom name="screw_neck_motor_left_3" mesh="screw_neck_motor_left_3" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
        <geom name="screw_neck_motor_left_4" mesh="screw_neck_motor_left_4" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
        <geom name="neck_switch_left" mesh="neck_switch_left" pos="0.0992645493 0 0.101699326" rgba="0.13 0.13 0.15 1" />
        <geom name="screw_neck_switch_left_1" mesh="screw_neck_switch_left_1" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
        <geom name="screw_neck_switch_left_2" mesh="screw_neck_switch_left_2" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
        <geom name="neck_motor_right" mesh="neck_motor_right" pos="0.0992645493 0 0.101699326" rgba="0.13 0.13 0.15 1" />
        <geom name="screw_neck_motor_right_1" mesh="screw_neck_motor_right_1" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
        <geom name="screw_neck_motor_right_2" mesh="screw_neck_motor_right_2" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
        <geom name="screw_neck_motor_right_3" mesh="screw_neck_motor_right_3" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
        <geom name="screw_neck_motor_right_4" mesh="screw_neck_motor_right_4" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
        <geom name="neck_switch_right" mesh="neck_switch_right" pos="0.0992645493 0 0.101699326" rgba="0.13 0.13 0.15 1" />
        <geom name="screw_neck_switch_right_1" mesh="screw_neck_switch_right_1" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
        <geom name="screw_neck_switch_right_2" mesh="screw_neck_switch_right_2" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
        <geom name="neck_stage" mesh="neck_stage" pos="0.0992645493 0 0.101699326" rgba="0.62 0.65 0.7 1" />
        <geom name="screw_neck_stage" mesh="screw_neck_stage" pos="0.0992645493 0 0.101699326" rgba="0.8 0.8 0.82 1" />
        <site name="spring_neck_stage" pos="-0.034 0 -0.11" size="0.001" />
      </body>
      <geom name="neck_motor_yaw" mesh="neck_motor_yaw" pos="0 0 0" rgba="0.13 0.13 0.15 1" />
      <geom name="screw_neck_motor_yaw_1" mesh="screw_neck_motor_yaw_1" pos="0 0 0" rgba="0.8 0.8 0.82 1" />
      <geom name="screw_neck_motor_yaw_2" mesh="screw_neck_motor_yaw_2" pos="0 0 0" rgba="0.8 0.8 0.82 1" />
      <geom name="screw_neck_motor_yaw_3" mesh="screw_neck_motor_yaw_3" pos="0 0 0" rgba="0.8 0.8 0.82 1" />
      <geom name="screw_neck_motor_yaw_4" mesh="screw_neck_motor_yaw_4" pos="0 0 0" rgba="0.8 0.8 0.82 1" />
      <geom name="neck_switch_yaw" mesh="neck_switch_yaw" pos="0 0 0" rgba="0.13 0.13 0.15 1" />
      <geom name="screw_neck_switch_yaw_1" mesh="screw_neck_switch_yaw_1" pos="0 0 0" rgba="0.8 0.8 0.82 1" />
      <geom name="screw_neck_switch_yaw_2" mesh="screw_neck_switch_yaw_2" pos="0 0 0" rgba="0.8 0.8 0.82 1" />
      <geom name="neck_bearing" mesh="neck_bearing" pos="0 0 0" rgba="0.8 0.8 0.82 1" />
      <geom name="neck_base" mesh="neck_base" pos="0 0 0" rgba="0.62 0.65 0.7 1" />
    </body>
  </worldbody>
  <tendon>
    <spatial stiffness="350" springlength="0 0.0443745593">
      <site site="spring_head" />
      <site site="spring_neck_stage" />
    </spatial>
  </tendon>
  <equality>
    <connect body1="neck_left_rod" body2="head" anchor="0 0 0.092" />
    <connect body1="neck_right_rod" body2="head" anchor="0 0 0.092" />
    <connect body1="brow_left_inner_rod" body2="brow_left" anchor="0.0408621017 0.00243685982 -0.0237460711" />
    <connect body1="brow_left_outer_rod" body2="brow_left" anchor="0.0329930376 0.00281118172 -0.0356867539" />
    <connect body1="brow_right_inner_rod" body2="brow_right" anchor="0.0408621017 -0.00243685982 -0.0237460711" />
    <connect body1="brow_right_outer_rod" body2="brow_right" anchor="0.0329930376 -0.00281118172 -0.0356867539" />
    <connect body1="lid_upper_left_rod" body2="lid_upper_left" anchor="0.0597347382 0.00206938524 0.0115484231" />
    <connect body1="lid_upper_right_rod" body2="lid_upper_right" anchor="0.0597347382 -0.00206938524 0.0115484231" />
    <connect body1="lid_lower_left_rod" body2="lid_lower_left" anchor="0.067715119 -0.0156778164 -0.00465434976" />
    <connect body1="lid_lower_right_rod" body2="lid_lower_right" anchor="0.067715119 0.0156778164 -0.00465434976" />
    <connect body1="eye_yaw_left_rod" body2="eye_yaw_left" anchor="0.0207723172 0.00813255512 0.00560110584" />
    <connect body1="eye_yaw_right_rod" body2="eye_yaw_right" anchor="0.0207723172 -0.00813255512 0.00560110584" />
    <connect body1="lip_upper_rod" body2="lip_upper" anchor="0.0502584805 0.0019667829 -0.00383731146" />
    <connect body1="corner_left_coupler" body2="corner_left" anchor="0.0170710408 -0.0158714643 0.00508520131" />
    <connect body1="corner_right_coupler" body2="corner_right" anchor="0.0170710408 0.0158714643 0.00508520131" />
    <connect body1="jaw_rod" body2="jaw" anchor="0.00166550238 0.00551183099 -0.0222675958" />
    <connect body1="eye_pitch_left_rod" body2="eye_pitch_left" anchor="0.0769505386 0.000320011147 0.0218858906" />
    <connect body1="eye_pitch_right_rod" body2="eye_pitch_right" anchor="0.0769505386 -0.000320011147 0.0218858906" />
    <connect body1="lip_lower_rod" body2="lip_lower" anchor="0.0363962701 0.00316668884 -0.0075218505" />
  </equality>
  <actuator>
    <position name="brow_inner_left" joint="brow_inner_left" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.29989 0.531171" forcerange="-0.18 0.18" />
    <position name="brow_outer_left" joint="brow_outer_left" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.427711 0.675619" forcerange="-0.18 0.18" />
    <position name="brow_inner_right" joint="brow_inner_right" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.29989 0.531171" forcerange="-0.18 0.18" />
    <position name="brow_outer_right" joint="brow_outer_right" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.427711 0.675619" forcerange="-0.18 0.18" />
    <position name="lid_upper_left" joint="lid_upper_left" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.190873 0.683859" forcerange="-0.18 0.18" />
    <position name="lid_upper_right" joint="lid_upper_right" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.190873 0.683859" forcerange="-0.18 0.18" />
    <position name="lid_lower_left" joint="lid_lower_left" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.071183 0.177901" forcerange="-0.18 0.18" />
    <position name="lid_lower_right" joint="lid_lower_right" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.071183 0.177901" forcerange="-0.18 0.18" />
    <position name="eye_yaw_left" joint="eye_yaw_left" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.511128 0.387036" forcerange="-0.18 0.18" />
    <position name="eye_yaw_right" joint="eye_yaw_right" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.387036 0.511128" forcerange="-0.18 0.18" />
    <position name="eye_pitch_left" joint="eye_pitch_left" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.4268 0.491328" forcerange="-0.18 0.18" />
    <position name="eye_pitch_right" joint="eye_pitch_right" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.4268 0.491328" forcerange="-0.18 0.18" />
    <position name="lip_upper" joint="lip_upper" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.062485 0.282753" forcerange="-0.18 0.18" />
    <position name="lip_lower" joint="lip_lower" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.0324 0.129765" forcerange="-0.18 0.18" />
    <position name="corner_front_left" joint="corner_front_left" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.370731 0.411904" forcerange="-0.18 0.18" />
    <position name="corner_back_left" joint="corner_back_left" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.371015 0.879329" forcerange="-0.18 0.18" />
    <position name="corner_front_right" joint="corner_front_right" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.370731 0.411904" forcerange="-0.18 0.18" />
    <position name="corner_back_right" joint="corner_back_right" kp="2.06264806" kv="0.0618794419" ctrlrange="-0.371015 0.879329" forcerange="-0.18 0.18" />
    <position name="jaw" joint="jaw" kp="2.06264806" kv="0.0618794419" ctrlrange="0 1.653599" forcerange="-0.18 0.18" />
    <position name="neck_yaw" joint="neck_yaw" kp="18.7802833" kv="0.563408499" ctrlrange="-1.047198 1.047198" forcerange="-0.59 0.59" />
    <position name="neck_left" joint="neck_left" kp="18.7802833" kv="0.563408499" ctrlrange="-0.601997 0.586511" forcerange="-0.59 0.59" />
    <position name="neck_right" joint="neck_right" kp="18.7802833" kv="0.563408499" ctrlrange="-0.601997 0.586511" forcerange="-0.59 0.59" />
  </actuator>
</mujoco>

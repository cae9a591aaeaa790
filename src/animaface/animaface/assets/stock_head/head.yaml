format: 1
eye_distance: 68.0
mechanism:
  servos:
  - {name: brow_inner_left, region: brows, lower: -0.4039575000697978, upper: 0.8394467238513792,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: brow_outer_left, region: brows, lower: -0.37979626088653295, upper: 0.8287077769216866,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: brow_inner_right, region: brows, lower: -0.4039575000697978, upper: 0.8394467238513792,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: brow_outer_right, region: brows, lower: -0.37979626088653295, upper: 0.8287077769216866,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: lid_upper_left, region: eyes, lower: -0.1857099990857355, upper: 0.8855431916424588,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: lid_upper_right, region: eyes, lower: -0.1857099990857355, upper: 0.8855431916424588,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: lid_lower_left, region: eyes, lower: -0.12116072228923977, upper: 0.2501061450273303,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: lid_lower_right, region: eyes, lower: -0.12116072228923977, upper: 0.2501061450273303,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: eye_yaw_left, region: eyes, lower: -0.5180571454592329, upper: 0.4037496689030588,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: eye_yaw_right, region: eyes, lower: -0.4037496689030588, upper: 0.5180571454592329,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: eye_pitch_left, region: eyes, lower: -0.4198944206892569, upper: 0.50096143876614,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: eye_pitch_right, region: eyes, lower: -0.4198944206892569, upper: 0.50096143876614,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: lip_upper, region: mouth, lower: -0.09009843339006077, upper: 0.4143013239561248,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: lip_lower, region: mouth, lower: -0.08006452383575885, upper: 0.3346068991610065,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: corner_front_left, region: mouth, lower: -0.3183973434817199, upper: 0.17790990857838962,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: corner_back_left, region: mouth, lower: -0.5683176328421352, upper: 0.7412298449248984,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: corner_front_right, region: mouth, lower: -0.3183973434817199, upper: 0.17790990857838962,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: corner_back_right, region: mouth, lower: -0.5683176328421352, upper: 0.7412298449248984,
    max_speed: 8.7, max_acceleration: 260.0}
  - {name: jaw, region: mouth, lower: 0.0, upper: 1.0810607154596283, max_speed: 8.7,
    max_acceleration: 260.0}
  steppers:
  - {name: neck_yaw, region: neck, lower: -1.05, upper: 1.05, max_speed: 3.0, max_acceleration: 20.0}
  - {name: neck_left, region: neck, lower: -0.9024538298202287, upper: 0.8416322501814775,
    max_speed: 4.0, max_acceleration: 30.0}
  - {name: neck_right, region: neck, lower: -0.9024538298202287, upper: 0.8416322501814775,
    max_speed: 4.0, max_acceleration: 30.0}
  couplings:
  - actuators: [corner_front_left, corner_back_left]
    corners:
    - [-0.3183973434817199, 0.7412298449248984]
    - [0.030371031635547475, -0.5683176328421352]
    - [0.17790990857838962, 0.07981201360529122]
    - [0.03088674436763603, 0.5572019715099472]
  - actuators: [corner_front_right, corner_back_right]
    corners:
    - [-0.3183973434817199, 0.7412298449248984]
    - [0.030371031635547475, -0.5683176328421352]
    - [0.17790990857838962, 0.07981201360529122]
    - [0.03088674436763603, 0.5572019715099472]
  - actuators: [neck_left, neck_right]
    corners:
    - [-0.9024538298202287, -0.166412522176095]
    - [-0.166412522176095, -0.9024538298202287]
    - [0.8416322501814775, 0.16560876020963652]
    - [0.16560876020963652, 0.8416322501814775]
  linkages:
  - name: brow_left
    kind: six_bar
    actuators: [brow_inner_left, brow_outer_left]
    points:
      inner.pivot: [4.0, 14.0, 69.0]
      inner.axis: [0.0, 1.0, 0.0]
      inner.tip: [-4.0, 14.0, 64.0]
      inner.shaft: [-0.0, -1.0, -0.0]
      inner.heading: [-1.0, -0.0, -0.0]
      outer.pivot: [-6.0, 44.0, 81.0]
      outer.axis: [0.0, 1.0, 0.0]
      outer.tip: [-14.0, 44.0, 76.0]
      outer.shaft: [0.0, 1.0, 0.0]
      outer.heading: [-1.0, -0.0, -0.0]
      inner_joint: [14.0, 14.0, 30.0]
      outer_joint: [14.0, 44.0, 30.0]
      normal: [1.0, 0.0, 0.0]
      inner_contact: [25.0, 18.0, 18.5]
      outer_contact: [16.0, 46.0, 23.6]
    contacts: [brow_inner_left, brow_peak_left]
  - name: brow_right
    kind: six_bar
    actuators: [brow_inner_right, brow_outer_right]
    points:
      inner.pivot: [4.0, -14.0, 69.0]
      inner.axis: [-0.0, 1.0, -0.0]
      inner.tip: [-4.0, -14.0, 64.0]
      inner.shaft: [-0.0, 1.0, -0.0]
      inner.heading: [-1.0, 0.0, -0.0]
      outer.pivot: [-6.0, -44.0, 81.0]
      outer.axis: [-0.0, 1.0, -0.0]
      outer.tip: [-14.0, -44.0, 76.0]
      outer.shaft: [0.0, -1.0, 0.0]
      outer.heading: [-1.0, 0.0, -0.0]
      inner_joint: [14.0, -14.0, 30.0]
      outer_joint: [14.0, -44.0, 30.0]
      normal: [1.0, -0.0, 0.0]
      inner_contact: [25.0, -18.0, 18.5]
      outer_contact: [16.0, -46.0, 23.6]
    contacts: [brow_inner_right, brow_peak_right]
  - name: lid_upper_left
    kind: four_bar
    actuators: [lid_upper_left]
    points:
      crank.pivot: [-47.0, 8.0, 1.0]
      crank.axis: [0.0, 1.0, 0.0]
      crank.tip: [-47.0, 8.0, 10.0]
      crank.shaft: [-0.0, -1.0, -0.0]
      crank.heading: [-1.0, -0.0, -0.0]
      hinge: [0.0, 34.0, 0.0]
      hinge_axis: [0.0, 1.0, 0.0]
      joint: [-2.0, 8.0, 10.0]
      stud: [0.0, 1.0, 0.0]
      contact: [17.0, 34.0, 5.0]
  - name: lid_upper_right
    kind: four_bar
    actuators: [lid_upper_right]
    points:
      crank.pivot: [-47.0, -8.0, 1.0]
      crank.axis: [-0.0, 1.0, -0.0]
      crank.tip: [-47.0, -8.0, 10.0]
      crank.shaft: [-0.0, 1.0, -0.0]
      crank.heading: [-1.0, 0.0, -0.0]
      hinge: [0.0, -34.0, 0.0]
      hinge_axis: [-0.0, 1.0, -0.0]
      joint: [-2.0, -8.0, 10.0]
      stud: [0.0, -1.0, 0.0]
      contact: [17.0, -34.0, 5.0]
  - name: lid_lower_left
    kind: four_bar
    actuators: [lid_lower_left]
    points:
      crank.pivot: [-47.0, 6.0, -2.0]
      crank.axis: [-0.0, -1.0, -0.0]
      crank.tip: [-47.0, 6.0, -11.0]
      crank.shaft: [-0.0, -1.0, -0.0]
      crank.heading: [-1.0, -0.0, -0.0]
      hinge: [0.0, 34.0, 0.0]
      hinge_axis: [-0.0, -1.0, -0.0]
      joint: [-2.0, 6.0, -11.0]
      stud: [-0.0, -1.0, -0.0]
      contact: [16.0, 34.0, -7.0]
  - name: lid_lower_right
    kind: four_bar
    actuators: [lid_lower_right]
    points:
      crank.pivot: [-47.0, -6.0, -2.0]
      crank.axis: [0.0, -1.0, 0.0]
      crank.tip: [-47.0, -6.0, -11.0]
      crank.shaft: [-0.0, 1.0, -0.0]
      crank.heading: [-1.0, 0.0, -0.0]
      hinge: [0.0, -34.0, 0.0]
      hinge_axis: [0.0, -1.0, 0.0]
      joint: [-2.0, -6.0, -11.0]
      stud: [-0.0, 1.0, -0.0]
      contact: [16.0, -34.0, -7.0]
  - name: eye_yaw_left
    kind: four_bar
    actuators: [eye_yaw_left]
    points:
      crank.pivot: [-49.0, 34.0, -6.0]
      crank.axis: [0.0, 0.0, 1.0]
      crank.tip: [-49.0, 43.0, -6.0]
      crank.shaft: [0.0, 0.0, 1.0]
      crank.heading: [-1.0, -0.0, -0.0]
      hinge: [0.0, 34.0, 0.0]
      hinge_axis: [0.0, 0.0, 1.0]
      joint: [-4.0, 43.0, -6.0]
      stud: [0.0, 0.0, 1.0]
      contact: [15.0, 34.0, 0.0]
  - name: eye_yaw_right
    kind: four_bar
    actuators: [eye_yaw_right]
    points:
      crank.pivot: [-49.0, -34.0, -6.0]
      crank.axis: [0.0, 0.0, 1.0]
      crank.tip: [-49.0, -43.0, -6.0]
      crank.shaft: [0.0, -0.0, 1.0]
      crank.heading: [-1.0, 0.0, -0.0]
      hinge: [0.0, -34.0, 0.0]
      hinge_axis: [-0.0, 0.0, -1.0]
      joint: [-4.0, -43.0, -6.0]
      stud: [0.0, -0.0, 1.0]
      contact: [15.0, -34.0, 0.0]
  - name: eye_pitch_left
    kind: four_bar
    actuators: [eye_pitch_left]
    points:
      crank.pivot: [-78.0, 34.0, 0.0]
      crank.axis: [0.0, 1.0, 0.0]
      crank.tip: [-78.0, 34.0, 9.0]
      crank.shaft: [-0.0, -1.0, -0.0]
      crank.heading: [-1.0, -0.0, -0.0]
      hinge: [0.0, 34.0, 0.0]
      hinge_axis: [0.0, 1.0, 0.0]
      joint: [-3.0, 34.0, 9.0]
      stud: [0.0, 1.0, 0.0]
      contact: [15.0, 34.0, 0.0]
    base: eye_yaw_left
  - name: eye_pitch_right
    kind: four_bar
    actuators: [eye_pitch_right]
    points:
      crank.pivot: [-78.0, -34.0, 0.0]
      crank.axis: [-0.0, 1.0, -0.0]
      crank.tip: [-78.0, -34.0, 9.0]
      crank.shaft: [-0.0, 1.0, -0.0]
      crank.heading: [-1.0, 0.0, -0.0]
      hinge: [0.0, -34.0, 0.0]
      hinge_axis: [-0.0, 1.0, -0.0]
      joint: [-3.0, -34.0, 9.0]
      stud: [0.0, -1.0, 0.0]
      contact: [15.0, -34.0, 0.0]
    base: eye_yaw_right
  - name: lip_upper
    kind: four_bar
    actuators: [lip_upper]
    points:
      crank.pivot: [-40.0, 0.0, -56.0]
      crank.axis: [-0.0, -1.0, -0.0]
      crank.tip: [-40.0, 0.0, -48.0]
      crank.shaft: [-0.0, -1.0, -0.0]
      crank.heading: [-1.0, -0.0, -0.0]
      hinge: [-5.0, 0.0, -66.0]
      hinge_axis: [-0.0, -1.0, -0.0]
      joint: [-5.0, 0.0, -48.0]
      stud: [-0.0, -1.0, -0.0]
      contact: [35.0, 0.0, -73.0]
    contacts: [upper_lip]
  - name: lip_lower
    kind: four_bar
    actuators: [lip_lower]
    points:
      crank.pivot: [-35.0, 0.0, -100.0]
      crank.axis: [0.0, 1.0, 0.0]
      crank.tip: [-35.0, 0.0, -108.0]
      crank.shaft: [0.0, 1.0, 0.0]
      crank.heading: [-1.0, -0.0, -0.0]
      hinge: [-5.0, 0.0, -92.0]
      hinge_axis: [0.0, 1.0, 0.0]
      joint: [-5.0, 0.0, -108.0]
      stud: [0.0, 1.0, 0.0]
      contact: [32.0, 0.0, -86.0]
    contacts: [lower_lip]
    on_jaw: true
  - name: corner_left
    kind: five_bar
    actuators: [corner_front_left, corner_back_left]
    points:
      front.pivot: [-12.729155427, 33.262957682, -54.0]
      front.axis: [0.644217687, 0.764842187, -0.0]
      front.tip: [0.273161757, 22.311256999, -54.0]
      front.shaft: [0.644217687, 0.764842187, -0.0]
      front.heading: [0.0, 0.0, 1.0]
      back.pivot: [-18.083050738, 37.772481493, -63.0]
      back.axis: [0.644217687, 0.764842187, -0.0]
      back.tip: [-18.083050738, 37.772481493, -78.0]
      back.shaft: [0.644217687, 0.764842187, -0.0]
      back.heading: [-1.0, -0.0, -0.0]
      elbow: [0.273161757, 22.311256999, -78.0]
      contact: [20.0, 24.0, -78.0]
    contacts: [mouth_corner_left]
  - name: corner_right
    kind: five_bar
    actuators: [corner_front_right, corner_back_right]
    points:
      front.pivot: [-12.729155427, -33.262957682, -54.0]
      front.axis: [-0.644217687, 0.764842187, 0.0]
      front.tip: [0.273161757, -22.311256999, -54.0]
      front.shaft: [0.644217687, -0.764842187, -0.0]
      front.heading: [0.0, -0.0, 1.0]
      back.pivot: [-18.083050738, -37.772481493, -63.0]
      back.axis: [-0.644217687, 0.764842187, 0.0]
      back.tip: [-18.083050738, -37.772481493, -78.0]
      back.shaft: [0.644217687, -0.764842187, -0.0]
      back.heading: [-1.0, 0.0, -0.0]
      elbow: [0.273161757, -22.311256999, -78.0]
      contact: [20.0, -24.0, -78.0]
    contacts: [mouth_corner_right]
  - name: jaw
    kind: four_bar
    actuators: [jaw]
    points:
      crank.pivot: [-113.0, 30.0, 16.0]
      crank.axis: [0.0, 1.0, 0.0]
      crank.tip: [-122.0, 30.0, 10.0]
      crank.shaft: [0.0, 1.0, 0.0]
      crank.heading: [-1.0, -0.0, -0.0]
      hinge: [-72.0, 30.0, -35.0]
      hinge_axis: [0.0, 1.0, 0.0]
      joint: [-122.0, 30.0, -35.0]
      stud: [0.0, 1.0, 0.0]
      contact: [32.0, 0.0, -86.0]
  neck:
    pivot: [-98.0, 0.0, -95.0]
    crank:
      pivot: [-122.0, 40.0, -180.0]
      axis: [1.0, 0.0, 0.0]
      tip: [-122.0, 22.0, -180.0]
      shaft: [1.0, 0.0, 0.0]
      heading: [0.0, 0.0, 1.0]
    joint: [-122.0, 22.0, -95.0]
    reach: [1.05, 0.35, 0.26]

format: 1
eye_distance: 68.0
verified: 0c41883ece7a3319
mechanism:
  servos:
  - {name: brow_inner_left, region: brows, lower: -0.29989, upper: 0.531171, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: brow_outer_left, region: brows, lower: -0.427711, upper: 0.675619, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: brow_inner_right, region: brows, lower: -0.29989, upper: 0.531171, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: brow_outer_right, region: brows, lower: -0.427711, upper: 0.675619, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: lid_upper_left, region: eyes, lower: -0.190873, upper: 0.683859, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: lid_upper_right, region: eyes, lower: -0.190873, upper: 0.683859, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: lid_lower_left, region: eyes, lower: -0.071183, upper: 0.177901, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: lid_lower_right, region: eyes, lower: -0.071183, upper: 0.177901, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: eye_yaw_left, region: eyes, lower: -0.511128, upper: 0.387036, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: eye_yaw_right, region: eyes, lower: -0.387036, upper: 0.511128, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: eye_pitch_left, region: eyes, lower: -0.4268, upper: 0.491328, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: eye_pitch_right, region: eyes, lower: -0.4268, upper: 0.491328, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: lip_upper, region: mouth, lower: -0.062485, upper: 0.282753, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: lip_lower, region: mouth, lower: -0.0324, upper: 0.129765, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: corner_front_left, region: mouth, lower: -0.370731, upper: 0.411904, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: corner_back_left, region: mouth, lower: -0.371015, upper: 0.879329, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: corner_front_right, region: mouth, lower: -0.370731, upper: 0.411904, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: corner_back_right, region: mouth, lower: -0.371015, upper: 0.879329, max_speed: 8.73,
    max_acceleration: 261.8}
  - {name: jaw, region: mouth, lower: 0.0, upper: 1.653599, max_speed: 8.73, max_acceleration: 261.8}
  steppers:
  - {name: neck_yaw, region: neck, lower: -1.047198, upper: 1.047198, max_speed: 3.49,
    max_acceleration: 9.42}
  - {name: neck_left, region: neck, lower: -0.601997, upper: 0.586511, max_speed: 3.49,
    max_acceleration: 9.42}
  - {name: neck_right, region: neck, lower: -0.601997, upper: 0.586511, max_speed: 3.49,
    max_acceleration: 9.42}
  couplings:
  - actuators: [brow_inner_left, brow_outer_left]
    corners:
    - [-0.29989, -0.427711]
    - [0.453181, -0.051483]
    - [0.531171, 0.675619]
    - [-0.011509, 0.652735]
    - [-0.289919, -0.001157]
  - actuators: [brow_inner_right, brow_outer_right]
    corners:
    - [-0.29989, -0.427711]
    - [0.453181, -0.051483]
    - [0.531171, 0.675619]
    - [-0.011509, 0.652735]
    - [-0.289919, -0.001157]
  - actuators: [corner_front_left, corner_back_left]
    corners:
    - [-0.217075, 0.879329]
    - [-0.370731, 0.340988]
    - [-0.006858, -0.173411]
    - [0.289813, -0.371015]
    - [0.411904, -0.350824]
  - actuators: [corner_front_right, corner_back_right]
    corners:
    - [-0.217075, 0.879329]
    - [-0.370731, 0.340988]
    - [-0.006858, -0.173411]
    - [0.289813, -0.371015]
    - [0.411904, -0.350824]
  - actuators: [lid_upper_left, lid_lower_left]
    corners:
    - [-0.190873, 0.177901]
    - [-0.190873, -0.071183]
    - [0.683859, -0.071183]
    - [0.683859, 0.0]
    - [0.465818, 0.177901]
  - actuators: [lid_upper_right, lid_lower_right]
    corners:
    - [-0.190873, 0.177901]
    - [-0.190873, -0.071183]
    - [0.683859, -0.071183]
    - [0.683859, 0.0]
    - [0.465818, 0.177901]
  - actuators: [neck_left, neck_right]
    corners:
    - [-0.601997, -0.201709]
    - [-0.201709, -0.601997]
    - [0.586511, 0.201222]
    - [0.201222, 0.586511]
  linkages:
  - name: brow_left
    kind: six_bar
    actuators: [brow_inner_left, brow_outer_left]
    points:
      inner.pivot: [-42.390891736, 15.312680308, 44.013423403]
      inner.axis: [0.084897683, -0.996389675, 0.0]
      inner.tip: [-34.867156777, 15.953742415, 52.643720091]
      inner.shaft: [0.084897683, -0.996389675, 0.0]
      inner.heading: [0.996389173, 0.08489764, 0.001003623]
      outer.pivot: [-24.15138086, 41.916184046, 74.905309799]
      outer.axis: [-0.084897683, 0.996389675, 0.0]
      outer.tip: [-29.205432477, 41.485552053, 64.584402942]
      outer.shaft: [-0.084897683, 0.996389675, 0.0]
      outer.heading: [-0.996389173, -0.08489764, -0.001003623]
      inner_joint: [5.994944887, 18.390602239, 28.897649001]
      outer_joint: [3.787605134, 44.296733776, 28.897649001]
      normal: [0.944863822, 0.080507407, 0.317412847]
      inner_contact: [24.369949341, 17.907798767, 18.462345123]
      outer_contact: [15.230905653, 44.642547667, 23.298627853]
    contacts: [brow_inner_left, brow_peak_left]
  - name: brow_right
    kind: six_bar
    actuators: [brow_inner_right, brow_outer_right]
    points:
      inner.pivot: [-42.390891736, -15.312680308, 44.013423403]
      inner.axis: [-0.084897683, -0.996389675, 0.0]
      inner.tip: [-34.867156777, -15.953742415, 52.643720091]
      inner.shaft: [0.084897683, 0.996389675, 0.0]
      inner.heading: [0.996389173, -0.08489764, 0.001003623]
      outer.pivot: [-24.15138086, -41.916184046, 74.905309799]
      outer.axis: [0.084897683, 0.996389675, 0.0]
      outer.tip: [-29.205432477, -41.485552053, 64.584402942]
      outer.shaft: [-0.084897683, -0.996389675, 0.0]
      outer.heading: [-0.996389173, 0.08489764, -0.001003623]
      inner_joint: [5.994944887, -18.390602239, 28.897649001]
      outer_joint: [3.787605134, -44.296733776, 28.897649001]
      normal: [0.944863822, -0.080507407, 0.317412847]
      inner_contact: [24.369949341, -17.907798767, 18.462345123]
      outer_contact: [15.230905653, -44.642547667, 23.298627853]
    contacts: [brow_inner_right, brow_peak_right]
  - name: lid_upper_left
    kind: four_bar
    actuators: [lid_upper_left]
    points:
      crank.pivot: [-61.353396011, 16.791012357, -1.865295601]
      crank.axis: [-0.189813741, 0.0, 0.981820118]
      crank.tip: [-63.480804232, 7.898184627, -2.276584091]
      crank.shaft: [0.189813741, 0.0, -0.981820118]
      crank.heading: [0.981820118, 0.0, 0.189813741]
      hinge: [-1.26e-07, 34.00000016, 4.71e-07]
      hinge_axis: [0.0, 1.0, 0.0]
      joint: [-3.746066061, 9.967569871, 9.271839016]
      stud: [0.0, -1.0, 0.0]
      contact: [16.281700829, 34.00000016, 3.857517467]
  - name: lid_upper_right
    kind: four_bar
    actuators: [lid_upper_right]
    points:
      crank.pivot: [-61.353396011, -16.791012357, -1.865295601]
      crank.axis: [0.189813741, 0.0, -0.981820118]
      crank.tip: [-63.480804232, -7.898184627, -2.276584091]
      crank.shaft: [0.189813741, 0.0, -0.981820118]
      crank.heading: [0.981820118, 0.0, 0.189813741]
      hinge: [-1.26e-07, -34.00000016, 4.71e-07]
      hinge_axis: [0.0, 1.0, 0.0]
      joint: [-3.746066061, -9.967569871, 9.271839016]
      stud: [0.0, 1.0, 0.0]
      contact: [16.281700829, -34.00000016, 3.857517467]
  - name: lid_lower_left
    kind: four_bar
    actuators: [lid_lower_left]
    points:
      crank.pivot: [-67.520992187, 22.44538631, 5.874181823]
      crank.axis: [0.0, -1.0, 0.0]
      crank.tip: [-69.106850157, 22.44538631, -5.248330461]
      crank.shaft: [0.0, -1.0, 0.0]
      crank.heading: [-0.001, 0.0, 0.9999995]
      hinge: [-1.26e-07, 34.00000016, 4.71e-07]
      hinge_axis: [0.0, -1.0, 0.0]
      joint: [-1.391731136, 6.767569871, -9.902680217]
      stud: [0.0, -1.0, 0.0]
      contact: [15.450725465, 34.00000016, -6.422561484]
  - name: lid_lower_right
    kind: four_bar
    actuators: [lid_lower_right]
    points:
      crank.pivot: [-67.520992187, -22.44538631, 5.874181823]
      crank.axis: [0.0, -1.0, 0.0]
      crank.tip: [-69.106850157, -22.44538631, -5.248330461]
      crank.shaft: [0.0, 1.0, 0.0]
      crank.heading: [-0.001, 0.0, 0.9999995]
      hinge: [-1.26e-07, -34.00000016, 4.71e-07]
      hinge_axis: [0.0, -1.0, 0.0]
      joint: [-1.391731136, -6.767569871, -9.902680217]
      stud: [0.0, 1.0, 0.0]
      contact: [15.450725465, -34.00000016, -6.422561484]
  - name: eye_yaw_left
    kind: four_bar
    actuators: [eye_yaw_left]
    points:
      crank.pivot: [-33.771198152, 46.029437373, -11.601105365]
      crank.axis: [0.0, 0.0, -1.0]
      crank.tip: [-29.572317296, 35.367445037, -11.601105365]
      crank.shaft: [0.0, 0.0, -1.0]
      crank.heading: [-1.0, 0.0, 0.0]
      hinge: [-1.26e-07, 34.00000016, 4.71e-07]
      hinge_axis: [0.0, 0.0, 1.0]
      joint: [-8.800000126, 43.50000016, -5.999999529]
      stud: [0.0, 0.0, -1.0]
      contact: [15.132430162, 34.00000016, 4.71e-07]
  - name: eye_yaw_right
    kind: four_bar
    actuators: [eye_yaw_right]
    points:
      crank.pivot: [-33.771198152, -46.029437373, -11.601105365]
      crank.axis: [0.0, 0.0, -1.0]
      crank.tip: [-29.572317296, -35.367445037, -11.601105365]
      crank.shaft: [0.0, 0.0, -1.0]
      crank.heading: [-1.0, 0.0, 0.0]
      hinge: [-1.26e-07, -34.00000016, 4.71e-07]
      hinge_axis: [0.0, 0.0, -1.0]
      joint: [-8.800000126, -43.50000016, -5.999999529]
      stud: [0.0, 0.0, -1.0]
      contact: [15.132430162, -34.00000016, 4.71e-07]
  - name: eye_pitch_left
    kind: four_bar
    actuators: [eye_pitch_left]
    points:
      crank.pivot: [-82.656111123, 44.125263664, -12.28565602]
      crank.axis: [-0.273565562, 0.0, 0.961853359]
      crank.tip: [-81.250538759, 33.679989013, -11.885890099]
      crank.shaft: [0.273565562, 0.0, -0.961853359]
      crank.heading: [0.0, -1.0, 0.0]
      hinge: [-1.26e-07, 34.00000016, 4.71e-07]
      hinge_axis: [0.0, 1.0, 0.0]
      joint: [-4.300000126, 34.00000016, 10.000000471]
      stud: [0.0, 1.0, 0.0]
      contact: [15.132430162, 34.00000016, 4.71e-07]
    base: eye_yaw_left
  - name: eye_pitch_right
    kind: four_bar
    actuators: [eye_pitch_right]
    points:
      crank.pivot: [-82.656111123, -44.125263664, -12.28565602]
      crank.axis: [0.273565562, 0.0, -0.961853359]
      crank.tip: [-81.250538759, -33.679989013, -11.885890099]
      crank.shaft: [0.273565562, 0.0, -0.961853359]
      crank.heading: [0.0, 1.0, 0.0]
      hinge: [-1.26e-07, -34.00000016, 4.71e-07]
      hinge_axis: [0.0, 1.0, 0.0]
      joint: [-4.300000126, -34.00000016, 10.000000471]
      stud: [0.0, -1.0, 0.0]
      contact: [15.132430162, -34.00000016, 4.71e-07]
    base: eye_yaw_right
  - name: lip_upper
    kind: four_bar
    actuators: [lip_upper]
    points:
      crank.pivot: [-43.706194675, -4.548151895, -50.491994622]
      crank.axis: [0.076129942, 0.0, 0.997097905]
      crank.tip: [-42.930249561, 3.533217104, -50.551239212]
      crank.shaft: [-0.076129942, 0.0, -0.997097905]
      crank.heading: [0.0, 1.0, 0.0]
      hinge: [5.056209991, 0.0, -64.127026978]
      hinge_axis: [0.0, -1.0, 0.0]
      joint: [7.328230938, 5.5, -54.388550669]
      stud: [0.0, 1.0, 0.0]
      contact: [35.083209991, 0.0, -73.062026978]
    contacts: [upper_lip]
  - name: lip_lower
    kind: four_bar
    actuators: [lip_lower]
    points:
      crank.pivot: [-49.52168332, 13.388067524, -89.822941888]
      crank.axis: [-0.202388543, 0.0, -0.979305304]
      crank.tip: [-48.336955696, 2.333311162, -90.067784122]
      crank.shaft: [-0.202388543, 0.0, -0.979305304]
      crank.heading: [0.0, 1.0, 0.0]
      hinge: [-10.432314911, 0.0, -87.662866943]
      hinge_axis: [0.0, 1.0, 0.0]
      joint: [-11.940685598, 5.5, -97.58963462]
      stud: [0.0, 1.0, 0.0]
      contact: [31.607685089, 0.0, -85.769866943]
    contacts: [lower_lip]
    on_jaw: true
  - name: corner_left
    kind: five_bar
    actuators: [corner_front_left, corner_back_left]
    points:
      front.pivot: [-11.54945077, 43.521097776, -86.260052004]
      front.axis: [0.68090673, 0.732370142, 0.0]
      front.tip: [-12.403365987, 44.315008649, -69.81834256]
      front.shaft: [0.68090673, 0.732370142, 0.0]
      front.heading: [0.426627788, -0.396648792, 0.812808998]
      back.pivot: [-2.002007327, 34.644550072, -33.026338617]
      back.axis: [0.68090673, 0.732370142, 0.0]
      back.tip: [-8.018070831, 40.237866754, -48.170711064]
      back.shaft: [0.68090673, 0.732370142, 0.0]
      back.heading: [-0.05446065, 0.050633718, -0.997231299]
      elbow: [4.667674777, 28.443544357, -64.733141246]
      contact: [19.374048353, 24.299917281, -77.729446411]
    contacts: [mouth_corner_left]
  - name: corner_right
    kind: five_bar
    actuators: [corner_front_right, corner_back_right]
    points:
      front.pivot: [-11.54945077, -43.521097776, -86.260052004]
      front.axis: [-0.68090673, 0.732370142, 0.0]
      front.tip: [-12.403365987, -44.315008649, -69.81834256]
      front.shaft: [0.68090673, -0.732370142, 0.0]
      front.heading: [0.426627788, 0.396648792, 0.812808998]
      back.pivot: [-2.002007327, -34.644550072, -33.026338617]
      back.axis: [-0.68090673, 0.732370142, 0.0]
      back.tip: [-8.018070831, -40.237866754, -48.170711064]
      back.shaft: [0.68090673, -0.732370142, 0.0]
      back.heading: [-0.05446065, -0.050633718, -0.997231299]
      elbow: [4.667674777, -28.443544357, -64.733141246]
      contact: [19.374048353, -24.299917281, -77.729446411]
    contacts: [mouth_corner_right]
  - name: jaw
    kind: four_bar
    actuators: [jaw]
    points:
      crank.pivot: [-112.200115233, 23.601547706, -8.894001397]
      crank.axis: [0.997214544, 0.0, 0.074586552]
      crank.tip: [-111.930051631, 30.94657791, -12.504724033]
      crank.shaft: [0.997214544, 0.0, 0.074586552]
      crank.heading: [0.074586552, 0.0, -0.997214544]
      hinge: [-65.264549255, 58.803885324, -30.772319794]
      hinge_axis: [0.0, 1.0, 0.0]
      joint: [-110.264549255, 36.458408901, -34.772319794]
      stud: [0.0, -1.0, 0.0]
      contact: [31.607685089, 0.0, -85.769866943]
  neck:
    pivot: [-99.264549255, 0.0, -101.699325562]
    crank:
      pivot: [-123.264549255, 38.0, -193.699325562]
      axis: [1.0, 0.0, 0.0]
      tip: [-123.264549255, 16.0, -193.699325562]
      shaft: [1.0, 0.0, 0.0]
      heading: [0.0, 0.0, 1.0]
    joint: [-123.264549255, 16.0, -101.699325562]
    reach: [1.0471975511965976, 0.3490658503988659, 0.2617993877991494]
servo: sg90
meshes: e8a9452e2b92af20

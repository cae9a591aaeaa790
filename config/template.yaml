format: 1
linkages:
  brow: {lift: 12.316, depth: 9.063, slide: 1.334, yaw: 0.085, tilt: 0.323, span: 26.585,
    inner_side: 1.0, inner_aim: 0.722, inner_skew: -0.022, inner_rod: 49.416, inner_quarter: 0.0,
    inner_flip: -1.0, inner_crank: 11.344, inner_lean: -0.193, inner_heading: 2.0,
    outer_side: 1.0, outer_aim: -0.425, outer_skew: 0.0, outer_rod: 47.929, outer_quarter: 0.0,
    outer_flip: -1.0, outer_crank: 11.409, outer_lean: -0.366, outer_heading: 0.0}
  lid_upper: {side: -1.0, aim: -0.193, skew: 0.034, rod: 60.876, quarter: 3.0, flip: -1.0,
    crank: 9.153, lean: 0.239, heading: 2.0}
  lid_lower: {side: -1.0, aim: 0.071, skew: -0.227, rod: 69.662, quarter: 0.0, flip: 1.0,
    crank: 11.235, lean: -0.073, heading: 3.0}
  eye_yaw: {side: 1.0, aim: 0.374, skew: 0.246, rod: 23.0, quarter: 0.0, flip: -1.0,
    crank: 11.459, lean: -0.002, heading: 0.0}
  eye_pitch: {side: -1.0, aim: 0.129, skew: -0.004, rod: 80.003, quarter: 1.0, flip: -1.0,
    crank: 10.547, lean: -0.139, heading: 3.0}
  lip_upper: {side: 1.0, aim: -0.153, skew: -0.039, rod: 50.443, quarter: 1.0, flip: 1.0,
    crank: 8.155, lean: 0.096, heading: 1.0, reach: 30.027, rise: 8.935, lever: 10.091,
    lever_angle: 1.8}
  lip_lower: {side: 1.0, aim: 0.053, skew: -0.085, rod: 37.3, quarter: 1.0, flip: -1.0,
    crank: 11.148, lean: -0.109, heading: 1.0, reach: 42.04, rise: 1.893, lever: 10.417,
    lever_angle: 1.42}
  corner: {yaw: 0.749, inset: 6.979, slope: 0.763, nose: 17.872, link: 25.229, coupler: 23.807,
    coupler_side: -1.0, coupler_aim: 0.593, front_crank: 16.543, front_flip: 1.0,
    front_lean: 0.144, front_heading: 2.194, back_crank: 17.249, back_flip: -1.0,
    back_lean: -0.266, back_heading: -1.495}
  jaw: {side: 1.0, aim: -0.014, skew: 0.242, rod: 23.0, quarter: 1.0, flip: -1.0,
    crank: 8.189, lean: -0.458, heading: 2.0}

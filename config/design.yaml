# How `animaface design` lays out a mechanism. Lengths are in millimetres, angles in degrees.
format: 1

# Human travel at the default eye distance. It scales with the head, up to `largest_scale`.
travel:
  brow: 8
  brow_down: 4
  smile: 14
  corner_outward: 8
  corner_down: 5
  corner_inward: 5
  upper_lip: 7
  lower_lip: 6
  lip_press: 1.5
  jaw: 25
  gaze: 25
  neck: [60, 20, 15]    # yaw, pitch, roll
  largest_scale: 1.2
  least_share: 0.7      # a design with less of any travel than this has failed

# Table A.1 of the paper. A trajectory's unit is half the travel above, so alpha = 2 is human.
optimiser:
  waypoints: 10
  alpha_min: 0.1
  alpha_limit: 2.0
  amplitude_weight: 1.0
  fit_weight: 10.0
  manipulability_weight: 0.1
  outer_iterations: 10
  clearance: 0.5        # epsilon
  largest_step: 3.0     # D_max
  decay: 0.9            # gamma
  lbfgs_iterations: 100
  lbfgs_tolerance: 1.0e-6

# What every linkage must meet over its whole range.
soundness:
  least_transmission: 30
  largest_swivel: 30    # of a ball link
  skin_stiffness: 0.15  # N/mm at each contact point
  torque_margin: 2.0    # stall torque over the largest load
  poses: 400            # combined poses in the final check

shell:
  skin: 3.0
  skull: 2.0
  eyelid_skin: 1.0

fit:
  clearance: 0.15       # on each side of a pin in its bearing, 0.1 to 0.2
  pilot: 0.85           # the hole in which a screw cuts its thread, as a share of its size

# Clones vary: measure yours, and correct its entry or add another.
default_servo: sg90
servos:
  sg90: &sg90
    body: [22.6, 12.4, 26.4]
    height: 29.4          # with the shaft
    shaft_inset: 6.2      # from the nearer end of the body
    shaft_diameter: 4.8
    tabs: [32.4, 2.5, 15.6]  # length, thickness, height above the base
    hole_spacing: 27.9
    horn: [17.2, 7.0, 1.6]   # length, hub diameter, arm thickness
    stall_torque: 180     # N mm
    sweep: 150            # the most of its range that a design may use
    max_speed: 500        # degrees/s
    max_acceleration: 15000
  mg90s:                  # The body is from a hobbyist's drawing; the rest is the SG90's, raised to suit
    <<: *sg90
    body: [22.8, 12.2, 28.5]
    height: 31.5
    tabs: [32.4, 2.5, 17.7]

stepper:
  max_speed: 200
  # Any more, and the head's inertia could make the motors skip. A head over 68 mm gets less.
  max_acceleration: 540

# How `animaface kit` prepares its plates. Lengths are in millimetres.
format: 1

bed: 256        # the printer's width, depth and height
spacing: 5      # between parts on a plate

# PrusaSlicer's own options, for PLA and a 0.4 mm nozzle. The flow, accelerations and travel follow
# Bambu Lab's profiles, as the paper printed on a P1S. They are for estimates: they hold no start
# G-code, so print with your own printer's profile.
printer:
  gcode_flavor: marlin2
  machine_limits_usage: time_estimate_only
  machine_max_feedrate_x: "500,200"
  machine_max_feedrate_y: "500,200"
  machine_max_feedrate_z: "20,12"
  machine_max_acceleration_x: "10000,1000"
  machine_max_acceleration_y: "10000,1000"
  machine_max_acceleration_extruding: "10000,1000"
  machine_max_acceleration_travel: "9000,1000"
  machine_max_acceleration_retracting: "5000,1000"
  machine_max_jerk_x: "9,9"
  machine_max_jerk_y: "9,9"
  default_acceleration: 10000
  perimeter_acceleration: 5000
  travel_speed: 400
  perimeter_speed: 200
  external_perimeter_speed: 150
  small_perimeter_speed: 120
  infill_speed: 250
  solid_infill_speed: 200
  top_solid_infill_speed: 150
  gap_fill_speed: 120
  bridge_speed: 50
  support_material_speed: 150
  first_layer_speed: 50
  filament_max_volumetric_speed: 21
  filament_density: 1.24
  retract_length: 0.8
  retract_speed: 30
  slowdown_below_layer_time: 5
  first_layer_height: 0.25
  skirts: 0
  perimeter_generator: classic
  fill_pattern: rectilinear
  support_material_style: snug
  support_material_threshold: 25
  support_material_spacing: 6
  support_material_interface_layers: 1
  support_material_extrusion_width: 0.4
  support_material_synchronize_layers: 1
  ensure_vertical_shell_thickness: 0
  extra_perimeters: 0
  resolution: 0.1

# A plate takes one of these. Two lines from each side fill the skull's 2 mm. The brim holds parts
# with small feet; keep it under half the spacing.
profiles:
  fine: {layer_height: 0.16, extrusion_width: 0.42, perimeters: 3, fill_density: 40%, support_material: 1, brim_width: 2}
  strong: {layer_height: 0.28, extrusion_width: 0.6, perimeters: 2, fill_density: 25%, support_material: 1, brim_width: 2}
  shell: {layer_height: 0.28, extrusion_width: 0.55, perimeters: 2, fill_density: 25%, support_material: 1, brim_width: 2}
  mould: {layer_height: 0.2, extrusion_width: 0.45, perimeters: 2, fill_density: 5%, support_material: 0, brim_width: 0}

# The default of every node's parameters. `ros2 param describe` explains each.
# Launch arguments set most. To change the others, pass a file like this one as `params:=`.
audio_capture:
  file: ""
  repeat: false
  microphone: default
  mic_role: partner
  delay: 0.0
  cancel_echo: true
  half_duplex: false
  wait_for: ""
audio_playback:
  file: ""
  repeat: false
  speaker: "off"
  delay: 0.0
player:
  bag: ""
  bag_namespace: ""
  robot_topic: ""
  partner_topic: ""
  camera: "off"
  speaker: "off"
  delay: 0.0
  wait_for: ""
talking_head:
  seed: 0
  style: natural
  expressiveness: 1.0
  ablation: none
  model: ""
dialogue:
  engine: none
  persona: ""
  language: ""
  voice: ""
camera:
  source: ""
  repeat: false
  lag: 0.04
face_tracker:
  topic: ""
  field_of_view: 65.0
forecaster:
  head: ""
  model: ""
  coexpression: anticipate
  voice: true
  gaze: true
  camera_mount: fixed
  camera_forward: 0.0
  camera_left: 0.0
  camera_up: 0.0
  camera_pitch: 0.0
mixer:
  gestures: ""
  gaze_hold: 2.0
  listening_motion: 1.0
  bag: ""
  bag_namespace: ""
  robot_topic: ""
  partner_topic: ""
  camera: "off"
mapping:
  head: ""
neck_ik:
  head: ""
servo_driver:
  head: ""
  hardware: sim
  simulation: ""
  relax_after: 5.0
stepper_driver:
  head: ""
  hardware: sim
  simulation: ""
safety:
  head: ""
  hardware: sim
  simulation: ""
sim_devices:
  head: ""
  simulation: ""
viewer:
  head: ""
  port: 0
  play_robot: true
  play_partner: true
  microphone: false
  answers: false
  gestures: ""
  other_namespace: ""
  other_head: ""
  open_browser: true
recorder:
  bag: ""
  head: ""
  keep: everything
  settings: "{}"
design:
  output: heads

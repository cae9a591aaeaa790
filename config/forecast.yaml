# How forecasters are trained. Pass a changed copy as --settings.
paper:  # PAGF's Table 1
  control_horizon: 6
  layers: 1
  hidden: 256
  timing_bins: 8
  batch_size: 32
  learning_rate: 0.0003
  weight_decay: 0.0001
  epochs: 200  # Each draws one window from every take
  patience: 50  # Epochs without a better validation error
  dynamic_percentile: 75
  weights:
    position: 1.0
    amplitude: 0.5
    velocity: 0.1
    timing: 1.0
    intensity: 0.5
    integrity: 1.0
    correlation: 0.5
ours:
  modes: 8  # More learn the training people's own habits
  hidden: 64
  peaks: 4
  voice: true
  landmark_steps: 600
  expression_steps: 3000
  learning_rate: 0.003
  weight_decay: 0.05
  correlation: 0.2
  jerk: 0.03
  seed: 0

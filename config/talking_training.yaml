# The recipe of `animaface train talking`. Copy it, change it, and pass it with --recipe.
seed: 0
# Patterns of PERSON/RECORDING, or FOLDER/FILE for speech, that are never trained on.
# The filmed ones are scored at each checkpoint.
held_out: [mandarin/1114_3_16, grid_s1/sw*, librispeech/8*]
# People are drawn in proportion to the square root of their minutes, times this.
person_weights: {mandarin: 0.5, grid_s4: 1.6}

teacher:
  # Each encoder's last layer, and each under `also`, gets a read-out of its own.
  # Their labels are averaged.
  encoders:
    - {name: openai/whisper-base, layers: 4}
    - {name: facebook/wav2vec2-base-960h, layers: 8, also: [4, 6]}
  # Longer training fits the filmed people better, and other voices worse.
  schedule: {steps: 300, batch: 16, frames: 60, learning_rate: 0.002, weight_decay: 0.1}
  # Squared error pulls lips towards half open. This undoes it: gap * gain - closure_mm.
  contrast: {gain: 1.3, closure_mm: 1.8}

live:
  schedule:
    steps: 9000
    batch: 24
    frames: 120
    learning_rate: 0.006
    weight_decay: 0.1
    # The shares of the steps over which the learning rate rises from zero, and falls back.
    warm_up: 0.03
    cool_down: 0.6
  # The share of examples that are plain speech with the teacher's labels.
  speech_share: 0.68
  # From the network's gap to the one shown, in mm. It shuts lips that are nearly shut.
  gap_curve: {1.2: 0, 3.2: 1.8, 5: 6.5, 10: 13, 30: 31}
  width_gain: 1.35

paper:
  encoder: {name: facebook/wav2vec2-base-960h, layers: 4}
  schedule: {steps: 500, batch: 8, frames: 90, learning_rate: 0.0005, weight_decay: 0.01}
  turn_bias: 4.0
  # Not in the paper, whose decoder is alignment_bias 0: attention lost per frame of distance.
  alignment_bias: 1.0
  velocity_weight: 1.0

nods:
  # Meetings whose names start so are left for scoring. Their people appear in no other meeting.
  held_out: [ES2009, IS1003, IS1008, TS3005]
  schedule: {steps: 1500, batch: 4096, frames: 1, learning_rate: 0.01, weight_decay: 0.01}

# A whole face at one instant. Frames come at 30 Hz.

std_msgs/Header header            # When it is to be shown
builtin_interfaces/Time captured  # When the sound of that instant entered the graph
uint64 index                      # Frames before this one, counted in audio samples
uint32 utterance                  # What the robot is saying; 0 for nothing
float32[52] weights               # ARKit weights, 0 to 1, ordered as animaface.face.arkit.BLENDSHAPES
float32[3] head                   # Yaw (to its left), pitch (down), roll (to its right), radians
float32 robot_speaking            # 0 to 1
float32 partner_speaking          # 0 to 1

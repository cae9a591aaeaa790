# What the partner's face is expected to do. Landmarks are as in PartnerFace.

std_msgs/Header header   # The instant that `landmarks` show
float32[] landmarks      # 58 x 3; empty when no face is seen
float32[] forecast       # 24 x 58 x 3, at 30 fps from the next frame; empty without 1 s of history
float32 lead             # Seconds from that instant until the robot's answer is seen
float32 smile            # The robot's answer, 0 to 1
float32 brow_raise

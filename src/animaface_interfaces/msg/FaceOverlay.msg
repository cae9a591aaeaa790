# Asks the mixer to lay an expression or a gesture over the conversation's motion.

string source       # Who asks. A new overlay from the same source replaces the last
string[] names      # ARKit weights, or headYaw, headPitch, headRoll
float32[] values    # Weights from 0 to 1, or radians
bool additive       # Add to the motion beneath, instead of replacing it
uint8 priority      # Higher is laid on later
float32 hold 1.0    # Seconds until it fades out

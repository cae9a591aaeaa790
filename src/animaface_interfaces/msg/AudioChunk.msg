# A piece of one mono voice.

std_msgs/Header header            # When the first sample sounded, or is to sound
builtin_interfaces/Time captured  # When the first sample entered the graph
uint64 first_sample               # Samples in this stream before this chunk
uint32 sample_rate 16000          # Hz. The two voices are always 16000; `speech` may differ
uint32 utterance                  # What the robot is saying; 0 for nothing
float32[] samples                 # Full scale is 1

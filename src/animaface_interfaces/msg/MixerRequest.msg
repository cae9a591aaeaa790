# Something that the mixer was asked and has applied, whether by a topic or by a service.
# With the voices, these are all that a replay needs to give the same commands.

uint8 OVERLAY = 0
uint8 GAZE_TARGET = 1
uint8 LOOK_AT = 2
uint8 GESTURE = 3
uint8 CANCEL = 4

uint64 index               # The first frame that it can change
uint8 kind
FaceOverlay overlay        # OVERLAY
geometry_msgs/Point point  # GAZE_TARGET and LOOK_AT: metres from between the eyes
float32 hold               # LOOK_AT: seconds
string name                # GESTURE
float32[] frames           # GESTURE: 52 weights and 3 angles for each frame
uint32 utterance           # CANCEL

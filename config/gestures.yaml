# Gestures are added to the conversation's motion. Each channel lists [seconds, value] keys, with
# weights from 0 to 1 and head angles in degrees. It starts from 0, and eases back to 0 at the end.
# Add your own in a file like this one, and pass it as `gestures:=`.
nod:
  headPitch: [[0.25, 11], [0.5, -2], [0.75, 7]]
shake:
  headYaw: [[0.25, 12], [0.65, -12], [1.0, 7]]
smile:
  mouthSmileLeft: &smile [[0.35, 0.8], [1.8, 0.7]]
  mouthSmileRight: *smile
  eyeSquintLeft: &squint [[0.35, 0.3], [1.8, 0.25]]
  eyeSquintRight: *squint
surprise:
  browInnerUp: &raised [[0.2, 0.9], [1.2, 0.8]]
  browOuterUpLeft: *raised
  browOuterUpRight: *raised
  eyeWideLeft: *raised
  eyeWideRight: *raised
  jawOpen: [[0.25, 0.3], [1.2, 0.25]]
  headPitch: [[0.25, -5], [1.2, -4]]

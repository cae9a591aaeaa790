# The partner's face in one picture. One is sent for every picture, with or without a face.

std_msgs/Header header   # When the picture was taken
uint32 identity          # Changes when the face may be another person's; 0 for no face
float32[174] landmarks   # 58 x (forward, left, up) in mm, without head pose and scale
float32[52] weights      # ARKit weights as the tracker reads them, in FaceFrame's order
float32[3] position      # Between the eyes, in metres from the camera: forward, left, up

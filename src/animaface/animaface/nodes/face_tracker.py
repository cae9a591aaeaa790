"""Pictures to the partner's face."""

import time

import numpy as np
from animaface_interfaces.msg import PartnerFace
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import Image

from animaface.forecast.camera import decode_image
from animaface.forecast.follower import Follower
from animaface.nodes import topics
from animaface.nodes.base import GraphNode, run_node
from animaface.nodes.messages import to_seconds, to_stamp

# Camera drivers often send at best effort, which a reliable subscriber would never receive.
ANY_CAMERA = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
OTHER_CLOCK_SECONDS = 2.0


class FaceTracker(GraphNode):
    """When it falls behind, it skips to the newest picture."""

    def __init__(self) -> None:
        super().__init__("face_tracker")
        other = self.setting("topic", "Another node's Image topic; empty for the camera node's")
        self._follower = Follower(self.setting("field_of_view", "Degrees across the longer side"))
        self._faces = self.publisher(topics.PARTNER_FACE)
        topic = topics.Topic(other, Image, ANY_CAMERA) if other else topics.PICTURES
        self.subscribe(topic, self._on_image, needed=not other)

    def _on_image(self, image: Image) -> None:
        taken = to_seconds(image.header.stamp)
        if abs(time.time() - taken) > OTHER_CLOCK_SECONDS:
            taken = time.time()
        data = memoryview(image.data)
        picture = decode_image(data, image.encoding, image.height, image.width, image.step)
        face = PartnerFace()
        face.header.stamp, face.header.frame_id = to_stamp(taken), image.header.frame_id
        if seen := self._follower.see(taken, picture):
            face.identity, face.weights = seen.identity, seen.weights
            face.landmarks = seen.landmarks.ravel().astype(np.float32)
            face.position = (seen.position / 1000).astype(np.float32)
            self.counts["faces found"] += 1
        self._faces.publish(face)


def main() -> None:
    run_node(FaceTracker)


if __name__ == "__main__":
    main()

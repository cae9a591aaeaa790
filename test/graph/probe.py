"""A user's own node: it speaks through a running graph, and calls its services.

python probe.py NAMESPACE speak FILE CANCEL_AFTER_SECONDS | call SERVICE
"""

import sys
import time
from pathlib import Path

import rclpy
from animaface_interfaces.msg import AudioChunk, FaceOverlay
from std_msgs.msg import UInt32
from std_srvs.srv import Trigger

from animaface.audio.files import read_sound

namespace, action, *arguments = sys.argv[1:]
rclpy.init()
node = rclpy.create_node("probe", namespace=namespace)

if action == "call":
    client = node.create_client(Trigger, arguments[0])
    assert client.wait_for_service(30)
    answer = client.call_async(Trigger.Request())
    rclpy.spin_until_future_complete(node, answer, timeout_sec=10)
    assert answer.result().success
else:
    speech = node.create_publisher(AudioChunk, "speech", 10)
    cancel = node.create_publisher(UInt32, "speech/cancel", 10)
    overlay = node.create_publisher(FaceOverlay, "face/overlay", 10)
    heard = []
    node.create_subscription(AudioChunk, "robot/voice", heard.append, 10)
    deadline = time.monotonic() + 90
    while len(heard) < 15 or cancel.get_subscription_count() < 3:  # Playback, mixer, recorder
        assert time.monotonic() < deadline
        rclpy.spin_once(node, timeout_sec=0.1)
    samples = read_sound(Path(arguments[0]), 24_000)[:, 0]
    speech.publish(AudioChunk(utterance=7, sample_rate=24_000, samples=samples.tolist()))
    overlay.publish(FaceOverlay(source="probe", names=["browInnerUp"], values=[1.0]))
    overlay.publish(FaceOverlay(source="typo", names=["browInerUp"], values=[1.0]))
    time.sleep(float(arguments[1]))
    cancel.publish(UInt32(data=7))
    time.sleep(1)

"""The bag of a replay, as the player and the mixer read it."""

from collections.abc import Iterator
from pathlib import Path

from animaface_interfaces.msg import FaceFrame, MixerRequest
from rclpy.serialization import deserialize_message

from animaface.bags.inputs import Recording
from animaface.bags.reader import Bag
from animaface.forecast.coexpression import SOURCE
from animaface.graph.arguments import BAG_CHOICES
from animaface.nodes import topics
from animaface.nodes.base import GraphNode
from animaface.nodes.messages import REQUEST_TOPICS


def open_recording(node: GraphNode, bag: str) -> Recording:
    """The bag, with the topics that the node's parameters choose."""
    choices = (node.setting(each.name, each.description) for each in BAG_CHOICES)
    return Recording(Path(bag), *choices)


class RecordedRequests:
    """What the mixer was asked, frame by frame. Sent on a topic, it would race with the frames."""

    def __init__(self, recording: Recording) -> None:
        sees_again = recording.faces or recording.pictures
        self._requests = (
            request
            for request in _requests(recording.bag)
            if not (sees_again and _is_the_forecasters(request))
        )
        self._next = next(self._requests, None)

    def due(self, frame: int) -> Iterator[MixerRequest]:
        """Those not yet given that came before this frame."""
        while self._next and self._next.index <= frame:
            request, self._next = self._next, next(self._requests, None)
            yield request


def _requests(bag: Bag) -> Iterator[MixerRequest]:
    if topics.MIXER_REQUESTS.name in bag.topics:
        for message in bag.messages([topics.MIXER_REQUESTS.name]):
            yield deserialize_message(message.data, MixerRequest)
        return
    # Without the mixer's own account, the order of recording tells the frame to within one.
    inputs, index = {topic.name: topic for topic in REQUEST_TOPICS}, 0
    for message in bag.messages([topics.FACE.name, *inputs]):
        if message.topic == topics.FACE.name:
            index = deserialize_message(message.data, FaceFrame).index + 1
        else:
            topic = inputs[message.topic]
            request = REQUEST_TOPICS[topic](deserialize_message(message.data, topic.type))
            request.index = index
            yield request


def _is_the_forecasters(request: MixerRequest) -> bool:
    return request.kind == MixerRequest.GAZE_TARGET or request.overlay.source == SOURCE

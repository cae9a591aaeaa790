"""Hold a source back until the other nodes are ready, so that none misses its first message."""

import time

from std_msgs.msg import String

from animaface.errors import AnimafaceError
from animaface.nodes import topics
from animaface.nodes.base import GraphNode

READY_SECONDS = 120


class RollCall:
    """Awaits the nodes that the `wait_for` parameter of `node` names."""

    def __init__(self, node: GraphNode) -> None:
        self._finished = node.finished
        names = node.setting("wait_for", "Nodes' full names, with spaces between")
        self._awaited = set(names.split())
        for namespace in {name.rpartition("/")[0] for name in self._awaited}:
            node.subscribe(topics.READY.under(f"{namespace}/"), self._on_ready, needed=False)

    def wait(self) -> bool:
        """True once all are ready; False if the node is stopped first."""
        deadline = time.monotonic() + READY_SECONDS
        while self._awaited:
            if self._finished.wait(0.005):
                return False
            if time.monotonic() > deadline:
                raise AnimafaceError(
                    f"{', '.join(sorted(self._awaited))} did not get ready in {READY_SECONDS} s; "
                    "run `animaface doctor`"
                )
        return True

    def _on_ready(self, message: String) -> None:
        self._awaited = self._awaited - {message.data}

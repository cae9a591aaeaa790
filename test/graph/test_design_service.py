import json
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
from PIL import Image

from animaface.head import load_head
from animaface.twin import Twin
from animaface.twin.renderer import Renderer

CLIENT = Path(__file__).with_name("design_client.py")


def test_the_service_turns_a_portrait_into_a_head_that_runs(
    start_graph, tracker_model, short_conversation, tmp_path
):
    stock = load_head()
    picture = Renderer(Twin(stock), 512, 512).draw(np.zeros(len(stock.mechanism.actuators)))
    Image.fromarray(picture).save(tmp_path / "ada.png")
    graph = start_graph("--design", f"output:={tmp_path / 'heads'}")
    client = [sys.executable, CLIENT, graph.namespace, tmp_path / "ada.png"]
    answers = json.loads(
        subprocess.run(client, check=True, capture_output=True, timeout=400).stdout
    )
    assert graph.finish(signal.SIGINT)[0] == 0

    assert answers["cancelled"] == "cancelled"
    assert "plain folder name" in answers["outside"]["message"]
    assert answers["made"]["success"] and "already" in answers["again"]["message"]
    assert sorted(path.name for path in tmp_path.glob("*/*")) == ["ada"]
    head = f"head:={answers['made']['head']}"
    assert start_graph(head, f"audio:={short_conversation}", "viewer:=off").finish()[0] == 0

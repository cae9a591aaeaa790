import json
import os

import pytest

from animaface.graph import supervision
from animaface.graph.conversation import plan_conversation
from animaface.graph.memory import VARIABLE, NodeMemory
from animaface.graph.supervision import CRASHED, EXPLAINED, Sequel, Supervised


@pytest.mark.parametrize("status", [0, -9, -15, CRASHED])
def test_a_node_is_restarted_with_its_memory_until_it_has_finished(status):
    node = Supervised("mixer")
    first = NodeMemory(node.environment[VARIABLE])
    assert not first.restarted
    first.values[:2] = 1.5, 2
    first.note_ready()
    assert node.after_exit(status) is Sequel.RESTART
    second = NodeMemory(node.environment[VARIABLE])
    assert second.restarted and second.values[:3].tolist() == [1.5, 2, 0]
    second.note_finished()
    assert node.after_exit(status) is Sequel.FINISH


def test_a_node_that_has_named_a_cause_or_keeps_dying_stops_the_graph(capsys, monkeypatch):
    assert Supervised("mixer").after_exit(EXPLAINED) is Sequel.FAIL
    node = Supervised("mixer")
    assert [node.after_exit(-11) for _ in range(6)] == [Sequel.RESTART] * 5 + [Sequel.FAIL]
    assert "keeps dying" in capsys.readouterr().err.splitlines()[-1]
    monkeypatch.setattr(supervision, "SHORT_LIFE_SECONDS", 0)
    assert node.after_exit(-11) is Sequel.RESTART


def planned(**given):
    (plan,) = plan_conversation({"namespace": f"plan_{os.getpid()}", **given})
    parameters = json.loads(plan.parameter_file.read_text())
    plan.close()
    own = {name.split("/")[-1]: each["ros__parameters"] for name, each in parameters.items()}
    return {node.name: node for node in plan.nodes}, own


def test_two_machines_share_out_the_nodes_and_only_the_robot_needs_its_devices():
    robot, parameters = planned(machine="robot", network="on")
    brain, _ = planned(machine="brain", network="on", audio="mic", hardware="real")
    assert robot.keys() | brain.keys() == planned()[0].keys() and not robot.keys() & brain.keys()
    assert {"servo_driver", "safety"} <= robot.keys() and "talking_head" in brain
    assert "/talking_head" in parameters["audio_capture"]["wait_for"]


def test_robot_state_publisher_joins_where_it_is_installed(tmp_path, monkeypatch):
    program = tmp_path / "lib" / "robot_state_publisher" / "robot_state_publisher"
    program.parent.mkdir(parents=True)
    program.touch(mode=0o755)
    monkeypatch.setenv("AMENT_PREFIX_PATH", str(tmp_path))
    nodes, parameters = planned()
    assert nodes[program.name].program == str(program)
    assert '<joint name="jaw"' in parameters[program.name]["robot_description"]
    assert program.name not in parameters["audio_capture"]["wait_for"]
    assert [nodes[program.name].after_exit(1) for _ in range(6)][-1] is Sequel.DO_WITHOUT

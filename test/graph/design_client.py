"""A user's own node: it asks the design node for heads, and prints the answers as JSON.

python design_client.py NAMESPACE PORTRAIT
"""

import json
import sys

import rclpy
from animaface_interfaces.action import Design as DesignAction
from animaface_interfaces.srv import Design
from rclpy.action import ActionClient

namespace, portrait = sys.argv[1:]
rclpy.init()
node = rclpy.create_node("client", namespace=namespace)
service, action = node.create_client(Design, "design"), ActionClient(node, DesignAction, "design")
assert service.wait_for_service(60) and action.wait_for_server(60)


def result(future):
    rclpy.spin_until_future_complete(node, future)
    return future.result()


def call(**fields):
    answer = result(service.call_async(Design.Request(portrait=portrait, **fields)))
    return {"success": answer.success, "message": answer.message, "head": answer.head}


stages = []
sent = action.send_goal_async(DesignAction.Goal(portrait=portrait, name="dropped"), stages.append)
goal = result(sent)
while not stages:
    rclpy.spin_once(node)
result(goal.cancel_goal_async())
answers = {"cancelled": result(goal.get_result_async()).result.message}
answers |= {"outside": call(name="../outside"), "made": call(), "again": call()}
print(json.dumps(answers))

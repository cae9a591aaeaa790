"""Make a running robot gesture, look somewhere, hold an expression, hush, or mark its bag."""

import argparse

from animaface.cli.robot_options import add_robot_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    gesture = actions.add_parser("gesture", help="play a named gesture")
    gesture.add_argument("text", metavar="NAME", help="nod, shake, smile, surprise, or your own")
    look = actions.add_parser("look", help="look at a point")
    look.add_argument("point", nargs=3, type=float, metavar="M", help="metres forward, left and up")
    expression = actions.add_parser("expression", help="hold an expression; none clears it")
    expression.add_argument(
        "weights", nargs="*", metavar="NAME=VALUE", help="as in browInnerUp=0.8"
    )
    for each in (look, expression):
        each.add_argument("--hold", type=float, default=3.0, help="seconds (default: 3)")
    mark = actions.add_parser("mark", help="note an event in the bag that is being recorded")
    mark.add_argument("text", metavar="TEXT")
    for each in (gesture, look, expression, mark, actions.add_parser("hush", help="stop speaking")):
        add_robot_options(each)


def run(args: argparse.Namespace) -> None:
    from animaface.control import send_control

    fields = {key: getattr(args, key) for key in ("action", "text", "point", "hold") if key in args}
    if "weights" in args:
        fields["expression"] = dict(word.partition("=")[::2] for word in args.weights)
    send_control(fields, args.namespace, network=args.network)

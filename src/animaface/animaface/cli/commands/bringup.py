"""Find a built head's channels, directions and limits, step by step in the viewer."""

import argparse
from pathlib import Path

from animaface.errors import AnimafaceError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("head", type=Path, help="a head's folder")
    parser.add_argument(
        "--hardware", choices=["sim", "real"], default="sim", help="sim is a rehearsal (default)"
    )
    parser.add_argument("--i2c-bus", type=int, help="1 on a Raspberry Pi (default), 7 on an Orin")
    parser.add_argument(
        "--power-pin", metavar="CHIP:LINE", help="the relay's GPIO, as in /dev/gpiochip0:17"
    )


def run(args: argparse.Namespace) -> None:
    from animaface.bring_up.findings import saved_calibration
    from animaface.bring_up.session import bring_up_real, rehearse
    from animaface.hardware.calibration import PowerPin
    from animaface.rig import load_rig

    rig = load_rig(args.head)
    if args.hardware == "sim":
        rehearse(rig)
        return
    saved = saved_calibration(rig.folder)
    bus, pin = (saved.i2c_bus, saved.power_pin) if saved else (1, None)
    if args.power_pin:
        chip, _, line = args.power_pin.rpartition(":")
        if not (chip and line.isdecimal()):
            raise AnimafaceError(f"cannot read '{args.power_pin}'; write it as /dev/gpiochip0:17")
        pin = PowerPin(chip, int(line))
    bring_up_real(rig, bus if args.i2c_bus is None else args.i2c_bus, pin)

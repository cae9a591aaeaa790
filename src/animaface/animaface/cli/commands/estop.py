"""Engage or release the real hardware's emergency stop. It needs no ROS and survives a reboot."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--release", action="store_true", help="let the hardware move again")


def run(args: argparse.Namespace) -> None:
    from animaface.hardware.latch import StopLatch
    from animaface.paths import real_state_folder

    latch = StopLatch(real_state_folder())
    latch.set(not args.release)
    print("Stopped, until `animaface estop --release`." if latch.engaged else "Released.")

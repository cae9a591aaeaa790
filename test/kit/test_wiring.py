import shutil
from itertools import pairwise
from xml.etree import ElementTree

from msgspec.structs import replace

from animaface.hardware.calibration import load_calibration
from animaface.head import load_head
from animaface.kit.electrics import electrics
from animaface.kit.wiring import wiring_svg
from animaface.paths import STOCK_HEAD
from animaface.rig import load_rig


def drawn_channels(head):
    """Each name in the diagram, with the board and the number that it stands under and beside."""
    texts = [each.text for each in ElementTree.fromstring(wiring_svg(electrics(head))).iter()]
    found, board = {}, None
    for before, text in pairwise(texts):
        if text and text.startswith("PCA9685"):
            board = int(text.split()[-1], 16)
        elif before and before.isdigit() and text != "unused":
            found[text] = board, int(before)
    return found


def test_the_diagram_shows_the_channels_that_the_drivers_use(tmp_path):
    wiring = load_calibration(load_rig(), real=False)
    assert drawn_channels(load_head()) == {
        n: (s.board, s.channel) for n, s in wiring.servos.items()
    }

    shutil.copytree(STOCK_HEAD, tmp_path / "head")
    wiring.servos["jaw"] = replace(wiring.servos["jaw"], channel=9)
    wiring.save(tmp_path / "head")
    assert drawn_channels(load_head(tmp_path / "head"))["jaw"] == (0x41, 9)


def test_the_supply_outlasts_a_stall_and_the_fuses_blow_in_order():
    plan = electrics(load_head())
    assert plan.supply > plan.stall > 15
    assert sum(plan.board_fuses.values()) <= plan.main_fuse < plan.supply
    counts = {line.item: line.quantity for line in plan.bom()}
    assert (counts["PCA9685 servo board"], counts["Pololu Tic"]) == (2, 3)

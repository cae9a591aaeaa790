"""The wiring diagram, as SVG."""

from xml.etree.ElementTree import Element

from animaface.kit.electrics import NECK_AMPS, STEPPER_AMPS, Electrics
from animaface.kit.xml_tree import add, as_text

Point = tuple[float, float]
FIVE, TWELVE, GROUND, SIGNAL, USB = "#d01c1c", "#d97800", "#222222", "#1668c9", "#7a3fb5"
_ROW, _BOARD_WIDTH, _BOARD_STEP = 19, 230, 300
_LEFT, _BOARD_TOP, _BOARD_BOTTOM, _RAIL, _TIC_TOP = 400, 230, 620, 660, 790
_NOTES = (
    "Wire with both supplies off. On a board, a servo's brown or black wire goes to GND.",
    "Bridge A0 for 0x41. Lower a board's fuse if its maker rates it for less.",
    "I²C is bus 1 on a Raspberry Pi and bus 7 on a Jetson Orin, at pins 3 (SDA) and 5 (SCL).",
    f"In Tic Control Center, set the motor's rated current (about {STEPPER_AMPS:g} A), and make "
    "SCL a limit switch: pull-up, active high.",
    "Never unplug a motor from a powered Tic. The neck is limp without 12 V: support the head.",
)


class _Sheet:
    def __init__(self, width: float, height: float) -> None:
        self.svg = Element("svg", xmlns="http://www.w3.org/2000/svg")
        self.svg.attrib |= {"viewBox": f"0 0 {width} {height}", "font-family": "sans-serif"}
        add(self.svg, "title").text = "Wiring diagram"
        add(self.svg, "rect", width=width, height=height, fill="white")

    def text(self, at: Point, words: str, anchor: str = "start", **style: object) -> None:
        style = {"font-size": 13, "text-anchor": anchor, "fill": GROUND} | style
        add(self.svg, "text", x=at[0], y=at[1], **style).text = words

    def box(self, corner: Point, size: Point, title: str, *lines: str) -> None:
        (x, y), (width, height) = corner, size
        look = {"rx": 6, "fill": "#f3f4f6", "stroke": "#555555"}
        add(self.svg, "rect", x=x, y=y, width=width, height=height, **look)
        self.text((x + width / 2, y + 20), title, "middle", **{"font-weight": "bold"})
        for row, line in enumerate(lines):
            self.text((x + width / 2, y + 38 + 17 * row), line, "middle")

    def wire(self, colour: str, *points: Point, tap: bool = False) -> None:
        """A `tap` starts on another wire; wires that only cross are not joined."""
        width = {"stroke-width": 3 if colour in (FIVE, TWELVE, GROUND) else 2}
        add(self.svg, "polyline", points=points, fill="none", stroke=colour, **width)
        if tap:
            add(self.svg, "circle", cx=points[0][0], cy=points[0][1], r=4.5, fill=colour)


def wiring_svg(plan: Electrics) -> str:
    """Power, signals and every servo's channel, on one sheet."""
    width = _LEFT + max(len(plan.board_fuses), 2) * _BOARD_STEP + 30
    sheet = _Sheet(width, 1140)
    _servo_power(sheet, plan)
    for index, address in enumerate(plan.board_fuses):
        _board(sheet, plan, address, _LEFT + index * _BOARD_STEP)
    _computer(sheet, plan)
    _neck(sheet, plan)
    for row, note in enumerate(_NOTES):
        sheet.text((20, 1040 + 20 * row), note)
    return as_text(sheet.svg)


def _servo_power(sheet: _Sheet, plan: Electrics) -> None:
    last = _LEFT + (len(plan.board_fuses) - 1) * _BOARD_STEP
    sheet.wire(FIVE, (150, 50), (660, 50), (660, 125))
    sheet.wire(FIVE, (min(_LEFT + 115, 660), 125), (max(last + 115, 660), 125))
    sheet.wire(FIVE, (660, 125), tap=True)
    sheet.wire(GROUND, (50, 90), (50, _RAIL), (last + 115, _RAIL))
    sheet.box((20, 20), (130, 70), "5 V supply", f"{plan.supply:g} A")
    sheet.box((180, 25), (80, 50), "Fuse", f"{plan.main_fuse:g} A")
    sheet.box((290, 20), (140, 70), "Stop button", "latching,", "normally closed")
    sheet.box((460, 20), (160, 70), "Relay module", "COM to NO; its coil", "on 5 V and ground")
    sheet.text((670, 70), "+5 V, 14 AWG", fill=FIVE)
    sheet.text((60, _RAIL - 8), "Ground, 14 AWG")


def _board(sheet: _Sheet, plan: Electrics, address: int, x: float) -> None:
    middle = x + _BOARD_WIDTH / 2
    sheet.wire(FIVE, (middle, 125), (middle, _BOARD_TOP))
    sheet.wire(GROUND, (middle, _RAIL), (middle, _BOARD_BOTTOM), tap=True)
    sheet.box((middle - 40, 145), (80, 50), "Fuse", f"{plan.board_fuses[address]:g} A")
    sheet.text((middle + 8, _BOARD_TOP - 8), "V+ terminal, 18 AWG", fill=FIVE)
    sheet.text((middle + 8, _BOARD_BOTTOM + 18), "GND terminal")
    size = _BOARD_WIDTH, _BOARD_BOTTOM - _BOARD_TOP
    sheet.box((x, _BOARD_TOP), size, f"PCA9685 at {address:#x}", "1000 µF from V+ to GND")
    used = {each.channel: each.servo for each in plan.channels if each.board == address}
    for channel in range(16):
        y, ink = _BOARD_TOP + 80 + channel * _ROW, GROUND if channel in used else "#999999"
        sheet.text((x + 50, y), str(channel), "end", fill=ink)
        sheet.text((x + 64, y), used.get(channel, "unused"), fill=ink)


def _computer(sheet: _Sheet, plan: Electrics) -> None:
    for row, pin in enumerate(("SDA", "SCL", "3.3 V to VCC", "GND")):
        y, colour = 340 + 30 * row, GROUND if pin == "GND" else SIGNAL
        sheet.text((260, y - 6), pin, fill=colour)
        sheet.wire(colour, (250, y), (_LEFT, y))
        for index in range(1, len(plan.board_fuses)):
            x = _LEFT + index * _BOARD_STEP
            sheet.wire(colour, (x - _BOARD_STEP + _BOARD_WIDTH, y), (x, y))
    sheet.wire(SIGNAL, (200, 290), (200, 110), (490, 110), (490, 90))
    sheet.text((210, 128), "GPIO to the relay's IN", fill=SIGNAL)
    sheet.wire(SIGNAL, (200, 200), (165, 200), tap=True)
    sheet.wire(GROUND, (50, 200), (95, 200), tap=True)
    sheet.box((95, 184), (70, 30), "10 kΩ")
    sheet.box((110, 290), (140, 200), "Computer", "on its own supply")


def _neck(sheet: _Sheet, plan: Electrics) -> None:
    places = [330 + 230 * index for index in range(len(plan.steppers))]
    sheet.wire(USB, (220, 490), (220, 705), (places[-1] + 160, 705))
    sheet.text((228, 520), "USB, a cable to each Tic", fill=USB)
    sheet.wire(TWELVE, (150, 730), (places[-1] + 30, 730))
    sheet.wire(GROUND, (150, 765), (places[-1] + 95, 765))
    sheet.box((20, 710), (130, 70), "12 V supply", f"{NECK_AMPS} A, not", "behind the stop")
    sheet.box((165, 715), (90, 30), f"Fuse {NECK_AMPS} A")
    for x, name in zip(places, plan.steppers, strict=True):
        taps = (TWELVE, 30, 730, "VIN"), (GROUND, 95, 765, "GND"), (USB, 160, 705, "USB")
        for colour, along, rail, pin in taps:
            sheet.wire(colour, (x + along, rail), (x + along, _TIC_TOP), tap=True)
            sheet.text((x + along + 6, _TIC_TOP - 5), pin, fill=colour)
        sheet.wire(TWELVE, (x + 45, _TIC_TOP + 40), (x + 45, 920))
        sheet.wire(SIGNAL, (x + 150, _TIC_TOP + 40), (x + 150, 920))
        sheet.text((x + 51, 870), "A1, A2", fill=TWELVE)
        sheet.text((x + 51, 887), "B1, B2", fill=TWELVE)
        sheet.text((x + 156, 870), "SCL", fill=SIGNAL)
        sheet.text((x + 156, 887), "GND", fill=SIGNAL)
        sheet.box((x, _TIC_TOP), (200, 50), "Tic", name)
        sheet.box((x, 920), (92, 70), "NEMA 17", "a coil on A,", "a coil on B")
        sheet.box((x + 102, 920), (98, 70), "Switch", "NC to SCL,", "COM to GND")

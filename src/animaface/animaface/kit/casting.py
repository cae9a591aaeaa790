"""What to buy and what to do to cast the skin."""

from animaface.kit.records import BomLine


def casting_supplies(silicone_ml: float, screws: int) -> list[BomLine]:
    """For one skin."""
    soft = "platinum RTV-2, Shore 00-10 to 00-30, mixed 1:1, with 30 minutes' pot life or more"
    return [
        BomLine("Skin", "Silicone", silicone_ml, soft, "the skin", "ml"),
        BomLine("Skin", "Silicone pigment", 1, "the skin's colour", "the skin"),
        BomLine("Skin", "Release agent", 1, "for platinum silicone", "both moulds"),
        BomLine("Skin", "Silicone adhesive", 1, "15 g", "pads and magnets into the skin"),
        BomLine("Skin", "Screw M3 x 12", screws, "cuts its own thread", "holds the core down"),
        BomLine("Skin", "Syringe", 1, "60 ml, catheter tip, no latex", "the pour hole"),
    ]


def casting_steps(silicone_ml: float, screws: int) -> list[str]:
    """Appendix E2's method, for these moulds."""
    return [
        "Sand the outer mould's face smooth, since the skin copies every layer line. Spare the "
        "blade between the lips and the pin on the nose. Clear the core's vents with a wire, close "
        "the mould once dry, then coat both pieces with release agent.",
        f"Tint and mix {silicone_ml:.0f} ml of silicone, and degas it for 10 minutes if you have "
        "a vacuum chamber. Wear vinyl gloves: latex stops it curing.",
        "Stand the outer mould on its flat foot. Brush silicone into its eyelids, nostrils "
        "and lips, and into the wells round the balls on the core. Pour in all but 30 ml.",
        f"Lower the core slowly until its keys seat, and drive its {screws} screws; unscrewed, it "
        "floats. Press the rest through the large hole until silicone rises in every vent.",
        "Let it cure, for 4 hours at 25 °C or as its maker says. Cut off what stands on the plate, "
        "take out the screws, pry evenly under the plate's lip, and draw the core straight out.",
        "Peel the skin out. Snip off the sprue and the vents' threads, and trim the film from the "
        "eyes, the lips and the camera's pinhole.",
        "Glue a pad into each of the eight sockets, with its peg towards its link. Let a magnet "
        "jump to each of the skull's, mark its outer face, and glue that face into the skin.",
    ]

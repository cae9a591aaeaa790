"""Button-head screws with hexagon sockets, which cut their own thread in a printed pilot hole."""

from typing import NamedTuple

from animaface.arrays import Floats
from animaface.design.parts.blocks import Block, Part, disc
from animaface.design.settings import settings

STEEL = (0.8, 0.8, 0.82)
LENGTHS = (4, 5, 6, 8, 10, 12)  # those that shops stock
# By thread: the head's radius and height, and the key's width across flats.
HEADS = {2: (1.9, 1.3, 1.3), 3: (2.85, 1.65, 2.0), 4: (3.8, 2.2, 2.5)}
CORE = 0.39  # the radius under a thread, as a share of its size
_LIFT = 0.1  # solids that touched would count as colliding


def pilot_radius(size: int) -> float:
    return settings().fit.pilot * size / 2


class Screw(NamedTuple):
    """It passes freely through `grip` millimetres below `seat`, and bites into what follows."""

    seat: Floats
    way: Floats
    length: float
    grip: float
    size: int = 2
    rise: float = 0.0  # of its socket above the seat, where it has a ball for a head

    def at(self, depth: float) -> Floats:
        return self.seat + self.way * depth

    @property
    def height(self) -> float:
        """From its seat to the mouth of its socket."""
        return self.rise or HEADS[self.size][1] + _LIFT

    @property
    def cap(self) -> Block:
        return disc(self.at(-self.height), self.at(-_LIFT), HEADS[self.size][0])

    def part(self, name: str, body: str | int, *, buried: bool = False) -> Part:
        """The screw, its thread drawn at the core. The layout makes no room for a `buried` one."""
        shank = [disc(self.at(-1), self.at(self.length - _LIFT), CORE * self.size)]
        if self.grip:
            shank.append(disc(self.at(-0.9), self.at(self.grip - _LIFT), self.size / 2))
        if buried:
            return Part(name, body, STEEL, extras=[self.cap, *shank], screw=self)
        return Part(name, body, STEEL, [self.cap], extras=shank, screw=self)

    def holes(self, beyond: float = 0.5) -> list[Block]:
        """Its bearing, then its pilot hole, which runs on `beyond` its point."""
        pilot = disc(self.at(-0.2), self.at(self.length + beyond), pilot_radius(self.size))
        bearing = self.size / 2 + settings().fit.clearance
        return [pilot, disc(self.at(-0.3), self.at(self.grip), bearing)] if self.grip else [pilot]

    def sink(self, depth: float) -> Block:
        """Room for its head, up to `depth` above its seat."""
        return disc(self.at(-depth), self.seat, HEADS[self.size][0] + 0.15)

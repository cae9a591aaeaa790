"""Make config/template.yaml: the designer's layout of a tight head, polished to suit others too.

Run it after changing a part or a recipe. The present template is only its starting point.
"""

import argparse
from itertools import islice

from animaface.design.anatomy import Anatomy
from animaface.design.collisions import conflicts_of
from animaface.design.module import Layout, Linked, Template, linked
from animaface.design.refinement import Refinement
from animaface.design.seating import seats
from animaface.face.shape import mean_head
from animaface.paths import CONFIG
from animaface.storage import save_yaml

ROUNDS, GENERATIONS = 3, 5


def trouble(module: Linked, layout: Layout) -> float:
    """How badly a module's numbers suit another head."""
    there = Linked.of(layout[module.name].recipe, module.numbers, module.shares)
    found = conflicts_of(there, [other for other in layout.values() if other.name != module.name])
    return len(there.faults) + bool(found) + max((c.depth for c in found), default=0) / 3


def adopt(module: Linked, layout: Layout) -> None:
    layout[module.name] = Linked.of(layout[module.name].recipe, module.numbers, module.shares)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    shapes = [mean_head(60), mean_head(68), mean_head(65, narrow_face=0.4, short_face=0.4)]
    seed = parser.parse_args().seed
    refinements = [Refinement(Anatomy(shape), seed) for shape in shapes]
    tight, layouts = refinements[0], [refinement.layout for refinement in refinements]
    if not any(tight.step() for _ in range(30)):
        raise SystemExit("no clear layout was found; try another --seed")
    for module in list(linked(tight.layout)):
        for layout in layouts[1:]:
            adopt(module, layout)
    for name in [module.name for module in linked(tight.layout)] * ROUNDS:
        options = [tight.layout[name]]
        for layout in layouts[:2]:
            others = [other for other in layout.values() if other.name != name]
            options += filter(None, islice(seats(layout[name], others, tight.rng), GENERATIONS))
        # Later options come from later generations, so they win ties.
        best = min(reversed(options), key=lambda m: sum(trouble(m, layout) for layout in layouts))
        for layout in layouts:
            adopt(best, layout)
        print(name, [round(trouble(best, layout), 1) for layout in layouts])
    numbers = {
        module.name: {name: round(float(value), 3) for name, value in module.numbers.items()}
        for module in linked(tight.layout)
    }
    save_yaml(CONFIG / "template.yaml", Template(numbers), version=1)


if __name__ == "__main__":
    main()

"""Training a head's mapping from what its servos were seen, or computed, to do.

The paper regresses commands on the expressions that random commands made, which no person makes.
Here random commands train only a forward model. Each region's network then learns the command
that this model finds nearest to a human expression.
"""

from collections.abc import Sequence

import numpy as np
from scipy.linalg import block_diag

from animaface.arrays import Floats
from animaface.face import arkit
from animaface.head import Head
from animaface.mapping import measures
from animaface.mapping.expressions import sample_expressions
from animaface.mapping.forward import Bounds, ForwardModel
from animaface.mapping.network import Mapping
from animaface.mapping.regressor import Regressor, train_regressor
from animaface.mechanism.actuators import Actuator
from animaface.twin import Twin

COMMANDS = 3000
EXPRESSIONS = 6000
PRESS = {"brows": 0.0, "eyes": 2.5, "mouth": 0.3}
"""Millimetres past touching to which closed lips and lids are driven."""
NETWORKS = {"brows": (16, 500), "eyes": (40, 1500), "mouth": (48, 2500)}
"""Each region's hidden width and training steps."""


def write_mapping(head: Head) -> None:
    """Train a mapping from the head's geometry, with no camera, and store it in its folder."""
    bounds = servo_bounds(head)
    commands = sample_commands(bounds, COMMANDS)
    seen = twin_measures(Twin(head), commands)
    train_mapping(head.mechanism.servos, bounds, commands, seen).save(head.folder)


def servo_bounds(head: Head) -> Bounds:
    """The limits within which the head was verified."""
    mechanism = head.mechanism
    whole = Bounds(mechanism.lower, mechanism.upper, *mechanism.inequalities)
    return whole.of(list(range(len(mechanism.servos))))


def sample_commands(bounds: Bounds, count: int, seed: int = 0) -> Floats:
    """A Latin hypercube (count, n); servos that break a coupled limit are drawn again."""
    random = np.random.default_rng(seed)
    span = bounds.upper - bounds.lower
    strata = random.permuted(np.tile(np.arange(count)[:, None], len(span)), axis=0)
    commands = bounds.lower + span * (strata + random.random(strata.shape)) / count
    for attempt in range(200):
        again = (commands @ bounds.matrix.T > bounds.bound) @ (bounds.matrix != 0)
        if not again.any():
            break
        # Rest is always allowed, so shrinking towards it ends the search.
        fresh = (bounds.lower + span * random.random(strata.shape)) * min(1, 2 - attempt / 99)
        commands[again] = fresh[again] if attempt < 198 else 0
    return commands


def twin_measures(twin: Twin, commands: Floats) -> Floats:
    """The measures (N, M) of the twin's skin at servo angles `commands` (N, n)."""
    commands = np.vstack([commands, np.zeros(commands.shape[1])])
    shape, vertices = twin.shape, measures.skin_vertices()
    moved = np.tensordot(twin.skin_weights(commands), twin.skin.morphs[:, vertices], 1)
    gaze = twin.mechanism.forward(commands).gaze
    points = measures.with_pupils(
        shape.vertices[vertices] + moved, shape.eye_centres, shape.eye_radius, gaze
    )
    return measures.measure(points[:-1], points[-1])


def train_mapping(
    servos: Sequence[Actuator], bounds: Bounds, commands: Floats, seen: Floats
) -> Mapping:
    """The mapping for servos whose `commands` (N, n) gave the measures `seen` (N, M).

    Servos that were never commanded stay at rest.
    """
    weights = sample_expressions(EXPRESSIONS)
    layers, order = [], []
    for region, (width, steps) in NETWORKS.items():
        members = [
            index
            for index, servo in enumerate(servos)
            if servo.region == region and commands[:, index].any()
        ]
        if not members:
            continue
        own = region == measures.REGIONS
        floors, effects = measures.FLOORS[own], measures.human_effects()[:, own]
        model = ForwardModel(bounds.of(members), commands[:, members], seen[:, own], floors)
        wanted = weights @ effects
        best = model.nearest(np.maximum(wanted, floors - PRESS[region]), measures.IMPORTANCE[own])
        spread = wanted.std(axis=0)
        limits = model.bounds.lower / model.span, model.bounds.upper / model.span
        net = train_regressor(wanted / spread, best / model.span, limits, width, steps)
        layers.append(_fold(net, effects / spread, model.span))
        order += members
    firsts, first_floors, seconds, second_floors, lasts = zip(*layers, strict=True)
    last = np.zeros((sum(map(len, lasts)), len(servos)))
    last[:, order] = block_diag(*lasts)
    joined = (
        np.hstack(firsts),
        np.hstack(first_floors),
        block_diag(*seconds),
        np.hstack(second_floors),
        last,
    )
    names, free = [servo.name for servo in servos], np.full(len(servos), np.inf)
    rest = Mapping(names, [*joined, np.zeros(len(servos)), -free, free])(
        np.zeros(len(arkit.BLENDSHAPES))
    )
    return Mapping(names, [*joined, -rest, bounds.lower, bounds.upper])


def _fold(net: Regressor, effects: Floats, span: Floats) -> tuple[Floats, ...]:
    """`net` in `Mapping`'s form, up to a constant. The shortcut becomes units with no floor."""
    no_floor = np.full(len(span), -np.inf)
    second_bias = net.second_bias + net.first_bias @ net.second
    return (
        effects @ np.hstack([net.first, net.shortcut]),
        np.append(-net.first_bias, no_floor),
        block_diag(net.second, np.eye(len(span))),
        np.append(-second_bias, no_floor),
        np.vstack([net.last, np.eye(len(span))]) * span,
    )

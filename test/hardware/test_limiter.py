import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from animaface.hardware.limiter import SHORTEST_TICK, Envelope, MotionLimiter
from animaface.mechanism.actuators import Actuator


def random_envelope(random):
    count = random.integers(1, 6)
    lower, upper = -random.uniform(0, 1, count), random.uniform(0, 1, count)
    lower[0] = 0
    rates = zip(random.uniform(0.5, 9, count), random.uniform(2, 200, count), strict=True)
    actuators = [Actuator("a", "mouth", -1, 1, speed, change) for speed, change in rates]
    return Envelope(
        actuators, lower, upper, random.normal(size=(4, count)), random.uniform(0.05, 0.6, 4)
    )


@given(st.integers(0, 10**6))
def test_no_sequence_of_targets_breaks_any_limit(seed):
    random = np.random.default_rng(seed)
    envelope = random_envelope(random)
    limiter = MotionLimiter(envelope)
    path = [limiter.position] * 2
    for _ in range(30):
        target, pace = random.normal(size=len(envelope.lower)) * 2, random.choice([0.2, 1])
        path += [limiter.advance(target, pace) for _ in range(random.integers(1, 12))]
    path = np.array(path)
    speeds, changes = np.array([(a.max_speed, a.max_acceleration) for a in envelope.actuators]).T
    assert np.all((path >= envelope.lower) & (path <= envelope.upper))
    assert np.all(path @ envelope.matrix.T <= envelope.bound + 1e-8)
    assert np.all(np.abs(np.diff(path, axis=0)) <= speeds * SHORTEST_TICK + 1e-9)
    assert np.all(np.abs(np.diff(path, 2, axis=0)) <= changes * SHORTEST_TICK**2 + 1e-9)


@given(st.integers(0, 10**6))
def test_an_allowed_target_is_reached_from_anywhere(seed):
    random = np.random.default_rng(seed)
    envelope = random_envelope(random)
    limiter = MotionLimiter(envelope)
    for _ in range(3):
        target = envelope.towards(random.normal(size=len(envelope.lower)))
        assert np.all(envelope.matrix @ target <= envelope.bound + 1e-8)
        for _ in range(250):
            position = limiter.advance(target)
        np.testing.assert_allclose(position, target, atol=1e-6)

import numpy as np
import pytest

pytest.importorskip("torch")

from animaface.talking.training.feed import Feed
from animaface.talking.training.loop import Run

BATCH = 6


def paired(rng):
    name = rng.random(1)
    return name, np.tile(name, (2, 3))


def batches(folder, seed, count):
    feed, rng = Feed(Run(folder), paired, BATCH), np.random.default_rng(seed)
    return [[part.numpy() for part in feed.draw(rng)] for _ in range(count)]


def test_a_batch_holds_different_whole_examples(tmp_path):
    for names, tiles in batches(tmp_path, 0, 300):
        assert len(np.unique(names)) == BATCH
        np.testing.assert_array_equal(tiles, np.tile(names[:, None], (1, 2, 3)))


def test_examples_are_reused_and_then_forgotten(tmp_path):
    names = np.array([names for names, _ in batches(tmp_path, 0, 300)])
    assert 2 < names.size / len(np.unique(names)) < 5
    assert not np.isin(names[-10:], names[:10]).any()


def test_the_seed_decides_the_examples(tmp_path):
    first, again, other = (batches(tmp_path, seed, 3)[-1][0] for seed in (0, 0, 1))
    np.testing.assert_array_equal(first, again)
    assert not np.isin(first, other).any()

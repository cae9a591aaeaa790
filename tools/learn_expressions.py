"""Fit a mixture of Gaussians to a corpus's expressions, for mappings to train on.

animaface corpus DATA/talking/train DATA/mandarin -o CORPUS
python tools/learn_expressions.py CORPUS
"""

import argparse
from pathlib import Path

import numpy as np
from scipy.cluster.vq import kmeans2

from animaface.corpus.clip import load_corpus
from animaface.face import arkit
from animaface.mapping.expressions import EXPRESSIONS_FILE, FORMAT
from animaface.storage import save_arrays

COMPONENTS = 128


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    clips = load_corpus(parser.parse_args().corpus)
    frames = np.concatenate([clip.motion[::3, : len(arkit.BLENDSHAPES)] for clip in clips])
    frames = np.unique(frames, axis=0)
    means, labels = kmeans2(frames, COMPONENTS, minit="points", seed=0)
    deviations = np.array([frames[labels == label].std(axis=0) for label in range(COMPONENTS)])
    assert np.isfinite(deviations).all()
    arrays = {"means": means.astype(np.float16), "deviations": deviations.astype(np.float16)}
    save_arrays(EXPRESSIONS_FILE, arrays, version=FORMAT)


if __name__ == "__main__":
    main()

"""The paper's equations, and training."""

import shutil

import numpy as np
import pytest
from msgspec.structs import replace

from animaface.cli.main import main
from animaface.forecast import network
from animaface.forecast.forecaster import SHIPPED_MODEL, load_forecaster
from animaface.forecast.landmarks import FACE_SIZE, POINTS
from animaface.forecast.study import baselines, metrics
from animaface.forecast.study import takes as takes_module
from animaface.forecast.study.augment import MIRROR
from animaface.forecast.study.settings import load_settings
from animaface.forecast.study.windows import Take, Windows
from animaface.paths import CONFIG


def swinging(person, count):
    """Faces that open and close their mouths at a steady rate, on shapes of their own."""
    random, swing = np.random.default_rng(len(person)), np.zeros(FACE_SIZE)
    swing[3 * POINTS.index(61) + 2 : 174 : 3] = 2
    shape = random.normal(0, 1, FACE_SIZE) * (np.arange(FACE_SIZE) < 174)
    phases = 0.3 * np.arange(70)[:, None] + random.uniform(0, 7, (count, 1, 1))
    faces = (shape + np.sin(phases) * swing).astype(np.float32)
    return [Take(person, each, np.zeros((70, 4), np.float32)) for each in faces]


def test_the_metrics_on_cases_worked_by_hand():
    cubic = np.arange(24.0)[None, :, None, None] ** 3 * np.ones((1, 1, 58, 3))
    assert metrics.jerk_energy(cubic) == pytest.approx(36 * 174)
    bump = np.exp(-((np.arange(24) - 10) ** 2) / 8)[None]
    assert metrics.amplitude_correlation(3 * bump + 1, bump) == pytest.approx(1, abs=1e-5)
    assert metrics.amplitude_correlation(np.ones((1, 24)), bump) == 0
    assert metrics.lag(np.roll(bump, 3), bump) == 3
    # On amplitudes that are not centred, the overlap outweighs the shape.
    assert metrics.lag(np.roll(bump, 3) + 5, bump + 5) == 0


def test_the_baselines_on_a_steady_drift():
    faces = np.arange(54, dtype=np.float32)[:, None] * np.ones(FACE_SIZE, np.float32)
    windows, steps = Windows([Take("drift", faces, np.zeros((54, 4)))]), np.arange(1, 25)
    assert metrics.score(baselines.extrapolate, windows)["mse"] == 0
    assert metrics.score(baselines.copy_last, windows)["mse"] == pytest.approx(np.mean(steps**2))
    decayed = baselines.decay_to_mean(*windows[:1][:2])[0, 4]
    assert decayed == pytest.approx(14.5 + 14.5 / np.e)


@pytest.mark.parametrize("name", ["GRU Seq2Seq", "Apex + interpolation", "PAGF-base", "PAGF+Corr"])
def test_each_of_the_papers_networks_learns_and_is_kept(name, tmp_path):
    pytest.importorskip("torch")
    from animaface.forecast.study.paper_training import paper_method

    settings = replace(load_settings().paper, hidden=16, epochs=60, learning_rate=0.01)
    given = (name, swinging("a", 32), swinging("bb", 2), settings, tmp_path / "network.npz")
    windows = Windows(swinging("ccc", 3), stride=4)
    learnt, kept, copied = (
        metrics.score(method, windows)["mouth_error_curve"][:, :6].mean()
        for method in (paper_method(*given), paper_method(*given), baselines.copy_last)
    )
    assert learnt == kept < 0.5 * copied


def test_numpy_and_torch_give_the_same_forecast():
    torch = pytest.importorskip("torch")
    batch = Windows(swinging("a", 1))[:3]
    weights = {name: torch.tensor(array) for name, array in np.load(SHIPPED_MODEL).items()}
    history, silence = torch.tensor(batch.history), torch.zeros(3, 30, 4)
    trained = network.forecast_landmarks(torch, weights, history, silence).reshape(3, 24, 58, 3)
    assert np.allclose(trained, load_forecaster().landmarks(batch.history, batch.voice), atol=1e-3)


def test_mirroring_pairs_each_landmark_with_its_twin(smiling):
    from animaface.face.tracker import Tracker
    from animaface.forecast.landmarks import normalise

    with Tracker() as tracker:
        face, _ = normalise(tracker.find(smiling(0))[0].landmarks)
    assert sorted(MIRROR) == list(range(58))
    assert np.abs(face[MIRROR] * [1, -1, 1] - face).max() < 4


def test_training_reads_meads_folders_and_writes_a_model(corpora, tmp_path, monkeypatch, capsys):
    pytest.importorskip("torch")
    monkeypatch.setattr(takes_module, "CACHE", tmp_path / "cache")
    for actor, person in (("M003", "grid_s1"), ("W009", "grid_s4")):
        for view in ("front", "left_30"):
            (folder := tmp_path / "MEAD" / actor / "video" / view / "happy/level_1").mkdir(
                parents=True
            )
            shutil.copy(min((corpora / "talking/train" / person).iterdir()), folder / "001.mp4")
    settings = (CONFIG / "forecast.yaml").read_text().replace("_steps: ", "_steps: 20 #")
    (tmp_path / "short.yaml").write_text(settings)
    command = ["train", "forecast", str(tmp_path / "MEAD"), "-o", str(tmp_path / "model.npz")]
    assert main([*command, "--validate", "W009"]) and "mead_W009" in capsys.readouterr().err
    assert not main(
        [*command, "--validate", "mead_W009", "--settings", str(tmp_path / "short.yaml")]
    )
    assert "1 takes of 1 people" in capsys.readouterr().out
    assert np.isfinite(
        load_forecaster(tmp_path / "model.npz").landmarks(*Windows(swinging("a", 1))[:1][:2])
    ).all()

import subprocess
import sys
from dataclasses import replace

import msgspec
import numpy as np
import pytest
import yaml

from animaface.cli.main import main
from animaface.corpus.clip import Clip
from animaface.talking.live import TalkingHead
from animaface.talking.mouth import articulate
from animaface.talking.network import Network, load_model
from animaface.talking.settings import TalkingSettings
from animaface.talking.training.recipe import Schedule, load_recipe

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

from animaface.talking.training.loop import Run, fit  # noqa: E402
from animaface.talking.training.paper import load_paper_head  # noqa: E402
from animaface.talking.training.paper_model import PaperModel  # noqa: E402
from animaface.talking.training.student import Student  # noqa: E402
from animaface.talking.training.targets import UNITS  # noqa: E402


def test_numpy_runs_the_network_that_pytorch_trained():
    torch.manual_seed(0)
    student, features = Student(hints=4), torch.randn(1, 50, 224)
    student(3 * features + 1)  # Gives the norms statistics to fold in.
    expected = student.eval()(features)[0][0].detach().numpy()
    expected[:, : len(UNITS)] *= UNITS
    network = Network(student.export(msgspec.structs.replace(load_recipe().live, width_gain=1.0)))
    assert network(features[0].numpy()) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(("gate", "ignored"), [(1.0, 1), (0.0, 0)])
def test_the_papers_gate_chooses_the_voice(gate, ignored):
    model = PaperModel(8, people=1, frames=12, turn_bias=4.0, alignment_bias=0.0).eval()
    features, others = torch.randn(1, 2, 12, 8), (torch.full((1, 12), gate), torch.ones(1, 2, 1))
    motion = model(features, *others)
    assert motion.shape == (1, 12, 55)
    for voice in (0, 1):
        changed = features.clone()
        changed[:, voice] *= -1
        assert torch.allclose(model(changed, *others), motion, atol=1e-6) == (voice == ignored)


def test_an_interrupted_fit_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr("animaface.talking.training.loop.CHECKPOINT_SECONDS", 0)

    def train(name, calls):
        def loss(model, rng):
            next(calls)
            points = torch.tensor(rng.normal(size=(16, 3)), dtype=torch.float32)
            return (model(points) - points).square().mean()

        torch.manual_seed(0)
        model = torch.nn.Linear(3, 3)
        fit(
            Run(tmp_path),
            model,
            loss,
            Schedule(200, 1, 1, 0.05, 0),
            tmp_path / name,
            str,
            [model.weight],
        )
        return model.weight.detach()

    with pytest.raises(StopIteration):
        train("broken", iter(range(25)))
    whole = train("whole", iter(range(200)))
    assert torch.equal(train("broken", iter(range(175))), whole)
    assert torch.allclose(whole, torch.eye(3), atol=0.05)


@pytest.fixture
def arguments(tmp_path, conversation):
    """A two-person clip, a one-person clip, a meeting, and a recipe with a miniature encoder."""
    corpus = tmp_path / "corpus"
    (corpus / "tracked").mkdir(parents=True)
    sound = conversation.T[:160_000]
    mouth = articulate(load_model(), sound[:, 0])
    clip = Clip(
        "talk",
        "ann",
        sound,
        np.pad(mouth.weights(), ((0, 0), (0, 3))),
        mouth.lips,
        np.ones(55, bool),
    )
    clip.save(corpus / "clips/ann/talk.npz")
    replace(clip, person="bo", sound=sound * [1, 0]).save(corpus / "clips/bo/talk.npz")
    events = ["a,head_labelled,0,30", "a,speech,2,9", "b,speech,8,25", "a,nod_concord,12,13"]
    table = ["meeting,person,event,start,end", *(f"m,{event}" for event in events)]
    (tmp_path / "meetings.csv").write_text("\n".join(table))
    sizes = {"hidden_size": 16, "num_attention_heads": 2, "intermediate_size": 16}
    config = transformers.Wav2Vec2Config(**sizes, num_hidden_layers=2, conv_dim=[8] * 7)
    transformers.Wav2Vec2Model(config).save_pretrained(tmp_path / "encoder")
    recipe = msgspec.to_builtins(load_recipe()) | {"held_out": []}
    for stage in ("teacher", "live", "paper", "nods"):
        recipe[stage]["schedule"] |= {"steps": 3, "batch": 4}
    recipe["paper"]["encoder"]["name"] = str(tmp_path / "encoder")
    recipe["teacher"]["encoders"] = [recipe["paper"]["encoder"] | {"layers": 2, "also": [1]}]
    (tmp_path / "recipe.yaml").write_text(yaml.safe_dump(recipe))
    options = {"--meetings": "meetings.csv", "--recipe": "recipe.yaml", "-o": "run"}
    return ["train", "talking", str(corpus), *(f"{k}={tmp_path / v}" for k, v in options.items())]


def test_two_ranks_train_both_models_and_one_process_resumes(
    arguments, tmp_path, monologue, monkeypatch
):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    launcher = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    loopback = ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    subprocess.run([*launcher, *loopback, "-m", "animaface", *arguments], check=True, timeout=600)
    trained = load_model(tmp_path / "run/talking.npz")
    head = TalkingHead(TalkingSettings(model=str(tmp_path / "run/talking.npz")))
    assert np.isfinite(head.push(monologue, monologue).values).all()
    assert load_paper_head(tmp_path / "run/paper.npz").model.styles.abs().sum() > 0

    assert main(arguments) == 0
    resumed = load_model(tmp_path / "run/talking.npz")
    assert all(np.array_equal(trained[name], resumed[name]) for name in trained)


def test_more_ranks_than_gpus_is_one_line(arguments, capsys, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    for name in ("WORLD_SIZE", "LOCAL_WORLD_SIZE"):
        monkeypatch.setenv(name, "2")
    assert main(arguments) == 1
    assert "--nproc-per-node 1" in capsys.readouterr().err


def test_a_bad_meeting_table_is_one_line(arguments, tmp_path, capsys):
    (tmp_path / "meetings.csv").write_text("who,when\nann,3\n")
    assert main(arguments) == 1
    assert "has a column meeting" in capsys.readouterr().err

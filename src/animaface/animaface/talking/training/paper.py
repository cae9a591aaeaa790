"""Training the paper's model on conversations, and running it over a whole take."""

from pathlib import Path

import msgspec
import numpy as np
import torch
from scipy.ndimage import maximum_filter1d, uniform_filter1d
from torch import Tensor, nn

from animaface.arrays import Floats
from animaface.corpus.meetings import Attendance
from animaface.face import arkit
from animaface.storage import load_arrays, save_arrays
from animaface.talking.lips import measure_weights
from animaface.talking.training.conversations import Conversation, converse
from animaface.talking.training.encoders import with_features
from animaface.talking.training.loop import Run, fit, with_velocity
from animaface.talking.training.paper_model import PaperModel
from animaface.talking.training.recipe import PaperRecipe, Recipe
from animaface.talking.training.takes import Pool, Take, fingerprint
from animaface.talking.training.targets import lip_scores

_FORMAT = 1
_MONOLOGUE_CHANCE = 0.6
# Lips move before and after the sound, so the gate opens wider than the speech.
_GATE_WIDENING_FRAMES, _GATE_FADE_FRAMES = 17, 5


class PaperHead:
    """The paper's model, with the styles and the features of silence that it needs to run."""

    def __init__(self, recipe: PaperRecipe, people: list[str], silence: Floats) -> None:
        self.recipe, self._people, self._silence = recipe, people, silence
        self.model = PaperModel(
            len(silence),
            len(people),
            recipe.schedule.frames,
            recipe.turn_bias,
            recipe.alignment_bias,
        )

    def inputs(self, talk: Conversation) -> tuple[Floats, Floats, Floats]:
        """`PaperModel.forward`'s arguments for `talk`. Strangers get the mean style."""
        takes = (talk.own, talk.partner)
        features = np.array([take.rows["features"] for take in takes], np.float32)
        heard = self._silence + (features - self._silence) * talk.turns.T[..., None]
        widened = maximum_filter1d(talk.active[:, 0], _GATE_WIDENING_FRAMES)
        people = np.array([[take.person == name for name in self._people] for take in takes]) + 1e-6
        gate = uniform_filter1d(widened, _GATE_FADE_FRAMES)
        return heard, gate, people / people.sum(axis=1, keepdims=True)

    @torch.no_grad()
    def animate(self, take: Take) -> Floats:
        """Motion (frames, 55) for a take with `features`, blended from half-overlapping windows."""
        turns = np.tile(np.array([1, bool(take.partner)], np.float32), (take.frames, 1))
        talk = Conversation(take, take.partner or take, turns, np.empty(0))
        device, window = self.model.queries.device, min(self.recipe.schedule.frames, take.frames)
        features, gate, people = (
            torch.tensor(part[None], dtype=torch.float32, device=device)
            for part in self.inputs(talk)
        )
        motion, total = np.zeros((take.frames, len(arkit.CHANNELS))), np.zeros((take.frames, 1))
        fade = np.hanning(window + 2)[1:-1, None]
        for start in [*range(0, take.frames - window, -(-window // 2)), take.frames - window]:
            span = np.s_[start : start + window]
            made = self.model(features[:, :, span], gate[:, span], people)
            motion[span] += fade * made[0].cpu().numpy()
            total[span] += fade
        return (motion / total).astype(np.float32)

    def save(self, path: Path) -> None:
        """Write an `.npz` that `load_paper_head` reads."""
        arrays = {name: value.cpu().numpy() for name, value in self.model.state_dict().items()}
        recipe = msgspec.json.encode(self.recipe).decode()
        about = {"recipe": recipe, "people": self._people, "silence": self._silence}
        save_arrays(path, {**arrays, **about}, version=_FORMAT)


def load_paper_head(path: Path) -> PaperHead:
    """The model that `animaface train talking` wrote as `paper.npz`."""
    arrays = load_arrays(path, version=_FORMAT)
    recipe = msgspec.json.decode(str(arrays.pop("recipe")), type=PaperRecipe)
    head = PaperHead(recipe, arrays.pop("people").tolist(), arrays.pop("silence"))
    head.model.load_state_dict({name: torch.tensor(array) for name, array in arrays.items()})
    head.model.eval()
    return head


def train_paper_head(
    run: Run, recipe: Recipe, filmed: list[Take], held_out: list[Take], meetings: list[Attendance]
) -> PaperHead:
    """Minimise A.60 over the channels that each recording gives."""
    paper, schedule = recipe.paper, recipe.paper.schedule
    filmed, held_out = (with_features(run, paper.encoder, takes) for takes in (filmed, held_out))
    pool = Pool(filmed, recipe.person_weights)
    quietest = [take.rows["features"][take.rows["active"].argmin()] for take in filmed]
    torch.manual_seed(run.seed)
    head = PaperHead(paper, pool.people, np.mean(quietest, axis=0, dtype=np.float32))

    def loss(network: nn.Module, rng: np.random.Generator) -> Tensor:
        talks = [
            converse(rng, pool.draw(rng, schedule.frames), pool, meetings, alone=bool(alone))
            for alone in rng.random(schedule.batch) < _MONOLOGUE_CHANCE
        ]
        examples = ((*head.inputs(talk), talk.motion, talk.own.rows["known"]) for talk in talks)
        *inputs, motion, known = (
            run.tensor(np.array(part)) for part in zip(*examples, strict=True)
        )
        return with_velocity((network(*inputs) - motion) * known, paper.velocity_weight)

    def score() -> str:
        return lip_scores(held_out, lambda take: measure_weights(head.animate(take)))

    data = (fingerprint(filmed, "motion"), len(meetings), recipe.person_weights)
    fit(
        run,
        head.model,
        loss,
        schedule,
        run.path("paper.safetensors", run.seed, paper, *data),
        score,
    )
    return head

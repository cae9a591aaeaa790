"""`animaface train forecast`: videos to a forecaster."""

from collections.abc import Sequence
from pathlib import Path

from animaface.errors import AnimafaceError
from animaface.forecast.study.baselines import decay_to_mean
from animaface.forecast.study.fitting import fit_expressions, fit_landmarks
from animaface.forecast.study.metrics import score
from animaface.forecast.study.settings import load_settings
from animaface.forecast.study.takes import hold_out, load_takes
from animaface.forecast.study.twin_face import expression_shapes
from animaface.forecast.study.windows import Windows

_VALIDATION_STRIDE = 3


def train_forecaster(
    sources: Sequence[Path], output: Path, validate: Sequence[str], settings: Path | None
) -> None:
    """Train on everyone under `sources` but the people to `validate` on, who are only scored."""
    if output.suffix.lower() != ".npz" or output.is_dir():
        raise AnimafaceError(f"cannot write {output}; name an .npz file")
    ours = load_settings(settings).ours
    training, validation = hold_out(load_takes(sources), validate)
    forecaster = fit_landmarks(training, fit_expressions(training, expression_shapes(), ours), ours)
    forecaster.save(output)
    people = {take.person for take in training}
    print(f"{output}: trained on {len(training)} takes of {len(people)} people")
    if validation:
        windows = Windows(validation, _VALIDATION_STRIDE)
        error, decay = (
            score(m, windows)["mse"].mean() for m in (forecaster.landmarks, decay_to_mean)
        )
        print(f"validation MSE {error:.3f} mm^2, which is {error / decay:.2f} of decay to mean's")

"""Train a model. Run the same command again to resume; start it with torchrun to use many ranks."""

import argparse
import logging
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    models = parser.add_subparsers(required=True, metavar="MODEL")
    about = "the talking head: writes talking.npz, the live model, and paper.npz, the paper's"
    talking = models.add_parser("talking", help=about, description=f"Train {about}.")
    talking.add_argument(
        "sources",
        nargs="+",
        type=Path,
        metavar="CORPUS",
        help="a corpus, or recordings to make one",
    )
    talking.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER")
    talking.add_argument(
        "--meetings", type=Path, required=True, metavar="CSV", help="times of speech and nods"
    )
    talking.add_argument(
        "--speech",
        type=Path,
        action="append",
        default=[],
        metavar="FOLDER",
        help="recordings of many voices, which need no video; may be repeated",
    )
    talking.add_argument("--recipe", type=Path, help="a changed config/talking_training.yaml")
    talking.add_argument("--only", choices=("live", "paper"), help="train just this model")
    talking.add_argument("--keep-timing", action="store_true", help="as for `animaface corpus`")
    talking.set_defaults(train=_train_talking)

    about = "the forecaster of a partner's face"
    forecast = models.add_parser("forecast", help=about, description=f"Train {about}.")
    forecast.add_argument("sources", nargs="+", type=Path, metavar="SOURCE", help="video or folder")
    forecast.add_argument("-o", "--output", type=Path, required=True, metavar="MODEL.npz")
    forecast.add_argument(
        "--validate", nargs="+", default=[], metavar="PERSON", help="people to score, not train on"
    )
    forecast.add_argument("--settings", type=Path, metavar="YAML", help="training settings")
    forecast.set_defaults(train=_train_forecast)


def run(args: argparse.Namespace) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    logging.getLogger("animaface").setLevel(logging.INFO)
    args.train(args)


def _train_talking(args: argparse.Namespace) -> None:
    from animaface.talking.training.recipe import load_recipe

    recipe = load_recipe(args.recipe)  # A typing mistake shows before PyTorch has loaded.
    from animaface.talking.training.pipeline import train_talking

    models = (args.only,) if args.only else ("live", "paper")
    train_talking(
        args.sources,
        args.speech,
        args.meetings,
        recipe,
        args.output,
        models,
        synchronise=not args.keep_timing,
    )


def _train_forecast(args: argparse.Namespace) -> None:
    from animaface.forecast.study.training import train_forecaster

    train_forecaster(args.sources, args.output, args.validate, args.settings)

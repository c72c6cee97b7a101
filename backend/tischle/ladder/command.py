"""The `tischle ladder` commands: options in, a report out."""

import json
import sys
from dataclasses import asdict
from typing import Annotated, Literal

import typer
from pydantic import ValidationError

from tischle.games.base import Rank
from tischle.games.stichle.cards import SPECIALS, Special
from tischle.games.stichle.wire import StichleSettings
from tischle.games.wuerfle.wire import Variant
from tischle.ladder import measure
from tischle.ladder.stichle import RULES as STICHLE
from tischle.ladder.stichle import StichleTrial
from tischle.ladder.wuerfle import WuerfleTrial

app = typer.Typer(no_args_is_help=True, help="Measure a bot over many seeded games.")

RankOption = Annotated[Rank, typer.Option(help="The bot to measure.")]
Games = Annotated[int, typer.Option(min=1, help="How many games to play.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same games.")]
Jobs = Annotated[int, typer.Option(min=1, max=61, help="Processes to play in.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


@app.command()
def wuerfle(
    rank: RankOption,
    games: Games,
    variant: Annotated[Variant, typer.Option(help="The rules.")] = "championship",
    columns: Annotated[int, typer.Option(min=1, max=6, help="More than 1 means any_column.")] = 1,
    seed: Seed = 1,
    jobs: Jobs = 1,
    as_json: AsJson = False,
) -> None:
    """A dice bot's points a column, playing alone."""
    _report("wuerfle", "column", WuerfleTrial(rank, seed, variant, columns), games, jobs, as_json)


@app.command()
def stichle(
    rank: RankOption,
    games: Games,
    seats: Annotated[
        int, typer.Option(min=STICHLE.min_seats, max=STICHLE.max_seats, help="The bot's included.")
    ] = 4,
    against: Annotated[Literal["naive", Rank], typer.Option(help="All other seats.")] = "naive",
    random_play: Annotated[
        bool, typer.Option("--random-play", help="The control: the same bids, but random cards.")
    ] = False,
    seed: Seed = 1,
    jobs: Jobs = 1,
    as_json: AsJson = False,
    specials: Annotated[
        str, typer.Option(help=f"Special cards: all, or some of {','.join(SPECIALS)}.")
    ] = "",
    forehead: Annotated[bool, typer.Option("--forehead", help="With the forehead round.")] = False,
) -> None:
    """A card bot's points a round, over full games with open bids."""
    trial = StichleTrial(rank, seed, seats, against, random_play, _specials(specials), forehead)
    _report("stichle", "round", trial, games, jobs, as_json)


def _specials(typed: str) -> tuple[Special, ...]:
    names = SPECIALS if typed == "all" else typed.replace(",", " ").split()
    try:
        return tuple(StichleSettings.model_validate({"specials": list(names)}).specials)
    except ValidationError as error:
        raise typer.BadParameter(error.errors()[0]["msg"], param_hint="--specials") from None


def _with_error(value: float | None, error: float | None, shape: str) -> str:
    return f"{value:{shape}}" + ("" if error is None else f" ± {error:{shape}}")


def _report(
    game: str, unit: str, trial: WuerfleTrial | StichleTrial, games: int, jobs: int, as_json: bool
) -> None:
    samples = measure.samples(trial, games, jobs)
    hidden = not sys.stderr.isatty()
    with typer.progressbar(
        samples, games, "Playing", hidden, show_pos=True, file=sys.stderr
    ) as bar:
        found = measure.figures(list(bar))
    asked = {"game": game, "games": games} | asdict(trial)
    if as_json:
        typer.echo(json.dumps(asked | found))
        return
    shown = {name: " ".join(it) if isinstance(it, tuple) else it for name, it in asked.items()}
    typer.echo(
        ", ".join(f"{name} {it}" for name, it in shown.items() if it is not False and it != "")
    )
    typer.echo(f"{_with_error(found['mean'], found['standard_error'], '.2f')} points a {unit}")
    if "bids_met" in found:
        met = _with_error(found["bids_met"], found["bids_met_standard_error"], ".1%")
        typer.echo(f"{met} of bids met")
    typer.echo(f"{found['ms_mean']:.3f} ms of CPU a decision, 99% within {found['ms_p99']:.3f} ms")

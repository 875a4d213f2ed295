"""The commands that play games."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from editor.cli.output import (
    AsJson,
    Source,
    print_json,
    refuse_to_overwrite,
)
from engine import api, library
from engine.play.game import DEFAULT_MAX_ROUNDS
from engine.play.log import Weight
from engine.play.match import Result, result_sentence
from engine.play.replay import recompute
from engine.play.replay_file import read_replay
from model.schema.scenario import Scenario

Seed: TypeAlias = Annotated[int, typer.Option(help="The same seed gives the same result.")]
Bots: TypeAlias = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="[SEAT_OR_SIDE=]NAME",
        help="The bot for one power, one side or all: standard (the default) or random.",
    ),
]
MaxRounds: TypeAlias = Annotated[int, typer.Option(min=1, help="Cut a game off after this round.")]

_INDENTS: dict[Weight, str] = {
    "round": "\n",
    "turn": "  ",
    "major": "    ",
    "minor": "    ",
    "detail": "      ",
}


def play(
    source: Source,
    seed: Seed = 0,
    bots: Bots = None,
    max_rounds: MaxRounds = DEFAULT_MAX_ROUNDS,
    replay_file: Annotated[
        Path | None, typer.Option("--replay", help="Record the game in this file.")
    ] = None,
    full_log: Annotated[
        bool, typer.Option("--full-log", help="Print every move and die, not just the main events.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Have bots play one game."""

    def print_line(text: str, weight: Weight) -> None:
        if full_log or weight not in ("minor", "detail"):
            print(f"{_INDENTS[weight]}{text}")

    scenario = library.load(source)
    if replay_file:
        refuse_to_overwrite(source, replay_file)
    result = api.play(
        scenario,
        seed=seed,
        bots=bot_choice(bots),
        max_rounds=max_rounds,
        replay=replay_file,
        on_log=None if as_json else print_line,
    )
    _print_result(scenario, result, as_json)


def replay(
    path: Annotated[Path, typer.Argument(metavar="FILE", help="A recorded game.")],
    as_json: AsJson = False,
) -> None:
    """Play a recorded game again, and check that it goes the same way."""
    recorded = read_replay(path)
    _print_result(recorded.history.scenario, recompute(recorded), as_json)


def bot_choice(bots: list[str] | None) -> dict[str, str]:
    parts = (bot.rpartition("=") for bot in bots or ())
    return {who.strip(): name.strip().lower() for who, _, name in parts}


def _print_result(scenario: Scenario, result: Result, as_json: bool) -> None:
    if as_json:
        print_json(asdict(result))
    else:
        print(f"\n{result_sentence(scenario, result)}\nDigest {result.digest}")

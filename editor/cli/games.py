"""The commands that play games."""

import os
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, TypeAlias

import typer
from rich.console import Console
from rich.progress import Progress

from editor.cli.output import (
    FAILED,
    AsJson,
    Source,
    print_json,
    print_table,
    refuse_to_overwrite,
)
from engine import api, library
from engine.play.game import DEFAULT_MAX_ROUNDS
from engine.play.log import Weight
from engine.play.match import Result, result_sentence
from engine.play.replay import recompute
from engine.play.replay_file import read_replay
from engine.playtest.report import Report
from model.schema.scenario import Scenario
from model.sentences import counted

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
        bots=_bot_choice(bots),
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


def playtest(
    source: Source,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Seed = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="How many processes to use; by default, one a core.")
    ] = None,
    bots: Bots = None,
    max_rounds: MaxRounds = DEFAULT_MAX_ROUNDS,
    as_json: AsJson = False,
) -> None:
    """Have bots play many games, and count who wins."""
    scenario = library.load(source)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Playing", total=games)
        report = api.playtest(
            scenario,
            games=games,
            seed=seed,
            jobs=jobs or os.cpu_count() or 1,
            bots=_bot_choice(bots),
            max_rounds=max_rounds,
            on_game=lambda: progress.advance(task),
        )
    if as_json:
        print_json(asdict(report))
    else:
        _print_report(scenario, report, max_rounds)
    raise typer.Exit(FAILED if report.crashed else 0)


def _bot_choice(bots: list[str] | None) -> dict[str, str]:
    parts = (bot.rpartition("=") for bot in bots or ())
    return {who.strip(): name.strip().lower() for who, _, name in parts}


def _print_result(scenario: Scenario, result: Result, as_json: bool) -> None:
    if as_json:
        print_json(asdict(result))
    else:
        print(f"\n{result_sentence(scenario, result)}\nDigest {result.digest}")


def _print_report(scenario: Scenario, report: Report, max_rounds: int) -> None:
    length = report.rounds / report.games
    print(f"{scenario.name}: {counted(report.games, 'game')}, {length:.1f} rounds on average\n")
    print_table(
        ("Side", "Wins", "Rate", "95% interval"),
        (
            (
                scenario.side_name(side),
                won.wins,
                f"{won.rate:.0%}",
                f"{won.low:.0%} to {won.high:.0%}",
            )
            for side, won in report.sides.items()
        ),
    )
    print(
        f"\n{report.draws} drawn, {report.unfinished} cut off after round {max_rounds}, "
        f"{report.crashed} crashed"
    )
    for crash in report.crashes:
        print(f"Seed {crash.seed} crashed: {crash.error}")

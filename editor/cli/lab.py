"""The playtest lab's commands."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeAlias

import typer
from rich import progress as bars
from rich.console import Console

from editor.cli.games import Bots, MaxRounds, Seed, bot_choice
from editor.cli.output import (
    BAD_INPUT,
    FAILED,
    AsJson,
    Failure,
    Overwrite,
    Source,
    complain,
    print_json,
    print_table,
    refuse_to_overwrite,
    require_free,
)
from editor.cli.qt_support import require_qt
from editor.playtest import exports
from editor.playtest.blocks import Grid, Words
from editor.playtest.exports import Paper
from editor.playtest.pace import Paced
from editor.playtest.sections import Results
from engine import library
from engine.play.game import DEFAULT_MAX_ROUNDS
from engine.play.replay_file import SUFFIX, write_replay
from engine.playtest import bidding, comparing, sweeping
from engine.playtest.cluster import workers_for
from engine.playtest.plan import DEFAULT_GAMES, DEFAULT_PATIENCE, MOST_GAMES, Plan
from engine.playtest.run import Run, part_of, seated
from engine.playtest.shelf import shelved_run
from engine.playtest.testers import TesterFolder, read_testers
from model.edits.values import EditError
from model.files.errors import WriteError
from model.files.scenario_file import save
from model.numbers import number_at, numbers_in, read_values
from model.progress import Progress
from model.sentences import counted

_MOST_JOBS = 512
_INTERRUPTED = 130

Games: TypeAlias = Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many to play.")]
Jobs: TypeAlias = Annotated[
    int | None,
    typer.Option(min=1, max=_MOST_JOBS, help="How many processes to use; by default, one a core."),
]
Scheduler: TypeAlias = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this dask.distributed cluster.")
]
RotateFirst: TypeAlias = Annotated[
    bool, typer.Option("--rotate-first", help="Have each game opened by the next seat.")
]
Reports: TypeAlias = Annotated[
    list[Path] | None,
    typer.Option("--report", metavar="FILE", help="Write a .html, .csv or .json. May be repeated."),
]


def playtest(
    source: Source,
    games: Games = DEFAULT_GAMES,
    within: Annotated[
        float | None,
        typer.Option(
            min=0.1,
            max=50,
            metavar="POINTS",
            help="Stop once every win rate is known to within this, or else after --games.",
        ),
    ] = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    bots: Bots = None,
    max_rounds: MaxRounds = DEFAULT_MAX_ROUNDS,
    rotate_first: RotateFirst = False,
    patience: Annotated[
        float,
        typer.Option(
            min=0.1, max=86_400, help="A game has hung once a move takes so many seconds."
        ),
    ] = DEFAULT_PATIENCE,
    resume: Annotated[
        bool, typer.Option("--resume", help="Start with the games of the last such run.")
    ] = False,
    second_opinion: Annotated[
        str | None, typer.Option(metavar="BOT", help="Play again with this bot, and compare.")
    ] = None,
    testers: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Report these testers' replays too.")
    ] = None,
    replays: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Record the games worth watching here.")
    ] = None,
    reports: Reports = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play many games: is the scenario fair, and what stands out?"""
    scenario = library.load(source)
    _check_reports(reports, source)
    plan = _plan(games, seed, bots, max_rounds, rotate_first).but(within=within, patience=patience)
    plans = [seated(scenario, plan)]
    if second_opinion is not None:
        plans.append(seated(scenario, plan.but(bots=bot_choice([second_opinion]))))
    people = read_testers(testers) if testers else TesterFolder((), ())
    runs: list[Run] = []
    try:
        with _progress() as progress, workers_for(jobs, scheduler) as workers:
            for place, each in enumerate(plans):
                runs.append(shelved_run(scenario, each, resume))
                heading = "Second opinion" if place else "Playing"
                stretch = part_of(progress, place / len(plans), (place + 1) / len(plans), heading)
                runs[-1].play(workers, stretch)
    except KeyboardInterrupt:
        kept = counted(sum(run.tally.games for run in runs), "game")
        raise Failure(f"Stopped, with {kept} kept. Add --resume to go on.", _INTERRUPTED) from None
    report, *opinions = (run.report() for run in runs)
    edition = report.source.edition
    alike = [group.report for group in people.groups if group.report.source.edition == edition]
    results = Results(scenario, report, (*opinions, *alike), notes=people.notes)
    papers = [exports.results_paper(results, runs[0].records)]
    for group in people.groups:
        beside = (report,) if group.report in alike else ()
        theirs = Results(group.scenario, group.report, beside, group.remarks)
        papers.append(exports.results_paper(theirs, group.records.__iter__))
    _deliver(papers, reports, as_json)
    if replays:
        _record_picks(runs[0], replays)
    for game in report.crashes:
        if game.file:
            complain(f"The replay of crashed game {game.number} is {game.file}", FAILED)
    raise typer.Exit(FAILED if any(each.crashed for each in (report, *opinions)) else 0)


def compare(
    before: Annotated[str, typer.Argument(help="The earlier version: a file or a shipped id.")],
    after: Annotated[str, typer.Argument(help="The later version.")],
    games: Games = DEFAULT_GAMES,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    bots: Bots = None,
    max_rounds: MaxRounds = DEFAULT_MAX_ROUNDS,
    rotate_first: RotateFirst = False,
    reports: Reports = None,
    as_json: AsJson = False,
) -> None:
    """Play two versions on the same seeds: did the edit shift the balance?"""
    plan = _plan(games, seed, bots, max_rounds, rotate_first)
    earlier, later = (Run(library.load(source), plan) for source in (before, after))
    _check_reports(reports, before, after)
    with _progress() as progress, workers_for(jobs, scheduler) as workers:
        found = comparing.compare(earlier, later, workers, progress)
    _deliver([exports.comparison_paper(later.scenario, found)], reports, as_json)


def sweep(
    source: Source,
    address: Annotated[
        str | None,
        typer.Argument(
            metavar="[NUMBER]", help="Such as units.tank.cost. Without it, all are listed."
        ),
    ] = None,
    values: Annotated[
        str | None, typer.Option(help="Such as “4, 5, 6”, “4..8” or “0..40 by 10”.")
    ] = None,
    games: Annotated[
        int, typer.Option(min=1, max=MOST_GAMES, help="For each value.")
    ] = DEFAULT_GAMES,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    bots: Bots = None,
    max_rounds: MaxRounds = DEFAULT_MAX_ROUNDS,
    rotate_first: RotateFirst = False,
    reports: Reports = None,
    as_json: AsJson = False,
) -> None:
    """Try several values of one number, and give the win rates at each."""
    scenario = library.load(source)
    if address is None:
        numbers = [(each.address, each.value, each.label) for each in numbers_in(scenario)]
        if as_json:
            print_json(
                [dict(zip(("path", "value", "label"), each, strict=True)) for each in numbers]
            )
        else:
            print(
                "\n".join(
                    f"{path} = {'' if value is None else value}" for path, value, _ in numbers
                )
            )
        return
    try:
        number = number_at(scenario, address)
        tried = number.values_nearby() if values is None else read_values(values)
    except EditError as error:
        raise Failure(str(error), BAD_INPUT) from None
    _check_reports(reports, source)
    plan = _plan(games, seed, bots, max_rounds, rotate_first)
    with _progress() as progress, workers_for(jobs, scheduler) as workers:
        found = sweeping.sweep(scenario, number, tried, plan, workers, progress)
    _deliver([exports.sweep_paper(scenario, found)], reports, as_json)


def bid(
    source: Source,
    side: Annotated[str, typer.Option(help="The side to bring to its fair share of the wins.")],
    games: Annotated[
        int, typer.Option(min=1, max=MOST_GAMES // 10, help="For each amount that is tried.")
    ] = bidding.GAMES_PER_TRY,
    seed: Seed = 0,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    bots: Bots = None,
    max_rounds: MaxRounds = DEFAULT_MAX_ROUNDS,
    rotate_first: RotateFirst = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write the scenario with its bid.")
    ] = None,
    overwrite: Overwrite = False,
    reports: Reports = None,
    as_json: AsJson = False,
) -> None:
    """Find the handicap that evens the scenario."""
    scenario = library.load(source)
    _check_reports(reports, source)
    if output:
        require_free(output, overwrite)
        _require_folder_of(output)
    plan = _plan(games, seed, bots, max_rounds, rotate_first)
    with _progress() as progress, workers_for(jobs, scheduler) as workers:
        found = bidding.find_bid(scenario, side, plan, workers, progress)
    try:
        _deliver([exports.bid_paper(scenario, found)], reports, as_json)
    finally:
        if output:
            save(bidding.with_bid(scenario, found.side, found.bid), output)


def _plan(games: int, seed: int, bots: list[str] | None, max_rounds: int, rotate: bool) -> Plan:
    chosen = bot_choice(bots)
    return Plan(games=games, seed=seed, bots=chosen, max_rounds=max_rounds, rotate_first=rotate)


def _check_reports(reports: Sequence[Path] | None, *sources: str) -> None:
    """Before the games, which may take hours."""
    for path in reports or ():
        if exports.kind_of(path) == "html":
            require_qt(window=False)
        require_free(path, overwrite=True)
        _require_folder_of(path)
        for source in sources:
            refuse_to_overwrite(source, path)


def _require_folder_of(path: Path) -> None:
    if not path.parent.is_dir():
        raise WriteError(path, f"cannot be written: there is no folder {path.parent}")


@contextmanager
def _progress() -> Iterator[Progress]:
    console = Console(stderr=True)
    columns = bars.BarColumn(), bars.TextColumn("{task.description}", markup=False)
    with bars.Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as shown:
        task = shown.add_task("Starting", total=1)
        yield Paced(lambda share, doing: shown.update(task, completed=share, description=doing))


def _deliver(papers: Sequence[Paper], reports: Sequence[Path] | None, as_json: bool) -> None:
    """Neither a closed pipe nor a full disk may cost the other form of the results."""
    try:
        for path in reports or ():
            exports.export(papers, path)
    finally:
        if as_json:
            print_json(exports.data_of(papers, in_full=False))
        else:
            for place, paper in enumerate(papers):
                print(f"\n\n{paper.title}" if place else paper.title)
                _print(paper)


def _print(paper: Paper) -> None:
    for section in paper.sections:
        print(f"\n{section.title}" if section.title else "")
        for block in section.blocks:
            if isinstance(block, Words):
                print(block.text)
            elif isinstance(block, Grid) and block.columns:
                print_table(block.columns, (row.cells for row in block.rows))
            elif isinstance(block, Grid):
                print("\n".join(f"- {row.cells[0]}" for row in block.rows))


def _record_picks(run: Run, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise WriteError(folder, f"cannot be made ({error.strerror})") from None
    for why, game in run.report().picks.items():
        write_replay(folder / f"{why}-{game.number}.{SUFFIX}", run.history(game.number), run.bots)

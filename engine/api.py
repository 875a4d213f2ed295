"""Playing and playtesting in one call each, for programs and the command line."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypedDict, Unpack

from engine.play.bots import DEFAULT_BOT
from engine.play.game import DEFAULT_MAX_ROUNDS
from engine.play.log import Narrator, Weight
from engine.play.match import BotChoice, Match, Result, result_of
from engine.play.replay import record
from engine.playtest import bidding, comparing, sweeping
from engine.playtest.cluster import workers_for
from engine.playtest.plan import DEFAULT_GAMES, Plan
from engine.playtest.report import Report
from engine.playtest.run import Run
from engine.playtest.workers import Workers
from engine.registry import ruleset_of
from engine.validation.playable import require_playable
from model.numbers import number_at
from model.schema.scenario import Scenario


def play(
    scenario: Scenario,
    *,
    seed: int = 0,
    bots: BotChoice = DEFAULT_BOT,
    max_rounds: int = DEFAULT_MAX_ROUNDS,
    replay: Path | str | None = None,
    on_log: Callable[[str, Weight], None] | None = None,
) -> Result:
    """Have bots play one game. `on_log` gets each line of the log, with its weight."""
    require_playable(scenario)
    match = Match(scenario, seed, bots, max_rounds)
    narrator = Narrator(scenario, ruleset_of(scenario).all_phrases())
    for move in record(match, Path(replay)) if replay else match.moves():
        if on_log:
            for entry in move.log:
                on_log(narrator.text(entry), narrator.phrases[entry.kind].weight)
    return result_of(match.game)


class Settings(TypedDict, total=False):
    """The keywords that all of the lab's calls take."""

    games: int
    seed: int
    bots: BotChoice
    max_rounds: int
    rotate_first: bool
    patience: float
    jobs: int
    """With 1, the default, games are played in this process."""
    scheduler: str | None


def playtest(
    scenario: Scenario,
    *,
    within: float | None = None,
    keep: Path | str | None = None,
    on_game: Callable[[], None] | None = None,
    **settings: Unpack[Settings],
) -> Report:
    """Have bots play many games. They are kept in the file `keep`, and resumed from it."""
    plan = _plan(settings).but(within=within)
    require_playable(scenario)
    run = Run.kept_in(Path(keep), scenario, plan) if keep else Run(scenario, plan)
    with _workers(settings) as workers:
        return run.play(workers, on_game=on_game).report()


def compare(
    before: Scenario, after: Scenario, **settings: Unpack[Settings]
) -> comparing.Comparison:
    """Play two versions on the same seeds."""
    plan = _plan(settings)
    with _workers(settings) as workers:
        return comparing.compare(Run(before, plan), Run(after, plan), workers)


def sweep(
    scenario: Scenario,
    path: str | tuple[str | int, ...],
    values: Sequence[float],
    **settings: Unpack[Settings],
) -> sweeping.Sweep:
    """Play the scenario with each of these values for the number at `path`."""
    number, plan = number_at(scenario, path), _plan(settings)
    with _workers(settings) as workers:
        return sweeping.sweep(scenario, number, values, plan, workers)


def bid(scenario: Scenario, side: str, **settings: Unpack[Settings]) -> bidding.Bid:
    """Find the handicap that evens the game for a side. `games` are played for each amount."""
    plan = _plan(settings, bidding.GAMES_PER_TRY)
    with _workers(settings) as workers:
        return bidding.find_bid(scenario, side, plan, workers)


def _plan(settings: Settings, games: int = DEFAULT_GAMES) -> Plan:
    if unknown := settings.keys() - Settings.__annotations__.keys():
        raise TypeError(f"There is no setting {min(unknown)!r}.")
    if settings.get("games", games) < 1 or settings.get("jobs", 1) < 1:
        raise ValueError("A playtest needs at least one game and one job.")
    bots = settings.get("bots", DEFAULT_BOT)
    wishes = {"games": games, **settings, "bots": {"": bots} if isinstance(bots, str) else bots}
    return Plan.model_validate(wishes)


def _workers(settings: Settings) -> Workers:
    jobs, scheduler = settings.get("jobs", 1), settings.get("scheduler")
    return workers_for(jobs, scheduler) if scheduler or jobs > 1 else Workers()

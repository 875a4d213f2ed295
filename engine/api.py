"""Playing and playtesting in one call each, for programs and the command line."""

from collections.abc import Callable
from pathlib import Path

from engine.play.bots import DEFAULT_BOT
from engine.play.game import DEFAULT_MAX_ROUNDS
from engine.play.log import Narrator, Weight
from engine.play.match import BotChoice, Match, Result, bots_by_seat, result_of
from engine.play.replay import record
from engine.playtest.batch import Batch
from engine.playtest.tally import GameRecord, Report, tally
from engine.registry import ruleset_of
from engine.validation.playable import require_playable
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


def playtest(
    scenario: Scenario,
    *,
    games: int = 100,
    seed: int = 0,
    jobs: int = 1,
    bots: BotChoice = DEFAULT_BOT,
    max_rounds: int = DEFAULT_MAX_ROUNDS,
    on_game: Callable[[], None] | None = None,
) -> Report:
    """Have bots play many games, in `jobs` processes. `on_game` is called as each one ends."""
    if games < 1 or jobs < 1:
        raise ValueError("A playtest needs at least one game and one job.")
    require_playable(scenario)
    batch = Batch(scenario, bots_by_seat(scenario, bots), max_rounds)

    def announced(game: GameRecord) -> GameRecord:
        if on_game:
            on_game()
        return game

    return tally(scenario.playing_sides(), map(announced, batch.records(games, seed, jobs)))

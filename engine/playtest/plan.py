"""What a batch is asked to play, and how each of its games is set up."""

import json
from collections.abc import Mapping
from itertools import islice

from pydantic import BaseModel, Field

from engine.play.dice import derive_seed
from engine.play.game import DEFAULT_MAX_ROUNDS
from engine.play.history import Chronicler, History
from engine.play.match import Match
from engine.play.saving import fingerprint
from engine.registry import ruleset_of
from model.caching import remember_by_identity
from model.files.scenario_file import to_data
from model.progress import Progress, unwatched
from model.schema.scenario import Scenario

DEFAULT_GAMES = 100
MOST_GAMES = 1_000_000
DEFAULT_PATIENCE = 120.0

_NOT_PLAYED = ("description", "author", "briefing", "opens_to_play", "labels", "underlay")


class LabError(Exception):
    """Why a playtest or a study cannot be done. The message is for the designer."""


class Plan(BaseModel, frozen=True):
    games: int = Field(default=DEFAULT_GAMES, ge=1, le=MOST_GAMES)
    seed: int = 0
    bots: Mapping[str, str] = {}
    """By seat or side, with "" for all the rest."""
    max_rounds: int = Field(default=DEFAULT_MAX_ROUNDS, ge=1)
    within: float | None = Field(default=None, gt=0)
    """Stop early once every win rate is known to within this many percentage points."""
    rotate_first: bool = False
    """Each game is opened by the next seat."""
    patience: float = Field(default=DEFAULT_PATIENCE, gt=0)
    """The seconds that one move may take before its game counts as hung."""

    def but(self, **changes: object) -> "Plan":
        return Plan.model_validate({**dict(self), **changes})

    def seed_of(self, number: int) -> int:
        """Games are numbered from 1."""
        return derive_seed(self.seed, "game", number - 1)

    def match(self, scenario: Scenario, number: int) -> Match:
        if self.rotate_first and (place := (number - 1) % len(scenario.seats())):
            scenario = _rotations(scenario)[place]
        return Match(scenario, self.seed_of(number), self.bots, self.max_rounds)


@remember_by_identity
def _rotations(scenario: Scenario) -> list[Scenario]:
    """Kept, because rulesets compile a board once for each scenario object."""
    yardsticks = ruleset_of(scenario).yardsticks
    return [yardsticks.with_first(scenario, place) for place in range(len(scenario.seats()))]


@remember_by_identity
def packed(scenario: Scenario) -> str:
    """One line of JSON, for a worker or a file."""
    return json.dumps(to_data(scenario), separators=(",", ":"))


@remember_by_identity
def edition_of(scenario: Scenario) -> str:
    """Tells versions of a scenario apart, whatever their designer has called them."""
    data = json.loads(packed(scenario))
    # As text, since the order of powers and of victory rules matters.
    return fingerprint({key: json.dumps(data[key]) for key in data if key not in _NOT_PLAYED})[:8]


def history_of(match: Match, moves: int | None = None, progress: Progress = unwatched) -> History:
    """Record the match. With `moves`, stop after so many, short of a crash or a hang."""
    game, chronicler = match.game, Chronicler()
    phrases = dict(ruleset_of(game.scenario).all_phrases())
    history = History(game.scenario, match.seed, game.max_rounds, phrases)

    for move in islice(match.moves(), moves):
        history.append(chronicler.moment(game, move.seat, move.action))
        if any(entry.kind == "round" for entry in move.log):
            progress(game.round / game.max_rounds, f"Playing round {game.round} again")
    return history

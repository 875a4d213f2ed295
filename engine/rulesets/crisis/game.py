"""A crisis game: its turns, what it shows, and how conditions and events meet it."""

from collections.abc import Iterator, Mapping, Sequence

from engine.play.dice import Dice
from engine.play.steps import Step
from engine.play.view import View
from engine.rulesets.crisis.board.relations import score
from engine.rulesets.crisis.board.routes import reachable_resources
from engine.rulesets.crisis.board.setup import starting_position
from engine.rulesets.crisis.board.world import World
from engine.rulesets.crisis.schema.scenario import CrisisScenario
from model.caching import remember_by_identity


class CrisisGame(World):
    def income(self, power: str) -> int:
        return len(list(reachable_resources(self, power)))

    def side_measure(self, who: str, measure: str) -> int:
        if measure == "turns_left":
            return self.position.last_turn - self.round
        return sum(score(self, power) for power in self.scenario.powers_of(who))

    def round_steps(self) -> Sequence[Step[World]]:
        raise NotImplementedError

    def view(self, seat: str | None = None) -> View:
        raise NotImplementedError

    def broken_invariants(self) -> Iterator[str]:
        raise NotImplementedError

    def place_units(self, power: str | None, area: str, units: Mapping[str, int]) -> dict[str, int]:
        raise NotImplementedError

    def change_owner(self, area: str, power: str | None) -> None:
        raise NotImplementedError

    def change_money(self, power: str, amount: int) -> None:
        raise NotImplementedError


@remember_by_identity
def set_up_game(scenario: CrisisScenario) -> CrisisGame:
    """The scenario before any rule has run, to be looked at only. It may be unfinished."""
    return CrisisGame(scenario, starting_position(scenario), Dice(0))

"""The start of a season: income, morale and Lend-Lease."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.play.steps import Action, Option, Step
from engine.rulesets.operational.board.war import War
from engine.rulesets.operational.campaign import industry
from engine.rulesets.operational.campaign.morale import change_morale
from engine.rulesets.operational.orders import Pick
from engine.rulesets.operational.schema.points import Purse


@dataclass(frozen=True)
class StartSeason(Step[War]):
    name = "start_season"

    def run(self, game: War) -> None:
        industry.assess_bombing(game)
        powers = [power for power in game.scenario.seats() if power not in game.eliminated]
        for power in powers if game.options.seasons else ():
            income = industry.season_yield(game, power)
            game.gain(power, income)
            game.note("income", power=power, points=str(income))
        industry.let_a_season_pass(game)
        for nation in game.position.morale:
            change_morale(game, nation, game.options.season_morale)
        if game.options.seasons:
            game.push(*(LendLease(key) for key in powers if game.scenario.powers[key].lend_lease))


@dataclass(frozen=True)
class LendLease(Pick):
    name = "lend_lease"
    rule, requirement = "Lend-Lease", "Take all of the points, as equipment or fuel."

    def prompt(self, game: War) -> str:
        return "Take this season's Lend-Lease as equipment or fuel."

    def options(self, game: War) -> Iterator[Option]:
        for equipment in range(game.scenario.powers[self.seat].lend_lease + 1):
            yield Option(str(self._points(game, equipment)), Action("take", str(equipment)))

    def perform(self, game: War, action: Action) -> None:
        points = self._points(game, int(action.item))
        game.gain(self.seat, points)
        game.note("lend_lease", power=self.seat, points=str(points))

    def _points(self, game: War, equipment: int) -> Purse:
        fuel = game.scenario.powers[self.seat].lend_lease - equipment
        return Purse(equipment=equipment, fuel=fuel)

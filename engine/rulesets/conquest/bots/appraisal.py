"""What one attack is worth: its prize and its losses, less the enemy's reply."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.bots.counterplay import cost_to_the_rear
from engine.rulesets.conquest.bots.estimate import Forecast, forecast
from engine.rulesets.conquest.bots.goals import (
    is_last_chance,
)
from engine.rulesets.conquest.bots.plan import Asset, Plan
from engine.rulesets.conquest.bots.sorties import Sortie, Sorties
from engine.rulesets.conquest.combat.engagement import Engagement
from engine.rulesets.conquest.combat.muster import attacking, muster

_DESPERATE_STAKES = 20
_PRICE_OF_COMMITMENT = 0.01
"""Of a unit's cost, so that no ship or aircraft is sent where it adds nothing."""
_PRICE_OF_A_SIDESHOW = 2
"""In money, for each troop that is landed far from the main front."""


class Attack(NamedTuple):
    area: str
    sorties: Sequence[Sortie]
    profit: float
    is_sacrifice: bool = False


class Appraiser:
    def __init__(self, plan: Plan, caution: float, winning_rivals: Sequence[str]) -> None:
        self.plan = plan
        self.sorties = Sorties(plan)
        self.attacks: dict[str, Attack] = {}
        """Those that have been decided on, which bear on the rest."""
        self._doctrine = plan.outlook.doctrine
        self._caution = caution
        self._winning_rivals = winning_rivals
        self._defences: dict[tuple[str, str, bool], Engagement] = {}

    def toll(self, area: str) -> int:
        return self.plan.moves.toll(area, on_foot=True)

    def is_last_chance(self, area: str) -> bool:
        return is_last_chance(self.plan.game, self.plan.outlook.goals, self._winning_rivals, area)

    def forecast(self, area: str, sorties: Sequence[Sortie]) -> Forecast:
        return forecast(self.engagement(area, sorties), self.plan.game.options.die_sides)

    def engagement(self, area: str, sorties: Sequence[Sortie]) -> Engagement:
        game, power = self.plan.game, self.plan.power
        troops = [unit for sortie in sorties for unit in sortie.troops]
        beach = next((sortie.voyage.sea for sortie in sorties if sortie.voyage), "")
        key = (area, beach, any(sortie.asset.element == "air" for sortie in sorties))
        if key not in self._defences:
            guns = [ship.unit for ship in self.gunships(beach)]
            self._defences[key] = muster(game, power, area, troops, guns)
        return Engagement(attacking(game, area, troops), *self._defences[key][1:])

    def odds(self, area: str, sorties: Sequence[Sortie]) -> float:
        return self.forecast(area, sorties).win

    def weighed(self, area: str, sorties: Sequence[Sortie]) -> Attack:
        plan, outcome = self.plan, self.forecast(area, sorties)
        threats = plan.outlook.threats
        holders = [member.unit for member in outcome.survivors if member.element != "air"]
        if area in plan.board.seas:
            carriers = self.sorties.ships_in_reach(area, lambda kind: kind.deck > 0)
            holders += [carrier.unit for carrier in carriers]
        reply = threats.danger(area, holders, gone=area)
        exposure = outcome.win * max(0, reply.defender_loss - reply.attacker_loss)
        exposure *= self._doctrine.exposure_at_sea if area in plan.board.seas else 1
        prize = 0.0
        if area not in plan.board.seas or plan.game.is_enemy_held(plan.power, area):
            prize = plan.outlook.worth(area) * (
                1 - (1 - self._doctrine.kept_if_retaken) * reply.capture
            )
        if self.is_last_chance(area):
            prize *= _DESPERATE_STAKES
        profit = (
            outcome.capture * prize
            + outcome.win * self._troops_held_up_by(area)
            + outcome.defender_loss
            - outcome.attacker_loss
            - self._caution * (exposure + self._convoy_exposure(sorties))
            - sum(self._price_of_sending(sortie, area) for sortie in sorties)
            - self.toll(area)
        )
        if not self.is_last_chance(area):
            profit -= self._doctrine.price_of_a_gamble * (1 - outcome.win) * outcome.attacker_loss
        if care := self._doctrine.care_for_the_rear:
            profit -= care * cost_to_the_rear(plan, area, sorties, outcome.win)
        return Attack(area, sorties, profit)

    def gunships(self, sea: str) -> list[Asset]:
        """Those that could bombard for a landing from this sea."""
        if not sea or sea in self.attacks:
            return []
        return self.sorties.ships_in_reach(sea, lambda kind: kind.bombard > 0)

    def _troops_held_up_by(self, area: str) -> int:
        """Opening a sea is worth a little for each troop afloat that it lets nearer the war."""
        plan = self.plan
        if area not in plan.board.seas:
            return 0
        beaches = plan.outlook.beaches
        behind = (
            sea
            for sea in plan.board.seas_beside[area]
            if beaches.get(sea, 0) < beaches.get(area, 0)
        )
        return sum(len(ship.unit.cargo) for sea in behind for ship in plan.assets.get(sea, ()))

    def _price_of_sending(self, sortie: Sortie, area: str) -> float:
        asset, front = sortie.asset, self.plan.outlook.front
        if sortie.voyage:
            lost_ground = 1 - front.get(area, 0) / max(
                self.plan.outlook.beaches.get(asset.area, 0), 1
            )
            return len(sortie.troops) * _PRICE_OF_A_SIDESHOW * max(0, lost_ground)
        if asset.element != "land":
            return asset.cost * _PRICE_OF_COMMITMENT
        strays = front.get(area, 0) < front.get(asset.area, 0)
        return asset.cost * self._doctrine.price_of_straying * strays

    def _convoy_exposure(self, sorties: Sequence[Sortie]) -> float:
        """What the empty transports risk, with every escort that could join them."""
        plan, voyages = self.plan, [sortie.voyage for sortie in sorties if sortie.voyage]
        if not voyages:
            return 0
        sea = voyages[0].sea
        fleet = [Unit(plan.power, voyage.ship.unit.type) for voyage in voyages]
        escorts = self.sorties.ships_in_reach(sea, lambda kind: not kind.hold)
        fleet += [escort.unit for escort in escorts]
        fleet += [unit for unit in plan.settled(sea) if unit.power != plan.power]
        if sea in self.attacks:
            fleet += [each.asset.unit for each in self.attacks[sea].sorties if each.path]
        return plan.outlook.threats.exposure(sea, fleet, gone=sea)

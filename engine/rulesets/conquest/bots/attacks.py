"""The combat move: the attacks that pay best, each with enough force, and then what is left."""

import random
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from engine.play.steps import Action
from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.board.war import War
from engine.rulesets.conquest.bots.estimate import Forecast, forecast
from engine.rulesets.conquest.bots.exploits import blitz_on
from engine.rulesets.conquest.bots.garrisons import keep_garrisons
from engine.rulesets.conquest.bots.goals import (
    is_against_the_clock,
    is_last_chance,
    rivals_about_to_win,
)
from engine.rulesets.conquest.bots.plan import Asset, Plan
from engine.rulesets.conquest.bots.raiding import raid
from engine.rulesets.conquest.bots.sorties import Sortie, Sorties
from engine.rulesets.conquest.bots.voyages import sail
from engine.rulesets.conquest.combat.engagement import Engagement
from engine.rulesets.conquest.combat.muster import attacking, muster

_COMFORTABLE_ODDS = 0.85
_LEAST_ODDS = 0.6
_LEAST_ODDS_WHEN_DESPERATE = 0.03
_DESPERATE_STAKES = 20
_CAUTION = (0.7, 1.0)
"""How much of the enemy's best reply is feared. It varies, and fades as a war drags on."""
_ROUNDS_OF_PATIENCE = 25
_CAUTION_AGAINST_THE_CLOCK = 0.6
_EXPOSURE_AT_SEA = 0.5
"""Ships are in reach of something wherever they lie, so only part of the risk is new."""
_KEPT_IF_RETAKEN = 0.4
_PRICE_OF_COMMITMENT = 0.01
"""Of a unit's cost, so that no ship or aircraft is sent where it adds nothing."""
_PRICE_OF_STRAYING = 0.15
"""The same, for a troop that the attack leads away from the main front."""
_PRICE_OF_A_SIDESHOW = 2
"""In money, for each troop that is landed far from the main front."""


class Attack(NamedTuple):
    area: str
    sorties: Sequence[Sortie]
    profit: float


def plan_attacks(game: War, power: str, chance: random.Random) -> list[Action]:
    plan = Plan(game, power, combat=True)
    winning_rivals = rivals_about_to_win(game, power)
    if not winning_rivals:
        keep_garrisons(plan)
    caution = chance.uniform(*_CAUTION) * max(0, 1 - (game.round / _ROUNDS_OF_PATIENCE) ** 2)
    if is_against_the_clock(game, power):
        caution *= _CAUTION_AGAINST_THE_CLOCK
    staff = _Staff(plan, caution, winning_rivals)
    staff.choose_attacks()
    staff.give_orders()
    blitz_on(plan, staff.advanced)
    raid(plan, staff.sorties)
    return plan.actions


class _Staff:
    def __init__(self, plan: Plan, caution: float, winning_rivals: Sequence[str]) -> None:
        self.plan = plan
        self.sorties = Sorties(plan)
        self.advanced: list[Asset] = []
        self._caution = caution
        self._winning_rivals = winning_rivals
        self._attacks: dict[str, Attack] = {}
        self._defences: dict[tuple[str, str, bool], Engagement] = {}
        self._money = plan.game.position.money[plan.power]

    def choose_attacks(self) -> None:
        """A sea that is to be cleared opens its shores, so these are weighed again."""
        board = self.plan.board
        game, power = self.plan.game, self.plan.power
        targets = (area for area in self.sorties.targets() if not game.truce(power, area))
        drafts = {area: self._draft(area) for area in targets}
        while ranked := [draft for draft in drafts.values() if draft]:
            best = max(ranked, key=lambda draft: draft.profit)
            if not all(asset.free for sortie in best.sorties for asset in sortie.assets):
                drafts[best.area] = self._draft(best.area)
                continue
            del drafts[best.area]
            toll = self._toll(best.area)
            if toll > self._money:
                continue
            self._money -= toll
            self._commit(best)
            for shore in board.lands_beside[best.area] if best.area in board.seas else ():
                if shore in drafts:
                    drafts[shore] = self._draft(shore)
        for attack in list(self._attacks.values()):
            self._reinforce(attack)

    def _commit(self, attack: Attack) -> None:
        self._attacks[attack.area] = attack
        for sortie in attack.sorties:
            for asset in sortie.assets:
                asset.free = False

    def _toll(self, area: str) -> int:
        return self.plan.moves.toll(area, on_foot=True)

    def _surface(self, area: str) -> list[Sortie]:
        overland = self.sorties.overland(area)
        if area in self.plan.board.seas:
            return overland
        return overland + self.sorties.by_sea(area, self._attacks, overland)

    def _draft(self, area: str) -> Attack | None:
        """The smallest force that wins comfortably or, if that does not pay, everything."""
        plan = self.plan
        surface, defenders = self._surface(area), plan.game.defenders(plan.power, area)
        if not surface and (area not in plan.board.seas or not defenders):
            return None
        aircraft = self.sorties.by_air(area) if defenders else []
        screen = len(defenders) + 1
        everything = [*surface[:screen], *aircraft, *surface[screen:]]
        if not everything or self._odds(area, everything) < self._least_odds(area):
            return self._shelling(area, surface)
        enough = bisect_left(
            range(len(everything)),
            True,
            lo=1,
            key=lambda count: self._odds(area, everything[:count]) >= _COMFORTABLE_ODDS,
        )
        for count in dict.fromkeys([enough, len(everything)]):
            attack = self._weighed(area, everything[:count])
            if attack.profit > 0:
                return attack
        return None

    def _shelling(self, area: str, surface: Sequence[Sortie]) -> Attack | None:
        """A landing that cannot win may still pay, by the bombardment that comes with it."""
        for sortie in surface:
            if sortie.voyage and self._gunships(sortie.voyage.sea):
                attack = self._weighed(area, [sortie])
                return attack if attack.profit > 0 else None
        return None

    def _reinforce(self, attack: Attack) -> None:
        area = attack.area
        if not self.plan.game.defenders(self.plan.power, area):
            return
        for more in (self.sorties.by_air, self._surface):
            if extra := more(area):
                larger = self._weighed(area, [*attack.sorties, *extra])
                if larger.profit > attack.profit:
                    self._commit(attack := larger)

    def _is_last_chance(self, area: str) -> bool:
        return is_last_chance(self.plan.game, self.plan.outlook.goals, self._winning_rivals, area)

    def _least_odds(self, area: str) -> float:
        return _LEAST_ODDS_WHEN_DESPERATE if self._is_last_chance(area) else _LEAST_ODDS

    def _forecast(self, area: str, sorties: Sequence[Sortie]) -> Forecast:
        game, power = self.plan.game, self.plan.power
        troops = [unit for sortie in sorties for unit in sortie.troops]
        beach = next((sortie.voyage.sea for sortie in sorties if sortie.voyage), "")
        key = (area, beach, any(sortie.asset.element == "air" for sortie in sorties))
        if key not in self._defences:
            guns = [ship.unit for ship in self._gunships(beach)]
            self._defences[key] = muster(game, power, area, troops, guns)
        engagement = self._defences[key]._replace(attackers=attacking(game, area, troops))
        return forecast(engagement, game.options.die_sides)

    def _odds(self, area: str, sorties: Sequence[Sortie]) -> float:
        return self._forecast(area, sorties).win

    def _weighed(self, area: str, sorties: Sequence[Sortie]) -> Attack:
        plan, outcome = self.plan, self._forecast(area, sorties)
        threats = plan.outlook.threats
        holders = [member.unit for member in outcome.survivors if member.element != "air"]
        if area in plan.board.seas:
            carriers = self.sorties.ships_in_reach(area, lambda kind: kind.deck > 0)
            holders += [carrier.unit for carrier in carriers]
        reply = threats.danger(area, holders, cleared=True)
        exposure = outcome.win * max(0, reply.defender_loss - reply.attacker_loss)
        exposure *= _EXPOSURE_AT_SEA if area in plan.board.seas else 1
        prize = 0.0
        if area not in plan.board.seas or plan.game.is_enemy_held(plan.power, area):
            prize = plan.outlook.worth(area) * (1 - (1 - _KEPT_IF_RETAKEN) * reply.capture)
        if self._is_last_chance(area):
            prize *= _DESPERATE_STAKES
        profit = (
            outcome.capture * prize
            + outcome.win * self._troops_held_up_by(area)
            + outcome.defender_loss
            - outcome.attacker_loss
            - self._caution * (exposure + self._convoy_exposure(sorties))
            - sum(self._price_of_sending(sortie, area) for sortie in sorties)
            - self._toll(area)
        )
        return Attack(area, sorties, profit)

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
        return asset.cost * _PRICE_OF_STRAYING * (front.get(area, 0) < front.get(asset.area, 0))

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
        if sea in self._attacks:
            fleet += [each.asset.unit for each in self._attacks[sea].sorties if each.path]
        return plan.outlook.threats.exposure(sea, fleet, cleared=True)

    def give_orders(self) -> None:
        """Aircraft go last, since their landings depend on where the ships have gone."""
        plan = self.plan
        for area, sorties, _ in self._attacks.values():
            for verb in ("move", "airdrop"):
                going = [sortie for sortie in sorties if sortie.path and sortie.verb == verb]
                plan.send(((sortie.asset, sortie.path) for sortie in going), verb)
                self.advanced += [sortie.asset for sortie in going]
            if voyages := [sortie.voyage for sortie in sorties if sortie.voyage]:
                sail(plan, voyages, area)
                sea = voyages[0].sea
                guns = self._gunships(sea) if plan.game.defenders(plan.power, area) else []
                plan.send((ship, plan.routes(ship.unit, ship.area)[sea]) for ship in guns)
        for area, sorties, _ in self._attacks.values():
            aircraft = (sortie.asset for sortie in sorties if sortie.asset.element == "air")
            plan.fly((asset, area) for asset in aircraft)

    def _gunships(self, sea: str) -> list[Asset]:
        """Those that could bombard for a landing from this sea."""
        if not sea or sea in self._attacks:
            return []
        return self.sorties.ships_in_reach(sea, lambda kind: kind.bombard > 0)

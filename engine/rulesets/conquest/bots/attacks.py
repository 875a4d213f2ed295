"""The combat move: the attacks that pay best, each with enough force, and then what is left."""

import random
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from engine.rulesets.conquest.board.units import Unit
from engine.rulesets.conquest.bots.counterplay import FollowUp, cost_to_the_rear
from engine.rulesets.conquest.bots.estimate import Forecast, forecast, one_cycle
from engine.rulesets.conquest.bots.exploits import blitz_on
from engine.rulesets.conquest.bots.garrisons import is_vital, keep_garrisons
from engine.rulesets.conquest.bots.goals import (
    is_against_the_clock,
    is_last_chance,
    rivals_about_to_win,
)
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.bots.plan import Asset, Intent, Plan
from engine.rulesets.conquest.bots.raiding import raid
from engine.rulesets.conquest.bots.sorties import Sortie, Sorties
from engine.rulesets.conquest.bots.tactics import RISK_OF_OVERSHOOTING
from engine.rulesets.conquest.bots.voyages import sail
from engine.rulesets.conquest.combat.engagement import Engagement
from engine.rulesets.conquest.combat.muster import attacking, muster

_LEAST_ODDS_WHEN_DESPERATE = 0.03
_DESPERATE_STAKES = 20
_CAUTION = (0.7, 1.0)
"""How much of the enemy's best reply is feared. It varies, and fades as a war drags on."""
_ROUNDS_OF_PATIENCE = 25
_CAUTION_AGAINST_THE_CLOCK = 0.6
_EXPOSURE_AT_SEA = 0.5
"""Ships are in reach of something wherever they lie, so only part of the risk is new."""
_PRICE_OF_COMMITMENT = 0.01
"""Of a unit's cost, so that no ship or aircraft is sent where it adds nothing."""
_PRICE_OF_A_LOST_MOVE = 0.15
"""In money, for each troop that strafes and so cannot march in this turn."""
_TRUST_IN_AN_ALLY = 0.7
_PRICE_OF_A_SIDESHOW = 2
"""In money, for each troop that is landed far from the main front."""


class Attack(NamedTuple):
    area: str
    sorties: Sequence[Sortie]
    profit: float
    intent: Intent | None = None


def _profit(attack: Attack) -> float:
    return attack.profit


def plan_attacks(outlook: Outlook, chance: random.Random) -> Plan:
    game, power, plan = outlook.game, outlook.power, Plan(outlook, combat=True)
    winning_rivals = rivals_about_to_win(game, power)
    if not winning_rivals:
        keep_garrisons(plan)
    caution = chance.uniform(*_CAUTION) * max(0, 1 - (game.round / _ROUNDS_OF_PATIENCE) ** 2)
    caution *= outlook.doctrine.caution
    if is_against_the_clock(game, power):
        caution *= _CAUTION_AGAINST_THE_CLOCK
    staff = _Staff(plan, caution, winning_rivals)
    staff.choose_attacks()
    staff.give_orders()
    blitz_on(plan, staff.advanced)
    raid(plan, staff.sorties)
    return plan


class _Staff:
    def __init__(self, plan: Plan, caution: float, winning_rivals: Sequence[str]) -> None:
        self.plan = plan
        self.sorties = Sorties(plan)
        self.advanced: list[Asset] = []
        self._doctrine = plan.outlook.doctrine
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
        if self._doctrine.sizes_attacks:
            self._deal_out_aircraft()
        for attack in list(self._attacks.values()):
            self._reinforce(attack)

    def _commit(self, attack: Attack) -> None:
        self._attacks[attack.area] = attack
        if attack.intent:
            self.plan.intents[attack.area] = attack.intent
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
            return self._shelling(area, surface) or self._softening(area, everything)
        enough = bisect_left(
            range(len(everything)),
            True,
            lo=1,
            key=lambda count: (
                self._odds(area, everything[:count]) >= self._doctrine.comfortable_odds
            ),
        )
        forces = [everything[:enough]]
        if self._doctrine.sizes_attacks and defenders:
            lean = [*surface[: screen - 1], *aircraft]
            forces += [everything[: enough + max(1, enough // 4)], lean[: enough + 1]]
        able = (each for each in forces[1:] if self._odds(area, each) >= self._least_odds(area))
        best = max((self._weighed(area, each) for each in (forces[0], *able)), key=_profit)
        if best.profit <= 0 and enough < len(everything):
            best = self._weighed(area, everything)
        if self._doctrine.strafes and defenders:
            best = max([best, *self._strafes(area, everything)], key=_profit)
        return best if best.profit > 0 else None

    def _strafes(self, area: str, everything: Sequence[Sortie]) -> list[Attack]:
        """The most that can fire one cycle and go home, without winning by mistake."""
        home = next((each.asset.area for each in everything if len(each.path) == 2), None)
        if home is None or area in self.plan.board.seas:
            return []
        able = [each for each in everything if each.path == (home, area) and each.verb == "move"]
        sides = self.plan.game.options.die_sides

        def overshoots(count: int) -> bool:
            exchange = one_cycle(self._engagement(area, able[:count]), sides)
            return exchange.wipe_out > RISK_OF_OVERSHOOTING

        able.sort(key=lambda each: -each.asset.cost)
        count = bisect_left(range(len(able) + 1), True, lo=1, key=overshoots) - 1
        if not count:
            return []
        profit = one_cycle(self._engagement(area, able[:count]), sides).profit
        profit -= _PRICE_OF_A_LOST_MOVE * count
        return [Attack(area, able[:count], profit, "strafe")]

    def _softening(self, area: str, everything: Sequence[Sortie]) -> Attack | None:
        """An attack that is lost may still pay, if an ally can then take a vital area."""
        if not (self._doctrine.softens_for_allies and everything):
            return None
        if area in self.plan.board.seas or not is_vital(self.plan.outlook, area):
            return None
        outcome = self._forecast(area, everything)
        gain = (1 - outcome.win) * FollowUp(self.plan, area).gain(outcome.defender_loss)
        profit = self._weighed(area, everything).profit + _TRUST_IN_AN_ALLY * gain
        return Attack(area, everything, profit, "soften") if gain > 0 and profit > 0 else None

    def _deal_out_aircraft(self) -> None:
        """One at a time, each to the battle that it helps most."""
        game, power = self.plan.game, self.plan.power

        def helped(attack: Attack) -> tuple[float, Attack]:
            larger = self._weighed(
                attack.area, [*attack.sorties, *self.sorties.by_air(attack.area)[:1]]
            )
            return larger.profit - attack.profit, larger

        contested = (each for each in self._attacks.values() if game.defenders(power, each.area))
        offers = {each.area: helped(each) for each in contested if not each.intent}
        while offers:
            gain, larger = max(offers.values(), key=lambda offer: offer[0])
            if gain <= 0 or larger.sorties == self._attacks[larger.area].sorties:
                del offers[larger.area]
                continue
            if larger.sorties[-1].asset.free:
                self._commit(larger)
            offers[larger.area] = helped(self._attacks[larger.area])

    def _shelling(self, area: str, surface: Sequence[Sortie]) -> Attack | None:
        """A landing that cannot win may still pay, by the bombardment that comes with it."""
        for sortie in surface:
            if sortie.voyage and self._gunships(sortie.voyage.sea):
                attack = self._weighed(area, [sortie])
                return attack if attack.profit > 0 else None
        return None

    def _reinforce(self, attack: Attack) -> None:
        area = attack.area
        if attack.intent or not self.plan.game.defenders(self.plan.power, area):
            return
        for more in (self.sorties.by_air, self._surface):
            if extra := more(area):
                larger = self._weighed(area, [*attack.sorties, *extra])
                if larger.profit > attack.profit:
                    self._commit(attack := larger)

    def _is_last_chance(self, area: str) -> bool:
        return is_last_chance(self.plan.game, self.plan.outlook.goals, self._winning_rivals, area)

    def _least_odds(self, area: str) -> float:
        is_last = self._is_last_chance(area)
        return _LEAST_ODDS_WHEN_DESPERATE if is_last else self._doctrine.least_odds

    def _forecast(self, area: str, sorties: Sequence[Sortie]) -> Forecast:
        return forecast(self._engagement(area, sorties), self.plan.game.options.die_sides)

    def _engagement(self, area: str, sorties: Sequence[Sortie]) -> Engagement:
        game, power = self.plan.game, self.plan.power
        troops = [unit for sortie in sorties for unit in sortie.troops]
        beach = next((sortie.voyage.sea for sortie in sorties if sortie.voyage), "")
        key = (area, beach, any(sortie.asset.element == "air" for sortie in sorties))
        if key not in self._defences:
            guns = [ship.unit for ship in self._gunships(beach)]
            self._defences[key] = muster(game, power, area, troops, guns)
        return Engagement(attacking(game, area, troops), *self._defences[key][1:])

    def _odds(self, area: str, sorties: Sequence[Sortie]) -> float:
        return self._forecast(area, sorties).win

    def _weighed(self, area: str, sorties: Sequence[Sortie]) -> Attack:
        plan, outcome = self.plan, self._forecast(area, sorties)
        threats = plan.outlook.threats
        holders = [member.unit for member in outcome.survivors if member.element != "air"]
        if area in plan.board.seas:
            carriers = self.sorties.ships_in_reach(area, lambda kind: kind.deck > 0)
            holders += [carrier.unit for carrier in carriers]
        reply = threats.danger(area, holders, gone=area)
        exposure = outcome.win * max(0, reply.defender_loss - reply.attacker_loss)
        exposure *= _EXPOSURE_AT_SEA if area in plan.board.seas else 1
        prize = 0.0
        if area not in plan.board.seas or plan.game.is_enemy_held(plan.power, area):
            prize = plan.outlook.worth(area) * (
                1 - (1 - self._doctrine.kept_if_retaken) * reply.capture
            )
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
        if care := self._doctrine.care_for_the_rear:
            profit -= care * cost_to_the_rear(plan, area, sorties, outcome.win)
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
        if sea in self._attacks:
            fleet += [each.asset.unit for each in self._attacks[sea].sorties if each.path]
        return plan.outlook.threats.exposure(sea, fleet, gone=sea)

    def give_orders(self) -> None:
        """Aircraft go last, since their landings depend on where the ships have gone."""
        plan = self.plan
        for area, sorties, *_ in self._attacks.values():
            for verb in ("move", "airdrop"):
                going = [sortie for sortie in sorties if sortie.path and sortie.verb == verb]
                plan.send(((sortie.asset, sortie.path) for sortie in going), verb)
                self.advanced += [sortie.asset for sortie in going]
            if voyages := [sortie.voyage for sortie in sorties if sortie.voyage]:
                sail(plan, voyages, area)
                sea = voyages[0].sea
                guns = self._gunships(sea) if plan.game.defenders(plan.power, area) else []
                plan.send((ship, plan.routes(ship.unit, ship.area)[sea]) for ship in guns)
        for area, sorties, *_ in self._attacks.values():
            aircraft = (sortie.asset for sortie in sorties if sortie.asset.element == "air")
            plan.fly((asset, area) for asset in aircraft)

    def _gunships(self, sea: str) -> list[Asset]:
        """Those that could bombard for a landing from this sea."""
        if not sea or sea in self._attacks:
            return []
        return self.sorties.ships_in_reach(sea, lambda kind: kind.bombard > 0)

"""The combat move: the attacks that pay best, each with enough force, and then what is left."""

import random
from bisect import bisect_left
from collections.abc import Sequence

from engine.rulesets.conquest.bots.appraisal import Appraiser, Attack
from engine.rulesets.conquest.bots.counterplay import FollowUp
from engine.rulesets.conquest.bots.exploits import blitz_on
from engine.rulesets.conquest.bots.garrisons import is_vital, keep_garrisons
from engine.rulesets.conquest.bots.goals import (
    is_against_the_clock,
    rivals_about_to_win,
)
from engine.rulesets.conquest.bots.outlook import Outlook
from engine.rulesets.conquest.bots.plan import Asset, Plan
from engine.rulesets.conquest.bots.raiding import raid
from engine.rulesets.conquest.bots.sorties import Sortie
from engine.rulesets.conquest.bots.voyages import sail

_LEAST_ODDS_WHEN_DESPERATE = 0.03
_CAUTION = (0.7, 1.0)
"""How much of the enemy's best reply is feared. It varies, and fades as a war drags on."""
_CAUTION_AGAINST_THE_CLOCK = 0.6
_TRUST_IN_AN_ALLY = 0.7


def _profit(attack: Attack) -> float:
    return attack.profit


def plan_attacks(outlook: Outlook, chance: random.Random) -> Plan:
    game, power, plan = outlook.game, outlook.power, Plan(outlook, combat=True)
    winning_rivals = rivals_about_to_win(game, power)
    if not winning_rivals:
        keep_garrisons(plan)
    patience = outlook.doctrine.rounds_of_patience
    caution = chance.uniform(*_CAUTION) * max(0, 1 - (game.round / patience) ** 2)
    caution *= outlook.doctrine.caution
    if is_against_the_clock(game, power):
        caution *= _CAUTION_AGAINST_THE_CLOCK
    staff = _Staff(Appraiser(plan, caution, winning_rivals))
    staff.choose_attacks()
    staff.give_orders()
    blitz_on(plan, staff.advanced)
    raid(plan, staff.sorties)
    return plan


class _Staff:
    def __init__(self, judge: Appraiser) -> None:
        self.plan = plan = judge.plan
        self.sorties = judge.sorties
        self.advanced: list[Asset] = []
        self._judge = judge
        self._doctrine = plan.outlook.doctrine
        self._attacks = judge.attacks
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
            toll = self._judge.toll(best.area)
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
        if attack.is_sacrifice:
            self.plan.sacrifices.add(attack.area)
        for sortie in attack.sorties:
            for asset in sortie.assets:
                asset.free = False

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
        if not everything or self._judge.odds(area, everything) < self._least_odds(area):
            return self._shelling(area, surface) or self._softening(area, everything)
        enough = bisect_left(
            range(len(everything)),
            True,
            lo=1,
            key=lambda count: (
                self._judge.odds(area, everything[:count]) >= self._doctrine.comfortable_odds
            ),
        )
        forces = [everything[:enough]]
        if self._doctrine.sizes_attacks and defenders:
            lean = [*surface[: screen - 1], *aircraft]
            forces += [everything[: enough + max(1, enough // 4)], lean[: enough + 1]]
        able = (
            each for each in forces[1:] if self._judge.odds(area, each) >= self._least_odds(area)
        )
        best = max((self._judge.weighed(area, each) for each in (forces[0], *able)), key=_profit)
        if best.profit <= 0 and enough < len(everything):
            best = self._judge.weighed(area, everything)
        return best if best.profit > 0 else None

    def _softening(self, area: str, everything: Sequence[Sortie]) -> Attack | None:
        """An attack that is lost may still pay, if an ally can then take a vital area."""
        if not (self._doctrine.softens_for_allies and everything):
            return None
        if area in self.plan.board.seas or not is_vital(self.plan.outlook, area):
            return None
        outcome = self._judge.forecast(area, everything)
        gain = (1 - outcome.win) * FollowUp(self.plan, area).gain(outcome.defender_loss)
        prize = outcome.capture * self.plan.outlook.worth(area)
        profit = prize + outcome.defender_loss - outcome.attacker_loss + _TRUST_IN_AN_ALLY * gain
        return Attack(area, everything, profit, True) if gain > 0 and profit > 0 else None

    def _deal_out_aircraft(self) -> None:
        """One at a time, each to the battle that it helps most."""
        game, power = self.plan.game, self.plan.power

        def helped(attack: Attack) -> tuple[float, Attack]:
            larger = self._judge.weighed(
                attack.area, [*attack.sorties, *self.sorties.by_air(attack.area)[:1]]
            )
            return larger.profit - attack.profit, larger

        contested = (each for each in self._attacks.values() if game.defenders(power, each.area))
        offers = {each.area: helped(each) for each in contested if not each.is_sacrifice}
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
            if sortie.voyage and self._judge.gunships(sortie.voyage.sea):
                attack = self._judge.weighed(area, [sortie])
                return attack if attack.profit > 0 else None
        return None

    def _reinforce(self, attack: Attack) -> None:
        area = attack.area
        if attack.is_sacrifice or not self.plan.game.defenders(self.plan.power, area):
            return
        for more in (self.sorties.by_air, self._surface):
            if extra := more(area):
                larger = self._judge.weighed(area, [*attack.sorties, *extra])
                if larger.profit > attack.profit:
                    self._commit(attack := larger)

    def _least_odds(self, area: str) -> float:
        is_last = self._judge.is_last_chance(area)
        return _LEAST_ODDS_WHEN_DESPERATE if is_last else self._doctrine.least_odds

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
                guns = self._judge.gunships(sea) if plan.game.defenders(plan.power, area) else []
                plan.send((ship, plan.routes(ship.unit, ship.area)[sea]) for ship in guns)
        for area, sorties, *_ in self._attacks.values():
            aircraft = (sortie.asset for sortie in sorties if sortie.asset.element == "air")
            plan.fly((asset, area) for asset in aircraft)

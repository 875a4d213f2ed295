"""The worth in VP of each action that a seat could take, with its best follow-up."""

import math
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import ClassVar

from engine.play.menu import DONE, Menu
from engine.play.steps import Action
from engine.rulesets.influence.aftermath.threat import Defend, threats, token_defence
from engine.rulesets.influence.board.world import Price, World
from engine.rulesets.influence.bots.memory import Memory
from engine.rulesets.influence.bots.purse import Purse
from engine.rulesets.influence.bots.standing import Standing
from engine.rulesets.influence.bots.tastes import Tastes
from engine.rulesets.influence.turn.assets import UseAsset, asset_price
from engine.rulesets.influence.turn.diplomacy import engage_cost
from engine.rulesets.influence.turn.economy import Export, Import, invest_cost, trade_quota
from engine.rulesets.influence.turn.military import base_cost, destinations, garrisons
from engine.rulesets.influence.turn.preparation import allies_readied
from engine.rulesets.influence.turn.producing import most_produced, recipe

_PRODUCED_A_ROUND = 0.45
"""How often a resource that is not primary gets made."""
_SUPPLIED_LATER = 0.3
"""How often there will be the makings of a further unit, when there are not now."""


class Appraisal:
    """Made afresh for each decision."""

    def __init__(self, game: World, seat: str, tastes: Tastes, memory: Memory) -> None:
        self.game, self.seat, self.tastes = game, seat, tastes
        self.player = game.player(seat)
        self.purse = Purse(game, seat, tastes, memory)
        self._memory = memory
        self._time = min(1, self.purse.turns_left / (2 * game.options.turns))

    @cached_property
    def standing(self) -> Standing:
        return Standing(self.game, self.seat, self.purse, self.tastes, self._memory)

    def best(self, menu: Menu[World]) -> float:
        """The most that any of its actions is worth, or less than anything if it has none."""
        worth = map(self.of, menu.actions(self.game))
        return max(worth, default=-math.inf)

    def of(self, action: Action) -> float:
        return self._BY_VERB[action.verb](self, action)

    # Allies.

    def exhaustion(self, ally: str) -> float:
        """More for one that could still take an investment or a base."""
        player, country = self.player, self.game.scenario.areas[ally]
        uses = (ally not in player.investments) + 2 * (
            self.seat in country.base_rights and ally not in player.bases
        )
        return self.tastes.exhaustion * (country.value + uses) * self._time

    def bargain(self, region: str, price: int) -> tuple[float, str | None]:
        """The least that this price can be made to cost, and an ally to exhaust for that."""
        game, player = self.game, self.player
        diplomacy, values = game.board.diplomacy, game.board.values
        ways: dict[int, tuple[float, str | None]] = {price: (0, None)}
        for ally in self._allies.get(region, ()):
            if ally not in player.exhausted:
                loss = self.exhaustion(ally)
                for due, (cost, first) in list(ways.items()):
                    rest = max(0, due - values[ally])
                    if rest not in ways or cost + loss < ways[rest][0]:
                        ways[rest] = cost + loss, first or ally
        least: tuple[float, str | None] = math.inf, None
        for due, (cost, first) in ways.items():
            if due <= player.stock[diplomacy]:
                total = cost - self.purse.stock(diplomacy, -due)
                if total < least[0]:
                    least = total, first
        return least

    @cached_property
    def _allies(self) -> dict[str, list[str]]:
        """By region."""
        found: dict[str, list[str]] = {}
        for ally in self.player.allies:
            found.setdefault(self.game.board.region_of[ally], []).append(ally)
        return found

    @cached_property
    def _one_more_ally(self) -> float:
        return self.standing.majority("allies", 1) + self.tastes.ally * self._time

    def _ally(self, action: Action) -> float:
        game, tastes, key = self.game, self.tastes, action.path[0]
        country, region = game.scenario.areas[key], game.board.region_of[key]
        uses = (
            tastes.ally_value * country.value
            + tastes.foothold * (region not in self._allies)
            + tastes.base_rights * (self.seat in country.base_rights)
        )
        if country.resources:
            uses += self.purse.usual_worth(country.resources) * self.purse.rounds_left
        return self._one_more_ally + uses * self._time - self.bargain(region, country.value)[0]

    def _ready(self, action: Action) -> float:
        return self.exhaustion(action.path[0])

    # Influence.

    def _token(self, region: str) -> float:
        return self.game.options.engage_money * len(self._allies.get(region, ()))

    def _engage(self, action: Action) -> float:
        region = action.item
        token = 0 if region in self.player.engaged else self.purse.money(self._token(region))
        cost, _ = self.bargain(region, engage_cost(self.game, self.seat, region))
        return self.standing.best_slot(region)[0] + token - cost

    def _invest(self, action: Action) -> float:
        game, ally = self.game, action.path[0]
        region_of = game.board.region_of
        region, returns = region_of[ally], game.options.returns_per_value * game.board.values[ally]
        is_new = all(region_of[other] != region for other in self.player.investments)
        return (
            self.standing.best_slot(region)[0]
            + is_new * self.standing.slope("regions_with_investments")
            + self.purse.later_money(returns * (self.purse.rounds_left + 1))
            + self.purse.money(-invest_cost(game, ally))
            - self.tastes.exhaustion * game.board.values[ally] * self._time
        )

    def _summit(self, action: Action) -> float:
        return self.standing.best_slot(action.item)[0]

    # Armies.

    @cached_property
    def _one_more_army(self) -> float:
        return self.standing.majority("armies", 1)

    def _deploying(self, region: str, count: int) -> float:
        taken = self.purse.stock(self.game.board.armies, -count)
        return self.standing.armies(region, count) + count * self._one_more_army + taken

    def garrison(self, country: str, count: int) -> float:
        region = self.game.board.region_of[country]
        return self._deploying(region, count) + self.purse.money(-base_cost(self.game, count))

    def _base(self, action: Action) -> float:
        game, ally = self.game, action.path[0]
        return (
            self.standing.best_slot(game.board.region_of[ally])[0]
            + max(self.garrison(ally, count) for count in garrisons(game, self.seat, ally))
            - self.tastes.exhaustion * game.board.values[ally] * self._time
        )

    def _airlift(self, action: Action) -> float:
        return self._deploying(action.item, int(action.detail))

    def move(self, action: Action, moves_left: int) -> float:
        """An army that is not enough by itself may be the first of two."""
        region, origin, fare = action.item, action.detail, self.game.options.army_cost
        if origin:
            gain = self.standing.armies(region, 1) + self.standing.armies(origin, -1)
        else:
            gain = self._deploying(region, 1)
            if min(moves_left, self.game.reserve(self.seat)) > 1 and self.player.money >= 2 * fare:
                gain = max(gain, self._deploying(region, 2) / 2)
        return gain + self.purse.money(-fare)

    def reinforcing(self) -> float:
        game, purse, rules = self.game, self.purse, self.game.options
        armies, fare = game.board.armies, rules.army_cost
        held = game.reserve(self.seat) + rules.reinforcements
        moves = min(rules.army_moves, held, self.player.money // fare if fare else held)
        margins = purse.margins(armies)
        each = self._one_more_army + purse.money(-fare) - margins[min(held, len(margins)) - 1]
        gains = []
        for region in destinations(game, self.seat) if moves else ():
            first = self.standing.armies(region, 1)
            both = self.standing.armies(region, 2) if moves > 1 else first
            gains += [max(first, both / 2) + each, min(both - first, both / 2) + each]
        best = sorted(gains, reverse=True)[:moves]
        return purse.stock(armies, rules.reinforcements) + sum(gain for gain in best if gain > 0)

    def using(self, asset: str) -> float:
        step = UseAsset(self.seat, asset)
        if step.is_airlift(self.game) and self.purse.turns_this_round:
            return -math.inf  # Armies are best flown in last, when rivals cannot answer.
        best = self.best(step)
        return best - self.purse.cost(asset_price(self.game, asset))

    # The economy.

    def deal(self, action: Action, earlier: float = 0) -> tuple[float, int]:
        """The gain from exporting or importing, and the number of units that gives it."""
        kind, purse = self.game.scenario.resources[action.item], self.purse
        sign, price = (
            (-1, kind.export_price) if action.verb == "export" else (1, -kind.import_price)
        )
        best = (-math.inf, 0)
        for count in range(1, action.count + 1):
            gain = purse.stock(action.item, sign * count) + purse.money(price * count, earlier)
            if gain > best[0]:
                best = gain, count
        return best

    def trading(self) -> float:
        game, seat, total, takings = self.game, self.seat, 0.0, 0
        power, exported = game.scenario.powers[seat], []
        sales = [each for each in Export(seat).actions(game) if each is not DONE]
        sales.sort(key=lambda sale: self.deal(sale)[0], reverse=True)
        for sale in sales[: power.export_types]:
            gain, count = self.deal(sale, takings)
            if gain > 0:
                total += gain
                takings += count * game.scenario.resources[sale.item].export_price
                exported.append(sale.item)
        # Its own copy of the game may be changed, to see what the takings would buy.
        self.player.money += takings
        wares = Import(seat, tuple(exported)).actions(game) if trade_quota(game, seat) else ()
        gains = sorted((self.deal(each)[0] for each in wares if each is not DONE), reverse=True)
        self.player.money -= takings
        return total + sum(gain for gain in gains[: power.import_types] if gain > 0)

    def production(self, resource: str) -> tuple[float, int]:
        most = most_produced(self.game, self.seat, resource)
        return self.purse.best_production(resource, most, recipe(self.game, resource))

    def producing(self, resources: Iterable[str], types: int) -> float:
        return sum(sorted((self.production(key)[0] for key in resources), reverse=True)[:types])

    def _make(self, action: Action) -> float:
        return self.production(action.item)[0]

    def _grow(self, action: Action) -> float:
        offer = self.game.scenario.growth[int(action.item)]
        saved = self.purse.saved_for_growth
        rest = {key: amount for key, amount in offer.resources.items() if key not in saved}
        cost = self.purse.cost(Price(offer.money, rest))
        return offer.points + self.purse.growth_premium() - cost

    def _upgrade(self, action: Action) -> float:
        game, purse, resource = self.game, self.purse, action.item
        each, times = recipe(game, resource), float(purse.rounds_left)
        if not game.scenario.resources[resource].is_primary:
            times = times * _PRODUCED_A_ROUND + (resource in game.focus_of(self.seat).produces)
        stock, level = self.player.stock, self.player.production[resource] + 1
        if any(stock[key] < amount * level for key, amount in each.resources.items()):
            times = purse.rounds_left * _PRODUCED_A_ROUND * _SUPPLIED_LATER
        margin = purse.usual_worth({resource: 1}) - purse.usual_worth(each.resources)
        return self.tastes.upgrades * times * (margin - purse.later_money(each.money))

    def _focus(self, action: Action) -> float:
        game, player, focus = self.game, self.player, self.game.scenario.focuses[action.item]
        rested = sorted(map(self.exhaustion, player.exhausted), reverse=True)
        engagements = player.hand.count("engage")
        player.focus = action.item
        losses = {
            seat: sum(map(len, Defend(seat).dangers(game).values())) * game.options.threat_loss
            for seat in game.position.players
        }
        player.focus = ""
        return (
            self.producing(focus.produces, len(focus.produces))
            + sum(rested[: allies_readied(game, self.seat, focus)])
            + engagements * focus.engage_discount * self.tastes.diplomacy
            + self.purse.later_money(focus.money)
            - losses.pop(self.seat)
            + self.tastes.envy * sum(losses.values())
        )

    # Engage tokens.

    def _defend(self, action: Action) -> float:
        game, seat, region = self.game, self.seat, action.item
        if region not in game.board.zones[seat]:
            return 0
        armies, shield = game.position.arenas[region].armies, token_defence(game, seat, region)
        warded = len(threats(game, seat, armies)) - len(threats(game, seat, armies, shield))
        return warded * game.options.threat_loss

    def _cash_token(self, action: Action) -> float:
        return self.purse.money(self._token(action.item)) - self._defend(action)

    def _move_token(self, action: Action) -> float:
        return -self._token(action.item)

    _BY_VERB: ClassVar[dict[str, Callable[["Appraisal", Action], float]]] = {
        "ally": _ally,
        "ready": _ready,
        "engage": _engage,
        "invest": _invest,
        "summit": _summit,
        "base": _base,
        "airlift": _airlift,
        "make": _make,
        "grow": _grow,
        "upgrade": _upgrade,
        "focus": _focus,
        "defend": _defend,
        "cash_token": _cash_token,
        "move_token": _move_token,
    }
